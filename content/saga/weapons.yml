- name: Unarmed (Small)
  summary: 'A Small character''s unarmed attack: 1d3 bludgeoning damage.'
  source: Core Rulebook
  category: Melee
  group: Simple weapons
  damage: 1d3
  damage_type: Bludgeoning
  stun: No
  text: |
    Counts as a light weapon.

- name: Unarmed (Medium)
  summary: 'A Medium character''s unarmed attack: 1d4 bludgeoning damage.'
  source: Core Rulebook
  category: Melee
  group: Simple weapons
  damage: 1d4
  damage_type: Bludgeoning
  stun: No
  text: |
    Counts as a light weapon.

- name: Combat Gloves (Small)
  summary: Add +1 to a Small character's unarmed damage.
  source: Core Rulebook
  category: Melee
  group: Simple weapons
  size: Diminutive
  damage: +1
  damage_type: Bludgeoning
  stun: No
  cost: 150
  weight: 0.4
  availability: [Common]
  text: |
    The bonus adds to your unarmed damage.

- name: Combat Gloves (Medium)
  summary: Add +1 to a Medium character's unarmed damage.
  source: Core Rulebook
  category: Melee
  group: Simple weapons
  size: Tiny
  damage: +1
  damage_type: Bludgeoning
  stun: No
  cost: 250
  weight: 0.5
  availability: [Common]
  text: |
    The bonus adds to your unarmed damage.

- name: Knife
  summary: 'Tiny simple melee weapon: 1d4 slashing or piercing damage; throwable.'
  source: Core Rulebook
  category: Melee
  group: Simple weapons
  size: Tiny
  damage: 1d4
  damage_type: Slashing or piercing
  stun: No
  ranges: Weapon Ranges#Thrown weapons|Thrown weapons
  cost: 25
  weight: 1
  availability: [Common]
  text: |
    Can be thrown.

- name: Club/Baton
  summary: 'Small simple melee weapon: 1d6 bludgeoning damage.'
  aliases: [Club, Baton]
  source: Core Rulebook
  category: Melee
  group: Simple weapons
  size: Small
  damage: 1d6
  damage_type: Bludgeoning
  stun: No
  cost: 15
  weight: 0.5
  availability: [Common]

- name: Stun Baton
  summary: 'Small simple melee weapon: 1d6 bludgeoning damage; 2d6 stun.'
  source: Core Rulebook
  category: Melee
  group: Simple weapons
  size: Small
  damage: 1d6
  damage_type: Bludgeoning
  stun: 2d6
  cost: 15
  weight: 0.5
  availability: [Common]

- name: Mace
  summary: 'Medium simple melee weapon: 1d8 bludgeoning damage.'
  source: Core Rulebook
  category: Melee
  group: Simple weapons
  size: Medium
  damage: 1d8
  damage_type: Bludgeoning
  stun: No
  cost: 50
  weight: 2.5
  availability: [Common]

- name: Spear
  summary: 'Medium simple melee weapon: 1d8 piercing damage; throwable.'
  source: Core Rulebook
  category: Melee
  group: Simple weapons
  size: Medium
  damage: 1d8
  damage_type: Piercing
  stun: No
  ranges: Weapon Ranges#Thrown weapons|Thrown weapons
  cost: 60
  weight: 1.5
  availability: [Common]
  text: |
    Can be thrown.

- name: Bayonet
  summary: 'Medium simple melee weapon: 1d8 piercing damage; rifle-mounted.'
  source: Core Rulebook
  category: Melee
  group: Simple weapons
  size: Medium
  damage: 1d8
  damage_type: Piercing
  stun: No
  cost: 50
  weight: 1
  availability: [Licensed]
  text: |
    Mounts on a rifle.

- name: Quarterstaff
  summary: 'Large simple melee weapon: 1d6/1d6 bludgeoning damage; double weapon.'
  source: Core Rulebook
  category: Melee
  group: Simple weapons
  size: Large
  damage: 1d6/1d6
  damage_type: Bludgeoning
  stun: No
  cost: 65
  weight: 1.8
  availability: [Common]
  text: |
    A double weapon: the damage is given for each end. See [[Full Attack]].

