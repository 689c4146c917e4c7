"""Makes the player edition."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from rulebinder.diagnostics import Place, Report
from rulebinder.labels import speaking, tr
from rulebinder.memory import NO_MEMORY, Memory
from rulebinder.model.compendium import Page, Ruleset, lineage_of
from rulebinder.model.entry import Entry, map_prose, prose_in
from rulebinder.model.schema import Kind
from rulebinder.model.values import Link, Passage, Prose
from rulebinder.private.definitions import without_private_definitions
from rulebinder.private.gm_callouts import mentions_marker, split_at_callouts
from rulebinder.secrecy.editions import Edition
from rulebinder.secrecy.fields import public_fields, public_values, secret_labels
from rulebinder.secrecy.inventory import Inventory, Withheld
from rulebinder.secrecy.mentions import without_secret_names
from rulebinder.secrecy.synonyms import without_secret_synonyms


def player_edition(
    rulesets: dict[str, Ruleset], pages: dict[str, Page], report: Report, memory: Memory = NO_MEMORY
) -> Edition:
    """Takes out every secret. The GM edition runs this too, to report malformed callouts and list what is withheld."""
    censor = _Censor(report)
    edition = Edition({}, {}, {}, censor.inventory)
    for name, ruleset in rulesets.items():
        public, edition.withheld[name] = censor.ruleset(ruleset, memory)
        if ruleset.secret:
            censor.inventory.add("ruleset", Withheld(ruleset.place, ruleset.title, f"{name}/index.html"))
        else:
            bases = [edition.rulesets[base] for base in ruleset.bases if base in edition.rulesets]
            public = replace(public, bases=tuple(base.id for base in bases), lineage=lineage_of(bases))
            edition.rulesets[name] = without_secret_names(public, edition.withheld[name])
    for path, page in pages.items():
        body = censor.prose(page.body, "" if page.secret else path, page.url)
        if page.secret:
            place = page.body.passages[0].place._replace(line=1) if page.body else Place(path)
            censor.inventory.add("page", Withheld(place, path, page.url))
        else:
            edition.pages[path] = page._replace(body=body)
    if censor.inventory.sorts:
        secret_pages = [page for page in pages.values() if page.secret]
        edition.rulesets.update(without_secret_synonyms(edition.rulesets, rulesets, secret_pages))
    for place, number in report.comments:
        censor.inventory.add("comment", Withheld(place, ""), (place, number))
    return edition


def _passages(entry: Entry) -> list[Passage]:
    return [passage for prose in prose_in(entry) for passage in prose.passages]


def _stays_as_it_is(entry: Entry) -> bool:
    """A quick test that spares a simple entry the search for callouts."""
    is_simple = not entry.stages and all(type(value) is str or type(value) is Link for value in entry.fields.values())
    return is_simple and not any(mentions_marker(it.text) for it in entry.text.passages + entry.note.passages)


def _private_text(whole: Entry, public: Entry) -> str:
    """An entry's callouts, and the secret fields that `public` lacks."""
    shown = _passages(public)
    callouts = [callout for passage in shown for callout in split_at_callouts(passage, Report())[1]]
    return "\n".join(it.text for it in (*callouts, *(passage for passage in _passages(whole) if passage not in shown)))


