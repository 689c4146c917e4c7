"""A small game with a layer and an unrelated ruleset, which the table, comparison and preview tests share."""

import pytest
from support import Binder

FILES = {
    "game/kinds.yml": """
        weapons:
          description: Things to hit with.
          columns: [size, damage, cost, range, type, weight, hands, rarity]
          fields:
            size: {type: choice, values: [Tiny, Small, Medium, Large, Huge]}
            damage: dice
            cost: {type: quantity, units: {cp: 1, sp: 10, gp: 100}, also: [priceless]}
            range: text
            type: {type: text, many: true}
            weight: number
            hands: number
            rarity: text
            inflicts: {type: link, to: conditions}
            trap: {type: text, secret: true}
        classes:
          fields:
            hit_die: dice
            levels: {type: table, columns: {level: number, bonus: number}}
        """,
    "game/weapons.yml": """
        - {name: Maul, size: Huge, damage: 2d6, cost: "1,000 gp", type: [Bludgeoning], weight: 10, hands: 2}
        - {name: Dagger, size: Tiny, damage: 1d4, cost: 2 sp, range: 30 ft., type: [Piercing, Slashing], weight: 1}
        - {name: Glaive, size: Medium, damage: 1d10, cost: 20 gp, type: [Slashing], inflicts: Prone, trap: MARKER}
        - {name: Axe, size: Medium, damage: 1d12, cost: 1 gp, type: [Slashing], rarity: Extraordinarily common}
        - {name: Club, size: Tiny, range: 10 ft., aliases: [Cudgel]}
        - {name: Épée, size: Medium, cost: priceless, type: [Piercing]}
        """,
    "game/monsters.csv": """
        name,cr,type
        Lich,10,Undead
        Skeleton,1/2,Undead
        Ogre,2,Giant
        Dragon (Young),1/8,Dragon
        """,
    "game/oddities.yml": """
        - {name: "=SUM(A1)", q: red, sort: b, bonus: "+2", remark: "-1+cmd|' /C'!A0"}
        - {name: "@everyone", q: blue, sort: a, bonus: "-1.5", remark: "``` <@1> <!here>"}
        - {name: "<img src=x onerror=alert(1)> & 'co'", q: red, sort: a, remark: 'a, "b" | c'}
        """,
    "game/conditions.yml": """
        - {name: Prone, text: "You lie flat, and are [[Slowed]]."}
        - {name: Slowed, text: Half speed.}
        - {name: Dazed, former_names: [Stunned], text: No actions.}
        """,
    "game/classes.yml": "".join(
        f"- name: {name}\n  hit_die: {die}\n  levels:\n"
        + "".join(f"    - {{level: {level}, bonus: {bonus(level)}}}\n" for level in range(1, last + 1))
        for name, die, last, bonus in (("Fighter", "d10", 30, int), ("Mage", "d4", 3, lambda level: (level + 1) // 2))
    ),
    "game/rules.yml": """
        - name: Tripping
          text: |
            The target falls [[Prone]]. See [[Fighter#level-25|the fighter]], [[Blades]] and [the map](map.pdf).
        - name: Blades
          text: |
            ```table
            kind: weapons
            filter: {type: [slashing, piercing], cost: ..20 gp}
            columns: [cost, inflicts]
            sort: -cost
            ```
        - name: Dazed
          text: A rule that only shares a condition's name.
        """,
    "game/map.pdf": b"%PDF-1.4\n",
    "house/ruleset.yml": "title: House\nextends: game",
    "house/weapons.yml": """
        - {name: Axe, change: revision, damage: 2d8}
        - {name: Club, change: removal}
        - {name: Whip, size: Small}
        """,
    "other/ruleset.yml": "title: Other",
    "other/conditions.yml": "- {name: prone, text: Crawl only.}",
    "other/rules.yml": "- {name: Slowed, text: Not the condition.}",
}


@pytest.fixture(scope="session")
def armoury(tmp_path_factory):
    return Binder(tmp_path_factory.mktemp("armoury"), FILES).build("--strict")
