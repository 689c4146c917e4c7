"""The graph of all that must come before an entry."""

from rulebinder.emit.graphs.drawing import LONGEST_CAPTION, box, graph, own_box, text_box
from rulebinder.emit.planner import wording
from rulebinder.link.compendium import required_links
from rulebinder.model.compendium import Compendium
from rulebinder.model.entry import Entry, Requirement

_MOST_BOXES = 32


def prerequisite_chain(compendium: Compendium, entry: Entry) -> str:
    entries = compendium.entries
    before, is_cut = _nearest(compendium, entry)
    # What only a choice leads to may be left out.
    needed = [entry.id]
    is_needed = {entry.id}
    for id in needed:
        for requirement in entries[id].requires[:_MOST_BOXES]:
            if (link := requirement.link) and link.target in before and link.target not in is_needed:
                is_needed.add(link.target)
                needed.append(link.target)

    heights = _heights(before, entry.id)
    top = heights.pop(entry.id)
    rows: list[list[str]] = [[] for _ in range(top or 1)]
    for id, height in heights.items():
        earlier = entries[id]
        caption = _needs(earlier.requires) if earlier.in_play else "not in play"
        rows[height].append(box(earlier, caption, is_optional=id not in is_needed))
    rows[-1] += [text_box(wording(it)) for it in entry.requires[:_MOST_BOXES] if not (it.link or it.options)]
    footnotes = ["A dashed box belongs to a choice."] if len(is_needed) < len(before) else []
    if is_cut:
        footnotes.append(f'The chain goes on: <a href="../planner.html?goal={entry.key}">see all of it</a>.')
    # Boxes alone do not say which options go together, or what a qualifier asks for.
    unsaid = tuple(it for it in entry.requires if it.options or (it.link and it.link.qualifier))
    return graph("Prerequisite chain", [*rows, [own_box(entry, _needs(unsaid))]], " ".join(footnotes))


def _nearest(compendium: Compendium, entry: Entry) -> tuple[dict[str, list[str]], bool]:
    """What each of the nearest entries requires, and whether some were left out."""
    before: dict[str, list[str]] = {entry.id: []}
    queue, is_cut = [entry.id], False
    for id in queue:
        for link in required_links(compendium.entries[id].requires):
            if link.target not in before:
                if len(before) > _MOST_BOXES:
                    is_cut = True
                    break
                before[link.target] = []
                queue.append(link.target)
            before[id].append(link.target)
    return before, is_cut


def _heights(before: dict[str, list[str]], start: str) -> dict[str, int]:
    """Each entry's row: one below the lowest that it requires."""
    heights: dict[str, int] = {}

    def settle(id: str) -> int:
        if id not in heights:
            heights[id] = -1  # A cycle that comes back here adds no row.
            heights[id] = max([settle(earlier) for earlier in before[id]], default=-1) + 1
        return heights[id]

    settle(start)
    return heights


def _needs(requirements: tuple[Requirement, ...]) -> str:
    return f"needs {_listed(requirements, ', ')}" if requirements else ""


def _listed(requirements: tuple[Requirement, ...], separator: str) -> str:
    words = ""
    for requirement in requirements:
        if len(words) > LONGEST_CAPTION:
            break
        choice = requirement.options and _listed(requirement.options, " or ")
        if choice and len(requirements) > 1:
            choice = f"({choice})"
        words += (separator if words else "") + (choice or wording(requirement))
    return words
