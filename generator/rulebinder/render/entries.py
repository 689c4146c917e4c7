"""Renders an entry through the template of its kind: to Markdown, and from that to its page's tree."""

import re
import traceback
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

import jinja2
from markupsafe import Markup

from rulebinder.compiled_templates import INSTALLED_BYTECODE
from rulebinder.diagnostics import ContentError, Place
from rulebinder.document.anchors import add_anchors, anchors_in, copy_anchors
from rulebinder.document.nodes import Hyperlink, Image, Node, walk
from rulebinder.document.parser import parse
from rulebinder.document.rolls import with_rolls
from rulebinder.document.source import escape
from rulebinder.document.tags import Trust
from rulebinder.labels import IN_ENGLISH, Catalogue, speaking
from rulebinder.labels.templating import label_functions
from rulebinder.model.compendium import Compendium
from rulebinder.model.entry import Entry
from rulebinder.model.languages import ENGLISH
from rulebinder.render.bonuses import with_bonuses
from rulebinder.render.gaps import placed, tree_of
from rulebinder.render.lede import lede
from rulebinder.render.values import cell, markdown_of, outline_markdown
from rulebinder.render.view import arrange, own_relations, pointing_at, reverse_relations, stage_anchor

TEMPLATES = Path(__file__).parent.parent / "templates"
DEFAULT_TEMPLATE = "entry.md.jinja"
_RELATIVE_ADDRESS = re.compile(r"(?![/#]|[\w+.-]+:)[^\s\\]")


def _shown(value: object) -> str:
    if type(value) is str:
        return escape(value)
    return value if isinstance(value, Markup) else markdown_of(value)


def _anchored(blocks: list[Node]) -> list[Node]:
    add_anchors(blocks)
    return blocks


def _resolve_addresses(blocks: list[Node], page_url: str) -> None:
    """A template may write an address relative to its page. The printers need it from the top of the site."""
    for node in walk(blocks):
        if isinstance(node, Hyperlink | Image) and _RELATIVE_ADDRESS.match(node.url):
            node.url = "/" + urljoin(f"/{page_url}", node.url).lstrip("/")


def page_document(markdown: str, title: str = "", language: str = ENGLISH) -> list[Node]:
    return with_rolls(_anchored(parse(markdown, Trust.TEMPLATE)), title, language)


class _Environment(jinja2.Environment):
    def getitem(self, obj: Any, argument: Any) -> Any:
        """Where the field is absent, Jinja would give the map's own method for `fields["items"]`."""
        if isinstance(obj, dict) and argument not in obj:
            return self.undefined(obj=obj, name=argument)
        return super().getitem(obj, argument)


def markdown_environment(overrides: Path) -> jinja2.Environment:
    # Whatever a template prints goes through `_shown`, so plain text is escaped and prose is not.
    environment = _Environment(
        loader=jinja2.ChoiceLoader(
            [
                jinja2.FileSystemLoader([overrides, TEMPLATES], encoding="utf-8-sig"),
                jinja2.PrefixLoader({"rulebinder": jinja2.FileSystemLoader(TEMPLATES)}),
            ]
        ),
        finalize=_shown,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=INSTALLED_BYTECODE,
    )
    environment.globals |= label_functions(_shown)
    environment.filters |= {
        "cell": lambda value: Markup(cell(value)),
        "outline": lambda value: Markup(outline_markdown(value)),
        "indented": lambda value: Markup(markdown_of(value).replace("\n", "\n    ")),
        "placed": placed,
        "stage_anchor": stage_anchor,
    }
    return environment