- name: Vibrodagger
  summary: 'Tiny advanced melee weapon: 2d4 damage; throwable.'
  source: Core Rulebook
  category: Melee
  group: Advanced melee weapons
  size: Tiny
  damage: 2d4
  stun: No
  ranges: Weapon Ranges#Thrown weapons|Thrown weapons
  cost: 200
  weight: 1
  availability: [Common]
  note: The data sets behind this reference disagree on the damage type (piercing or slashing), so it is left blank.
  text: |
    Can be thrown.

- name: Vibroblade
  summary: 'Small advanced melee weapon: 2d6 slashing damage.'
  source: Core Rulebook
  category: Melee
  group: Advanced melee weapons
  size: Small
  damage: 2d6
  damage_type: Slashing
  stun: No
  cost: 250
  weight: 1.8
  availability: [Licensed]

- name: Vibrobayonet
  summary: 'Medium advanced melee weapon: 2d6 piercing damage; rifle-mounted.'
  source: Core Rulebook
  category: Melee
  group: Advanced melee weapons
  size: Medium
  damage: 2d6
  damage_type: Piercing
  stun: No
  cost: 350
  weight: 1
  availability: [Licensed]
  text: |
    Mounts on a rifle.

- name: Force Pike
  summary: 'Medium advanced melee weapon: 2d8 piercing and energy damage; stun setting.'
  source: Core Rulebook
  category: Melee
  group: Advanced melee weapons
  size: Medium
  damage: 2d8
  damage_type: Piercing and energy
  stun: Yes
  cost: 500
  weight: 2
  availability: [Restricted]

- name: Electrostaff
  summary: 'Large advanced melee weapon: 2d6/2d6 bludgeoning damage; stun setting, double weapon.'
  source: Core Rulebook
  category: Melee
  group: Advanced melee weapons
  size: Large
  damage: 2d6/2d6
  damage_type: Bludgeoning
  stun: Yes
  cost: 3,000
  weight: 2
  availability: [Restricted]
  text: |
    - A double weapon: the damage is given for each end. See [[Full Attack]].
    - Has damage reduction 20, even against lightsabers.

- name: Vibro-Axe
  summary: 'Large advanced melee weapon: 2d10 slashing damage.'
  aliases: [Vibroaxe]
  source: Core Rulebook
  category: Melee
  group: Advanced melee weapons
  size: Large
  damage: 2d10
  damage_type: Slashing
  stun: No
  cost: 500
  weight: 6
  availability: [Restricted]

- name: Atlatl
  summary: 'Medium exotic melee weapon: 2d4 bludgeoning damage.'
  source: Core Rulebook
  category: Melee
  group: Exotic weapons
  size: Medium
  damage: 2d4
  damage_type: Bludgeoning
  stun: No
  cost: 50
  weight: 1.5
  availability: [Rare]
  text: |
    Can hurl an [[Energy Ball]].

- name: Amphistaff
  summary: 'Large exotic melee weapon: 1d6/1d6 bludgeoning damage.'
  source: Core Rulebook
  category: Melee
  group: Exotic weapons
  size: Large
  damage: 1d6/1d6
  damage_type: Bludgeoning
  stun: No
  weight: 2
  availability: [Rare]
  text: |
    - The statistics are for its staff form.
    - It can also become a spear, or a whip (1d4 damage, reach of 2 squares).

- name: Cesta
  summary: 'Large exotic melee weapon: 2d4 bludgeoning damage; 2-square reach.'
  source: Core Rulebook
  category: Melee
  group: Exotic weapons
  size: Large
  damage: 2d4
  damage_type: Bludgeoning
  stun: No
  cost: 100
  weight: 1.8
  availability: [Rare]
  text: |
    - Has a reach of 2 squares.
    - Can hurl an [[Energy Ball]].

- name: Short Lightsaber
  summary: 'Small lightsaber: 2d6 energy and slashing damage; ignores damage reduction, throwable.'
  aliases: [Shoto]
  source: Core Rulebook
  category: Melee
  group: Lightsabers
  size: Small
  damage: 2d6
  damage_type: Energy and slashing
  stun: No
  ranges: Weapon Ranges#Thrown weapons|Thrown weapons
  cost: 2,500
  weight: 0.5
  availability: [Rare]
  text: |
    - Ignores damage reduction.
    - Can be thrown.

