"""`rulebinder serve`."""

from argparse import Namespace

from rulebinder.mkdocs_edge.serving import serve_site
from rulebinder.settings import load_settings


def run(args: Namespace) -> int:
    serve_site(load_settings(args.binder, gm=args.gm), args.port)
    return 0
