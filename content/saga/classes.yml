- name: Jedi
  summary: Force-sensitive lightsaber fighter. Heroic class of 20 levels, with a d10 hit die and full base attack bonus.
  source: Core Rulebook
  autolink: false
  category: Heroic
  max_level: 20
  hit_die: d10
  starting_hp: 30
  attack_progression: Full
  force_points: 5
  trained_skills: 2
  starting_credits: 3d4 x 100
  reflex: +1
  fortitude: +1
  will: +1
  talent_trees: [Jedi Consular, Jedi Guardian, Jedi Sentinel, Lightsaber Combat]
  class_skills:
    - Acrobatics
    - Endurance
    - Initiative
    - Jump
    - Knowledge (bureaucracy)
    - Knowledge (galactic lore)
    - Knowledge (life sciences)
    - Knowledge (physical sciences)
    - Knowledge (social sciences)
    - Knowledge (tactics)
    - Knowledge (technology)
    - Mechanics
    - Perception
    - Pilot
    - Use the Force
  starting_feats: [Force Sensitivity, Weapon Proficiency (lightsabers), Weapon Proficiency (simple weapons)]
  bonus_feats:
    - Acrobatic Strike
    - Cleave
    - Combat Reflexes
    - Dodge
    - Double Attack
    - Dual Weapon Mastery I
    - Dual Weapon Mastery II
    - Dual Weapon Mastery III
    - Great Cleave
    - Improved Charge
    - Improved Disarm
    - Martial Arts I
    - Martial Arts II
    - Martial Arts III
    - Melee Defense
    - Mobility
    - Power Attack
    - Powerful Charge
    - Quick Draw
    - Rapid Strike
    - Running Attack
    - Skill Focus
    - Skill Training
    - Strong in the Force
    - Triple Attack
    - Triple Crit
    - Weapon Finesse
    - Weapon Focus
  text: |
    As your first class, it gives you 30 hit points plus your Constitution modifier, and 2 trained skills plus your Intelligence modifier.
  levels:
    - {level: 1, bab: +1, features: [Defense Bonuses, Starting Lightsaber|Lightsaber, Starting Feats, Talent]}
    - {level: 2, bab: +2, features: [Bonus Feat]}
    - {level: 3, bab: +3, features: [Talent]}
    - {level: 4, bab: +4, features: [Bonus Feat]}
    - {level: 5, bab: +5, features: [Talent]}
    - {level: 6, bab: +6, features: [Bonus Feat]}
    - {level: 7, bab: +7, features: [Talent, Build Lightsaber]}
    - {level: 8, bab: +8, features: [Bonus Feat]}
    - {level: 9, bab: +9, features: [Talent]}
    - {level: 10, bab: +10, features: [Bonus Feat]}
    - {level: 11, bab: +11, features: [Talent]}
    - {level: 12, bab: +12, features: [Bonus Feat]}
    - {level: 13, bab: +13, features: [Talent]}
    - {level: 14, bab: +14, features: [Bonus Feat]}
    - {level: 15, bab: +15, features: [Talent]}
    - {level: 16, bab: +16, features: [Bonus Feat]}
    - {level: 17, bab: +17, features: [Talent]}
    - {level: 18, bab: +18, features: [Bonus Feat]}
    - {level: 19, bab: +19, features: [Talent]}
    - {level: 20, bab: +20, features: [Bonus Feat]}
  talents: |
    ```table
    kind: talents
    filter: {tree: [Jedi Consular, Jedi Guardian, Jedi Sentinel, Lightsaber Combat]}
    columns: [tree, summary]
    sort: tree
    ```