- name: Lightsaber
  summary: 'Medium lightsaber: 2d8 energy and slashing damage; ignores damage reduction, throwable.'
  source: Core Rulebook
  category: Melee
  group: Lightsabers
  size: Medium
  damage: 2d8
  damage_type: Energy and slashing
  stun: No
  ranges: Weapon Ranges#Thrown weapons|Thrown weapons
  cost: 3,000
  weight: 1
  availability: [Rare]
  text: |
    - Ignores damage reduction.
    - Can be thrown.

- name: Double-Bladed Lightsaber
  summary: 'Large lightsaber: 2d8/2d8 energy and slashing damage; ignores damage reduction, double weapon.'
  source: Core Rulebook
  category: Melee
  group: Lightsabers
  size: Large
  damage: 2d8/2d8
  damage_type: Energy and slashing
  stun: No
  cost: 7,000
  weight: 2
  availability: [Rare]
  text: |
    - Ignores damage reduction.
    - A double weapon: the damage is given for each end. See [[Full Attack]].

- name: Hold-Out Blaster Pistol
  summary: 'Tiny pistol: 3d4 energy damage; inaccurate.'
  aliases: [Holdout Blaster]
  source: Core Rulebook
  category: Ranged
  group: Pistols
  size: Tiny
  damage: 3d4
  damage_type: Energy
  stun: No
  rate_of_fire: [Single]
  ranges: Weapon Ranges#Pistols|Pistols
  cost: 300
  weight: 0.5
  availability: [Illegal]
  text: |
    - An inaccurate weapon.
    - Gives +5 on [[Stealth]] checks to conceal it.

- name: Blaster Pistol
  summary: 'Small pistol: 3d6 energy damage; stun setting.'
  source: Core Rulebook
  category: Ranged
  group: Pistols
  size: Small
  damage: 3d6
  damage_type: Energy
  stun: Yes
  rate_of_fire: [Single]
  ranges: Weapon Ranges#Pistols|Pistols
  cost: 500
  weight: 1
  availability: [Restricted]

- name: Sporting Blaster Pistol
  summary: 'Small pistol: 3d4 energy damage; stun setting, accurate.'
  source: Core Rulebook
  category: Ranged
  group: Pistols
  size: Small
  damage: 3d4
  damage_type: Energy
  stun: Yes
  rate_of_fire: [Single]
  ranges: Weapon Ranges#Pistols|Pistols
  cost: 300
  weight: 1
  availability: [Licensed]
  text: |
    An accurate weapon.

- name: Ion Pistol
  summary: 'Small pistol: 3d6 ion damage.'
  source: Core Rulebook
  category: Ranged
  group: Pistols
  size: Small
  damage: 3d6
  damage_type: Ion
  stun: No
  rate_of_fire: [Single]
  ranges: Weapon Ranges#Pistols|Pistols
  cost: 250
  weight: 1
  availability: [Licensed]

- name: Slugthrower Pistol
  summary: 'Small pistol: 2d6 piercing damage.'
  source: Core Rulebook
  category: Ranged
  group: Pistols
  size: Small
  damage: 2d6
  damage_type: Piercing
  stun: No
  rate_of_fire: [Single]
  ranges: Weapon Ranges#Pistols|Pistols
  cost: 250
  weight: 1.4
  availability: [Licensed]

- name: Heavy Blaster Pistol
  summary: 'Medium pistol: 3d8 energy damage; stun setting, inaccurate.'
  source: Core Rulebook
  category: Ranged
  group: Pistols
  size: Medium
  damage: 3d8
  damage_type: Energy
  stun: Yes
  rate_of_fire: [Single]
  ranges: Weapon Ranges#Pistols|Pistols
  cost: 750
  weight: 1.3
  availability: [Military]
  text: |
    An inaccurate weapon.

- name: Blaster Carbine
  summary: 'Medium rifle: 3d8 energy damage; stun setting, autofire, inaccurate.'
  source: Core Rulebook
  category: Ranged
  group: Rifles
  size: Medium
  damage: 3d8
  damage_type: Energy
  stun: Yes
  rate_of_fire: [Single, Autofire]
  ranges: Weapon Ranges#Rifles|Rifles
  cost: 900
  weight: 2.2
  availability: [Restricted]
  text: |
    - An inaccurate weapon.
    - Has a retractable stock.

