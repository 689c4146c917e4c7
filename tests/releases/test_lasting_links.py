"""Old URLs lead on, and a released URL is never lost in silence."""

import pytest
from playwright.sync_api import expect
from support import SITE_URL, Binder

GRAPPLE = "- {name: Grapple, text: Seize a foe and hold it fast.}"
HOUSE = {"house/ruleset.yml": "title: House\nextends: game"}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    files = {
        "game/ruleset.yml": "title: Game\nremoved: {moves/trip: Too <strong>., moves/rage: Back again., plots/coup: x}",
        "game/kinds.yml": "plots: {secret: true}",
        "game/plots.yml": "- name: Heist",
        "game/moves.yml": """
            - {name: Grab, former_names: [Grapple, Rage, feats/hold], text: "Seize a foe.\\n\\n## Escape\\n\\nRoll."}
            - {name: Rage, aliases: [rage], text: Get angry.}
            """,
    }
    return Binder(tmp_path_factory.mktemp("links"), files | HOUSE).build()


def released(binder, files):
    rules = binder(files)
    assert rules.run("release", "One").status == 0
    return rules


@pytest.mark.parametrize("old", ["game/moves/grapple", "game/feats/hold", "house/moves/grapple"])
def test_an_old_url_arrives_at_the_same_section(site, reader, over, old):
    tab = reader(site, over)
    page = tab.open(f"{old}.html?from=chat#escape")
    expect(page).to_have_url(f"{tab.root}{old.split('/')[0]}/moves/grab.html?from=chat#escape")
    expect(page.locator(":target")).to_have_text("Escape")


def test_an_old_url_leads_on_without_javascript(site, reader):
    tab = reader(site, java_script_enabled=False)
    expect(tab.open("game/moves/grapple.html")).to_have_url(f"{tab.root}game/moves/grab.html")


def test_a_redirect_carries_the_chat_card(site):
    old, new = (site.page(f"game/moves/{slug}").select('meta[property^="og:"]') for slug in ("grapple", "grab"))
    assert old == new
    assert f"{SITE_URL}game/moves/grab.html" in str(old)


def test_no_alias_former_name_or_removal_overwrites_a_page(site):
    assert "Get angry." in site.text("game/moves/rage")


def test_ids_that_differ_only_in_case_clash_naming_both_files(binder):
    mistakes = binder({"game/terms/one.yml": "name: AC", "game/terms/two.yml": "name: ac"}).mistakes()
    assert "terms/one.yml" in mistakes
    assert "terms/two.yml" in mistakes


def test_a_former_name_of_two_entries_is_a_warning(binder):
    moves = "[{name: Grab, former_names: Grapple}, {name: Pin, former_names: Grapple}]"
    assert "[former-name-twice]" in binder({"game/moves.yml": moves}).run("check").err


@pytest.mark.parametrize("ruleset", ["game", "house"])
def test_a_declared_removal_leaves_a_page_that_says_so(site, ruleset):
    assert f"removed from {ruleset.title()}. Too <strong>." in site.text(f"{ruleset}/moves/trip")
    assert not (site.folder / ruleset / "plots").exists()


@pytest.mark.parametrize(
    ("path", "entry", "fix"),
    [
        ("moves", "name: Grab, text: Seize a foe and hold it fast.", "Grapple"),
        ("moves", "name: Grab, text: Seize one foe and hold it tight.", "Grapple"),
        ("moves", "name: Grappling, text: Wrestle.", "Grapple"),
        ("feats", "name: Grapple, text: Wrestle.", "moves/grapple"),
    ],
)
def test_a_lost_url_is_one_warning_whose_fix_works(binder, path, entry, fix):
    rules = released(binder, {"game/moves.yml": GRAPPLE} | HOUSE)
    rules.write({"game/moves.yml": None, f"game/{path}.yml": f"- {{name: Other, text: Unrelated.}}\n- {{{entry}}}"})
    outcome = rules.run("check", "--strict")
    assert (outcome.status, outcome.err.count("warning")) == (1, 1)
    assert f"content/game/{path}.yml:2: warning: game/moves/grapple.html was released and is gone" in outcome.err
    assert f'"former_names: [{fix}]"' in outcome.err
    rules.write({f"game/{path}.yml": f"- {{{entry}, former_names: [{fix}]}}"})
    assert rules.run("check", "--strict").status == 0


def test_a_deleted_rule_warns_in_later_releases_too_until_it_is_declared(binder):
    rules = released(binder, {"game/moves.yml": "[{name: Sword +1}, {name: Run}]"} | HOUSE)
    rules.write({"game/moves.yml": "- name: Run"}).run("release", "Two")
    assert '"removed: {moves/sword-plus-1: the reason}"' in rules.run("check").err
    site = rules.write({"game/ruleset.yml": "title: Game\nremoved: {moves/sword-plus-1: Broken.}"}).build("--strict")
    assert site.text("game/moves/sword-plus-1", "h1") == "Sword +1"
    assert "Sword +1 removed Move · Game Broken." in site.text("updates")


def test_a_released_redirect_is_guarded_too(binder):
    rules = released(binder, {"game/moves.yml": "- {name: Grab, former_names: Grapple}"})
    assert '"former_names: [grapple]" to Grab' in rules.write({"game/moves.yml": "- name: Grab"}).run("check").err


def test_a_renamed_ruleset_is_one_warning_whose_fix_works(binder):
    rules = released(binder, {"game/moves.yml": f"{GRAPPLE}\n- name: Run"})
    (rules.folder / "content/game").rename(rules.folder / "content/core")
    warnings = rules.run("check").err
    assert warnings.count("warning") == 1
    assert '"extends: core"' in warnings
    assert rules.write({"game/ruleset.yml": "title: Game\nextends: core"}).run("check", "--strict").status == 0
