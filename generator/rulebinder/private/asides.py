"""Finds asides that their author may take for hidden, but that Markdown shows, such as `/* GM: he lies */`."""

import re
from collections.abc import Callable, Iterable
from itertools import accumulate

from rulebinder.private.code import OutsideCode
from rulebinder.private.names import Privacy, abbreviates, of_sorting
from rulebinder.private.words import is_one_of

_WORDS = r"[^\W\d_]++(?:[ '’_-][^\W\d_]++){0,4}"
# These need no telling word. A formula's `{# of dice}` is no comment.
_ALWAYS = OutsideCode(r"(?<![\w*/])/\*++(?:\s|$|[^*]++\*/)|\{# (?!of [^{}#]*+\})|<![–—]|^[*_ ]*+[🔒🔐]")
# How other languages open a comment, a command or a template's tag, and the words that follow.
_AFTER_A_SIGN = OutsideCode(
    r"(?:(?<!\S)(?://++|/\*++|@|/w(?:hisper)? |/(?=gm\b))|\{[{%][<%-]?(?: *if\b)?|<![-–—]*+|\\(?=\w+\{))"
    rf" *+(?P<words>{_WORDS})"
)
# A label, after any sign.
_LABEL = OutsideCode(rf"(?:[^\w\s'’`]|\bTODO) *+(?=(?P<words>{_WORDS})[*_)\]]*+ ?[:：]:?[*_ ]*+[^\W\d])")
# A label with another sign than a colon, at the start of a line or bracket.
_LOOSE_LABEL = OutsideCode(
    rf"(?:^|[(\[])[*_]*+(?P<words>{_WORDS})[*_]*+(?: -+|[!>]| ?[–—]) (?=(?P<rest>[^\W\d].{{0,40}}))"
)
_LAST_BRACKET = re.compile(r" [(\[](?P<words>[^()\[\]]{2,20})[)\]]\.?$")
# Dataview's way to write a field in a note.
_INLINE_FIELD = re.compile(r"(?P<key>[\w -]{2,30}):: *(?P<value>.*)")
_PLAYER_SPEAKS = re.compile(r"\b(?:player|pc)[ \d*_]*:", re.IGNORECASE)
_CLOSERS = {"/*": "*/", "{# ": "#}", "{%": "{% end", "{{<": "{{< /", "{{": "}}", "<!": ">", "<<": ">>"}


def of_asides(line: str, is_example_of_play: Callable[[], bool]) -> Privacy:
    # An importer may have escaped the signs.
    line = re.sub(r"\\(?=[^\w`])", "", line).replace("\xa0", " ")
    field = _INLINE_FIELD.match(line)
    if any(_ALWAYS.finditer(line)) or (field and of_sorting(field["key"], field["value"]) is Privacy.UNCLEAR):
        return Privacy.UNCLEAR
    marks = [start for it in _AFTER_A_SIGN.finditer(line) for start in accumulate(it["words"].split())]
    labels = [it["words"] for it in _LABEL.finditer(line) if not _is_abbreviation(it)]
    for found in _LOOSE_LABEL.finditer(line):
        # A glossary has `GM - Game Master`, and a list of traits `Secret - The GM rolls`.
        is_defined = any(is_one_of(start, "gm") for start in accumulate(found["rest"].split()[:2]))
        if not is_defined and (found["words"].isupper() or not is_one_of(found["words"], "lead_ins")):
            labels.append(found["words"])
    if (last := _LAST_BRACKET.search(line)) and not _is_abbreviation(last):
        # A check may be "(secret)", and Foundry's import leaves that word for a link to a secret.
        marks += [last["words"]] if is_one_of(last["words"], "asides" if "[" in last[0] else "gm") else []
    if any(is_one_of(it, "gm") for it in labels) and (_PLAYER_SPEAKS.search(line) or is_example_of_play()):
        labels = [it for it in labels if not is_one_of(it, "gm")]
    is_marked = any(is_one_of(it, "gm", "lead_ins", "private", "doubtful") for it in (*marks, *labels))
    return Privacy.UNCLEAR if is_marked else Privacy.PUBLIC


def _is_abbreviation(found: re.Match[str]) -> bool:
    """As in `Game Master (GM)` and `the referee (GM)`."""
    start, end = found.span("words")
    if found.string[start - 1 : end + 1] != f"({found['words']})":
        return False
    before = found.string[max(start - 80, 0) : start - 1]
    return abbreviates(found["words"], before) or is_one_of("".join(before.split()[-1:]), "titles")


def reach_of_aside(line: str, following: Iterable[str]) -> int:
    """How many more lines belong to an aside that this line leaves open, since it may hold empty ones."""
    opener = next((sign for sign in _CLOSERS if sign in line), None)
    if not opener or _CLOSERS[opener] in line.partition(opener)[2]:
        return 0
    count = 0
    for count, later in enumerate(following, 1):
        if _CLOSERS[opener] in later:
            return count
    return count
