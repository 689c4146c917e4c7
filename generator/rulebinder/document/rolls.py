"""Makes dice, and the tables and lists that are rolled on, rollable."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from rulebinder.document import nodes as n
from rulebinder.document.dice_above import DiceAbove
from rulebinder.document.text import cell_texts, inline_text
from rulebinder.model.dice import read_notation
from rulebinder.model.dice_in_text import FoundDice, may_have_dice
from rulebinder.model.languages import ENGLISH
from rulebinder.model.local_dice import with_plain_dice
from rulebinder.model.roll_tables import RollTable, fits_exactly, read_roll_table

# On a span, it carries a bonus's dice through the Markdown that a template gives.
ROLL_ATTRIBUTE = "data-roll"
_NEVER_ROLLED = (n.Heading, n.Image)
# How much of the text beside bold or italics can belong to a roll within it.
_CONTEXT = 30


def with_rolls(nodes: list[n.Node], title: str = "", language: str = ENGLISH) -> list[n.Node]:
    """Changes the blocks in place, so the caller must own them. The page's `title` may name its tables' dice."""
    return _with_rolls(nodes, DiceAbove([(0, with_plain_dice(title, language))], language=language))


def _with_rolls(nodes: list[n.Node], above: DiceAbove, before: str = "", after: str = "") -> list[n.Node]:
    result: list[n.Node] = []
    has_rolls, may_roll = False, may_have_dice if above.language == ENGLISH else above.may_have_dice
    for index, node in enumerate(nodes):
        if type(node) is str:
            if may_roll(node):
                result += split_at_rolls(node, *words_beside(nodes, index, before, after), above.find, n.Roll)
                has_rolls = True
                continue
        elif type(node) is n.Styled:
            if len(node.children) != 1 or type(words := node.children[0]) is not str or may_roll(words):
                node = n.Styled(_with_rolls(node.children, above, *words_beside(nodes, index, before, after)), node.tag)
        elif type(node) is n.Hyperlink:
            above.introduction = None
        elif type(node) is n.Element and (dice := read_notation(node.attributes.get(ROLL_ATTRIBUTE, ""))):
            node, has_rolls = n.Roll(inline_text(node.children), dice), True
        elif isinstance(node, n.Parent):
            if type(node) is n.Table:
                result += _mark_table(node, above)
            elif type(node) is n.List and node.start is not None:
                result += _mark_list(node, above)
            if not isinstance(node, _NEVER_ROLLED):
                node.children = _with_rolls(node.children, replace(above) if type(node) is n.Callout else above)
            above.passed(node)
        result.append(node)
    return _with_brackets_attached(result) if has_rolls else result


def _with_brackets_attached(pieces: Iterable[n.Node]) -> list[n.Node]:
    """A browser may break a line at a button, which would leave the bracket of `5 (1d6+2)` behind."""
    nodes: list[n.Node] = []
    for piece in pieces:
        if type(piece) is not str or not piece.startswith(")"):
            nodes.append(piece)
            continue
        match nodes[-2:]:
            case [str(before), n.Roll() as roll] if before.endswith("("):
                together = n.Element(["(", roll, ")"], "span", {"class": "rb-together"})
                nodes[-2:] = [it for it in (before[:-1], together, piece[1:]) if it]
            case _:
                nodes.append(piece)
    return nodes


def words_beside(nodes: list[n.Node], index: int, before: str, after: str) -> tuple[str, str]:
    """The words on each side of a node. With them, `**1d6**+2` is known to be more than `1d6`."""

    left = (before if index <= 2 else "") + "".join(map(_words_in_line, nodes[max(index - 2, 0) : index]))
    return left[-_CONTEXT:], ("".join(map(_words_in_line, nodes[index + 1 : index + 3])) + after)[:_CONTEXT]


def _words_in_line(node: n.Node) -> str:
    is_in_line = type(node) is str or (type(node) is n.Styled and node.tag not in ("sup", "sub"))
    return inline_text([node]) if is_in_line else "\ufffc"


def split_at_rolls(
    text: str, before: str, after: str, find: Callable[[str], Iterable[FoundDice]], node_for: Callable[..., n.Node]
) -> Iterator[n.Node]:
    """Cuts text into words and rolls, which `node_for` makes.

    A roll that reaches into `before` or `after` stays text.
    """
    position = 0
    for start, end, dice in find(before + text + after):
        start, end = start - len(before), end - len(before)
        if start >= 0 and end <= len(text):
            yield from [text[position:start]] if start > position else ()
            yield node_for(text[start:end], dice)
            position = end
    if position < len(text):
        yield text[position:]


def _mark_table(table: n.Table, above: DiceAbove) -> list[n.Node]:
    """Marks a table's dice and results. Returns the roll button if no cell of the table can hold it."""
    rows = [[cell for cell in n.children_of(row) if isinstance(cell, n.Cell)] for row in table.children]
    offered, mentioned = above.offered(), above.mentioned()
    top = [list(map(above.plain, cell_texts(row))) for row in table.children[:2]]
    has_own_dice = any(map(may_have_dice, top[0] if any(top[0]) else top[-1]))
    if not (offered or mentioned or has_own_dice) or any(len(row) != len(rows[0]) for row in rows):
        return []
    grid = [cell_texts(row) for row in table.children]
    read = [list(map(above.plain, row)) for row in grid]
    rolled = read_roll_table(read, offered) or _if_it_has_ranges(read_roll_table(read, mentioned))
    if not rolled:
        return []
    outcomes = []
    for (row, column), spans in sorted(rolled.results.items(), key=lambda result: result[1]):
        rows[row][column].results = spans
        outcomes.append(n.Outcome(spans, [rows[y][x] for y, x in rolled.meaning_of((row, column), grid)]))
    roll = n.Roll("", rolled.dice, "column" if rolled.runs_across else "row", outcomes)
    if rolled.dice_cell:
        row, column = rolled.dice_cell
        roll.text = grid[row][column]
        rows[row][column].children = [*(it for it in rows[row][column].children if type(it) is n.Anchor), roll]
    elif not grid[0][0]:
        rows[0][0].children = [*rows[0][0].children, roll]
    else:
        return [n.Paragraph([roll])]
    return []


def _if_it_has_ranges(table: RollTable | None) -> RollTable | None:
    """Dice that are only mentioned may fit rows 1 to 6 by chance, but hardly rows such as 2, 3-5 and 6-8."""
    has_ranges = table and any(first < last for spans in table.results.values() for first, last in spans)
    return table if has_ranges else None


def _mark_list(items: n.List, above: DiceAbove) -> list[n.Node]:
    numbered = enumerate((it for it in items.children if isinstance(it, n.Item)), items.start or 0)
    outcomes = [n.Outcome([(number, number)], [item]) for number, item in numbered]
    for dice in above.offered():
        if fits_exactly([it.results for it in outcomes], dice):
            return [n.Paragraph([n.Roll("", dice, "item", outcomes)])]
    return []
