"""rulebinder turns a tabletop game's structured rules into a reference site."""