- name: Noble
  summary: Leader and negotiator with the most trained skills. Heroic class of 20 levels, with a d6 hit die and three-quarters base attack bonus.
  source: Core Rulebook
  category: Heroic
  max_level: 20
  hit_die: d6
  starting_hp: 18
  attack_progression: Three-quarters
  force_points: 5
  trained_skills: 6
  starting_credits: 3d4 x 400
  reflex: +1
  fortitude: 0
  will: +2
  talent_trees: [Influence, Inspiration, Leadership, Lineage]
  class_skills:
    - Deception
    - Gather Information
    - Initiative
    - Knowledge (bureaucracy)
    - Knowledge (galactic lore)
    - Knowledge (life sciences)
    - Knowledge (physical sciences)
    - Knowledge (social sciences)
    - Knowledge (tactics)
    - Knowledge (technology)
    - Perception
    - Persuasion
    - Pilot
    - Ride
    - Treat Injury
    - Use Computer
  starting_feats: [Linguist, Weapon Proficiency (pistols), Weapon Proficiency (simple weapons)]
  bonus_feats:
    - Armor Proficiency (light)
    - Cybernetic Surgery
    - Exotic Weapon Proficiency
    - Linguist
    - Melee Defense
    - Skill Focus
    - Skill Training
    - Surgical Expertise
    - Weapon Finesse
    - Weapon Proficiency (advanced melee weapons)
    - Weapon Proficiency (rifles)
  text: |
    As your first class, it gives you 18 hit points plus your Constitution modifier, and 6 trained skills plus your Intelligence modifier.
  levels:
    - {level: 1, bab: +0, features: [Defense Bonuses, Starting Feats, Talent]}
    - {level: 2, bab: +1, features: [Bonus Feat]}
    - {level: 3, bab: +2, features: [Talent]}
    - {level: 4, bab: +3, features: [Bonus Feat]}
    - {level: 5, bab: +3, features: [Talent]}
    - {level: 6, bab: +4, features: [Bonus Feat]}
    - {level: 7, bab: +5, features: [Talent]}
    - {level: 8, bab: +6, features: [Bonus Feat]}
    - {level: 9, bab: +6, features: [Talent]}
    - {level: 10, bab: +7, features: [Bonus Feat]}
    - {level: 11, bab: +8, features: [Talent]}
    - {level: 12, bab: +9, features: [Bonus Feat]}
    - {level: 13, bab: +9, features: [Talent]}
    - {level: 14, bab: +10, features: [Bonus Feat]}
    - {level: 15, bab: +11, features: [Talent]}
    - {level: 16, bab: +12, features: [Bonus Feat]}
    - {level: 17, bab: +12, features: [Talent]}
    - {level: 18, bab: +13, features: [Bonus Feat]}
    - {level: 19, bab: +14, features: [Talent]}
    - {level: 20, bab: +15, features: [Bonus Feat]}
  talents: |
    ```table
    kind: talents
    filter: {tree: [Influence, Inspiration, Leadership, Lineage]}
    columns: [tree, summary]
    sort: tree
    ```

- name: Scoundrel
  summary: Lucky rogue, slicer and spacer. Heroic class of 20 levels, with a d6 hit die and three-quarters base attack bonus.
  source: Core Rulebook
  category: Heroic
  max_level: 20
  hit_die: d6
  starting_hp: 18
  attack_progression: Three-quarters
  force_points: 5
  trained_skills: 4
  starting_credits: 3d4 x 250
  reflex: +2
  fortitude: 0
  will: +1
  talent_trees: [Fortune, Misfortune, Slicer, Spacer]
  class_skills:
    - Acrobatics
    - Deception
    - Gather Information
    - Initiative
    - Knowledge (bureaucracy)
    - Knowledge (galactic lore)
    - Knowledge (life sciences)
    - Knowledge (physical sciences)
    - Knowledge (social sciences)
    - Knowledge (tactics)
    - Knowledge (technology)
    - Mechanics
    - Perception
    - Persuasion
    - Pilot
    - Stealth
    - Use Computer
  starting_feats: [Point-Blank Shot, Weapon Proficiency (pistols), Weapon Proficiency (simple weapons)]
  bonus_feats:
    - Deadeye
    - Dodge
    - Melee Defense
    - Mobility
    - Precise Shot
    - Quick Draw
    - Rapid Shot
    - Running Attack
    - Skill Focus
    - Skill Training
    - Vehicular Combat
    - Weapon Proficiency (advanced melee weapons)
  text: |
    As your first class, it gives you 18 hit points plus your Constitution modifier, and 4 trained skills plus your Intelligence modifier.
  levels:
    - {level: 1, bab: +0, features: [Defense Bonuses, Starting Feats, Talent]}
    - {level: 2, bab: +1, features: [Bonus Feat]}
    - {level: 3, bab: +2, features: [Talent]}
    - {level: 4, bab: +3, features: [Bonus Feat]}
    - {level: 5, bab: +3, features: [Talent]}
    - {level: 6, bab: +4, features: [Bonus Feat]}
    - {level: 7, bab: +5, features: [Talent]}
    - {level: 8, bab: +6, features: [Bonus Feat]}
    - {level: 9, bab: +6, features: [Talent]}
    - {level: 10, bab: +7, features: [Bonus Feat]}
    - {level: 11, bab: +8, features: [Talent]}
    - {level: 12, bab: +9, features: [Bonus Feat]}
    - {level: 13, bab: +9, features: [Talent]}
    - {level: 14, bab: +10, features: [Bonus Feat]}
    - {level: 15, bab: +11, features: [Talent]}
    - {level: 16, bab: +12, features: [Bonus Feat]}
    - {level: 17, bab: +12, features: [Talent]}
    - {level: 18, bab: +13, features: [Bonus Feat]}
    - {level: 19, bab: +14, features: [Talent]}
    - {level: 20, bab: +15, features: [Bonus Feat]}
  talents: |
    ```table
    kind: talents
    filter: {tree: [Fortune, Misfortune, Slicer, Spacer]}
    columns: [tree, summary]
    sort: tree
    ```

