"""Runs MkDocs in this process, for our own `build` and `serve`."""

import logging
import re
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, MkDocsException
from mkdocs.livereload import LiveReloadServer

from rulebinder.diagnostics import ContentError, UsageError
from rulebinder.mkdocs_edge.config_file import config_mistake, config_path
from rulebinder.mkdocs_edge.plugin import RulebinderPlugin
from rulebinder.pipeline import Prepared
from rulebinder.settings import Settings

_POLLING_SECONDS = 0.05


class _Messages(logging.Handler):
    """Prints MkDocs' warnings, and keeps its errors for the exception that follows them."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.errors: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        if record.levelno >= logging.ERROR:
            self.errors.append(record.getMessage())
        else:
            print(f"mkdocs.yml:1: warning: {record.getMessage()}", file=sys.stderr)


@contextmanager
def _reported(binder: Path) -> Iterator[None]:
    """Turns MkDocs' failures into ours."""
    messages, logger = _Messages(), logging.getLogger("mkdocs")
    logger.addHandler(messages)
    try:
        yield
    except (MkDocsException, Abort) as error:
        if isinstance(error.__cause__, UsageError | OSError):
            raise error.__cause__ from None
        message = " ".join((messages.errors[0] if messages.errors else error.message).split())
        option = re.match(r"Config value '(\w+)'", message)
        hint = "see mkdocs.org/user-guide/configuration"
        raise config_mistake(config_path(binder), message, hint, option[1] if option else "") from error
    finally:
        logger.removeHandler(messages)


def _load(settings: Settings, **options: Any) -> tuple[MkDocsConfig, RulebinderPlugin]:
    config = load_config(str(config_path(settings.binder)), **options)
    plugin = config.plugins["rulebinder"]
    assert isinstance(plugin, RulebinderPlugin)
    plugin.gm = settings.gm
    return config, plugin


def build_site(prepared: Prepared, out: Path | None, *, strict: bool = False) -> Path:
    """Writes the site and returns its folder: `out`, or else `site_dir`, with `-gm` for the GM edition."""
    settings = prepared.site.settings
    with _reported(settings.binder):
        config, plugin = _load(settings, strict=strict or None, site_dir=out and str(out.resolve()))
        if settings.gm and not out:
            config.site_dir = f"{Path(config.site_dir)}-gm"
        config.plugins.on_startup(command="build", dirty=False)
        plugin.prepared = prepared
        try:
            build(config)
        finally:
            config.plugins.on_shutdown()
            plugin.gm = False
    return Path(config.site_dir)


def serve_site(settings: Settings, port: int) -> None:
    """Like `mkdocs serve`, but always on loopback and quicker to notice a change."""
    with tempfile.TemporaryDirectory(prefix="rulebinder-") as folder, _reported(settings.binder):

        def rebuild() -> None:
            try:
                with _reported(settings.binder):
                    build(_load(settings, site_dir=folder, strict=False)[0])
            except ContentError as error:
                print(error.diagnostic, file=sys.stderr)

        config, _ = _load(settings, site_dir=folder, strict=False)
        config.plugins.on_startup(command="serve", dirty=False)
        mount_path = urlsplit(settings.site_url).path or "/"
        server = LiveReloadServer(rebuild, "127.0.0.1", port, folder, mount_path, _POLLING_SECONDS)
        server.build_delay = _POLLING_SECONDS / 2
        server.error_handler = lambda code: Path(folder, "404.html").read_bytes() if code == 404 else None
        try:
            build(config)
            for path in (config.docs_dir, config.config_file_path, *config.watch):
                server.watch(path)
            config.plugins.on_serve(server, config=config, builder=rebuild)
            print(f"Serving {server.url} until you press Ctrl-C", flush=True)
            server.serve()
        except KeyboardInterrupt:
            pass
        except OSError as error:
            raise UsageError(f"Cannot serve on port {port}: {error.strerror}. Choose another with --port.") from error
        finally:
            server.shutdown()
            config.plugins.on_shutdown()
