"""`rulebinder export`."""

from argparse import Namespace

from rulebinder.export import archive, markdown, single_file
from rulebinder.export.destination import check_export
from rulebinder.pipeline import prepare
from rulebinder.settings import load_settings

_FORMATS = {"markdown": markdown, "zip": archive, "html": single_file}


def run(args: Namespace) -> int:
    settings, exporter = load_settings(args.binder, gm=args.gm), _FORMATS[args.format]
    check_export(args.out, settings, exporter.SIGNATURE)
    prepared = prepare(settings)
    if not prepared.passes():
        return 1
    exporter.export(prepared, args.out)
    edition = " with GM secrets; do not share it" if args.gm else ""
    print(f"Exported {len(prepared.site.compendium.entries):,} entries to {args.out}{edition}.")
    return 0