- name: Scout
  summary: Alert, stealthy survivor. Heroic class of 20 levels, with a d8 hit die and three-quarters base attack bonus.
  source: Core Rulebook
  category: Heroic
  max_level: 20
  hit_die: d8
  starting_hp: 24
  attack_progression: Three-quarters
  force_points: 5
  trained_skills: 5
  starting_credits: 3d4 x 250
  reflex: +2
  fortitude: +1
  will: 0
  talent_trees: [Awareness, Camouflage, Fringer, Survivor]
  class_skills:
    - Climb
    - Endurance
    - Initiative
    - Jump
    - Knowledge (bureaucracy)
    - Knowledge (galactic lore)
    - Knowledge (life sciences)
    - Knowledge (physical sciences)
    - Knowledge (social sciences)
    - Knowledge (tactics)
    - Knowledge (technology)
    - Mechanics
    - Perception
    - Pilot
    - Ride
    - Stealth
    - Survival
    - Swim
  starting_feats:
    - Shake It Off
    - Weapon Proficiency (pistols)
    - Weapon Proficiency (rifles)
    - Weapon Proficiency (simple weapons)
  bonus_feats:
    - Armor Proficiency (heavy)
    - Armor Proficiency (light)
    - Armor Proficiency (medium)
    - Careful Shot
    - Deadeye
    - Dodge
    - Far Shot
    - Linguist
    - Mobility
    - Point-Blank Shot
    - Precise Shot
    - Rapid Shot
    - Running Attack
    - Skill Focus
    - Skill Training
    - Sniper
    - Vehicular Combat
    - Weapon Proficiency (advanced melee weapons)
  text: |
    As your first class, it gives you 24 hit points plus your Constitution modifier, and 5 trained skills plus your Intelligence modifier.
  levels:
    - {level: 1, bab: +0, features: [Defense Bonuses, Starting Feats, Talent]}
    - {level: 2, bab: +1, features: [Bonus Feat]}
    - {level: 3, bab: +2, features: [Talent]}
    - {level: 4, bab: +3, features: [Bonus Feat]}
    - {level: 5, bab: +3, features: [Talent]}
    - {level: 6, bab: +4, features: [Bonus Feat]}
    - {level: 7, bab: +5, features: [Talent]}
    - {level: 8, bab: +6, features: [Bonus Feat]}
    - {level: 9, bab: +6, features: [Talent]}
    - {level: 10, bab: +7, features: [Bonus Feat]}
    - {level: 11, bab: +8, features: [Talent]}
    - {level: 12, bab: +9, features: [Bonus Feat]}
    - {level: 13, bab: +9, features: [Talent]}
    - {level: 14, bab: +10, features: [Bonus Feat]}
    - {level: 15, bab: +11, features: [Talent]}
    - {level: 16, bab: +12, features: [Bonus Feat]}
    - {level: 17, bab: +12, features: [Talent]}
    - {level: 18, bab: +13, features: [Bonus Feat]}
    - {level: 19, bab: +14, features: [Talent]}
    - {level: 20, bab: +15, features: [Bonus Feat]}
  talents: |
    ```table
    kind: talents
    filter: {tree: [Awareness, Camouflage, Fringer, Survivor]}
    columns: [tree, summary]
    sort: tree
    ```

