"""The tags at the top of a page's head, from which chat apps make the card for a link to it."""

from html import escape

from rulebinder.emit.files import File
from rulebinder.labels import spoken, tr
from rulebinder.model.entry import Entry
from rulebinder.model.schema import Kind
from rulebinder.model.values import Link, Prose
from rulebinder.render.values import is_nested, plain
from rulebinder.settings import Settings

# Discord cuts a description at this many bytes.
MAX_DESCRIPTION_BYTES = 350


def card_description(entry: Entry, kind: Kind) -> str:
    """The rule's mechanics in plain text: its summary, then what fits of its table's columns."""
    parts = [] if entry.in_play else [tr("Not in play.")]
    if entry.summary:
        parts.append(entry.summary)
    room = MAX_DESCRIPTION_BYTES - len(entry.summary.encode())
    for key in kind.columns if entry.summary else kind.fields_among(entry.fields):
        value = entry.fields.get(key)
        if value is None or (not isinstance(value, str | Link) and (isinstance(value, Prose) or is_nested(value))):
            continue
        part = f"{kind.fields[key].label}: {plain(value)}"
        room -= len(part.encode()) + 4
        if room >= 0 or not parts:
            parts.append(part)
    if not parts:
        parts = [plain(value) for value in (entry.modifiers, *entry.fields.values()) if value]
    return " · ".join(parts) or kind.singular


def head_tags(settings: Settings, url: str, title: str, description: str, image: str = "") -> str:
    title, description, site_name = escape(title), escape(_trimmed(description)), escape(settings.site_name)
    tags = (
        f'<meta property="og:title" content="{title}"><meta property="og:description" content="{description}">'
        '<meta property="og:type" content="article">'
        f'<meta property="og:site_name" content="{site_name}">'
    )
    if settings.site_url and not settings.gm:
        address = escape(settings.site_url + url)
        tags += f'<meta property="og:url" content="{address}"><link rel="canonical" href="{address}">'
        if image:
            tags += f'<meta property="og:image" content="{escape(settings.site_url + image)}">'
    full_title = title if title == site_name else f"{title} - {site_name}"
    robots = '<meta name="robots" content="noindex">' if settings.gm else ""
    return f'{tags}<meta name="description" content="{description}"><title>{full_title}</title>{robots}'


def forwarding_page(path: str, tags: str, target: str, heading: str, *, keeps_fragment: bool) -> File:
    """A page that sends readers on to `target`. It has `tags` of its own, since chat apps do not follow it."""
    rest = "+location.search+location.hash" if keeps_fragment else ""
    # A refresh would drop the fragment, so it is only for readers who have no scripts.
    html = (
        f'<!doctype html><html lang="{spoken().language}"><head><meta charset="utf-8">{tags}'
        '<meta name="viewport" content="width=device-width,initial-scale=1">'
        f'<script>location.replace("{target}"{rest})</script>'
        f'<noscript><meta http-equiv="refresh" content="0;url={target}"></noscript></head>'
        f"<body><main><h1>{heading}</h1></main></body></html>\n"
    )
    return File(path, html.encode())


def _trimmed(text: str) -> str:
    encoded = text.replace("\n", " ").encode()
    if len(encoded) <= MAX_DESCRIPTION_BYTES:
        return encoded.decode()
    cut = encoded[: MAX_DESCRIPTION_BYTES - len("…".encode())].decode(errors="ignore")
    return (cut.rpartition(" ")[0] or cut) + "…"
