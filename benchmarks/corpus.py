"""The rules that every tool is given: made up, or taken from a built site."""

import csv
import json
import random
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

import yaml

KINDS = ("spells", "feats", "items", "creatures", "conditions", "talents", "weapons", "rules")
CONFIG = """\
site_name: Benchmark
site_url: https://example.org/
docs_dir: content
theme: {name: material}
plugins: [rulebinder]
"""
_COMMON = (
    "the a of to you and or in that it your is can on with as if for creature target this an by attack damage its "
    "each must at not has make turn within until from take roll one action bonus when check end feet gains against "
    "spell hit points effect round level saving throw may any other all speed weapon range next ends move failed"
)
_ONSETS = ("", *"b br c ch cr d dr f fl g gr h j k l m n p pr qu r s sh sk st t th tr v w z".split())
_RIMES = "a ab ack al am an and ar ask e ea el em en er est i ig il in ir ist o ol om on or ost ou u ul um un ur"
_ENDINGS = ("", "", "", "", "s", "s", "ed", "ing", "er", "ly", "ion", "ness")
_VOCABULARY_SIZE = 30_000


@dataclass
class Rule:
    """`text` is Markdown in which `{0}`, `{1}`... stand for `links`, each the index of another rule."""

    kind: str
    slug: str
    name: str
    fields: dict[str, str]
    text: str
    links: list[int]

    def linked_text(self, rules: list["Rule"], pattern: str) -> str:
        """`pattern` writes one link from the target's `name`, `kind` and `slug`."""
        return self.text.format(*(pattern.format_map(vars(rules[index])) for index in self.links))


def made_up(count: int, words: int = 170, links: int = 4, seed: int = 1) -> list[Rule]:
    """Word frequencies follow Zipf's law, as in real text, and about one word in twenty is capitalised."""
    chance = random.Random(seed)
    coined: dict[str, None] = {}
    rimes = _RIMES.split()
    while len(coined) < _VOCABULARY_SIZE:
        syllables = [chance.choice(_ONSETS) + chance.choice(rimes) for _ in range(chance.choice((1, 2, 2, 2, 3)))]
        coined["".join(syllables) + chance.choice(_ENDINGS)] = None
    vocabulary = [*_COMMON.split(), *coined]
    weights = list(accumulate(1 / rank**1.1 for rank in range(2, len(vocabulary) + 2)))
    naming = [word for word in coined if len(word) > 4][:6000]
    names: dict[str, None] = {}
    while len(names) < count:
        names[" ".join(chance.sample(naming, chance.choice((1, 2, 2, 2, 3)))).title()] = None

    rules = []
    for number, name in enumerate(names):
        drawn = chance.choices(vocabulary, cum_weights=weights, k=words)
        for position in chance.sample(range(words), words // 25):
            drawn[position] = drawn[position].title()
        if number % 3 == 0:
            drawn[chance.randrange(words)] = f"{chance.randint(1, 8)}d6"
        for link, position in enumerate(chance.sample(range(words), links)):
            drawn[position] = f"{{{link}}}"
        sentences = [" ".join(drawn[start : start + 17]) for start in range(0, words, 17)]
        text = "".join(f"{it[0].upper()}{it[1:]}.{' ' if n % 4 < 3 else chr(10) * 2}" for n, it in enumerate(sentences))
        fields = {
            "level": str(chance.randint(1, 20)),
            "size": chance.choice(("Tiny", "Small", "Medium", "Large")),
            "damage": f"{chance.randint(1, 6)}d{chance.choice((4, 6, 8, 10))}",
            "cost": f"{chance.randint(1, 500)} gp",
        }
        targets = [chance.randrange(count) for _ in range(links)]
        rules.append(
            Rule(KINDS[number % len(KINDS)], name.lower().replace(" ", "-"), name, fields, text.strip(), targets)
        )
    return rules


def from_site(site: Path) -> list[Rule]:
    """A built site's entries as finished plain text, which spares the peers all layering and linking."""
    rules = []
    for path in sorted(site.glob("api/*/*.json")):
        for entry in json.loads(path.read_bytes()):
            fields = {key: value for key, value in entry["fields"].items() if isinstance(value, str)}
            lists = [_words(value) for value in entry["fields"].values() if not isinstance(value, str)]
            text = "\n\n".join([entry["text"], *lists]).replace("{", "(").replace("}", ")").replace("[", "(")
            ruleset, kind, slug = entry["id"].split("/")
            rules.append(Rule(f"{ruleset}-{kind}", slug, entry["name"], fields, text, []))
    return rules


def _words(value: object) -> str:
    if isinstance(value, list | dict):
        return " ".join(map(_words, value.values() if isinstance(value, dict) else value))
    return str(value)


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def write_binder(rules: list[Rule], folder: Path, shape: str = "yaml", layers: int = 0) -> None:
    """`shape` is yaml (a file for each kind), markdown (a file for each entry) or csv."""
    write(folder / "mkdocs.yml", CONFIG)
    ruleset = folder / "content" / "game"
    write(ruleset / "ruleset.yml", "title: Game\n")
    for kind in KINDS:
        rows = [
            {"name": it.name, **it.fields, "text": it.linked_text(rules, "[[{name}]]")}
            for it in rules
            if it.kind == kind
        ]
        if shape == "csv":
            with (ruleset / f"{kind}.csv").open("w", encoding="utf-8", newline="") as sheet:
                writer = csv.DictWriter(sheet, list(rows[0]))
                writer.writeheader()
                writer.writerows(rows)
        elif shape == "markdown":
            for row in rows:
                text = row.pop("text")
                write(ruleset / kind / f"{row['name']}.md", f"---\n{yaml.dump(row, Dumper=yaml.CDumper)}---\n{text}\n")
        else:
            write(ruleset / f"{kind}.yml", "".join(map(_yaml_entry, rows)))
    for layer in range(layers):
        changed = [rule for rule in rules if rule.kind == KINDS[0]][layer::20]
        base = f"layer-{layer - 1}" if layer else "game"
        write(folder / f"content/layer-{layer}/ruleset.yml", f"title: Layer {layer}\nextends: {base}\n")
        changes = [{"name": rule.name, "change": "addition", "text": "It lasts one more round."} for rule in changed]
        write(folder / f"content/layer-{layer}/{KINDS[0]}.yml", "".join(map(_yaml_entry, changes)))


def _yaml_entry(row: dict[str, str]) -> str:
    lines = [f"{key}: {value}" for key, value in row.items() if key != "text"]
    return "- " + "\n  ".join([*lines, "text: |", *(f"  {line}" for line in row["text"].split("\n"))]) + "\n"
