"""Finds the base rules that were reworded since the last release, for house rules whose base was never recorded."""

from rulebinder.diff.wording import parts_with_struck_words, wording
from rulebinder.layer.drift import Versions, footings
from rulebinder.releases.changes import changed_since, public_wording
from rulebinder.releases.history import History

_NOT_THE_RULE = {"name", "aliases", "tags", "source", "note"}


def bases_changed_since_release(history: History) -> dict[str, Versions]:
    """The bases that changed since the last release, by the house rule's ID.

    Changes to one row or section are left out, since a release does not store those apart.
    """
    released = history.releases[-1].records if history.releases else {}
    found: dict[str, Versions] = {}
    rulesets = history.secrets.everything.rulesets
    for footing in footings(rulesets) if released else ():
        # A new secret change is most often there to restore what the GM has just taken out of the base.
        is_secret = rulesets[footing.rule.ruleset].is_secret(footing.rule)
        for base in () if is_secret or "#" in footing.id else footing.bases:
            base_id = f"{base.origin}/{base.key}"
            live, kind = history.live(base_id), history.kind(base_id)
            if live and kind and base_id in released and not released[base_id].inherits:
                old, new = public_wording(history, released, base_id), wording(live)
                skipped = _NOT_THE_RULE | {key for key, field in kind.fields.items() if field.named_in}
                changed = changed_since(history.releases[-1], old, new, new | parts_with_struck_words(live), kind)
                if keys := [key for key in changed if key not in skipped]:
                    found[footing.id] = Versions(*({key: it.get(key, "") for key in keys} for it in (old, new)))
    return found
