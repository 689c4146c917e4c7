"""Saving a hosted site on a phone."""

import contextlib
import os
import shutil

import pytest
from browsing import PHONE, Reader
from hosts import CloudflarePages, Netlify, PlainHost, served
from playwright.sync_api import expect
from support import Binder, Built

FILES = {
    "game/feats.yml": "- {name: Dodge, text: 'Avoid one foe, unless [[Prone]].'}",
    "game/conditions.yml": "- {name: Prone, text: You lie down.}",
    "house/ruleset.yml": "{title: House, extends: game}",
    "other/ruleset.yml": "title: Other",
    "other/spells.yml": "- {name: Light, text: It glows.}",
    "Our (old) tåble.md": "We meet on Fridays.",
}
CHANGED = {
    "game/feats.yml": "- {name: Dodge, text: 'Avoid two foes, unless [[Prone]].'}",
    "game/conditions.yml": "- {name: Prone, text: You lie flat.}",
    "other/spells.yml": "- {name: Light, text: It shines.}",
}
CARD = "id => rulebinder.need('cards').then(it => it.card(id)).then(card => card.body().textContent, () => '')"
STORED = """async () => {
  const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  const responses = await Promise.all(stores.map((store) => store.matchAll()));
  return (await Promise.all(responses.flat().map((response) => response.text()))).join();
}"""


@pytest.fixture(scope="module")
def deploys(tmp_path_factory):
    """The site before and after a change."""
    return [Binder(tmp_path_factory.mktemp("deploy"), files).build().folder for files in (FILES, FILES | CHANGED)]


class Phone:
    """A reader of a server that can be redeployed, and shut down: a browser's offline switch spares service workers."""

    def __init__(self, context, folder, stack, host):
        self.folder, self.go_offline, self.clock = folder, stack.close, 1_700_000_000
        self.reader = Reader(context, stack.enter_context(served(folder, host)))
        self.open, self.page = self.reader.open, self.reader.page

    def deploy(self, site):
        shutil.rmtree(self.folder, ignore_errors=True)
        shutil.copytree(site, self.folder)
        # The server tells versions of a file apart by whole seconds.
        self.clock += 60
        for path in self.folder.rglob("*"):
            os.utime(path, (self.clock, self.clock))

    def press(self, ruleset, button):
        self.open(f"{ruleset}/index.html")
        with self.page.expect_navigation():
            self.page.get_by_role("button", name=button).click()

    def save(self, ruleset):
        self.press(ruleset, "Save offline")
        expect(self.page.get_by_text("Saved offline")).to_be_visible()

    def drop(self, part_of_url):
        """As a browser does that runs short of space."""
        self.page.evaluate(
            """async (part) => {
              const store = await caches.open((await caches.keys())[0]);
              for (const request of await store.keys()) if (request.url.includes(part)) await store.delete(request);
            }""",
            part_of_url,
        )

    def rule(self, url):
        return self.open(url).locator("article").inner_text()


@pytest.fixture
def phone(request, chromium, deploys, tmp_path):
    with chromium.new_context(**PHONE) as context, contextlib.ExitStack() as stack:
        opened = Phone(context, tmp_path / "hosted", stack, getattr(request, "param", PlainHost))
        opened.deploy(deploys[0])
        yield opened
        assert opened.reader.errors == []


def test_a_saved_ruleset_works_with_no_connection(phone):
    phone.save("house")
    assert phone.reader.violations() == []
    assert "It glows" in phone.rule("other/spells/light.html")
    phone.go_offline()
    assert "one foe" in phone.rule("house/feats/dodge.html?from=chat#top")
    assert "lie down" in phone.page.evaluate(CARD, "house/conditions/prone")
    assert "one foe" in phone.rule("game/feats/dodge.html")
    assert "Our Table" in phone.rule("")
    phone.page.evaluate("document.querySelector('nav a[href*=old]').click()")
    expect(phone.page.locator("article")).to_contain_text("Fridays")
    expect(phone.open("search.html?q=prone&in=house").locator("#results a").first).to_contain_text("Prone")
    assert "Not saved offline" in phone.rule("other/spells/light.html")


