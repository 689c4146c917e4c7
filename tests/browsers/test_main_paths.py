"""What a player does at the table, in each browser: from a folder, from each host, and in the single file."""

import contextlib
import time
from urllib.parse import urlsplit

import pytest
from hosts import CloudflarePages, GitHubPages, Netlify, PlainHost, served
from selenium.common.exceptions import WebDriverException
from selenium.webdriver import ActionChains, Keys, WebKitGTK
from selenium.webdriver.support.wait import WebDriverWait
from support import SITE_URL, Binder, rulebinder

FILES = {
    "game/kinds.yml": """
        weapons: {columns: [cost], fields: {cost: {type: quantity, units: {sp: 1, gp: 10}}}}
        conditions: {tracker: true}
        foes: {fight: {hit_points: hp}, fields: {hp: number}}
        """,
    "game/foes.yml": "- {name: Wolf, hp: 11}",
    "house/ruleset.yml": "{title: House, extends: game}",
    "game/weapons.yml": """
        - {name: Axe, cost: 2 gp}
        - {name: Club, cost: 5 sp}
        - {name: Dagger, cost: 1 1/2 gp}
        """,
    "game/conditions.yml": "- {name: Prone, text: You lie flat on the ground.}",
    "game/rules/tripping.md": "The target falls [[Prone]].\n\n" + "Filler.\n\n" * 60 + "Use a [[Club]].\n",
    "other/ruleset.yml": "title: Other",
    "other/spells.yml": "- {name: Light, text: It glows.}",
}
HOSTS = {"github": GitHubPages, "cloudflare": CloudflarePages, "netlify": Netlify}
NAMES = ".rb-table td:first-child > a"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    binder = Binder(tmp_path_factory.mktemp("paths"), FILES)
    assert rulebinder("export", "html", binder.folder / "rules.html", binder.folder).status == 0
    return binder.build().folder


class Tab:
    """Selenium's calls, each tried until the page is ready for it."""

    def __init__(self, driver, root):
        self.driver, self.root = driver, root

    def until(self, condition, what):
        def attempt(driver):
            if "#" in self.root:
                driver.switch_to.default_content()
                (frame,) = driver.find_elements("css selector", "iframe:not([style*=opacity])")
                driver.switch_to.frame(frame)
            return condition()

        return WebDriverWait(self.driver, 30, 0.05, (WebDriverException, ValueError)).until(attempt, what)

    def open(self, url):
        self.driver.get("about:blank")
        self.driver.get(self.root + url)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((it) => it.innerText)"
        # Firefox answers None while it is between pages.
        return self.driver.execute_script(script, selector) or []

    def sees(self, words, selector="article"):
        self.until(lambda: any(words in text for text in self.texts(selector)), f"no {words!r} in {selector}")

    def lists(self, *names):
        self.until(lambda: self.texts(NAMES) == list(names), f"the table is not {names}")

    def find(self, selector, words=""):
        found = (it for it in self.driver.find_elements("css selector", selector) if words in it.text)
        return min(found, key=lambda it: not it.is_displayed())

    def click(self, selector, words="", by_script=False):
        def press():
            element = self.find(selector, words)
            if by_script:
                self.driver.execute_script("arguments[0].click()", element)
            else:
                # After Back, a page holds its place until the reader scrolls. The driver scrolls with no such event.
                self.driver.execute_script("dispatchEvent(new Event('wheel'))")
                element.click()
            return True

        self.until(press, f"no {selector} {words} to click")

    def type(self, keys):
        ActionChains(self.driver).send_keys(keys).perform()

    def back(self):
        self.driver.switch_to.default_content()
        self.driver.back()

    def pasted(self):
        """What is really on the clipboard."""
        box = self.driver.execute_script("return document.body.appendChild(document.createElement('textarea'))")
        box.send_keys(Keys.CONTROL, "v")
        return self.until(lambda: box.get_property("value"), "nothing was pasted")


@pytest.fixture(params=["folder", "single file", *HOSTS])
def tab(request, driver, site):
    if request.param in HOSTS:
        with served(site, HOSTS[request.param]) as root:
            yield Tab(driver, root)
    else:
        yield Tab(driver, f"{site.as_uri()}/" if request.param == "folder" else f"{site.parent.as_uri()}/rules.html#/")


def read_preview_and_go_back(tab):
    tab.open("game/rules/tripping.html")
    link = tab.until(lambda: tab.find("article a", "Prone"), "no link")
    ActionChains(tab.driver).move_to_element(tab.find("h1")).move_to_element(link).perform()
    tab.sees("lie flat", ".rb-preview")
    tab.click(".rb-preview a", "Open")
    tab.sees("Prone", "h1")
    tab.back()
    tab.sees("Tripping", "h1")
    tab.click("article a", "Club")
    tab.sees("5 sp")
    tab.back()
    tab.sees("Tripping", "h1")
    tab.until(lambda: tab.driver.execute_script("return scrollY") > 500, "Back lost the place")
    assert tab.texts(".rb-preview") == []


def search(tab):
    tab.click("header a", "Search")
    tab.until(lambda: tab.driver.execute_script("return document.activeElement.matches('input')"), "no search box")
    tab.type("prone")
    tab.sees("Prone", "[role=option]")
    tab.click("[role=option]", "Prone")
    tab.sees("Prone", "h1")


