"""Applies one house rule to the entries that it amends."""

from functools import reduce
from typing import Any

from rulebinder.check.entries import Draft
from rulebinder.diagnostics import Report
from rulebinder.layer.phrases import replace_phrase
from rulebinder.markup.escape import escape
from rulebinder.model.entry import Change, Entry, Stage
from rulebinder.model.sorting import name_key
from rulebinder.model.values import Link, Passage, Prose, Value

_ADDITIONS = ("addition", "clarification", "variant")
_LISTS = ("aliases", "tags", "former_names", "requires", "implies", "supersedes", "modifiers")


def apply_change(draft: Draft, bases: list[Entry], report: Report) -> Entry:
    """The rule as it is played."""
    given, label = draft.entry, draft.change
    entry = bases[0] if len(bases) == 1 else _merge(bases)
    for replacement in draft.replace:
        entry = replace_phrase(entry, replacement, report)

    changes: dict[str, Any] = {key: getattr(given, key) for key in draft.given}
    if label == "removal":
        entry = Entry(entry.ruleset, entry.kind, entry.slug, entry.name, entry.place, entry.origin)
    if label in _ADDITIONS:
        changes |= {key: _joined(getattr(entry, key), changes[key]) for key in _LISTS if key in changes}
        keeps_rule = given.text and not (given.summary or given.fields or draft.replace)
        changes["text"] = Prose((_rule_of(entry) if keeps_rule else entry.text.passages) + given.text.passages)
        changes["stages"] = _joined_stages(entry.stages, given.stages)
        fields = {**entry.fields, **{key: _added(entry.fields.get(key), new) for key, new in given.fields.items()}}
    else:
        fields = {**entry.fields, **given.fields}
    # The base's summary holds only while the rule itself is untouched.
    restated = draft.replace or len(bases) > 1 or set(draft.given) - {"name", "aliases", "tags", "source", "note"}
    if restated or given.fields:
        changes.setdefault("summary", "")

    # A change that keeps a base's name keeps its URL, even one that the base chose with `slug`.
    same_name = next((base for base in bases if name_key(base.name) == name_key(given.name)), None)
    if same_name and "slug" not in draft.given:
        changes |= {"slug": same_name.slug, "name": same_name.name}
    else:
        changes["slug"] = given.slug
    former = [name for base in bases for name in (*base.former_names, base.name) if name != changes["name"]]
    absorbed = [key for base in bases for key in (*base.absorbed, base.key)] + list(given.absorbed)
    key = f"{given.kind}/{changes['slug']}"
    secret = given.secret or any(base.secret for base in bases)
    changes |= {
        "ruleset": given.ruleset,
        "origin": given.ruleset,
        "kind": given.kind,
        "place": given.place,
        "fields": fields,
        "former_names": tuple(dict.fromkeys([*former, *given.former_names])),
        "absorbed": tuple(dict.fromkeys(old for old in absorbed if old != key)),
        "secret": secret,
        "veils": tuple(seen for base in bases for seen in (base.veils if base.secret else [base])) if secret else (),
    }
    return entry._replace(**changes)


def with_change(entry: Entry, label: str, base_ruleset: str = "", bases: list[Entry] | None = None) -> Entry:
    return entry._replace(
        change=Change(label, entry.ruleset, tuple(f"{base_ruleset}/{base.key}" for base in bases or ()))
    )


def _rule_of(base: Entry) -> tuple[Passage, ...]:
    """A summary with no text behind it is the rule itself, and must outlast the summaries that a change drops."""
    if base.text or not base.summary:
        return base.text.passages
    return (Passage(escape(base.summary), base.place, base.origin),)


def _identity(item: object) -> object:
    """What makes two list items the same, wherever each was written."""
    if isinstance(item, Link | Prose):
        return name_key(item.written)
    if isinstance(item, dict):
        return tuple((key, _identity(value)) for key, value in item.items())
    return tuple(map(_identity, item)) if isinstance(item, list | tuple) else item


def _joined(first: Any, second: Any) -> Any:
    seen = set(map(_identity, first))
    return type(first)([*first, *(item for item in second if _identity(item) not in seen)])


def _joined_stages(first: tuple[Stage, ...], second: tuple[Stage, ...]) -> tuple[Stage, ...]:
    stages = {stage.name: stage for stage in first}
    for stage in second:
        base = stages.get(stage.name, Stage(stage.name))
        text = Prose(base.text.passages + stage.text.passages)
        implies, modifiers = _joined(base.implies, stage.implies), _joined(base.modifiers, stage.modifiers)
        stages[stage.name] = Stage(stage.name, text, implies, modifiers)
    return tuple(stages.values())


def _added(base: "Value | None", new: Value) -> Value:
    """Lists, maps and prose follow the base's; a single value takes its place."""
    if isinstance(base, Prose) and isinstance(new, Prose):
        return Prose(base.passages + new.passages)
    if isinstance(base, dict) and isinstance(new, dict):
        return base | new
    if base and (isinstance(base, list) or isinstance(new, list)):
        joined: Value = _joined(*(value if isinstance(value, list) else [value] for value in (base, new)))
        return joined
    return new


def _merge(bases: list[Entry]) -> Entry:
    """Each base's text under its own name, their lists joined, and the first one's single values."""
    fields: dict[str, Value] = {}
    passages: list[Passage] = []
    for base in bases:
        for key, value in base.fields.items():
            if not isinstance(fields.get(key), str | Link):
                fields[key] = _added(fields.get(key), value)
        if rule := _rule_of(base):
            passages += [Passage(f"## {escape(base.name)}", base.place, base.origin), *rule]
    lists = {key: reduce(_joined, [getattr(base, key) for base in bases]) for key in _LISTS}
    stages = reduce(_joined_stages, [base.stages for base in bases])
    note = Prose(tuple(passage for base in bases for passage in base.note.passages))
    return bases[0]._replace(text=Prose(tuple(passages)), note=note, fields=fields, stages=stages, **lists)
