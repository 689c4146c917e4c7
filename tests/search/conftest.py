"""A small binder to search, and a reader at its search page."""

from urllib.parse import urlencode

import pytest
from support import Binder

FILES = {
    "game/spells.yml": """
        - {name: Will, text: A defense of the mind. You will use it with all your might.}
        - {name: Might, text: Raw strength.}
        - {name: Use the Force, text: A skill., tags: [force]}
        - {name: Force, text: Use it and the force will use you., tags: [force, raw power]}
        - {name: "Power Word: Kill", text: One creature dies.}
        - {name: Power Surge, text: Say the word and kill the lights.}
        - {name: "Hunter's Mark", text: Track your quarry.}
        - {name: Shield, text: A barrier.}
        - {name: Shield Bash, text: Hit with your shield. The shield is still a shield.}
        - {name: Shield of Faith, text: A shield shields you., aliases: [Might]}
        - {name: Fireball, text: It leaves a target flat-footed., former_names: [Flame Orb]}
        - {name: Огненный шар, text: Взрыв пламени.}
        - {name: 火球術, text: 炎の爆発を起こす。}
        - {name: Große Æther, text: Il porte l'armure.}
        - {name: "Size: Small", text: A name like a filter.}
        - {name: constructor, text: Builds a __proto__ of anything.}
        - {name: "<img src=x onerror=alert(1)>", summary: "</script><b>hostile</b> & more"}
        - {name: "The \\"Lucky\\" #7"}
        - {name: "???", slug: unknown}
        - {name: Hidden Truth, secret: true, text: Zorblax waits.}
    """,
    "game/conditions.yml": """
        - {name: Prone, summary: Lying on the ground., text: "Standing up takes effort. See [[Shaken]]."}
        - {name: Shaken, summary: Take -2 on attacks., text: Mild fear.}
        - {name: Nauseated, summary: Too sick to act.}
        - {name: Paralyzed, summary: Frozen in place., text: You cannot move. A foe may deliver a coup de grace.}
        - {name: Flat-Footed, summary: Caught off guard., modifiers: [{target: initiative, value: halved}]}
        - {name: Tired, summary: Worn out., stages: [{name: Weary, text: You yawn.}]}
    """,
    "game/kinds.yml": """
        weapons:
          fields:
            size: {type: choice, values: [Tiny, Small, Very Small, Large]}
            cost: {type: quantity, units: {cp: 1, sp: 10, gp: 100}}
            damage: dice
            weight: number
            two_handed: boolean
            type: {type: text, many: true}
    """,
    "game/weapons.yml": """
        - {name: Sword +1, size: Large, cost: 20 gp, damage: 2d6, weight: 3, two_handed: yes, type: [Cut]}
        - {name: Sword -1, size: Small, cost: 4 gp, damage: 1d6, weight: 1/2, two_handed: no, type: [Cut, Cold iron]}
        - {name: Épée, size: Very Small, cost: 5 sp, damage: 1d4, weight: 1}
    """,
    "game/feats.yml": """
        - {name: Dodge, text: Evade one opponent.}
        - {name: Toughness, text: More hit points.}
        - {name: Climb, text: Go up.}
        - {name: Swim, text: Stay afloat.}
    """,
    "house/ruleset.yml": "{title: House, extends: game}",
    "house/feats.yml": """
        - {name: Dodge, change: revision, text: Evade two opponents.}
        - {name: Toughness, change: removal}
        - {name: Panache, text: Evade with style.}
        - {name: Athletics, change: revision, amends: [Climb, Swim], text: Get about.}
    """,
}


class Searcher:
    def __init__(self, reader):
        self.reader, self.page = reader, reader.page

    def open(self, query="", scope=""):
        self.reader.open(f"search.html?{urlencode({'q': query, 'in': scope})}")
        return self.names()

    def ask(self, query):
        self.page.fill("[role=combobox]", query)
        return self.names()

    def _rows(self, script):
        self.page.wait_for_selector(".rb-results[aria-busy=false]", state="attached")
        assert "could not be loaded" not in self.status()
        return self.page.eval_on_selector_all(".rb-results a", f"rows => rows.map(row => {script})")

    def names(self):
        return self._rows("row.querySelector('strong').textContent")

    def ids(self):
        return [url.removeprefix(self.reader.root).removesuffix(".html") for url in self._rows("row.href")]

    def status(self):
        return self.page.text_content(".rb-search-status")


@pytest.fixture(scope="session")
def library(tmp_path_factory):
    return Binder(tmp_path_factory.mktemp("search"), FILES).build()


@pytest.fixture
def searcher(reader, library):
    """`searcher(over="http")` is a tab on the small binder, or on `site`."""
    return lambda site=library, **options: Searcher(reader(site, **options))


@pytest.fixture
def search(searcher):
    """At the search page, within the base ruleset."""
    opened = searcher()
    opened.open(scope="game")
    return opened
