"""Everything that imports MkDocs."""