@dataclass
class _Censor:
    report: Report
    inventory: Inventory = field(default_factory=Inventory)

    def prose(self, prose: Prose, owner: str = "", url: str = "", other_secrets: Callable[[], str] = str) -> Prose:
        """The prose without its GM callouts, which are listed as withheld under `owner`.

        A secret entry passes no owner. `other_secrets` gives what is private in the entry's other fields,
        since that may use a footnote of this one.
        """
        private = other_secrets() if any("]:" in passage.text for passage in prose.passages) else ""
        if not (private or any(mentions_marker(passage.text) for passage in prose.passages)):
            return prose
        public, callouts = [], []
        for passage in prose.passages:
            around, inside = split_at_callouts(passage, self.report)
            public += around
            callouts += inside
        for callout in callouts if owner else ():
            self.inventory.add("callout", Withheld(callout.place, owner, url), (callout.place, callout.text))
        private = "\n".join([private, *(it.text for it in callouts)])
        texts = without_private_definitions([part.text for part in public], private)
        return Prose(tuple(part._replace(text=text) for part, text in zip(public, texts, strict=True) if text.strip()))

    def entries(self, ruleset: Ruleset, own: list[Entry]) -> tuple[dict[str, Entry], list[Entry]]:
        entries, withheld = {}, []
        guarded = {name for name, kind in ruleset.kinds.items() if public_fields(kind.fields) != kind.fields}
        for entry in own:
            hidden = ruleset.is_secret(entry)
            if hidden:
                withheld.append(map_prose(entry, self.prose))
                self.inventory.add("entry", Withheld(entry.place, entry.name, entry.url))
            elif entry.veils:
                # Players see another version, but this one's callouts are checked and listed.
                map_prose(entry, partial(self.prose, owner=entry.name, url=entry.url))
            for whole in entry.veils if hidden or entry.veils else [entry]:
                seen, kind = whole, ruleset.kinds[whole.kind]
                if seen.kind in guarded:
                    seen = seen._replace(fields=public_values(seen.fields, kind.fields))
                if kind.secret:
                    continue
                if seen is not whole or not _stays_as_it_is(seen):
                    secrets = partial(_private_text, whole, seen)
                    seen = map_prose(seen, partial(self.prose, owner=seen.name, url=seen.url, other_secrets=secrets))
                entries[seen.key] = seen
        return entries, withheld

    def ruleset(self, ruleset: Ruleset, memory: Memory) -> tuple[Ruleset, list[Entry]]:
        """The ruleset as players have it, and the entries that are withheld from them."""

        def censored(batch: list[Entry]) -> tuple[_Censor, dict[str, Entry], list[Entry]]:
            censor = _Censor(Report())
            return censor, *censor.entries(ruleset, batch)

        entries: dict[str, Entry] = {}
        withheld: list[Entry] = []
        step, shared = ("secrets", ruleset.id), (ruleset.secret, ruleset.kinds)
        for censor, shown, hidden in memory.in_batches(step, list(ruleset.entries.values()), shared, censored):
            self.report.merge(censor.report)
            self.inventory.merge(censor.inventory)
            entries |= shown
            withheld += hidden

        # A kind of which players have no entry would give its name away.
        emptied = {entry.kind for entry in withheld} - {entry.kind for entry in entries.values()}
        kinds = {name: self.kind(kind, ruleset) for name, kind in ruleset.kinds.items()}
        url = f"{ruleset.id}/index.html"
        prose = partial(self.prose, owner="" if ruleset.secret else ruleset.title, url=url)
        if ruleset.introduction_is_secret and ruleset.introduction:
            place = ruleset.introduction.passages[0].place._replace(line=1)
            with speaking(ruleset.labels):
                self.inventory.add("page", Withheld(place, tr("Introduction to {ruleset}", ruleset=ruleset.title), url))
        public = replace(
            ruleset,
            entries=entries,
            kinds={name: kind for name, kind in kinds.items() if name not in emptied and not kind.secret},
            credit=prose(ruleset.credit),
            licence=prose(ruleset.licence),
            introduction=Prose() if ruleset.introduction_is_secret else prose(ruleset.introduction),
        )
        return public, withheld

    def kind(self, kind: Kind, ruleset: Ruleset) -> Kind:
        url, place = f"{ruleset.id}/{kind.id}/index.html", Place("")
        is_open = not (kind.secret or ruleset.secret)
        if kind.secret:
            self.inventory.add("kind", Withheld(place, kind.title, url), kind.id)
        for label in secret_labels(kind.fields) if is_open else ():
            self.inventory.add("field", Withheld(place, f"{kind.title}: {label}", url), (kind.id, label))
        description = self.prose(kind.description, kind.title if is_open else "", url)
        return replace(kind, description=description, fields=public_fields(kind.fields))