- name: Soldier
  summary: Armored weapons expert. Heroic class of 20 levels, with a d10 hit die and full base attack bonus.
  source: Core Rulebook
  category: Heroic
  max_level: 20
  hit_die: d10
  starting_hp: 30
  attack_progression: Full
  force_points: 5
  trained_skills: 3
  starting_credits: 3d4 x 250
  reflex: +1
  fortitude: +2
  will: 0
  talent_trees: [Armor Specialist, Brawler, Commando, Weapon Specialist]
  class_skills:
    - Climb
    - Endurance
    - Initiative
    - Jump
    - Knowledge (tactics)
    - Mechanics
    - Perception
    - Pilot
    - Swim
    - Treat Injury
    - Use Computer
  starting_feats:
    - Armor Proficiency (light)
    - Armor Proficiency (medium)
    - Weapon Proficiency (pistols)
    - Weapon Proficiency (rifles)
    - Weapon Proficiency (simple weapons)
  bonus_feats:
    - Armor Proficiency (heavy)
    - Bantha Rush
    - Careful Shot
    - Charging Fire
    - Cleave
    - Combat Reflexes
    - Coordinated Attack
    - Crush
    - Deadeye
    - Double Attack
    - Dual Weapon Mastery I
    - Dual Weapon Mastery II
    - Dual Weapon Mastery III
    - Exotic Weapon Proficiency
    - Far Shot
    - Great Cleave
    - Improved Charge
    - Improved Disarm
    - Martial Arts I
    - Martial Arts II
    - Martial Arts III
    - Melee Defense
    - Mighty Swing
    - Pin
    - Point-Blank Shot
    - Power Attack
    - Precise Shot
    - Quick Draw
    - Rapid Shot
    - Rapid Strike
    - Running Attack
    - Shake It Off
    - Skill Focus
    - Skill Training
    - Sniper
    - Throw
    - Toughness
    - Trip
    - Triple Attack
    - Triple Crit
    - Vehicular Combat
    - Weapon Focus
    - Weapon Proficiency (advanced melee weapons)
    - Weapon Proficiency (heavy weapons)
  text: |
    As your first class, it gives you 30 hit points plus your Constitution modifier, and 3 trained skills plus your Intelligence modifier.
  levels:
    - {level: 1, bab: +1, features: [Defense Bonuses, Starting Feats, Talent]}
    - {level: 2, bab: +2, features: [Bonus Feat]}
    - {level: 3, bab: +3, features: [Talent]}
    - {level: 4, bab: +4, features: [Bonus Feat]}
    - {level: 5, bab: +5, features: [Talent]}
    - {level: 6, bab: +6, features: [Bonus Feat]}
    - {level: 7, bab: +7, features: [Talent]}
    - {level: 8, bab: +8, features: [Bonus Feat]}
    - {level: 9, bab: +9, features: [Talent]}
    - {level: 10, bab: +10, features: [Bonus Feat]}
    - {level: 11, bab: +11, features: [Talent]}
    - {level: 12, bab: +12, features: [Bonus Feat]}
    - {level: 13, bab: +13, features: [Talent]}
    - {level: 14, bab: +14, features: [Bonus Feat]}
    - {level: 15, bab: +15, features: [Talent]}
    - {level: 16, bab: +16, features: [Bonus Feat]}
    - {level: 17, bab: +17, features: [Talent]}
    - {level: 18, bab: +18, features: [Bonus Feat]}
    - {level: 19, bab: +19, features: [Talent]}
    - {level: 20, bab: +20, features: [Bonus Feat]}
  talents: |
    ```table
    kind: talents
    filter: {tree: [Armor Specialist, Brawler, Commando, Weapon Specialist]}
    columns: [tree, summary]
    sort: tree
    ```

