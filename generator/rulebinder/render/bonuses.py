"""Marks the bonuses in fields that declare their die, so that `+5` rolls `d20+5`."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache, partial

from rulebinder.document import nodes as n
from rulebinder.document.rolls import ROLL_ATTRIBUTE, split_at_rolls, words_beside
from rulebinder.model.dice import Dice, read_notation
from rulebinder.model.dice_in_text import FoundDice, find_dice, may_have_dice
from rulebinder.model.schema import BONUS_IN_A_PHRASE, Field
from rulebinder.model.values import Prose, Value

# Not the +2 of `1d6+2`, `+2d6`, `+2.5`, `+1/2` or `+2%`, nor the -20 of `19-20`.
_BONUS = r"(?<![\w)])(?P<bonus>[-+−–][0-9]{1,4})(?![\w%]|[.,/][0-9])"
_SIGNED_NUMBER = re.compile("[-+−–][0-9]")
_UNSIGNED = re.compile(r"(?P<bonus>^[0-9]{1,4}$)")


class TextWithBonuses(str):
    """To a template it is the field's text. Printed as it is, it shows `nodes`."""

    nodes: list[n.Node]


def with_bonuses(values: Mapping[str, Value], fields: Mapping[str, Field]) -> Mapping[str, Value]:
    """The same map, unless one of its fields declares a die."""
    marked = {
        key: _marked(value, fields[key]) for key, value in values.items() if key in fields and _has_die(fields[key])
    }
    return {**values, **marked} if marked else values


def _has_die(field: Field) -> bool:
    return bool(field.die) or (bool(field.columns) and any(map(_has_die, field.columns.values())))


def _marked(value: Value, field: Field) -> Value:
    if isinstance(value, list):
        return [_marked(item, field) for item in value]
    if isinstance(value, dict):
        if field.columns:
            return dict(with_bonuses(value, field.columns))
        return {key: _marked(item, field) for key, item in value.items()}
    if isinstance(value, Prose) and field.die:
        return value._replace(nodes=_in_nodes(list(value.nodes), field))
    if isinstance(value, str) and field.die and "\n" not in value:
        text = TextWithBonuses(value)
        text.nodes = _in_nodes([value], field)
        return text
    return value


def _in_nodes(nodes: list[n.Node], field: Field, before: str = "", after: str = "") -> list[n.Node]:
    """A copy of the nodes with their bonuses as rolls. Pages share nodes, so the originals must not change."""
    marked: list[n.Node] = []
    for index, node in enumerate(nodes):
        if type(node) is str and (field.type == "number" or _SIGNED_NUMBER.search(node)):
            beside = words_beside(nodes, index, before, after)
            marked += split_at_rolls(node, *beside, partial(_bonuses, field), _span)
            continue
        if isinstance(node, n.Parent) and not isinstance(node, n.Hyperlink | n.Image | n.Heading):
            beside = words_beside(nodes, index, before, after) if type(node) is n.Styled else ("", "")
            node = n.with_children(node, _in_nodes(node.children, field, *beside))
        marked.append(node)
    return marked


def _bonuses(field: Field, text: str) -> Iterator[FoundDice]:
    patterns = [*_patterns(field.bonus_in), *([_UNSIGNED] if field.type == "number" else [])]
    spans = sorted({found.span("bonus") for pattern in patterns for found in pattern.finditer(text)})
    rolls = list(find_dice(text)) if spans and may_have_dice(text) else []
    for start, end in spans:
        bonus = text[start:end] if not text[start].isdigit() else f"+{text[start:end]}"
        if not any(it.start <= start < it.end for it in rolls) and (dice := read_notation(field.die + bonus)):
            yield FoundDice(start, end, dice)


@lru_cache(maxsize=256)
def _patterns(phrases: tuple[str, ...]) -> list[re.Pattern[str]]:
    def words(text: str) -> str:
        return r"\s+".join(map(re.escape, text.split(" ")))

    around = [phrase.partition(BONUS_IN_A_PHRASE) for phrase in phrases or [BONUS_IN_A_PHRASE]]
    return [re.compile(words(before) + _BONUS + words(after), re.IGNORECASE) for before, _, after in around]


def _span(text: str, dice: Dice) -> n.Node:
    return n.Element([text], "span", {ROLL_ATTRIBUTE: dice.notation})
