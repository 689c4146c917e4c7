- name: Jedi
  change: addition
  summary: Force-sensitive lightsaber fighter. Heroic class of 20 levels, with 8 hit points a level and full base attack bonus. Persuasion is a class skill.
  class_skills: [Persuasion]
  bonus_feats: [Alertness, Durable, Improved Dodge, Skill Mastery]
  text: |
    Each new level gives 8 [[Hit Points|hit points]] plus your Constitution modifier, with no roll.

- name: Noble
  change: addition
  summary: Leader and negotiator with the most trained skills. Heroic class of 20 levels, with 5 hit points a level and three-quarters base attack bonus.
  bonus_feats: [Natural Aptitude, Panache, Sabacc Face]
  text: |
    Each new level gives 5 [[Hit Points|hit points]] plus your Constitution modifier, with no roll.

- name: Scoundrel
  change: addition
  summary: Lucky rogue, slicer and spacer. Heroic class of 20 levels, with 5 hit points a level and three-quarters base attack bonus.
  bonus_feats: [Alertness, Improved Dodge, Natural Aptitude, Panache, Reckless Attack, Sabacc Face, Salvage Expert, Weapons Akimbo]
  text: |
    Each new level gives 5 [[Hit Points|hit points]] plus your Constitution modifier, with no roll.

- name: Scout
  change: addition
  summary: Alert, stealthy survivor. Heroic class of 20 levels, with 6 hit points a level and three-quarters base attack bonus.
  bonus_feats: [Alertness, Durable, Improved Dodge, Natural Aptitude, Reckless Attack, Salvage Expert, Skill Mastery]
  text: |
    Each new level gives 6 [[Hit Points|hit points]] plus your Constitution modifier, with no roll.

- name: Soldier
  change: addition
  summary: Armored weapons expert. Heroic class of 20 levels, with 8 hit points a level and full base attack bonus.
  bonus_feats: [Durable, Improved Dodge, Reckless Attack, Skill Mastery, Weapons Akimbo]
  text: |
    Each new level gives 8 [[Hit Points|hit points]] plus your Constitution modifier, with no roll.

- name: Elite Trooper
  change: revision
  summary: Weapon master with damage reduction, in a prestige class of 10 levels. You can qualify with Martial Arts II in place of Armor Proficiency (medium).
  requires:
    - BAB +7
    - Armor Proficiency (light)
    - {any: [Armor Proficiency (medium), Martial Arts II]}
    - Martial Arts I
    - Point-Blank Shot
    - One talent from the Armor Specialist, Commando or Weapon Specialist trees