def test_saving_shows_progress(phone):
    phone.open("game/index.html").evaluate(
        """() => new MutationObserver(() => {
          const bar = document.querySelector("progress");
          if (bar?.value) sessionStorage.seen = `${sessionStorage.seen ?? ""} ${bar.value}`;
        }).observe(document.body, {attributes: true, subtree: true})"""
    )
    phone.page.get_by_role("button", name="Save offline").click()
    expect(phone.page.get_by_text("Saved offline")).to_be_visible()
    seen = [float(value) for value in phone.page.evaluate("sessionStorage.seen").split()]
    assert seen == sorted(seen)
    assert seen[0] < 0.5 < seen[-1] <= 1


def test_the_next_deploy_replaces_the_saved_rules_by_itself(phone, deploys):
    phone.save("game")
    phone.deploy(deploys[1])
    phone.open("game/feats/dodge.html")
    expect(phone.page.locator("article")).to_contain_text("two foes")
    phone.go_offline()
    assert "lie flat" in phone.rule("game/conditions/prone.html")
    assert "one foe" not in phone.page.evaluate(STORED)


def test_a_half_finished_deploy_mixes_nothing_old_and_new(phone, deploys):
    phone.save("game")
    phone.deploy(deploys[1])
    shutil.copy2(deploys[0] / "game/conditions/prone.html", phone.folder / "game/conditions")
    outcome = phone.page.evaluate(
        """async () => {
          const {installing} = await (await navigator.serviceWorker.ready).update();
          await new Promise((done) => (installing.onstatechange = done));
          return installing.state;
        }"""
    )
    assert outcome == "redundant"
    assert "one foe" in phone.rule("game/feats/dodge.html")
    assert "lie down" in phone.page.evaluate(CARD, "game/conditions/prone")
    assert phone.page.evaluate(CARD, "other/spells/light") == ""
    # A page that is not saved is the new one, and so is all that it loads.
    assert "shines" in phone.rule("other/spells/light.html")
    assert "lie flat" in phone.page.evaluate(CARD, "game/conditions/prone")


def test_a_saved_page_still_reaches_unsaved_rules_online(phone):
    phone.save("game")
    assert "glows" in phone.page.evaluate(CARD, "other/spells/light")


def test_a_failed_save_says_so_and_can_be_tried_again(phone, deploys):
    (phone.folder / "game/feats/dodge.html").unlink()
    phone.open("game/index.html").get_by_role("button", name="Save offline").click()
    expect(phone.page.get_by_text("That did not finish")).to_be_visible()
    phone.deploy(deploys[0])
    phone.save("game")


def test_each_ruleset_is_removed_on_its_own(phone):
    phone.save("game")
    phone.save("other")
    phone.press("game", "Remove offline copy")
    expect(phone.page.get_by_role("button", name="Save offline")).to_be_visible()
    assert "It glows" in phone.page.evaluate(STORED)
    assert 'data-url="game/feats/dodge.html"' not in phone.page.evaluate(STORED)
    phone.open("other/index.html").get_by_role("button", name="Remove offline copy").click()
    expect(phone.page.get_by_role("button", name="Save offline")).to_be_visible()
    assert phone.page.evaluate("navigator.serviceWorker.getRegistrations().then(all => all.length)") == 0
    assert phone.page.evaluate(STORED) == ""


def test_the_site_is_installable(phone):
    session = phone.reader.context.new_cdp_session(phone.open("game/feats/dodge.html"))
    assert session.send("Page.getAppManifest")["manifest"]["name"] == "Our Table"
    problems = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [it["errorId"] for it in problems if it["errorId"] != "in-incognito"] == []


def test_a_rule_page_loads_none_of_it(phone):
    phone.open("game/feats/dodge.html").wait_for_load_state("networkidle")
    assert [url for url in phone.reader.requests if "offline" in url or "sw.js" in url] == []


def test_a_folder_on_disk_offers_no_saving(reader, deploys):
    page = reader(Built(deploys[0])).open("game/index.html")
    page.evaluate("rulebinder.need('offline').then(it => it.mount(document.querySelector('[data-feature=offline]')))")
    expect(page.locator("[data-feature=offline] *")).to_have_count(0)


def test_saving_again_after_a_removal_stores_the_files(phone):
    phone.save("game")
    phone.page.get_by_role("button", name="Remove offline copy").click()
    phone.page.get_by_role("button", name="Save offline").click()
    expect(phone.page.get_by_text("Saved offline")).to_be_visible()
    phone.go_offline()
    assert "one foe" in phone.rule("game/feats/dodge.html")