class EntryRenderer:
    """A binder's `templates/RULESET/KIND.md.jinja` wins, then a base ruleset's, then `templates/KIND.md.jinja`."""

    def __init__(self, compendium: Compendium, binder: Path) -> None:
        self.compendium, self.overrides = compendium, binder / "templates"
        self.has_overrides = self.overrides.is_dir()
        self._environment = markdown_environment(self.overrides)
        self._templates: dict[tuple[str, str], jinja2.Template] = {}

    def document(self, entry: Entry, sources: dict[str, list[Entry]] | None = None) -> list[Node]:
        """The page below its title, with its anchors and its dice."""
        return self.with_dice(entry, self.without_rolls(entry, sources))

    def with_dice(self, entry: Entry, blocks: list[Node]) -> list[Node]:
        """Makes the document from what `without_rolls` gave, which it changes."""
        return with_rolls(blocks, entry.name, self.compendium.language_of(entry))

    def without_rolls(self, entry: Entry, sources: dict[str, list[Entry]] | None = None) -> list[Node]:
        """Like `document`, but quicker, as its dice stay text."""
        labels = self.compendium.rulesets[entry.ruleset].labels
        blocks = self._tree(entry, sources, labels)
        # Anchors are made from the English labels, so that no link depends on a label.
        if labels.wordings and anchors_in(blocks):
            copy_anchors(self._tree(entry, sources, IN_ENGLISH), blocks)
        return blocks

    def _tree(self, entry: Entry, sources: dict[str, list[Entry]] | None, labels: Catalogue) -> list[Node]:
        with speaking(labels):
            if not self.has_overrides:
                return _anchored(tree_of(partial(self._rendered, entry, sources)))
            # A binder's own template may do anything with the Markdown of a value.
            blocks = _anchored(parse(self._rendered(entry, sources), Trust.TEMPLATE))
        _resolve_addresses(blocks, entry.url)
        return blocks

    def anchors(self, entry: Entry) -> set[str] | None:
        """The anchors on the entry's page, or None if its template fails. That failure is reported elsewhere."""
        try:
            return anchors_in(self.without_rolls(entry))
        except ContentError:
            return None

    def markdown(self, entry: Entry, sources: dict[str, list[Entry]] | None = None) -> str:
        """The page's body, below its title. `sources` is `pointing_at(entry)`, for a caller that has it."""
        with speaking(self.compendium.rulesets[entry.ruleset].labels):
            return self._rendered(entry, sources)

    def _rendered(self, entry: Entry, sources: dict[str, list[Entry]] | None) -> str:
        kind = self.compendium.kind_of(entry)
        if (fields := with_bonuses(entry.fields, kind.fields)) is not entry.fields:
            entry = entry._replace(fields=fields)
        context = {
            "entry": entry,
            "fields": entry.fields,
            "kind": kind,
            "ruleset": self.compendium.rulesets[entry.ruleset],
            "lede": lede(entry, kind),
            "relations": own_relations(entry),
            "reverse_relations": reverse_relations(pointing_at(self.compendium, entry) if sources is None else sources),
            **arrange(entry, kind)._asdict(),
        }
        try:
            return self.template(entry.ruleset, entry.kind).render(context)
        except Exception as error:  # A binder's template is code, and can fail in any way.
            raise self._explain(error, entry) from error

    def template(self, ruleset: str, kind: str) -> jinja2.Template:
        if (ruleset, kind) not in self._templates:
            names = [f"{layer}/{kind}.md.jinja" for layer in (ruleset, *self.compendium.rulesets[ruleset].lineage)]
            names += [f"{kind}.md.jinja", DEFAULT_TEMPLATE]
            template = self._templates[ruleset, kind] = self._environment.select_template(names)
            # Jinja copies these for each entry, which takes far longer from its own chain of maps.
            template.globals = dict(template.globals)
        return self._templates[ruleset, kind]

    def _explain(self, error: Exception, entry: Entry) -> Exception:
        frames = [(frame.filename, frame.lineno or 1) for frame in traceback.extract_tb(error.__traceback__)]
        if isinstance(error, jinja2.TemplateSyntaxError):
            frames.append((error.filename or "", error.lineno))
        own = [(Path(name), line) for name, line in frames if Path(name).is_relative_to(self.overrides)]
        if not own and not isinstance(error, UnicodeError):
            return error
        path, line = own[-1] if own else (self.overrides, 1)
        place = Place(path.relative_to(self.overrides.parent).as_posix(), line)
        if isinstance(error, jinja2.TemplateSyntaxError):
            return ContentError(place, "template", f"the template is malformed: {error.message}", "check its tags")
        message = f"the template fails on {entry.name} ({entry.place}): {error}"
        return ContentError(place, "template", message, "guard what an entry may lack with {% if fields.key %}")
