"""A small binder that the play aids' browser tests share."""

import pytest
from support import Binder

FILES = {
    "game/kinds.yml": "conditions: {tracker: true, opposed: [[Advantage, Disadvantage]]}",
    "game/conditions.yml": """
        - {name: Burning, implies: [Panicked], text: Take 1d6 damage.}
        - {name: Panicked, tags: [fear], implies: [Off Guard], supersedes: [Shaken]}
        - {name: Shaken, tags: [fear], modifiers: [{target: attacks, value: Disadvantage}]}
        - {name: Off Guard, former_names: [Surprised]}
        - {name: Blessed, modifiers: [{target: Attacks, value: advantage}, {target: fear, value: immune}]}
        - {name: Calm, supersedes: [Burning]}
        - {name: Tired, implies: [{name: Spent, if: you march on}]}
        - {name: Spent, supersedes: [Tired]}
        - {name: Chilled, implies: [Numb, Frozen]}
        - {name: Numb, supersedes: [Burning]}
        - {name: Frozen, supersedes: [Chilled], implies: [Off Guard]}
        - {name: Yin, implies: [Yang]}
        - {name: Yang, implies: [Yin]}
        - {name: Rock, supersedes: [Paper]}
        - {name: Paper, supersedes: [Rock]}
        - {name: Poisoned, implies: ["Drunk#Stage 2"]}
        - name: Drunk
          modifiers: [{target: charm, value: +1}]
          stages:
            - {name: 1, modifiers: [{target: aim, value: -1}]}
            - {name: 2, modifiers: [{target: aim, value: -4}], implies: [Off Guard]}
        - {name: <b>Hexed</b>, slug: hexed, modifiers: [{target: <img src=x>, value: <i>bad</i>}]}
        - name: Muddled
          text: |
            Deal 2d6+3, or 9999d9999. Roll d66 for a name.

            | d% | You |
            |---|---|
            | 01–50 | Babble |
            | 51-95 | Wander |
            | 96-00 | Recover |
        - {name: Cursed, secret: true, implies: [Shaken]}
    """,
    "game/feats.yml": """
        - {name: Dodge, requires: [Dex 13], former_names: [Sidestep]}
        - {name: Mobility, requires: [dex 13, Dodge]}
        - {name: Spring Attack, requires: [Mobility]}
        - {name: Toughness}
        - {name: Trip}
        - {name: Brawler, requires: [{any: [Trip, Str 15]}]}
        - {name: Focus}
        - {name: Ace, requires: [Focus (Pilot)]}
        - {name: Overclock, requires: [Must be a droid]}
        - {name: Tiny, requires: [Size < 3]}
        - {name: Huge, requires: [Size > 3]}
        - {name: Die Hard, requires: [Toughness]}
    """,
    "house/ruleset.yml": "{title: House, extends: game}",
    "house/feats.yml": """
        - {name: Toughness, change: removal}
        - {name: Dodge, change: revision, requires: [Dex 11]}
    """,
    "house/conditions.yml": "- {name: Panicked, change: removal}",
}


@pytest.fixture(scope="package")
def game(tmp_path_factory):
    return Binder(tmp_path_factory.mktemp("play"), FILES).build()