- name: Ace Pilot
  summary: Vehicle pilot and gunner. Prestige class of 10 levels, with a d8 hit die and three-quarters base attack bonus.
  source: Core Rulebook
  requires: [Level 7, 'Trained in [[Pilot]]', Vehicular Combat]
  category: Prestige
  max_level: 10
  hit_die: d8
  attack_progression: Three-quarters
  force_points: 6
  reflex: +4
  fortitude: +2
  will: 0
  talent_trees: [Expert Pilot, Gunner, Spacer]
  levels:
    - {level: 1, bab: +0, features: [Defense Bonuses, Talent]}
    - {level: 2, bab: +1, features: [Vehicle Dodge (+1)]}
    - {level: 3, bab: +2, features: [Talent]}
    - {level: 4, bab: +3, features: [Vehicle Dodge (+2)]}
    - {level: 5, bab: +3, features: [Talent]}
    - {level: 6, bab: +4, features: [Vehicle Dodge (+3)]}
    - {level: 7, bab: +5, features: [Talent]}
    - {level: 8, bab: +6, features: [Vehicle Dodge (+4)]}
    - {level: 9, bab: +6, features: [Talent]}
    - {level: 10, bab: +7, features: [Vehicle Dodge (+5)]}
  talents: |
    ```table
    kind: talents
    filter: {tree: [Expert Pilot, Gunner, Spacer]}
    columns: [tree, summary]
    sort: tree
    ```

- name: Bounty Hunter
  summary: Hunter who marks a target. Prestige class of 10 levels, with a d10 hit die and full base attack bonus.
  source: Core Rulebook
  requires: [Level 7, 'Trained in [[Survival]]', Two talents from the Awareness tree]
  category: Prestige
  max_level: 10
  hit_die: d10
  attack_progression: Full
  force_points: 6
  reflex: +4
  fortitude: +2
  will: 0
  talent_trees: [Awareness, Bounty Hunter, Misfortune]
  levels:
    - {level: 1, bab: +1, features: [Defense Bonuses, Talent]}
    - {level: 2, bab: +2, features: [Familiar Foe (+1)]}
    - {level: 3, bab: +3, features: [Talent]}
    - {level: 4, bab: +4, features: [Familiar Foe (+2)]}
    - {level: 5, bab: +5, features: [Talent]}
    - {level: 6, bab: +6, features: [Familiar Foe (+3)]}
    - {level: 7, bab: +7, features: [Talent]}
    - {level: 8, bab: +8, features: [Familiar Foe (+4)]}
    - {level: 9, bab: +9, features: [Talent]}
    - {level: 10, bab: +10, features: [Familiar Foe (+5)]}
  talents: |
    ```table
    kind: talents
    filter: {tree: [Awareness, Bounty Hunter, Misfortune]}
    columns: [tree, summary]
    sort: tree
    ```

- name: Crime Lord
  summary: Feared boss with minions and a talent at every level. Prestige class of 10 levels, with a d8 hit die and three-quarters base attack bonus.
  source: Core Rulebook
  requires:
    - Level 7
    - Trained in [[Deception]]
    - Trained in [[Persuasion]]
    - One talent from the Fortune, Lineage or Misfortune trees
  category: Prestige
  max_level: 10
  hit_die: d8
  attack_progression: Three-quarters
  force_points: 6
  reflex: +2
  fortitude: 0
  will: +4
  talent_trees: [Infamy, Influence, Mastermind]
  levels:
    - {level: 1, bab: +0, features: [Defense Bonuses, Talent]}
    - {level: 2, bab: +1, features: [Command Cover (+1), Talent]}
    - {level: 3, bab: +2, features: [Talent]}
    - {level: 4, bab: +3, features: [Command Cover (+2), Talent]}
    - {level: 5, bab: +3, features: [Talent]}
    - {level: 6, bab: +4, features: [Command Cover (+3), Talent]}
    - {level: 7, bab: +5, features: [Talent]}
    - {level: 8, bab: +6, features: [Command Cover (+4), Talent]}
    - {level: 9, bab: +6, features: [Talent]}
    - {level: 10, bab: +7, features: [Command Cover (+5), Talent]}
  talents: |
    ```table
    kind: talents
    filter: {tree: [Infamy, Influence, Mastermind]}
    columns: [tree, summary]
    sort: tree
    ```

