"""A change never leaks, loses or garbles its base's rule without saying so."""

import json
import re

import pytest

KINDS = """
    r:
      fields:
        cost: number
        size: {type: choice, values: [Small, Large]}
        next: {type: link, to: r}
        special: prose
        plot: {type: prose, secret: true}
        levels: {type: table, columns: {bonus: number}}
    """
CALLOUT = "Open words.\n\n> [!GM]\n> The lich sleeps.\n> Zork waits.\n\nLast words."
ONLY_SUMMARY = {"summary": "Take -5 to defense.", "cost": "1"}


@pytest.fixture
def layers(binder):
    """A binder whose rulesets `game`, `h` and `i` extend each other. An entry is called A unless it says otherwise."""

    def make(*rulesets, files=None):
        written = {
            "game/kinds.yml": KINDS,
            "h/ruleset.yml": "title: H\nextends: game",
            "i/ruleset.yml": "title: I\nextends: h",
        }
        for name, entries in zip(("game", "h", "i"), rulesets, strict=False):
            listed = entries if isinstance(entries, list) else [entries]
            written[f"{name}/r.yml"] = json.dumps([{"name": "A"} | entry for entry in listed])
        return binder(written | (files or {}))

    return make


def revision(replace=None, **keys):
    return {"change": "revision", **({"replace": replace} if replace else {}), **keys}


def addition(**keys):
    return {"change": "addition", **keys}


def assert_reported(text, code, *words, severity="error", file="h/r.yml"):
    assert re.search(rf"^content/{file}:1: {severity}: .*\[{code}\]$", text, re.MULTILINE), text
    assert all(word in text for word in words), text


@pytest.mark.parametrize("text", [CALLOUT, "Open words.\n\n- > [!GM]\n  > The lich sleeps.\n  > Zork waits."])
@pytest.mark.parametrize("new", ["lich.\n\nZork", "lich.\n>\n> Zork", "lich.\n## Zork\n- Zork"])
def test_new_lines_in_a_callout_stay_secret(layers, text, new):
    binder = layers({"text": text}, revision({"lich": new}))
    site = binder.build("--strict")
    assert "Open words." in site.text("h/r/a")
    assert not [name for name, content in site.files().items() if b"Zork" in content]
    assert "Zork sleeps." in binder.build("--gm").text("h/r/a", ".rb-callout, .admonition")


@pytest.mark.parametrize(
    ("text", "replace"),
    [
        (CALLOUT, {"GM": "NOTE"}),
        (CALLOUT, {"!": ""}),
        (CALLOUT, {"waits. Last": "waits. Final"}),
        (CALLOUT, {"Open words.": "Open words.\n\n> [!GM]\n> Hidden."}),
        ("> [!NOTE]\n> Open.", {"NOTE": "GM"}),
        ("> [!GM]\n> The\nlich sleeps.", {"lich": "lich.\n\nIt"}),
        ("> [!GM]\n> Lich\nZork waits.", {"Lich": ""}),
    ],
)
def test_a_replacement_that_moves_the_edge_of_a_callout_is_refused(layers, text, replace):
    assert_reported(layers({"text": text}, revision(replace)).mistakes(), "malformed-gm")


def test_a_phrase_may_wrap_inside_a_quote(layers):
    site = layers({"text": "> Pick one\n> foe now."}, revision({"one foe": "two foes"})).build("--strict")
    assert site.api("h/r")["A"]["text"] == "Pick two foes now."


@pytest.mark.parametrize("secrets", [{}, {"plot": "Zork."}, {"text": "> [!GM]\n> Zork."}])
@pytest.mark.parametrize(
    ("change", "shown"),
    [
        (revision({"-5": "-2"}), "Take -2 to defense."),
        (revision({"-5": "-2"}, cost="2"), "Take -2 to defense."),
        (addition(replace={"-5": "-2"}, text="Slow."), "Take -2 to defense. Slow."),
        (addition(implies=["B"]), "Take -5 to defense."),
        (addition(size="Small", cost="1", text="Slow."), "Take -5 to defense. Slow."),
        (revision(autolink="no", tags=["x"]), "Take -5 to defense."),
    ],
)
def test_a_summary_that_is_the_whole_rule_outlasts_a_change(layers, secrets, change, shown):
    site = layers([ONLY_SUMMARY | secrets, {"name": "B"}], change).build("--strict")
    assert site.api("h/r")["A"]["summary"] == shown


