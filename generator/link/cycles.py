"""Reports cycles among relations."""

from rulebinder.diagnostics import Report
from rulebinder.model.compendium import Compendium


def check_cycles(compendium: Compendium, report: Report) -> None:
    pass