- name: Elite Trooper
  summary: Weapon master with damage reduction. Prestige class of 10 levels, with a d12 hit die and full base attack bonus.
  source: Core Rulebook
  requires:
    - BAB +7
    - Armor Proficiency (light)
    - Armor Proficiency (medium)
    - Martial Arts I
    - Point-Blank Shot
    - One talent from the Armor Specialist, Commando or Weapon Specialist trees
  category: Prestige
  max_level: 10
  hit_die: d12
  attack_progression: Full
  force_points: 6
  reflex: +2
  fortitude: +4
  will: 0
  talent_trees: [Camouflage, Commando, Weapon Master]
  levels:
    - {level: 1, bab: +1, features: [Defense Bonuses, Delay Damage, Talent]}
    - {level: 2, bab: +2, features: [Damage Reduction (1)]}
    - {level: 3, bab: +3, features: [Talent]}
    - {level: 4, bab: +4, features: [Damage Reduction (2)]}
    - {level: 5, bab: +5, features: [Talent]}
    - {level: 6, bab: +6, features: [Damage Reduction (3)]}
    - {level: 7, bab: +7, features: [Talent]}
    - {level: 8, bab: +8, features: [Damage Reduction (4)]}
    - {level: 9, bab: +9, features: [Talent]}
    - {level: 10, bab: +10, features: [Damage Reduction (5)]}
  talents: |
    ```table
    kind: talents
    filter: {tree: [Camouflage, Commando, Weapon Master]}
    columns: [tree, summary]
    sort: tree
    ```

- name: Force Adept
  summary: Force-user with techniques, talismans and empowered weapons. Prestige class of 10 levels, with a d8 hit die and three-quarters base attack bonus.
  source: Core Rulebook
  requires: [Level 7, 'Trained in [[Use the Force]]', Force Sensitivity, Three Force talents]
  category: Prestige
  max_level: 10
  hit_die: d8
  attack_progression: Three-quarters
  force_points: 6
  reflex: +2
  fortitude: +2
  will: +4
  talent_trees: [Dark Side Devotee, Force Adept, Force Item]
  levels:
    - {level: 1, bab: +0, features: [Defense Bonuses, Talent]}
    - {level: 2, bab: +1, features: [Force Technique]}
    - {level: 3, bab: +2, features: [Talent]}
    - {level: 4, bab: +3, features: [Force Technique]}
    - {level: 5, bab: +3, features: [Talent]}
    - {level: 6, bab: +4, features: [Force Technique]}
    - {level: 7, bab: +5, features: [Talent]}
    - {level: 8, bab: +6, features: [Force Technique]}
    - {level: 9, bab: +6, features: [Talent]}
    - {level: 10, bab: +7, features: [Force Technique]}
  talents: |
    ```table
    kind: talents
    filter: {tree: [Dark Side Devotee, Force Adept, Force Item]}
    columns: [tree, summary]
    sort: tree
    ```

- name: Force Disciple
  summary: Advanced adept who learns Force secrets. Prestige class of 5 levels, with a d8 hit die and three-quarters base attack bonus.
  source: Core Rulebook
  requires:
    - Level 12
    - Trained in [[Use the Force]]
    - Force Sensitivity
    - Farseeing
    - Two talents from the Dark Side Devotee, Force Adept or Force Item trees
    - One Force technique
  category: Prestige
  max_level: 5
  hit_die: d8
  attack_progression: Three-quarters
  force_points: 7
  reflex: +3
  fortitude: +3
  will: +6
  talent_trees: [Force Adept]
  levels:
    - {level: 1, bab: +0, features: [Defense Bonuses, Indomitable (Force Disciple)|Indomitable, Prophet, Talent]}
    - {level: 2, bab: +1, features: [Force Secret]}
    - {level: 3, bab: +2, features: [Force Secret, Talent]}
    - {level: 4, bab: +3, features: [Force Secret]}
    - {level: 5, bab: +3, features: [Force Secret, Talent]}
  talents: |
    ```table
    kind: talents
    filter: {tree: [Force Adept]}
    columns: [tree, summary]
    sort: tree
    ```

