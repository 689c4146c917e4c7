"""Fits Material to a site that works offline, and renders its frame once."""

import re
from collections.abc import Callable
from functools import partial
from html import unescape
from importlib.resources import files
from pathlib import Path
from typing import Any

import jinja2
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.nav import Navigation
from mkdocs.theme import Theme

from rulebinder.compiled_templates import INSTALLED_BYTECODE
from rulebinder.emit.navigation import NavItem
from rulebinder.emit.site import BADGE_SLOT, HEAD_SLOT, MAIN_SLOT, NAV_SLOT, ROOT_SLOT, Site
from rulebinder.labels import gm_suffix, speaking, spoken
from rulebinder.labels.browser import script_path
from rulebinder.mkdocs_edge.joined_assets import without_joined_styles
from rulebinder.model.languages import read_tag
from rulebinder.model.locales import direction_of

TEMPLATE = "rulebinder.html"
OVERRIDES = str(files("rulebinder.overrides"))
_INDENTATION = re.compile(r"(<(script|style|pre)\b.*?</\2>)|\s*\n\s*", re.DOTALL)
# Material's own search, source maps and sitemap template; our type declarations, and the parts of search/engine.js.
_UNUSED_ASSETS = re.compile(
    r"assets/javascripts/(lunr|workers)/|.*\.(map|pyc)$|__|sitemap\.xml$"
    r"|assets/rulebinder/(.*\.d\.ts|(search/(?!search\.|arrival\.)[\w-]+|vendor/lunr)\.js|vendor/snowball/.*)$"
)


class _TemplateLoader(jinja2.FileSystemLoader):
    def get_source(self, environment: jinja2.Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        """A binder may add a language that Material lacks. Material's own few labels are then English."""
        try:
            return super().get_source(environment, template)
        except jinja2.TemplateNotFound:
            found = re.fullmatch(r"partials/languages/(.+)\.html", template)
            if not (language := found and read_tag(found[1])):
                raise
        known = {"language": language, "direction": direction_of(language)}
        return f"{{% macro t(key) %}}{{{{ {known}[key] }}}}{{% endmacro %}}", template, lambda: True

    def list_templates(self) -> list[str]:
        """Skips Material's 14,000 icons, which MkDocs would list on every build only to ignore them."""
        names = set()
        for folder in map(Path, self.searchpath):
            shown = [item for item in folder.glob("*") if not item.name.startswith(".")]
            paths = [path for item in shown for path in (item, *item.rglob("*")) if path.is_file()]
            names |= {path.relative_to(folder).as_posix() for path in paths}
        return sorted(names)


def theme_environment(theme: Theme) -> jinja2.Environment:
    environment = Theme.get_env(theme)
    environment.loader, environment.bytecode_cache = _TemplateLoader(theme.dirs), INSTALLED_BYTECODE
    return environment


def configure(config: MkDocsConfig) -> None:
    theme = config.theme
    if theme.name != "material":
        raise PluginError('rulebinder needs the Material theme: write "theme: {name: material}" in mkdocs.yml.')
    if OVERRIDES not in theme.dirs:
        theme.dirs.insert(1 if theme.custom_dir else 0, OVERRIDES)
    # Folder URLs do not open from `file://`, and web fonts come from another host.
    config.use_directory_urls = False
    theme["font"] = False
    theme["features"] = [name for name in theme.get("features") or [] if not name.startswith("navigation.instant")]
    theme["palette"] = theme.get("palette") or {"primary": "custom", "accent": "custom"}
    theme.static_templates -= {"404.html", "sitemap.xml"}
    theme.get_env = partial(theme_environment, theme)  # type: ignore[method-assign]  # No hook is earlier.


def is_unused_asset(path: str, config: MkDocsConfig) -> bool:
    needs_bundle = bool(config.theme["features"])
    return bool(_UNUSED_ASSETS.match(path)) or (path.startswith("assets/javascripts/bundle.") and not needs_bundle)


def slots(site: Site, head: str, nav: str) -> dict[str, Any]:
    """What our template reads, as `rb`."""
    return {
        "head": head,
        "nav": nav,
        "badge": "",
        "main": "",
        "settings": site.settings,
        "tr": spoken().wording,
        "without_joined_styles": without_joined_styles,
        "labels": script_path(spoken()),
    }


def render_frames(site: Site, env: jinja2.Environment, config: MkDocsConfig, nav: Navigation) -> dict[str, str]:
    frames = {}
    for language in {site.settings.language, *(it.language for it in site.compendium.rulesets.values())}:
        with speaking(site.settings.labels.of(language)):
            frames[language] = _frame(site, env, config, nav)
    return frames


def _frame(site: Site, env: jinja2.Environment, config: MkDocsConfig, nav: Navigation) -> str:
    rb = slots(site, HEAD_SLOT, NAV_SLOT) | {"badge": BADGE_SLOT, "main": MAIN_SLOT, "tabs": site.nav.tabs("")}
    try:
        frame = env.get_template(TEMPLATE).render(config=config, nav=nav, page=None, base_url=ROOT_SLOT, rb=rb)
    except jinja2.TemplateError as error:
        where = (
            f"{Path(error.filename or '').name}:{error.lineno}: "
            if isinstance(error, jinja2.TemplateSyntaxError)
            else ""
        )
        raise PluginError(f"{where}a theme override fails: {error}. On a rule's page, `page` is none.") from error
    return _INDENTATION.sub(lambda match: match[1] or "\n", frame).lstrip()


def nav_title(item: Any) -> str:
    """MkDocs gives a title that comes from a heading as HTML."""
    return unescape(str(item.title or ""))


def nav_items(items: list[Any], site: Site) -> tuple[NavItem, ...]:
    """The home page is left out, as the header leads there."""
    converted = []
    for item in items:
        url = "" if item.is_section else item.url
        entry = site.compendium.entries.get(url.removesuffix(".html"))
        children = nav_items(item.children or [], site)
        if url != "index.html" and (url or children):
            title = nav_title(item) or (entry.name if entry else url)
            own = site.compendium.pages.get(item.file.src_uri) if item.is_page else None
            is_secret = (own and own.secret) or (entry and entry.secret)
            converted.append(NavItem(title + gm_suffix() if is_secret else title, url, children))
    return tuple(converted)
