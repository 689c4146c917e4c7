"""Makes Material's stylesheet lighter work for a phone, with no change to how a page looks."""

import re

_RULE = re.compile(r"([^{}]*)\{[^{}]*\}")
# The parts of Material's frame that rulebinder.html replaces.
_REPLACED = re.compile(r"\.md-(?:header__|nav|sidebar|search|footer|social|copyright|select|version|source(?!-file))")
# Some selectors end in no tag or class. With them, Chromium restyles all that is within an element whenever it gains
# a class or a child. So they are narrowed to the elements that they are meant for.
_NARROWED = {
    re.compile(
        r"(table:not\(\[class\]\)(?:\+| t[dh]>))\*?"
    ): "p,ul,ol,dl,div,pre,blockquote,figure,details,hr,h2,h3,h4",
    re.compile(r"(~\.tabbed-(?:labels|content)>)"): "label,div",
}


def fitted(styles: str, is_customised: bool) -> str:
    """A binder with templates of its own may use any part of Material's frame."""
    styles = styles.partition("/*# sourceMappingURL")[0]
    if not is_customised:
        styles = _RULE.sub(lambda rule: "" if all(map(_REPLACED.search, rule[1].split(","))) else rule[0], styles)
    for before, tags in _NARROWED.items():
        styles = before.sub(rf"\1:where({tags})", styles)
    return styles