- name: Blaster Rifle
  summary: 'Medium rifle: 3d8 energy damage; stun setting, autofire.'
  source: Core Rulebook
  category: Ranged
  group: Rifles
  size: Medium
  damage: 3d8
  damage_type: Energy
  stun: Yes
  rate_of_fire: [Single, Autofire]
  ranges: Weapon Ranges#Rifles|Rifles
  cost: 1,000
  weight: 4.5
  availability: [Restricted]

- name: Sporting Blaster Rifle
  summary: 'Medium rifle: 3d6 energy damage; stun setting, accurate.'
  source: Core Rulebook
  category: Ranged
  group: Rifles
  size: Medium
  damage: 3d6
  damage_type: Energy
  stun: Yes
  rate_of_fire: [Single]
  ranges: Weapon Ranges#Rifles|Rifles
  cost: 800
  weight: 4
  availability: [Licensed]
  text: |
    An accurate weapon.

- name: Ion Rifle
  summary: 'Medium rifle: 3d8 ion damage.'
  source: Core Rulebook
  category: Ranged
  group: Rifles
  size: Medium
  damage: 3d8
  damage_type: Ion
  stun: No
  rate_of_fire: [Single]
  ranges: Weapon Ranges#Rifles|Rifles
  cost: 800
  weight: 3.1
  availability: [Restricted]

- name: Slugthrower Rifle
  summary: 'Medium rifle: 2d8 piercing damage; autofire.'
  source: Core Rulebook
  category: Ranged
  group: Rifles
  size: Medium
  damage: 2d8
  damage_type: Piercing
  stun: No
  rate_of_fire: [Single, Autofire]
  ranges: Weapon Ranges#Rifles|Rifles
  cost: 300
  weight: 4
  availability: [Restricted]

- name: Light Repeating Blaster
  summary: 'Large rifle: 3d8 energy damage; autofire only.'
  source: Core Rulebook
  category: Ranged
  group: Rifles
  size: Large
  damage: 3d8
  damage_type: Energy
  stun: No
  rate_of_fire: [Autofire]
  ranges: Weapon Ranges#Rifles|Rifles
  cost: 1,200
  weight: 6
  availability: [Military]
  text: |
    Fires only on [[Autofire|autofire]], so you can [[Brace|brace]] it.

- name: Heavy Blaster Rifle
  summary: 'Large rifle: 3d10 energy damage; stun setting, autofire, inaccurate.'
  source: Core Rulebook
  category: Ranged
  group: Rifles
  size: Large
  damage: 3d10
  damage_type: Energy
  stun: Yes
  rate_of_fire: [Single, Autofire]
  ranges: Weapon Ranges#Rifles|Rifles
  cost: 2,000
  weight: 6
  availability: [Military]
  text: |
    An inaccurate weapon.

- name: Grenade Launcher
  summary: Medium heavy weapon that fires grenades; the grenade sets the damage.
  source: Core Rulebook
  category: Ranged
  group: Heavy weapons
  size: Medium
  damage: by grenade
  damage_type: By grenade
  stun: By grenade
  rate_of_fire: [Single]
  cost: 500
  weight: 5
  availability: [Military]
  text: |
    - An inaccurate weapon.
    - Makes an [[Area Attacks|area attack]].

- name: Heavy Repeating Blaster
  summary: 'Large heavy weapon: 3d10 energy damage; autofire only.'
  source: Core Rulebook
  category: Ranged
  group: Heavy weapons
  size: Large
  damage: 3d10
  damage_type: Energy
  stun: No
  rate_of_fire: [Autofire]
  ranges: Weapon Ranges#Heavy weapons|Heavy weapons
  cost: 4,000
  weight: 12
  availability: [Military]
  text: |
    Fires only on [[Autofire|autofire]], so you can [[Brace|brace]] it.