- name: Gunslinger
  summary: Pistol specialist. Prestige class of 10 levels, with a d8 hit die and full base attack bonus.
  source: Core Rulebook
  requires: [Level 7, Point-Blank Shot, Precise Shot, Quick Draw, Weapon Proficiency (pistols)]
  category: Prestige
  max_level: 10
  hit_die: d8
  attack_progression: Full
  force_points: 6
  reflex: +4
  fortitude: 0
  will: +2
  talent_trees: [Awareness, Fortune, Gunslinger]
  levels:
    - {level: 1, bab: +1, features: [Defense Bonuses, Talent]}
    - {level: 2, bab: +2, features: [Trusty Sidearm (+1)]}
    - {level: 3, bab: +3, features: [Talent]}
    - {level: 4, bab: +4, features: [Trusty Sidearm (+2)]}
    - {level: 5, bab: +5, features: [Talent]}
    - {level: 6, bab: +6, features: [Trusty Sidearm (+3)]}
    - {level: 7, bab: +7, features: [Talent]}
    - {level: 8, bab: +8, features: [Trusty Sidearm (+4)]}
    - {level: 9, bab: +9, features: [Talent]}
    - {level: 10, bab: +10, features: [Trusty Sidearm (+5)]}
  talents: |
    ```table
    kind: talents
    filter: {tree: [Awareness, Fortune, Gunslinger]}
    columns: [tree, summary]
    sort: tree
    ```

- name: Jedi Knight
  summary: Duelist with lightsaber forms and Force techniques. Prestige class of 10 levels, with a d10 hit die and full base attack bonus.
  source: Core Rulebook
  requires:
    - BAB +7
    - Trained in [[Use the Force]]
    - Force Sensitivity
    - Weapon Proficiency (lightsabers)
    - A lightsaber that you built yourself
    - Member of the Jedi tradition
  category: Prestige
  max_level: 10
  hit_die: d10
  attack_progression: Full
  force_points: 6
  reflex: +2
  fortitude: +2
  will: +2
  talent_trees: [Armor Specialist, Duelist, Lightsaber Combat, Lightsaber Forms]
  levels:
    - {level: 1, bab: +1, features: [Defense Bonuses, Talent]}
    - {level: 2, bab: +2, features: [Force Technique]}
    - {level: 3, bab: +3, features: [Talent]}
    - {level: 4, bab: +4, features: [Force Technique]}
    - {level: 5, bab: +5, features: [Talent]}
    - {level: 6, bab: +6, features: [Force Technique]}
    - {level: 7, bab: +7, features: [Talent]}
    - {level: 8, bab: +8, features: [Force Technique]}
    - {level: 9, bab: +9, features: [Talent]}
    - {level: 10, bab: +10, features: [Force Technique]}
  talents: |
    ```table
    kind: talents
    filter: {tree: [Armor Specialist, Duelist, Lightsaber Combat, Lightsaber Forms]}
    columns: [tree, summary]
    sort: tree
    ```

- name: Jedi Master
  summary: Fearless duelist who learns Force secrets. Prestige class of 5 levels, with a d10 hit die and full base attack bonus.
  source: Core Rulebook
  requires:
    - Level 12
    - Trained in [[Use the Force]]
    - Force Sensitivity
    - Weapon Proficiency (lightsabers)
    - One Force technique
    - Member of the Jedi tradition
  category: Prestige
  max_level: 5
  hit_die: d10
  attack_progression: Full
  force_points: 7
  reflex: +3
  fortitude: +3
  will: +3
  talent_trees: [Duelist]
  levels:
    - {level: 1, bab: +1, features: [Defense Bonuses, Fearless, Serenity, Talent]}
    - {level: 2, bab: +2, features: [Force Secret]}
    - {level: 3, bab: +3, features: [Force Secret, Talent]}
    - {level: 4, bab: +4, features: [Force Secret]}
    - {level: 5, bab: +5, features: [Force Secret, Talent]}
  talents: |
    ```table
    kind: talents
    filter: {tree: [Duelist]}
    columns: [tree, summary]
    sort: tree
    ```