@pytest.mark.parametrize("phone", [PlainHost, CloudflarePages, Netlify], indirect=True)
@pytest.mark.parametrize("lost", ["feats/dodge.html", "/"], ids=["one", "all"])
def test_a_copy_that_lost_files_is_not_called_saved_and_can_be_mended(phone, lost):
    phone.save("game")
    phone.drop(lost)
    assert "one foe" in phone.rule("game/feats/dodge.html")
    expect(phone.open("game/index.html").get_by_text("dropped part of the offline copy")).to_be_visible()
    phone.save("game")
    phone.go_offline()
    assert "one foe" in phone.rule("game/feats/dodge.html")


def test_a_lost_page_that_has_changed_is_the_new_one_with_all_that_it_loads(phone, deploys):
    phone.save("game")
    phone.drop("feats/dodge.html")
    phone.deploy(deploys[1])
    # With a file missing, the saved copy cannot catch up.
    (phone.folder / "game/conditions/prone.html").unlink()
    assert "two foes" in phone.rule("game/feats/dodge.html")
    assert "lie flat" in phone.page.evaluate(CARD, "game/conditions/prone")


def test_a_damaged_copy_that_cannot_catch_up_can_be_removed(phone, deploys):
    phone.save("game")
    phone.drop("/data/")
    phone.deploy(deploys[1])
    (phone.folder / "game/conditions/prone.html").unlink()
    expect(phone.open("game/index.html").get_by_text("dropped part of the offline copy")).to_be_visible()
    phone.page.get_by_role("button", name="Remove offline copy").click()
    expect(phone.page.get_by_text("dropped part of the offline copy")).to_be_hidden()
    expect(phone.page.get_by_role("button", name="Save offline")).to_be_visible()
    assert "two foes" in phone.rule("game/feats/dodge.html")


def test_a_second_tap_finds_nothing_new_under_it(phone):
    phone.save("game")
    phone.drop("feats/dodge.html")
    button = phone.open("game/index.html").get_by_role("button", name="Save offline")
    before, after = button.evaluate(
        """(button) => {
          const place = button.parentElement;
          const before = [place.offsetWidth, place.offsetHeight];
          button.click();
          return [before, [place.offsetWidth, place.offsetHeight]];
        }"""
    )
    assert after == before


def test_what_is_not_saved_says_offline_rather_than_gone(phone):
    phone.save("game")
    phone.go_offline()
    for url in ("compare.html?ids=game/feats/dodge,other/spells/light", "screen.html?ids=other/spells/light"):
        expect(phone.open(url).locator("article")).to_contain_text("offline")
    expect(phone.open("compare.html?ids=game/feats/dodge,no/such/rule").get_by_text("Not found")).to_be_visible()
    assert "Not saved offline" in phone.rule("other/spells/light.html?from=chat")
    assert phone.page.url.endswith("other/spells/light.html?from=chat")


@pytest.mark.parametrize("button", ["Download CSV", "Copy for chat"])
def test_a_control_says_that_it_is_offline(reader, deploys, button):
    tab = reader(Built(deploys[0]), "http")
    page = tab.open("game/feats/index.html")
    expect(page.get_by_label("Compare Dodge")).to_be_visible()
    tab.context.set_offline(True)
    page.get_by_role("button", name=button).click()
    expect(page.locator(".rb-toast")).to_contain_text("offline")


def test_a_comparison_appears_once_the_connection_is_back(reader, deploys):
    tab = reader(Built(deploys[0]), "http")
    tab.context.route("**/data/cards/**", lambda route: route.abort())
    page = tab.open("compare.html?ids=game/feats/dodge")
    expect(page.get_by_role("alert")).to_contain_text("offline")
    tab.context.set_offline(True)
    tab.context.unroute("**/data/cards/**")
    tab.context.set_offline(False)
    expect(page.locator(".rb-compared")).to_contain_text("one foe")


def test_a_character_is_made_and_read_offline(phone):
    phone.save("house")
    phone.go_offline()
    phone.open("house/feats/dodge.html").get_by_role("button", name="Add to character").click()
    phone.page.get_by_role("link", name="Open Unnamed character").click()
    expect(phone.page.locator("#rules")).to_contain_text("Avoid one foe")
