"""The releases of a binder, as this edition may show them."""

from dataclasses import dataclass

from rulebinder.diagnostics import Report
from rulebinder.model.compendium import Compendium
from rulebinder.model.entry import Entry
from rulebinder.settings import Settings


@dataclass
class History:
    releases: tuple[object, ...] = ()


def load_history(
    settings: Settings, compendium: Compendium, withheld: dict[str, list[Entry]], report: Report
) -> History:
    return History()