- name: Blaster Cannon
  summary: 'Large heavy weapon: 3d12 energy damage; inaccurate.'
  source: Core Rulebook
  category: Ranged
  group: Heavy weapons
  size: Large
  damage: 3d12
  damage_type: Energy
  stun: No
  rate_of_fire: [Single]
  ranges: Weapon Ranges#Heavy weapons|Heavy weapons
  cost: 3,000
  weight: 18
  availability: [Military]
  text: |
    - An inaccurate weapon.
    - Makes an [[Area Attacks|area attack]] (splash).

- name: Missile Launcher
  summary: 'Large heavy weapon: 6d6 slashing damage in a 2-square burst.'
  source: Core Rulebook
  category: Ranged
  group: Heavy weapons
  size: Large
  damage: 6d6
  damage_type: Slashing
  stun: No
  rate_of_fire: [Single]
  ranges: Weapon Ranges#Heavy weapons|Heavy weapons
  cost: 1,500
  weight: 10
  availability: [Military]
  text: |
    Affects a 2-square burst. See [[Area Attacks]].

- name: E-Web Repeating Blaster
  summary: 'Huge heavy weapon: 3d12 energy damage; autofire only.'
  aliases: [E-Web]
  source: Core Rulebook
  category: Ranged
  group: Heavy weapons
  size: Huge
  damage: 3d12
  damage_type: Energy
  stun: No
  rate_of_fire: [Autofire]
  ranges: Weapon Ranges#Heavy weapons|Heavy weapons
  cost: 8,000
  weight: 38
  availability: [Military]
  text: |
    - Counts as Large when on a tripod.
    - Fires only on [[Autofire|autofire]], so you can [[Brace|brace]] it.

- name: Flamethrower
  summary: 'Medium exotic ranged weapon: 3d6 fire damage in a 6-square cone.'
  source: Core Rulebook
  category: Ranged
  group: Exotic weapons
  size: Medium
  damage: 3d6
  damage_type: Fire
  stun: No
  rate_of_fire: [Single]
  cost: 1,000
  weight: 7
  availability: [Military]
  text: |
    Affects a 6-square cone. See [[Area Attacks]].

- name: Bowcaster
  summary: 'Large exotic ranged weapon: 3d10 energy and piercing damage; accurate.'
  source: Core Rulebook
  category: Ranged
  group: Exotic weapons
  size: Large
  damage: 3d10
  damage_type: Energy and piercing
  stun: No
  rate_of_fire: [Single]
  ranges: Weapon Ranges#Rifles|Rifles
  cost: 1,500
  weight: 8
  availability: [Licensed, Rare]
  text: |
    - An accurate weapon.
    - Uses the [[Weapon Ranges|ranges]] of a rifle.
    - Quarrels come in quivers of 10, which cost 50 credits and weigh 1 kg.

- name: Energy Ball
  summary: 'Tiny thrown weapon: 2d8 energy damage.'
  source: Core Rulebook
  category: Ranged
  group: Simple weapons
  size: Tiny
  damage: 2d8
  damage_type: Energy
  stun: No
  rate_of_fire: [Single]
  ranges: Weapon Ranges#Thrown weapons|Thrown weapons
  cost: 20
  weight: 0.25
  availability: [Licensed]
  text: |
    - A thrown weapon.
    - Can also be hurled with an [[Atlatl]] or a [[Cesta]].

- name: Frag Grenade
  summary: 'Tiny thrown weapon: 4d6 slashing damage in a 2-square burst.'
  aliases: [Fragmentation Grenade]
  source: Core Rulebook
  category: Ranged
  group: Simple weapons
  size: Tiny
  damage: 4d6
  damage_type: Slashing
  stun: No
  rate_of_fire: [Single]
  ranges: Weapon Ranges#Thrown weapons|Thrown weapons
  cost: 200
  weight: 0.5
  availability: [Military]
  text: |
    - A thrown weapon.
    - Affects a 2-square burst. See [[Area Attacks]].

- name: Ion Grenade
  summary: 'Tiny thrown weapon: 4d6 ion damage in a 2-square burst.'
  source: Core Rulebook
  category: Ranged
  group: Simple weapons
  size: Tiny
  damage: 4d6
  damage_type: Ion
  stun: No
  rate_of_fire: [Single]
  ranges: Weapon Ranges#Thrown weapons|Thrown weapons
  cost: 250
  weight: 0.5
  availability: [Restricted]
  text: |
    - A thrown weapon.
    - Affects a 2-square burst. See [[Area Attacks]].

