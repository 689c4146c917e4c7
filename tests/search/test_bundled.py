"""Search on the bundled compendium."""

import csv
import json

import pytest
from support import SHARED

from rulebinder.emit.search.stems import stem
from rulebinder.emit.search.words import words

ENGINE = """
  const manifest = await rulebinder.data("search/index");
  const words = (await rulebinder.need("search-words")).by(manifest.words);
  const index = (await rulebinder.need("search-index")).open(manifest, words);
"""


def entries(site):
    return [entry for path in sorted(site.folder.glob("api/*/*.json")) for entry in json.loads(path.read_bytes())]


def test_every_name_and_alias_comes_first_within_its_ruleset(searcher, bundled):
    search = searcher(bundled)
    search.open()
    asked = [(it["id"].split("/")[0], name) for it in entries(bundled) for name in (it["name"], *it.get("aliases", ()))]
    found = search.page.evaluate(
        f"""async (asked) => {{ {ENGINE}
          const rank = await rulebinder.need("search-rank"), found = [];
          for (const [scope, query] of asked) {{
            const [first] = (await rank.ask({{query, scope, reading: scope}}, index)).best(1);
            found.push(await index.record(first.entry));
          }}
          return found;
        }}""",
        asked,
    )
    names = {(it["id"].split("/")[0], it["name"]) for it in entries(bundled)}
    assert len(names) > 1000
    wrong = [
        (ruleset, query, name)
        for (ruleset, query), (name, _, _, *aliases) in zip(asked, found, strict=True)
        if query.lower() not in map(str.lower, [name] if (ruleset, query) in names else [name, *aliases])
    ]
    assert wrong == []


def test_the_build_and_the_browser_agree_on_words_and_stems(searcher, bundled):
    search = searcher(bundled)
    search.open()
    texts = [f"{it['name']} {it['summary']} {it['text']}" for it in entries(bundled)]
    texts += ["Œuvre ﬁnale Straße İstanbul ΟΔΥΣΣΕΥΣ Łódź ½ Ⅳ ｶﾞｰﾄﾞ 화염구 अग्नि ไฟ كُرة a_b co\xadop", "crying days dyed"]
    cut = search.page.evaluate(
        f"async (texts) => {{ {ENGINE} return texts.flatMap(words.of).map(it => it + ' ' + words.stem(it)) }}",
        texts,
    )
    assert set(cut) == {f"{word} {stem(word)}" for text in texts for word in words(text)}


@pytest.mark.samples
@pytest.mark.parametrize("scoped", [True, False])
def test_sample_queries_find_their_rule(searcher, bundled, scoped):
    with (SHARED / "seeds/queries.csv").open(encoding="utf-8", newline="") as sheet:
        samples = list(csv.DictReader(sheet))
    search, missed = searcher(bundled), []
    for sample in samples:
        names = search.open(sample["query"], sample["ruleset"] if scoped else "")
        found = [(name, *found.split("/")[:2]) for name, found in zip(names, search.ids(), strict=True)]
        if not any(
            name == sample["name"] and sample["ruleset"] in ("", ruleset) and kind.startswith(sample["kind"])
            for name, ruleset, kind in found[: int(sample["max_rank"])]
        ):
            missed.append(sample["query"])
    assert len(missed) <= 0.05 * len(samples), missed
