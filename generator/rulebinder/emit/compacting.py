"""Takes comments and indentation out of our own scripts and styles. None of their strings holds such marks."""

import re

_DOCUMENTATION = re.compile(r"/\*\*.*?\*/", re.DOTALL)
_SCRIPT_LINE_BREAK = re.compile(r"\n\s*(?://.*\n\s*)*")
# In a stylesheet, each comment starts a line.
_STYLE_LINE_BREAK = re.compile(r"\n *(?:/\*.*?\*/)?", re.DOTALL)


def compact_script(source: str) -> str:
    return _SCRIPT_LINE_BREAK.sub("\n", _DOCUMENTATION.sub("", f"\n{source}"))


def compact_styles(source: str) -> str:
    return _STYLE_LINE_BREAK.sub(" ", f"\n{source}")
