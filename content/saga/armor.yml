- name: Blast Helmet and Vest
  summary: 'Light armor: +2 Reflex Defense, maximum Dexterity bonus +5.'
  source: Core Rulebook
  category: Light
  reflex: +2
  fortitude: 0
  max_dex: +5
  check_penalty: -2
  speed_from_6: 6
  speed_from_4: 4
  cost: 500
  weight: 3
  availability: [Common]
  text: |
    Without [[Armor Proficiency (light)]] you take its -2 check penalty.

- name: Padded Flight Suit
  summary: 'Light armor: +3 Reflex Defense, +1 Fortitude Defense, maximum Dexterity bonus +4.'
  source: Core Rulebook
  category: Light
  reflex: +3
  fortitude: +1
  max_dex: +4
  check_penalty: -2
  speed_from_6: 6
  speed_from_4: 4
  cost: 2,000
  weight: 5
  availability: [Common]
  text: |
    - Gives 10 hours of life support.
    - Without [[Armor Proficiency (light)]] you take its -2 check penalty.

- name: Combat Jumpsuit
  summary: 'Light armor: +4 Reflex Defense, maximum Dexterity bonus +4.'
  source: Core Rulebook
  category: Light
  reflex: +4
  fortitude: 0
  max_dex: +4
  check_penalty: -2
  speed_from_6: 6
  speed_from_4: 4
  cost: 1,500
  weight: 8
  availability: [Licensed]
  text: |
    Without [[Armor Proficiency (light)]] you take its -2 check penalty.

- name: Armored Flight Suit
  summary: 'Light armor: +5 Reflex Defense, +2 Fortitude Defense, maximum Dexterity bonus +3.'
  source: Core Rulebook
  category: Light
  reflex: +5
  fortitude: +2
  max_dex: +3
  check_penalty: -2
  speed_from_6: 6
  speed_from_4: 4
  cost: 4,000
  weight: 10
  availability: [Licensed]
  text: |
    - Gives 10 hours of life support.
    - Without [[Armor Proficiency (light)]] you take its -2 check penalty.

- name: Vonduun Crabshell
  summary: 'Light armor: +5 Reflex Defense, +5 Fortitude Defense, maximum Dexterity bonus +4.'
  source: Core Rulebook
  category: Light
  reflex: +5
  fortitude: +5
  max_dex: +4
  check_penalty: -2
  speed_from_6: 6
  speed_from_4: 4
  weight: 5
  availability: [Rare]
  text: |
    Without [[Armor Proficiency (light)]] you take its -2 check penalty.

- name: Stormtrooper Armor
  summary: 'Light armor: +6 Reflex Defense, +2 Fortitude Defense, maximum Dexterity bonus +3.'
  source: Core Rulebook
  category: Light
  reflex: +6
  fortitude: +2
  max_dex: +3
  check_penalty: -2
  speed_from_6: 6
  speed_from_4: 4
  cost: 8,000
  weight: 10
  availability: [Military, Rare]
  text: |
    - If you are proficient, you gain low-light vision and a +2 equipment bonus on [[Perception]] checks.
    - Includes a comlink.
    - Without [[Armor Proficiency (light)]] you take its -2 check penalty.

- name: Ceremonial Armor
  summary: 'Medium armor: +7 Reflex Defense, maximum Dexterity bonus +2.'
  source: Core Rulebook
  category: Medium
  reflex: +7
  fortitude: 0
  max_dex: +2
  check_penalty: -5
  speed_from_6: 4
  speed_from_4: 3
  cost: 5,000
  weight: 13
  availability: [Restricted]
  text: |
    - Your [[Speed|speed]] drops from 6 squares to 4, or from 4 to 3.
    - Without [[Armor Proficiency (medium)]] you take its -5 check penalty.

- name: Corellian Powersuit
  summary: 'Medium armor: +7 Reflex Defense, maximum Dexterity bonus +3.'
  source: Core Rulebook
  category: Medium
  reflex: +7
  fortitude: 0
  max_dex: +3
  check_penalty: -5
  speed_from_6: 4
  speed_from_4: 3
  cost: 10,000
  weight: 20
  availability: [Restricted]
  text: |
    - If you are proficient, you gain a +2 equipment bonus to Strength.
    - Your [[Speed|speed]] drops from 6 squares to 4, or from 4 to 3.
    - Without [[Armor Proficiency (medium)]] you take its -5 check penalty.

- name: Battle Armor
  summary: 'Medium armor: +8 Reflex Defense, +2 Fortitude Defense, maximum Dexterity bonus +2.'
  source: Core Rulebook
  category: Medium
  reflex: +8
  fortitude: +2
  max_dex: +2
  check_penalty: -5
  speed_from_6: 4
  speed_from_4: 3
  cost: 7,000
  weight: 16
  availability: [Military]
  text: |
    - Your [[Speed|speed]] drops from 6 squares to 4, or from 4 to 3.
    - Without [[Armor Proficiency (medium)]] you take its -5 check penalty.

- name: Armored Space Suit
  summary: 'Heavy armor: +9 Reflex Defense, +3 Fortitude Defense, maximum Dexterity bonus +1.'
  source: Core Rulebook
  category: Heavy
  reflex: +9
  fortitude: +3
  max_dex: +1
  check_penalty: -10
  speed_from_6: 4
  speed_from_4: 3
  cost: 12,000
  weight: 35
  availability: [Restricted]
  text: |
    - Gives 24 hours of life support.
    - Your [[Speed|speed]] drops from 6 squares to 4, or from 4 to 3.
    - You [[Run|run]] at only three times your speed.
    - Without [[Armor Proficiency (heavy)]] you take its -10 check penalty.

- name: Heavy Battle Armor
  summary: 'Heavy armor: +10 Reflex Defense, +4 Fortitude Defense, maximum Dexterity bonus +1.'
  source: Core Rulebook
  category: Heavy
  reflex: +10
  fortitude: +4
  max_dex: +1
  check_penalty: -10
  speed_from_6: 4
  speed_from_4: 3
  cost: 15,000
  weight: 30
  availability: [Military]
  text: |
    - Your [[Speed|speed]] drops from 6 squares to 4, or from 4 to 3.
    - You [[Run|run]] at only three times your speed.
    - Without [[Armor Proficiency (heavy)]] you take its -10 check penalty.
