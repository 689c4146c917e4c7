- name: Comlink, Short-Range
  summary: Has a range of 50 km.
  aliases: [Short-Range Comlink]
  source: Core Rulebook
  category: Communications
  cost: 25
  weight: 0.1
  text: |
    Has a range of 50 km.

- name: Comlink, Long-Range
  summary: Has a range of 200 km.
  aliases: [Long-Range Comlink]
  source: Core Rulebook
  category: Communications
  cost: 250
  weight: 1
  text: |
    Has a range of 200 km.

- name: Pocket Scrambler
  summary: Decrypting its messages takes a DC 30 Use Computer check.
  source: Core Rulebook
  category: Communications
  cost: 400
  weight: 0.5
  text: |
    Decrypting its messages takes a DC 30 [[Use Computer]] check.

- name: Vox-Box
  summary: Holds 12 phrases.
  source: Core Rulebook
  category: Communications
  cost: 200
  weight: 0.1
  text: |
    Holds 12 phrases.

- name: Code Cylinder
  summary: 'Computer or storage device: 500 credits, 0.1 kg.'
  source: Core Rulebook
  category: Computers and storage
  cost: 500
  weight: 0.1

- name: Credit Chip
  summary: 'Computer or storage device: 100 credits, 0.1 kg.'
  source: Core Rulebook
  category: Computers and storage
  cost: 100
  weight: 0.1

- name: Datacards, Blank (10)
  summary: 'Computer or storage device: 10 credits, 0.1 kg.'
  aliases: [Blank Datacards]
  source: Core Rulebook
  category: Computers and storage
  cost: 10
  weight: 0.1

- name: Datapad
  summary: 'Computer or storage device: 1,000 credits, 0.5 kg.'
  source: Core Rulebook
  category: Computers and storage
  cost: 1,000
  weight: 0.5

- name: Datapad, Basic
  summary: 'Computer or storage device: 100 credits, 0.3 kg.'
  aliases: [Basic Datapad]
  source: Core Rulebook
  category: Computers and storage
  cost: 100
  weight: 0.3

- name: Holoprojector, Personal
  summary: 'Computer or storage device: 1,000 credits, 0.5 kg.'
  aliases: [Personal Holoprojector]
  source: Core Rulebook
  category: Computers and storage
  cost: 1,000
  weight: 0.5

- name: Portable Computer
  summary: 'Computer or storage device: 5,000 credits, 2 kg.'
  source: Core Rulebook
  category: Computers and storage
  cost: 5,000
  weight: 2

- name: Electrobinoculars
  summary: 'Detection and surveillance gear: 1,000 credits, 1 kg.'
  source: Core Rulebook
  category: Detection and surveillance
  cost: 1,000
  weight: 1

- name: Glow Rod
  summary: Casts light for 3 squares and lasts 6 hours.
  source: Core Rulebook
  category: Detection and surveillance
  cost: 10
  weight: 1
  text: |
    Casts light for 3 squares and lasts 6 hours.

- name: Fusion Lantern
  summary: Casts light for 6 squares and lasts 24 hours.
  source: Core Rulebook
  category: Detection and surveillance
  cost: 25
  weight: 2
  text: |
    Casts light for 6 squares and lasts 24 hours.

- name: Audiorecorder
  summary: 'Detection and surveillance gear: 25 credits, 0.1 kg.'
  source: Core Rulebook
  category: Detection and surveillance
  cost: 25
  weight: 0.1

- name: Holorecorder
  summary: 'Detection and surveillance gear: 100 credits, 0.1 kg.'
  source: Core Rulebook
  category: Detection and surveillance
  cost: 100
  weight: 0.1

- name: Videorecorder
  summary: 'Detection and surveillance gear: 50 credits, 0.1 kg.'
  source: Core Rulebook
  category: Detection and surveillance
  cost: 50
  weight: 0.1

- name: Sensor Pack
  summary: 'Detection and surveillance gear: 1,500 credits, 9 kg.'
  source: Core Rulebook
  category: Detection and surveillance
  cost: 1,500
  weight: 9