- name: Officer
  summary: Tactician who commands allies and shares talents. Prestige class of 10 levels, with a d8 hit die and full base attack bonus.
  source: Core Rulebook
  requires:
    - Level 7
    - Trained in [[Knowledge (tactics)]]
    - One talent from the Commando or Leadership trees
    - Member of a military or paramilitary body
  category: Prestige
  max_level: 10
  hit_die: d8
  attack_progression: Full
  force_points: 6
  reflex: +2
  fortitude: 0
  will: +4
  talent_trees: [Commando, Leadership, Military Tactics]
  levels:
    - {level: 1, bab: +1, features: [Defense Bonuses, Talent]}
    - {level: 2, bab: +2, features: [Command Cover (+1), Share Talent]}
    - {level: 3, bab: +3, features: [Talent]}
    - {level: 4, bab: +4, features: [Command Cover (+2), Share Talent]}
    - {level: 5, bab: +5, features: [Talent]}
    - {level: 6, bab: +6, features: [Command Cover (+3), Share Talent]}
    - {level: 7, bab: +7, features: [Talent]}
    - {level: 8, bab: +8, features: [Command Cover (+4), Share Talent]}
    - {level: 9, bab: +9, features: [Talent]}
    - {level: 10, bab: +10, features: [Command Cover (+5), Share Talent]}
  talents: |
    ```table
    kind: talents
    filter: {tree: [Commando, Leadership, Military Tactics]}
    columns: [tree, summary]
    sort: tree
    ```

- name: Sith Apprentice
  summary: Dark side duelist with Force techniques. Prestige class of 10 levels, with a d10 hit die and full base attack bonus.
  source: Core Rulebook
  requires:
    - Level 7
    - Trained in [[Use the Force]]
    - Force Sensitivity
    - Weapon Proficiency (lightsabers)
    - Dark Side Score equal to your Wisdom score
    - Member of the Sith tradition
  category: Prestige
  max_level: 10
  hit_die: d10
  attack_progression: Full
  force_points: 6
  reflex: +2
  fortitude: +2
  will: +2
  talent_trees: [Armor Specialist, Duelist, Lightsaber Combat, Sith]
  levels:
    - {level: 1, bab: +1, features: [Defense Bonuses, Talent]}
    - {level: 2, bab: +2, features: [Force Technique]}
    - {level: 3, bab: +3, features: [Talent]}
    - {level: 4, bab: +4, features: [Force Technique]}
    - {level: 5, bab: +5, features: [Talent]}
    - {level: 6, bab: +6, features: [Force Technique]}
    - {level: 7, bab: +7, features: [Talent]}
    - {level: 8, bab: +8, features: [Force Technique]}
    - {level: 9, bab: +9, features: [Talent]}
    - {level: 10, bab: +10, features: [Force Technique]}
  talents: |
    ```table
    kind: talents
    filter: {tree: [Armor Specialist, Duelist, Lightsaber Combat, Sith]}
    columns: [tree, summary]
    sort: tree
    ```

- name: Sith Lord
  summary: Dark side master who learns Force secrets. Prestige class of 5 levels, with a d10 hit die and full base attack bonus.
  source: Core Rulebook
  requires:
    - Level 12
    - Trained in [[Use the Force]]
    - Force Sensitivity
    - Weapon Proficiency (lightsabers)
    - One Force technique
    - Dark Side Score equal to your Wisdom score
    - Member of the Sith tradition
  category: Prestige
  max_level: 5
  hit_die: d10
  attack_progression: Full
  force_points: 7
  reflex: +3
  fortitude: +3
  will: +3
  talent_trees: [Sith]
  levels:
    - {level: 1, bab: +1, features: [Defense Bonuses, Fearless, Talent, Temptation]}
    - {level: 2, bab: +2, features: [Force Secret]}
    - {level: 3, bab: +3, features: [Force Secret, Talent]}
    - {level: 4, bab: +4, features: [Force Secret]}
    - {level: 5, bab: +5, features: [Force Secret, Talent]}
  talents: |
    ```table
    kind: talents
    filter: {tree: [Sith]}
    columns: [tree, summary]
    sort: tree
    ```
