"""Reports gaps and overlaps in tables that are rolled on."""

from rulebinder.diagnostics import Report
from rulebinder.model.compendium import Compendium


def check_roll_tables(compendium: Compendium, report: Report) -> None:
    pass