- name: Aquata Breather
  summary: Lets you breathe underwater for 2 hours.
  source: Core Rulebook
  category: Life support
  cost: 350
  weight: 0.2
  text: |
    Lets you breathe underwater for 2 hours.

- name: Breath Mask
  summary: 'Life support gear: 200 credits, 2 kg.'
  source: Core Rulebook
  category: Life support
  cost: 200
  weight: 2

- name: Atmosphere Canister/Filter
  summary: 'Life support gear: 25 credits, 1 kg.'
  source: Core Rulebook
  category: Life support
  cost: 25
  weight: 1

- name: Flight Suit
  summary: 'Life support gear: 1,000 credits, 3 kg.'
  source: Core Rulebook
  category: Life support
  cost: 1,000
  weight: 3

- name: Space Suit
  summary: Gives 24 hours of life support and a +2 equipment bonus to Fortitude Defense.
  aliases: [Spacesuit]
  source: Core Rulebook
  category: Life support
  cost: 2,000
  weight: 15
  text: |
    Gives 24 hours of life support and a +2 equipment bonus to Fortitude Defense.

- name: Bacta Tank (empty)
  summary: Holds 300 liters of bacta.
  aliases: [Bacta Tank]
  source: Core Rulebook
  category: Medical
  cost: 100,000
  weight: 500
  text: |
    Holds 300 liters of [[Bacta (1 liter)|bacta]].

- name: Bacta (1 liter)
  summary: 'Medical gear: 100 credits, 2 kg.'
  aliases: [Bacta]
  source: Core Rulebook
  category: Medical
  cost: 100
  weight: 2

- name: Cybernetic Prosthesis
  summary: Costs 1,500 credits, plus 500 for the surgery to fit it.
  source: Core Rulebook
  category: Medical
  cost: 1,500
  text: |
    The surgery to fit it costs another 500 credits.

- name: Medical Kit
  summary: 'Medical gear: 600 credits, 20 kg.'
  aliases: [Medkit]
  source: Core Rulebook
  category: Medical
  cost: 600
  weight: 20

- name: Medpac
  summary: Good for one use. Gives a +2 equipment bonus on a Treat Injury check for first aid.
  aliases: [Medpack]
  source: Core Rulebook
  category: Medical
  cost: 100
  weight: 1
  text: |
    Good for one use. Gives a +2 equipment bonus on a [[Treat Injury]] check for first aid.

- name: Surgery Kit
  summary: 'Medical gear: 1,000 credits, 10 kg.'
  source: Core Rulebook
  category: Medical
  cost: 1,000
  weight: 10

- name: All-Temperature Cloak
  summary: 'Survival gear: 100 credits, 1.5 kg.'
  source: Core Rulebook
  category: Survival
  cost: 100
  weight: 1.5

- name: Chain (3 m)
  summary: 'Survival gear: 25 credits, 2.5 kg.'
  aliases: [Chain]
  source: Core Rulebook
  category: Survival
  cost: 25
  weight: 2.5

- name: Field Kit
  summary: 'Survival gear: 1,000 credits, 10 kg.'
  source: Core Rulebook
  category: Survival
  cost: 1,000
  weight: 10

- name: Jet Pack
  summary: 'Survival gear: 300 credits, 30 kg.'
  aliases: [Jetpack]
  source: Core Rulebook
  category: Survival
  cost: 300
  weight: 30

- name: Liquid Cable Dispenser (15 m)
  summary: 'Survival gear: 10 credits, 0.2 kg.'
  aliases: [Liquid Cable Dispenser]
  source: Core Rulebook
  category: Survival
  cost: 10
  weight: 0.2

- name: Ration Pack
  summary: 'Survival gear: 5 credits, 0.1 kg.'
  source: Core Rulebook
  category: Survival
  cost: 5
  weight: 0.1

- name: Syntherope (45 m)
  summary: 'Survival gear: 20 credits, 2.5 kg.'
  aliases: [Syntherope]
  source: Core Rulebook
  category: Survival
  cost: 20
  weight: 2.5

- name: Binder Cuffs
  summary: Escaping takes a DC 25 Acrobatics check.
  source: Core Rulebook
  category: Tools
  cost: 50
  weight: 0.5
  text: |
    Escaping takes a DC 25 [[Acrobatics]] check.

