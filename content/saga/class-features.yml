- name: Bonus Feat
  summary: Choose a feat from the class's bonus feat list. Heroic classes give one at every even level.
  source: Core Rulebook
  text: |
    Gained by:

    - [[Jedi]], [[Noble]], [[Scoundrel]], [[Scout]] and [[Soldier]]: every even level from 2 to 20.

    Each class page lists its bonus feats. The full rule is in the Core Rulebook.

- name: Build Lightsaber
  summary: Gained by the Jedi at level 7. The effect is in the Core Rulebook.
  source: Core Rulebook
  text: |
    Gained by:

    - [[Jedi]]: level 7.

    This reference does not hold the effect: see the class in the Core Rulebook.

- name: Command Cover
  summary: Gained by the Crime Lord and Officer at levels 2 (+1), 4 (+2), 6 (+3), 8 (+4) and 10 (+5). The effect is in the Core Rulebook.
  source: Core Rulebook
  text: |
    Gained by:

    - [[Crime Lord]] and [[Officer]]: levels 2 (+1), 4 (+2), 6 (+3), 8 (+4) and 10 (+5).

    This reference does not hold the effect: see the class in the Core Rulebook.

- name: Damage Reduction
  summary: The Elite Trooper gains damage reduction 1 at level 2, and 1 more at levels 4, 6, 8 and 10. The effect is in the Core Rulebook.
  source: Core Rulebook
  text: |
    Gained by:

    - [[Elite Trooper]]: damage reduction 1 at level 2, and 1 more at levels 4, 6, 8 and 10.

    This reference does not hold the effect: see the class in the Core Rulebook.

- name: Defense Bonuses
  summary: The bonuses to Reflex, Fortitude and Will Defense that every class gives at level 1.
  source: Core Rulebook
  text: |
    Gained by:

    - [[Jedi]], [[Noble]], [[Scoundrel]], [[Scout]], [[Soldier]], [[Ace Pilot]], [[Bounty Hunter]], [[Crime Lord]], [[Elite Trooper]], [[Force Adept]], [[Force Disciple]], [[Gunslinger]], [[Jedi Knight]], [[Jedi Master]], [[Officer]], [[Sith Apprentice]] and [[Sith Lord]]: level 1.

    Each class page lists its bonuses. The full rule is in the Core Rulebook.

- name: Delay Damage
  summary: Gained by the Elite Trooper at level 1. The effect is in the Core Rulebook.
  source: Core Rulebook
  text: |
    Gained by:

    - [[Elite Trooper]]: level 1.

    This reference does not hold the effect: see the class in the Core Rulebook.

- name: Familiar Foe
  summary: Gained by the Bounty Hunter at levels 2 (+1), 4 (+2), 6 (+3), 8 (+4) and 10 (+5). The effect is in the Core Rulebook.
  source: Core Rulebook
  text: |
    Gained by:

    - [[Bounty Hunter]]: levels 2 (+1), 4 (+2), 6 (+3), 8 (+4) and 10 (+5).

    This reference does not hold the effect: see the class in the Core Rulebook.

- name: Fearless
  summary: Gained by the Jedi Master and Sith Lord at level 1. The effect is in the Core Rulebook.
  source: Core Rulebook
  text: |
    Gained by:

    - [[Jedi Master]] and [[Sith Lord]]: level 1.

    This reference does not hold the effect: see the class in the Core Rulebook.

- name: Force Secret
  summary: Gained by the Force Disciple, Jedi Master and Sith Lord at every level from 2 to 5. The effect is in the Core Rulebook.
  source: Core Rulebook
  text: |
    Gained by:

    - [[Force Disciple]], [[Jedi Master]] and [[Sith Lord]]: every level from 2 to 5.

    This reference does not hold the effect: see the class in the Core Rulebook.

- name: Force Technique
  summary: Gained by the Force Adept, Jedi Knight and Sith Apprentice at levels 2, 4, 6, 8 and 10. The effect is in the Core Rulebook.
  source: Core Rulebook
  text: |
    Gained by:

    - [[Force Adept]], [[Jedi Knight]] and [[Sith Apprentice]]: levels 2, 4, 6, 8 and 10.

    This reference does not hold the effect: see the class in the Core Rulebook.