@pytest.mark.parametrize("change", [revision(cost="2"), addition(cost="2"), revision({"1": "2"}), revision(cost=[])])
def test_a_rule_left_without_prose_is_a_warning(layers, change):
    site = layers(ONLY_SUMMARY, change).build()
    assert site.api("h/r")["A"]["summary"] == ""
    assert_reported(site.warnings, "summary-dropped", severity="warning")


def test_added_text_does_not_hide_that_the_rule_itself_was_dropped(layers):
    site = layers(ONLY_SUMMARY, addition(cost="2", text="Also slow.")).build()
    assert_reported(site.warnings, "summary-dropped", severity="warning")


def test_a_restated_sentence_in_an_undeclared_field_is_prose_enough(binder):
    files = {
        "game/r.yml": "- {name: A, summary: Avoid one foe., benefit: You avoid one foe.}",
        "h/ruleset.yml": "title: H\nextends: game",
        "h/r.yml": "- {name: A, change: revision, replace: {one foe: two foes}}",
    }
    entry = binder(files).build("--strict").api("h/r")["A"]
    assert (entry["summary"], entry["fields"]) == ("", {"benefit": "You avoid two foes."})


@pytest.mark.parametrize("name", ["X", "Ex"])
@pytest.mark.parametrize("change", ["addition", "removal"])
def test_another_name_finds_no_base_without_amends(layers, name, change):
    bases = [{"name": "X", "aliases": ["Ex"]}, {"name": "Y"}]
    mistakes = layers(bases, revision(amends=["X", "Y"]), {"name": name, "change": change}).mistakes()
    assert_reported(mistakes, "no-base", "A at content/h/r.yml:1", '"name: A"', file="i/r.yml")


def test_a_public_change_to_a_secret_change_is_a_warning(layers):
    below = ({"text": "Base."}, revision(secret="yes", text="Zork."))
    site = layers(*below, addition(text="More.")).build()
    assert site.api("i/r")["A"]["text"] == "Base."
    assert_reported(site.warnings, "secret-base", "content/h/r.yml:1", severity="warning", file="i/r.yml")
    assert not layers(*below, addition(text="More.", secret="yes")).build().warnings


PENALTY = {"text": "Take -5 on attacks.", "modifiers": [{"target": "attacks", "value": "-5"}]}


@pytest.mark.parametrize(
    ("base", "replace"),
    [
        (PENALTY, {"-5": "-2"}),
        (PENALTY, {"Take -5": "Take -2"}),
        ({"text": "Half speed.", "stages": [{"name": "1", "text": "Half speed."}]}, {"Half": "Full"}),
    ],
)
def test_a_replacement_that_leaves_an_effect_behind_is_a_warning(layers, base, replace):
    assert_reported(layers(base, revision(replace)).build().warnings, "replace-partial", severity="warning")


@pytest.mark.parametrize(
    "change",
    [revision({"-5": "-2"}, modifiers=[{"target": "attacks", "value": "-2"}]), revision([{"-5": "-2"}] * 2)],
)
def test_changing_the_modifier_too_settles_it(layers, change):
    assert layers(PENALTY, change).build("--strict").api("h/r")["A"]["modifiers"][0]["value"] == "-2"


@pytest.mark.parametrize(
    ("number", "phrase"),
    [("1,000", "1"), ("1,000", "000"), ("1.5", "5"), ("1.5", "1."), ("1.5", ".5"), ("1/2", "2"), (".5", "5")],
)
def test_a_phrase_never_matches_inside_a_number(layers, number, phrase):
    mistakes = layers({"text": f"It is {number} kg."}, revision({phrase: "7"})).mistakes()
    assert_reported(mistakes, "replace-count", "occurs 0 times")