- name: Energy Cell
  summary: 'Tool: 10 credits, 0 kg.'
  source: Core Rulebook
  category: Tools
  cost: 10
  weight: 0

- name: Fire Extinguisher
  summary: 'Tool: 50 credits, 3 kg.'
  source: Core Rulebook
  category: Tools
  cost: 50
  weight: 3

- name: Mesh Tape
  summary: 'Tool: 5 credits, 0.5 kg.'
  source: Core Rulebook
  category: Tools
  cost: 5
  weight: 0.5

- name: Power Generator
  summary: 'Tool: 750 credits, 15 kg.'
  source: Core Rulebook
  category: Tools
  cost: 750
  weight: 15

- name: Power Pack
  summary: 'Tool: 25 credits, 0.1 kg.'
  source: Core Rulebook
  category: Tools
  cost: 25
  weight: 0.1

- name: Power Recharger
  summary: 'Tool: 100 credits, 1 kg.'
  source: Core Rulebook
  category: Tools
  cost: 100
  weight: 1

- name: Security Kit
  summary: 'Tool: 750 credits, 1 kg.'
  source: Core Rulebook
  category: Tools
  cost: 750
  weight: 1

- name: Timer
  summary: Sets off explosives such as Detonite.
  source: Core Rulebook
  category: Tools
  cost: 250
  weight: 0.1
  text: |
    Sets off explosives such as [[Detonite]].

- name: Tool Kit
  summary: 'Tool: 250 credits, 1 kg.'
  aliases: [Toolkit]
  source: Core Rulebook
  category: Tools
  cost: 250
  weight: 1

- name: Utility Belt
  summary: 'Tool: 500 credits, 4 kg.'
  source: Core Rulebook
  category: Tools
  cost: 500
  weight: 4
  note: The cost and weight are for a stocked belt.

- name: Bandolier
  summary: Has 12 slots.
  source: Core Rulebook
  category: Weapon and armor accessories
  cost: 100
  weight: 2
  text: |
    Has 12 slots.

- name: Helmet Package
  summary: Gives +2 on Perception checks.
  source: Core Rulebook
  category: Weapon and armor accessories
  cost: 4,000
  weight: 1
  text: |
    Gives +2 on [[Perception]] checks.

- name: Holster, Concealed
  summary: 'Weapon or armor accessory: 50 credits, 0.2 kg.'
  aliases: [Concealed Holster]
  source: Core Rulebook
  category: Weapon and armor accessories
  cost: 50
  weight: 0.2

- name: Holster, Hip
  summary: 'Weapon or armor accessory: 25 credits, 0.5 kg.'
  aliases: [Hip Holster]
  source: Core Rulebook
  category: Weapon and armor accessories
  cost: 25
  weight: 0.5

- name: Targeting Scope, Standard
  summary: 'Weapon or armor accessory: 100 credits, 0.2 kg.'
  aliases: [Standard Targeting Scope]
  source: Core Rulebook
  category: Weapon and armor accessories
  cost: 100
  weight: 0.2

- name: Targeting Scope, Enhanced Low-Light
  summary: 'Weapon or armor accessory: 1,000 credits, 1.2 kg.'
  aliases: [Enhanced Low-Light Targeting Scope]
  source: Core Rulebook
  category: Weapon and armor accessories
  cost: 1,000
  weight: 1.2

- name: Miniaturized
  summary: 'Equipment upgrade: 1 upgrade point, 500 credits. Its effect is in Scum and Villainy.'
  source: Scum and Villainy
  category: Equipment upgrades
  cost: 500
  upgrade_points: 1
  text: |
    An equipment upgrade. Its effect is in *Scum and Villainy*.

- name: Spring Loaded
  summary: 'Equipment upgrade: 0 upgrade points, 300 credits. Its effect is in Scum and Villainy.'
  source: Scum and Villainy
  category: Equipment upgrades
  cost: 300
  upgrade_points: 0
  text: |
    An equipment upgrade. Its effect is in *Scum and Villainy*.