- name: Stun Grenade
  summary: 'Tiny thrown weapon: 4d6 stun damage in a 2-square burst.'
  source: Core Rulebook
  category: Ranged
  group: Simple weapons
  size: Tiny
  damage: 4d6
  damage_type: Energy
  stun: Stun only
  rate_of_fire: [Single]
  ranges: Weapon Ranges#Thrown weapons|Thrown weapons
  cost: 250
  weight: 0.5
  availability: [Restricted]
  text: |
    - A thrown weapon.
    - Affects a 2-square burst. See [[Area Attacks]].

- name: Thermal Detonator
  summary: 'Tiny thrown weapon: 8d6 energy damage in a 4-square burst; inaccurate.'
  source: Core Rulebook
  category: Ranged
  group: Simple weapons
  size: Tiny
  damage: 8d6
  damage_type: Energy
  stun: No
  rate_of_fire: [Single]
  ranges: Weapon Ranges#Thrown weapons|Thrown weapons
  cost: 2,000
  weight: 1
  availability: [Illegal]
  text: |
    - A thrown weapon.
    - An inaccurate weapon.
    - Affects a 4-square burst. See [[Area Attacks]].

- name: Sling
  summary: 'Small simple ranged weapon: 1d4 bludgeoning damage.'
  source: Core Rulebook
  category: Ranged
  group: Simple weapons
  size: Small
  damage: 1d4
  damage_type: Bludgeoning
  stun: No
  rate_of_fire: [Single]
  ranges: Weapon Ranges#Simple weapons|Simple weapons
  cost: 35
  weight: 0.3
  availability: [Common]
  text: |
    Add your Strength modifier to the damage.

- name: Bow
  summary: 'Medium simple ranged weapon: 1d6 piercing damage.'
  source: Core Rulebook
  category: Ranged
  group: Simple weapons
  size: Medium
  damage: 1d6
  damage_type: Piercing
  stun: No
  rate_of_fire: [Single]
  ranges: Weapon Ranges#Simple weapons|Simple weapons
  cost: 300
  weight: 1.4
  availability: [Common]
  text: |
    Add your Strength modifier to the damage.

- name: Net
  summary: Large thrown weapon that grabs at range; escape with Acrobatics DC 15 or Strength DC 20.
  source: Core Rulebook
  category: Ranged
  group: Simple weapons
  size: Large
  stun: No
  rate_of_fire: [Single]
  ranges: Weapon Ranges#Thrown weapons|Thrown weapons
  cost: 25
  weight: 4.5
  availability: [Common]
  text: |
    - A thrown weapon.
    - Makes a [[Grab|grab]] at range.
    - Escaping takes a DC 15 [[Acrobatics]] check or a DC 20 Strength check.

- name: Explosive Charge
  summary: 'Explosive: 10d6 energy damage in a 1-square burst.'
  source: Core Rulebook
  category: Explosive
  damage: 10d6
  damage_type: Energy
  stun: No
  cost: 1,500
  weight: 0.5
  availability: [Restricted]
  note: The data sets behind this reference disagree on the size, so it is left blank.
  text: |
    Affects a 1-square burst. See [[Area Attacks]].

- name: Detonite
  summary: 'Explosive: 5d6 energy damage in a 1-square burst.'
  source: Core Rulebook
  category: Explosive
  damage: 5d6
  damage_type: Energy
  stun: No
  cost: 500
  weight: 0.1
  availability: [Restricted]
  note: The data sets behind this reference disagree on the size, so it is left blank.
  text: |
    - Affects a 1-square burst. See [[Area Attacks]].
    - Needs a [[Timer]].

- name: Sniper Blaster Rifle
  summary: 'Large rifle: 3d10 energy damage; accurate, -5 to attack unless you aim.'
  source: Scum and Villainy
  category: Ranged
  group: Rifles
  size: Large
  damage: 3d10
  damage_type: Energy
  stun: No
  rate_of_fire: [Single]
  ranges: Weapon Ranges#Rifles|Rifles
  cost: 2,000
  weight: 8
  availability: [Military]
  text: |
    - An accurate weapon.
    - You take -5 on the attack roll unless you [[Aim]] first.