- name: Indomitable (Force Disciple)
  summary: Gained by the Force Disciple at level 1. The effect is in the Core Rulebook.
  source: Core Rulebook
  text: |
    Gained by:

    - [[Force Disciple]]: level 1.

    This reference does not hold the effect: see the class in the Core Rulebook.

- name: Prophet
  summary: Gained by the Force Disciple at level 1. The effect is in the Core Rulebook.
  source: Core Rulebook
  text: |
    Gained by:

    - [[Force Disciple]]: level 1.

    This reference does not hold the effect: see the class in the Core Rulebook.

- name: Serenity
  summary: Gained by the Jedi Master at level 1. The effect is in the Core Rulebook.
  source: Core Rulebook
  text: |
    Gained by:

    - [[Jedi Master]]: level 1.

    This reference does not hold the effect: see the class in the Core Rulebook.

- name: Share Talent
  summary: Gained by the Officer at levels 2, 4, 6, 8 and 10. The effect is in the Core Rulebook.
  source: Core Rulebook
  text: |
    Gained by:

    - [[Officer]]: levels 2, 4, 6, 8 and 10.

    This reference does not hold the effect: see the class in the Core Rulebook.

- name: Starting Feats
  summary: The feats that a heroic class gives at level 1.
  source: Core Rulebook
  text: |
    Gained by:

    - [[Jedi]], [[Noble]], [[Scoundrel]], [[Scout]] and [[Soldier]]: level 1.

    Each class page lists its starting feats. The full rule is in the Core Rulebook.

- name: Starting Lightsaber
  summary: The Jedi class feature Lightsaber, gained at level 1. Its terms are in the Core Rulebook.
  source: Core Rulebook
  text: |
    Gained by:

    - [[Jedi]]: level 1.

    For the weapon's statistics, see [[weapons/lightsaber|Lightsaber]]. The full rule is in the Core Rulebook.

- name: Talent
  summary: Choose a talent from one of the class's trees. Most classes give one at every odd level.
  source: Core Rulebook
  text: |
    Gained by:

    - [[Jedi]], [[Noble]], [[Scoundrel]], [[Scout]] and [[Soldier]]: every odd level from 1 to 19.
    - [[Ace Pilot]], [[Bounty Hunter]], [[Elite Trooper]], [[Force Adept]], [[Gunslinger]], [[Jedi Knight]], [[Officer]] and [[Sith Apprentice]]: levels 1, 3, 5, 7 and 9.
    - [[Crime Lord]]: every level from 1 to 10.
    - [[Force Disciple]], [[Jedi Master]] and [[Sith Lord]]: levels 1, 3 and 5.

    Each class page lists its trees and their talents. With [[Force Sensitivity]], Force talents are open to you too. The full rule is in the Core Rulebook.

- name: Temptation
  summary: Gained by the Sith Lord at level 1. The effect is in the Core Rulebook.
  source: Core Rulebook
  text: |
    Gained by:

    - [[Sith Lord]]: level 1.

    This reference does not hold the effect: see the class in the Core Rulebook.

- name: Trusty Sidearm
  summary: Gained by the Gunslinger at levels 2 (+1), 4 (+2), 6 (+3), 8 (+4) and 10 (+5). The effect is in the Core Rulebook.
  source: Core Rulebook
  text: |
    Gained by:

    - [[Gunslinger]]: levels 2 (+1), 4 (+2), 6 (+3), 8 (+4) and 10 (+5).

    This reference does not hold the effect: see the class in the Core Rulebook.

- name: Vehicle Dodge
  summary: Gained by the Ace Pilot at levels 2 (+1), 4 (+2), 6 (+3), 8 (+4) and 10 (+5). The effect is in the Core Rulebook.
  source: Core Rulebook
  text: |
    Gained by:

    - [[Ace Pilot]]: levels 2 (+1), 4 (+2), 6 (+3), 8 (+4) and 10 (+5).

    This reference does not hold the effect: see the class in the Core Rulebook.