def copy_for_chat(tab):
    tab.click("button", "Copy for chat")
    tab.sees("Copied", "[role=status]")
    text = tab.pasted()
    assert "You lie flat on the ground." in text
    assert text.endswith(f"{SITE_URL}game/conditions/prone.html")


def sort_filter_and_compare(tab):
    tab.open("game/weapons/index.html?cost=..1+1/2+gp")
    tab.lists("Club", "Dagger")
    tab.click("button", "Cost: up to")
    tab.click("th button", "Cost")
    tab.lists("Club", "Dagger", "Axe")
    for name in ("Axe", "Club"):
        tab.click(f"[aria-label='Compare {name}']")
    tab.click("a", "Compare 2")
    tab.sees("2 gp", ".rb-compared")
    tab.sees("5 sp", ".rb-compared")
    tab.back()
    tab.lists("Club", "Dagger", "Axe")


def test_the_main_paths(tab):
    read_preview_and_go_back(tab)
    search(tab)
    copy_for_chat(tab)
    sort_filter_and_compare(tab)


@contextlib.contextmanager
def cache_held_open(driver, root):
    """WebKit's driver has only private windows, and those lose a cache's files whenever no page holds it open."""
    first = driver.current_window_handle
    driver.switch_to.new_window("tab")
    holder = driver.current_window_handle
    # A file shown as text, since a page of the site reloads when the worker takes over.
    driver.get(root + "sw.js")
    hold = "const [name, done] = arguments; caches.open(name).then((cache) => { window.held = cache; done(); })"
    driver.execute_async_script(hold, f"workbox-precache-v2-{root}")
    driver.switch_to.window(first)
    try:
        yield
    finally:
        driver.switch_to.window(holder)
        count = driver.execute_async_script("held.keys().then((keys) => arguments[0](keys.length))")
        driver.close()
        driver.switch_to.window(first)
    assert count, "the site was saved in another cache than the one held open"


@pytest.mark.parametrize("host", HOSTS)
def test_a_saved_ruleset_works_offline_and_another_recovers(driver, site, host):
    with contextlib.ExitStack() as stack:
        with served(site, HOSTS[host]) as root:
            if isinstance(driver, WebKitGTK):
                stack.enter_context(cache_held_open(driver, root))
            tab = Tab(driver, root)
            tab.open("game/index.html")
            tab.click("button", "Save offline")
            tab.sees("Saved offline")
        read_preview_and_go_back(tab)
        search(tab)
        tab.open("other/spells/light.html")
        tab.sees("Not saved offline")
        with served(site, HOSTS[host], port=urlsplit(root).port):
            tab.click("button", "Try again")
            tab.sees("It glows")


@pytest.mark.parametrize("tab", ["cloudflare", "single file"], indirect=True)
def test_a_character_a_fight_and_slacks_markup(tab):
    tab.open("house/weapons/axe.html")
    tab.click("button", "Add to character")
    tab.sees("Added to", "[role=status]")
    tab.click(".rb-adding a", "Open")
    tab.sees("2 gp", "#rules")

    tab.open("house/foes/wolf.html")
    tab.click(".rb-tools a", "Add to fight")
    tab.click("[aria-label^='Amount of']")
    tab.type("4")
    tab.click("button", "Damage")
    tab.sees("7/11", "#combatants")
    tab.open("game/conditions/prone.html")
    tab.click(".rb-tools a", "Track")
    tab.sees("Prone", "#combatants")
    tab.sees("7/11", "#combatants")
    tab.back()

    tab.click("button", "Copy for chat")
    tab.click("button", "Slack")
    tab.sees("Copied for Slack", "[role=status]")
    assert tab.pasted().startswith("*Prone* (")
    # The browser remembers the choice, and other tests share it.
    tab.click("button", "Discord")


def test_a_page_from_the_back_forward_cache_still_works(driver, site):
    with served(site, GitHubPages) as root:
        tab = Tab(driver, root)
        # A browser is free not to cache a page, and Firefox caches none that its driver has clicked in.
        for _ in range(5):
            tab.open("game/weapons/index.html")
            tab.click("th button", "Cost", by_script=True)
            tab.lists("Club", "Dagger", "Axe")
            driver.execute_script("addEventListener('pageshow', (event) => (window.wasCached = event.persisted))")
            tab.click(NAMES, "Axe", by_script=True)
            tab.sees("Axe", "h1")
            tab.back()
            tab.lists("Club", "Dagger", "Axe")
            if driver.execute_script("return window.wasCached"):
                break
        else:
            pytest.fail("The page was never kept in the cache.")
        tab.click("th button", "Cost")
        tab.lists("Axe", "Dagger", "Club")


class SlowHost(PlainHost):
    def content_of(self, file, path):
        if path.endswith(".js"):
            time.sleep(1.5)
        return super().content_of(file, path)


def test_copying_outlasts_a_slow_connection(driver, site):
    with served(site, SlowHost) as root:
        tab = Tab(driver, root)
        tab.open("game/conditions/prone.html")
        copy_for_chat(tab)
