"""Cycles among relations, as `check` reports them."""

import re

import pytest


def cycles(binder, files):
    outcome = binder(files).run("check")
    assert outcome.status == 0, outcome.err
    return re.findall(r"content/(\S+): warning: .*: (.*) \[(\w+)-cycle\]", outcome.err)


def test_a_cycle_of_prerequisites_is_reported_once_where_it_is_written(binder):
    feats = """
        - {name: Finisher, requires: [Alpha]}
        - name: Alpha
          requires: [Dex 13, Beta]
        - {name: Beta, requires: [{any: [Gamma, Alpha]}]}
        - {name: Gamma, requires: [Beta]}
        - {name: Vain, requires: [Vain]}
    """
    assert cycles(binder, {"game/feats.yml": feats, "house/ruleset.yml": "{title: House, extends: game}"}) == [
        ("game/feats.yml:3", "Alpha -> Beta -> Alpha", "requires"),
        ("game/feats.yml:6", "Vain -> Vain", "requires"),
    ]


@pytest.mark.parametrize("way_out", ["Gamma", "Str 15", "Be a droid", "{any: [Alpha, Delta]}"])
def test_a_cycle_that_a_choice_escapes_is_no_mistake(binder, way_out):
    feats = f"""
        - {{name: Alpha, requires: [Beta]}}
        - {{name: Beta, requires: [{{any: [Alpha, {way_out}]}}]}}
        - {{name: Gamma}}
        - {{name: Delta, requires: [Gamma]}}
    """
    assert cycles(binder, {"game/feats.yml": feats}) == []


def test_a_cycle_made_by_a_house_rule_is_reported_there(binder):
    files = {
        "game/feats.yml": "- {name: Alpha, requires: [Beta]}\n- {name: Beta}",
        "house/ruleset.yml": "{title: House, extends: game}",
        "house/feats.yml": "- {name: Beta, change: addition, requires: [Alpha]}",
    }
    assert cycles(binder, files) == [("house/feats.yml:1", "Beta -> Alpha -> Beta", "requires")]


def test_conditions_may_imply_each_other_but_not_supersede_each_other(game):
    assert re.findall(r": ([^:]*) \[(\w+)-cycle\]", game.warnings) == [("Rock -> Paper -> Rock", "supersedes")]


def test_a_very_long_cycle_gives_a_short_message(binder):
    feats = "".join(f"- {{name: Step {n}, requires: [Step {(n + 1) % 3000}]}}\n" for n in range(3000))
    [(_, names, _)] = cycles(binder, {"game/feats.yml": feats})
    assert names.endswith("Step 9 -> 2,990 more -> Step 0")
