"""One rule, and the relations that it states."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import NamedTuple

from rulebinder.diagnostics import Place
from rulebinder.labels import gm_suffix
from rulebinder.model.values import Link, Prose, Value, map_leaves


class Requirement(NamedTuple):
    """One prerequisite. After linking it is a choice (`options`), an entry (`link`), a `score`, or else free text."""

    text: Prose
    options: tuple["Requirement", ...] = ()
    link: Link | None = None
    score: str = ""
    minimum: float = 0


class Implication(NamedTuple):
    link: Link
    only_if: str = ""
    unless: str = ""


class Modifier(NamedTuple):
    target: str
    value: str
    when: str = ""


class Stage(NamedTuple):
    name: str
    text: Prose = Prose()
    implies: tuple[Implication, ...] = ()
    modifiers: tuple[Modifier, ...] = ()


class Change(NamedTuple):
    """How a house rule came to be. `by` is the layer's ID; `bases` are the IDs of the entries that it changed."""

    label: str
    by: str
    bases: tuple[str, ...] = ()
    # For a rule that a filter took out of play: the words under which the handout lists it.
    ban: str = ""


class Entry(NamedTuple):
    """A rule as one ruleset has it. Stages never alter an entry: they return a copy."""

    ruleset: str
    kind: str
    slug: str
    name: str
    place: Place
    # The ruleset that wrote or last changed it; another than `ruleset` when it is inherited unchanged.
    origin: str
    # Empty until the link stage, unless the author gave one.
    summary: str = ""
    summary_is_excerpt: bool = False
    text: Prose = Prose()
    note: Prose = Prose()
    source: str = ""
    aliases: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    former_names: tuple[str, ...] = ()
    # The `kind/slug` of each entry that was renamed or merged into this one.
    absorbed: tuple[str, ...] = ()
    fields: Mapping[str, Value] = MappingProxyType({})
    requires: tuple[Requirement, ...] = ()
    implies: tuple[Implication, ...] = ()
    supersedes: tuple[Link, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    stages: tuple[Stage, ...] = ()
    autolink: bool | None = None
    secret: bool = False
    change: Change | None = None
    # What players see in its place, after a change that is secret or that touches only secrets.
    veils: tuple["Entry", ...] = ()
    # The ruleset that first wrote it. Empty in that ruleset itself.
    book: str = ""

    @property
    def id(self) -> str:
        return f"{self.ruleset}/{self.kind}/{self.slug}"

    @property
    def key(self) -> str:
        """The ID within its ruleset."""
        return f"{self.kind}/{self.slug}"

    @property
    def url(self) -> str:
        return f"{self.ruleset}/{self.kind}/{self.slug}.html"

    @property
    def marked_name(self) -> str:
        """The name, marked if the entry is secret. The GM edition's lists and menus have no room for a badge."""
        return self.name + gm_suffix() if self.secret else self.name

    @property
    def in_play(self) -> bool:
        return self.change is None or self.change.label != "removal"

    @property
    def has_stat_block(self) -> bool:
        """True of a spell or a sword, and not of a general rule."""
        return len(self.fields) > 1


def map_prose(entry: Entry, change: Callable[[Prose], Prose]) -> Entry:
    """A copy with `change` applied to the text, the note, each stage and each prose field."""

    def leaf(value: str | Prose | Link) -> "Value | None":
        return (change(value) or None) if isinstance(value, Prose) else value

    return entry._replace(
        text=change(entry.text),
        note=change(entry.note),
        fields={key: new for key, value in entry.fields.items() if (new := map_leaves(value, leaf)) is not None},
        stages=tuple(stage._replace(text=change(stage.text)) for stage in entry.stages),
    )


def prose_in(entry: Entry) -> list[Prose]:
    """All that `map_prose` would change."""
    found = [entry.text, entry.note]
    _add_prose(entry.fields.values(), found)
    return found + [stage.text for stage in entry.stages]


def _add_prose(values: Iterable[Value], found: list[Prose]) -> None:
    for value in values:
        if type(value) is Prose:
            found.append(value)
        elif isinstance(value, (list, dict)):
            _add_prose(value.values() if isinstance(value, dict) else value, found)


def required_links(requirements: tuple[Requirement, ...]) -> Iterator[Link]:
    """Every entry that the requirements name, choices included."""
    for requirement in requirements:
        yield from [requirement.link] if requirement.link else required_links(requirement.options)
