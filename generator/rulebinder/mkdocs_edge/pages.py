"""Hands ordinary pages to MkDocs with their secrets gone and their links resolved."""

from collections.abc import Callable, Iterator
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

from rulebinder.loaded import LoadedBinder
from rulebinder.mkdocs_edge.joined_assets import with_joined_assets
from rulebinder.mkdocs_edge.theme import is_unused_asset
from rulebinder.model.compendium import Page


def published_files(files: Files, loaded: LoadedBinder, config: MkDocsConfig, markdown: Callable[[Page], str]) -> Files:
    """The files that MkDocs may see. Of the content folder, these are only pages and published files, never sources."""
    pages, kept = loaded.site.compendium.pages, []
    for file in files:
        if file.src_dir != config.docs_dir:
            if not is_unused_asset(file.src_uri, config):
                kept.append(file)
        elif page := pages.get(file.src_uri):
            file.content_string = page.front_matter + markdown(page)
            kept.append(file)
        elif file.src_uri in loaded.loose_files:
            kept.append(file)
    published = Files(with_joined_assets(kept, config))
    if config.nav:
        config.nav = list(_fitted_nav(config.nav, files, published, loaded, config))
    return published


def _fitted_nav(
    items: Any, found: Files, published: Files, loaded: LoadedBinder, config: MkDocsConfig
) -> Iterator[Any]:
    """Drops secret pages, titles and all, and lets `nav` name generated pages."""
    for item in items if isinstance(items, list) else [{key: value} for key, value in items.items()]:
        title, target = next(iter(item.items())) if isinstance(item, dict) else (None, item)
        if not isinstance(target, str):
            target = list(_fitted_nav(target or [], found, published, loaded, config))
        elif target not in published.src_uris and "://" not in target:
            url = target.removesuffix(".md").removesuffix(".html") + ".html"
            if url in loaded.site.compendium.urls:
                # An empty stand-in satisfies MkDocs; the real page replaces it.
                if url not in published.src_uris:
                    published.append(File.generated(config, url, content=""))
                target = url
            elif target in found.src_uris or url.partition("/")[0] in loaded.ruleset_folders:
                continue
        if target:
            yield target if title is None else {title: target}
