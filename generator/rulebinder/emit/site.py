"""What every emitter works with: the finished entries, and the means to make a page of them."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, wraps
from hashlib import sha256
from types import GeneratorType
from typing import Any, NamedTuple, TypeVar, cast

import jinja2
from markupsafe import Markup, escape

from rulebinder.compiled_templates import INSTALLED_BYTECODE
from rulebinder.document.html import HtmlPrinter
from rulebinder.document.nodes import Node
from rulebinder.emit.files import File, Job
from rulebinder.emit.link_cards import head_tags
from rulebinder.emit.navigation import ContentsLine, NavItem, PageTree, kinds_near
from rulebinder.emit.renditions import Renditions
from rulebinder.emit.tables import embedded_table
from rulebinder.labels import Catalogue, speaking, spoken, spoken_later, tr
from rulebinder.labels.changes import change_word
from rulebinder.labels.templating import label_functions
from rulebinder.model.compendium import Compendium, Ruleset
from rulebinder.model.entry import Entry
from rulebinder.model.locales import direction_of, own_name
from rulebinder.model.tables import TableQuery
from rulebinder.model.values import Prose
from rulebinder.releases.history import History
from rulebinder.render.entries import TEMPLATES, EntryRenderer, page_document
from rulebinder.render.values import markdown_of
from rulebinder.secrecy.inventory import Inventory
from rulebinder.settings import Settings

# The theme renders its frame once, with these marks where pages differ.
ROOT_SLOT, HEAD_SLOT, BADGE_SLOT, NAV_SLOT, MAIN_SLOT = (
    f"RULEBINDER{name}SLOT" for name in ("ROOT", "HEAD", "BADGE", "NAV", "MAIN")
)
_LANGUAGE, _DIRECTION = re.compile(r'(?<=<html lang=")[^"]*'), re.compile(r'(?<=<body dir=")[^"]*')
_HUES = (215, 28, 160, 330, 270, 190, 0, 95)


def root_of(url: str) -> str:
    """The relative path from a page to the top of the site."""
    return "../" * url.count("/")


def html_environment(prose_as_html: Callable[[object, str], str]) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        undefined=jinja2.StrictUndefined,
        bytecode_cache=INSTALLED_BYTECODE,
    )
    environment.globals |= label_functions(escape) | {"change_word": change_word}
    environment.filters["html"] = prose_as_html
    environment.filters["kinds_near"] = kinds_near
    return environment


@dataclass(eq=False)
class Site:
    settings: Settings
    compendium: Compendium
    history: History
    renderer: EntryRenderer
    # What the player edition leaves out.
    withheld: Inventory = field(default_factory=Inventory)
    # The theme's HTML around every generated page, by language, and the ordinary pages' navigation.
    frames: dict[str, str] = field(default_factory=dict)
    nav: PageTree = field(default_factory=PageTree)
    # What many pages share is rendered once.
    _frames: dict[tuple[str, str, str], tuple[bytes, ...]] = field(default_factory=dict, init=False)
    _crumbs: dict[tuple[str, str, str, bool], str] = field(default_factory=dict, init=False)
    _macros: dict[tuple[str, str], Any] = field(default_factory=dict, init=False)

    def themed(self, frames: dict[str, str], nav: PageTree) -> "Site":
        """A copy that can make whole pages."""
        copy = replace(self, frames=frames, nav=nav)
        copy.renditions = self.renditions
        return copy

    def html(self, nodes: Sequence[Node], root: str, *, highest_heading: int = 2) -> str:
        """A linked tree as HTML, with its embedded tables."""

        def show_table(query: TableQuery) -> str:
            return self.render("table_embedded.html.jinja", root, **embedded_table(self.compendium, query))

        rules, picture = self.compendium.entries, self.renditions.picture
        return HtmlPrinter(root, rules, show_table, highest_heading, self.page_cards, picture).print(nodes)

    @cached_property
    def renditions(self) -> Renditions:
        return Renditions(self.settings, self.compendium.attachments)

    @cached_property
    def page_cards(self) -> dict[str, str]:
        """The ID of each ordinary page's card, by its URL. A URL itself may hold what a list of IDs cannot."""
        return {it.url: f"page/{sha256(it.url.encode()).hexdigest()[:12]}" for it in self.compendium.pages.values()}

    def render(self, template: str, root: str, **context: Any) -> str:
        """An HTML template from `templates/`. It is escaped by default, and `prose | html(root)` shows prose."""
        return self._environment.get_template(template).render(context, site=self, root=root)

    def render_in_pieces(self, template: str, root: str, **context: Any) -> Iterator[str]:
        """Like `render`, for a page that is too large to hold in memory."""
        return self._environment.get_template(template).generate(context, site=self, root=root)

    def macros(self, template: str) -> Any:
        """A template's macros as functions. Calling one costs far less than rendering a template.

        What the template sets outside its macros is worked out once for each language.
        """
        if (key := (template, spoken().language)) not in self._macros:
            self._macros[key] = self._environment.get_template(template).make_module({"site": self})
        return self._macros[key]

    @cached_property
    def _environment(self) -> jinja2.Environment:
        return html_environment(self._prose_html)

    def _prose_html(self, prose: object, root: str) -> Markup:
        home = self.compendium.rulesets.get(prose.passages[0].home) if isinstance(prose, Prose) and prose else None
        return Markup(self.html(page_document(markdown_of(prose), "", (home or self.settings).language), root))

    def page(
        self,
        url: str,
        title: str,
        body: str,
        *,
        description: str = "",
        ruleset: str = "",
        kind: str = "",
        wide: bool = False,
        after: str = "",
        root: str | None = None,
        in_sitemap: bool = True,
        contents: Sequence[ContentsLine] = (),
        chapters: Sequence[NavItem] = (),
        card: str = "",
        image: str = "",
    ) -> File:
        """A whole page. `body` is the HTML of its `<article>`, title included, and `after` follows the article.

        `contents` are its own headings, `chapters` its neighbours in a book, and `card` the ID of its card.
        `image` is the URL of the picture that chat apps show with its link.
        """
        root = root_of(url) if root is None else root
        start, before_nav, nav, after_nav, end = self._frame(root, ruleset, kind)
        if chapters:
            nav = self.navigation(root, ruleset, kind, here=url, chapters=chapters).encode()
        head = head_tags(self.settings, url, title, description or self.settings.site_description or title, image)
        parts, language = self.macros("page_parts.html.jinja"), ""
        if len(self.languages) > 1 and (entry := self.compendium.entries.get(card)):
            head += str(parts.alternates(self.settings.site_url or root, self.compendium.twins.get(card, ())))
            language = self.compendium.language_of(entry)
        # A layer may have rules that are in another language than its own.
        is_other = language not in ("", self.language(ruleset))
        spoken_as = f' lang="{escape(language)}" dir="{direction_of(language)}"' if is_other else ""
        own_contents = parts.contents(root, contents) if len(contents) > 1 else ""
        # A macro would take several times as long, as it copies the whole page for each value that it escapes.
        carded = card and f' data-card="{card}"'
        main = (
            f'<div id="rb-page" class="rb-page{" rb-wide" if wide else ""}" data-url="{escape(url)}"'
            f' data-ruleset="{ruleset}"{carded}>{self._breadcrumbs(url, root, ruleset, kind)}{own_contents}'
            f'<article class="md-typeset"{spoken_as}>{body}</article>{after}</div>'
        )
        return File(url, b"".join((start, head.encode(), before_nav, nav, after_nav, main.encode(), end)), in_sitemap)

    def language(self, ruleset: str = "") -> str:
        """The language of a ruleset's pages; without a ruleset, that of the pages of the whole site."""
        return self.compendium.rulesets[ruleset].language if ruleset else self.settings.language

    @cached_property
    def languages(self) -> list[str]:
        """Every language in which some rule or page is written."""
        books = [*self.compendium.rulesets.values(), *self.compendium.books.values()]
        of_pages = [self.settings.language] if self.compendium.pages or not books else []
        return list(dict.fromkeys([*of_pages, *(book.language for book in books)]))

    def language_name(self, ruleset: str) -> str:
        return own_name(self.language(ruleset))

    def labels(self, ruleset: str = "") -> Catalogue:
        return self.compendium.rulesets[ruleset].labels if ruleset else self.settings.labels.of(self.settings.language)

    def hue(self, ruleset: str) -> int:
        """Each ruleset has its own colour, so that a reader sees at once where they are."""
        return _HUES[list(self.compendium.rulesets).index(ruleset) % len(_HUES)]

    def navigation(
        self, root: str, ruleset: str = "", kind: str = "", *, here: str = "", chapters: Sequence[NavItem] = ()
    ) -> str:
        current = self.compendium.rulesets.get(ruleset)
        return self.render("navigation.html.jinja", root, current=current, kind=kind, here=here, chapters=chapters)

    def _frame(self, root: str, ruleset: str, kind: str) -> tuple[bytes, ...]:
        """The page in pieces, between which go its head and its content. The third piece is its navigation."""
        if (root, ruleset, kind) not in self._frames:
            current = self.compendium.rulesets.get(ruleset)
            badge = self.macros("page_parts.html.jinja").ruleset_badge(root, current) if current else ""
            frame = self.frames[self.language(ruleset)].replace(f"{ROOT_SLOT}/", root).replace(ROOT_SLOT, root or "./")
            if current and current.language != self.settings.language:
                frame = _DIRECTION.sub(direction_of(current.language), _LANGUAGE.sub(current.language, frame, 1), 1)
            start, _, rest = frame.partition(HEAD_SLOT)
            middle, _, end = rest.partition(MAIN_SLOT)
            before_nav, _, after_nav = middle.partition(NAV_SLOT)
            pieces = (
                start,
                before_nav.replace(BADGE_SLOT, badge, 1),
                self.navigation(root, ruleset, kind),
                after_nav,
                end,
            )
            self._frames[root, ruleset, kind] = tuple(piece.encode() for piece in pieces)
        return self._frames[root, ruleset, kind]

    def _breadcrumbs(self, url: str, root: str, ruleset: str, kind: str) -> str:
        """The pages above this one. An index page is not listed above itself."""
        key = (root, ruleset, kind, url.endswith("/index.html"))
        if ruleset and key not in self._crumbs:
            current = self.compendium.rulesets[ruleset]
            steps = [("index.html", tr("Home")), (f"{ruleset}/index.html", current.title)]
            steps += [(f"{ruleset}/{kind}/index.html", current.kinds[kind].title)] if kind else []
            self._crumbs[key] = self.macros("page_parts.html.jinja").breadcrumbs(
                root, [it for it in steps if it[0] != url]
            )
        return self._crumbs.get(key, "")


_Emitter = TypeVar("_Emitter", bound=Callable[..., Any])


def in_own_language(emitter: _Emitter) -> _Emitter:
    """For a function that takes the site first. It gets the labels of its ruleset or entry, or else the site's."""

    @wraps(emitter)
    def emit(site: Site, *args: Any, **named: Any) -> Any:
        owners = (it.id if type(it) is Ruleset else it.ruleset for it in args if type(it) in (Ruleset, Entry))
        with speaking(site.labels(next(owners, ""))):
            made = emitter(site, *args, **named)
            return spoken_later(made) if type(made) is GeneratorType else made

    return cast(_Emitter, emit)


class RenderedTheme(NamedTuple):
    """The site with its frame, and the files that MkDocs made: the ordinary pages and the theme's assets."""

    site: Site
    files: Job
