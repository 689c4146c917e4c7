"""Theme templates, styles and browser scripts."""