def test_a_number_matches_before_punctuation(layers):
    site = layers({"text": "Take 1, 1.5 or 2. Go."}, revision({"1": "3", "2": "4"})).build("--strict")
    assert site.api("h/r")["A"]["text"] == "Take 3, 1.5 or 4. Go."


@pytest.mark.parametrize("replace", [{"5": "banana"}, {"Small": "Huge"}, {"7": "lots"}])
def test_an_edited_field_must_fit_its_type(layers, replace):
    base = {"cost": "5", "size": "Small", "levels": [{"bonus": "7"}]}
    assert_reported(layers(base, revision(replace)).mistakes(), "wrong-value")


@pytest.mark.parametrize(
    "change",
    [
        revision({"Old": "New"}, text="Other."),
        revision({"5": "6"}, cost="7"),
        revision({"5": "6"}, cost=[]),
        addition(replace={"5": "6"}, cost="7"),
        {"change": "removal", "replace": {"Old": "New"}},
    ],
)
def test_a_replacement_that_would_be_discarded_is_an_error(layers, change):
    assert_reported(layers({"text": "Old.", "cost": "5"}, change).mistakes(), "changed-twice")


def test_each_passage_keeps_its_own_reference_links(layers):
    base = {"text": "See [x][1].\n\n[1]: https://a.example/"}
    site = layers(base, addition(text="See [y][1], [1] and `[1]`.\n\n[1]: https://b.example/")).build("--strict")
    links = [(it.get_text(), it["href"]) for it in site.page("h/r/a").select("article a[href*='.example/']")]
    assert links[:3] == [("x", "https://a.example/"), ("y", "https://b.example/"), ("1", "https://b.example/")]
    assert site.text("h/r/a", "article code") == "[1]"


def test_an_empty_list_takes_a_part_away(layers):
    fields = {"cost": "1", "size": "Small", "next": "A", "special": "More.", "levels": [{"bonus": "1"}]}
    emptied = {key: [] for key in (*fields, "text", "requires", "tags") if key != "size"}
    base = fields | {"text": "Old.", "requires": ["Dex 13"], "tags": ["x"]}
    entry = layers(base, revision(**emptied, size="")).build("--strict").api("h/r")["A"]
    assert entry["fields"] == {"size": "Small"}
    assert not any(entry.get(key) for key in ("text", "requires", "tags"))


@pytest.mark.parametrize("callout", ["", "\n\n> [!GM]\n> Zork."])
def test_new_words_find_files_and_report_links_from_the_layer(layers, callout):
    base = {"text": f"See ![old](old.png) and the map.{callout}"}
    files = {"game/old.png": b"old", "h/new.png": b"new"}
    site = layers(base, revision({"map": "![new](new.png) or [[Nope]]"}), files=files).build()
    assert [it["src"] for it in site.page("h/r/a").select("article img")] == ["../../game/old.png", "../../h/new.png"]
    assert_reported(site.warnings, "unknown-link", severity="warning")
    assert "game/r.yml" not in site.warnings


@pytest.mark.parametrize(
    ("change", "code", "words"),
    [
        (revision(amends="false"), "name-reused", 'take out "amends: false"'),
        (revision(amends=["Y"]), "duplicate-slug", 'add A to "amends"'),
        (revision({"Str": "Dex", "Dex": "Str"}), "replace-count", "once in A, but 2 times after the replacements"),
    ],
)
def test_the_message_names_the_real_cause(layers, change, code, words):
    assert_reported(layers([{"text": "Str and Dex."}, {"name": "Y"}], change).mistakes(), code, words)


def test_amends_takes_the_id_in_any_ruleset_below(layers):
    site = layers({"text": "Base."}, [], addition(amends="game/r/a", text="More.")).build("--strict")
    assert site.api("i/r")["A"]["text"] == "Base.\nMore."


def test_only_the_first_missing_bases_cost_a_search_for_a_likely_name(layers):
    bases = [{"name": f"Rule {number}"} for number in range(300)]
    mistakes = layers(bases, [revision(name=f"Rulle {number}") for number in range(300)]).mistakes()
    assert (mistakes.count("[no-base]"), mistakes.count("did you mean")) == (300, 100)
