# Saga Edition talents, grouped by talent tree.

- name: Adept Negotiator
  summary: Persuade a foe -1 step down the Condition Track; at the bottom it stops attacking.
  source: Core Rulebook
  class: [Jedi]
  tree: Jedi Consular
  repeatable: no
  text: |
    As a standard action, make a [[Persuasion]] check against a foe's Will Defense. On a success it moves -1 step on the [[Condition Track]].

    - A foe of higher level than you gains +5 to its Will Defense.
    - If it reaches the end of the track, it stops attacking.

- name: Force Persuasion
  source: Core Rulebook
  class: [Jedi]
  tree: Jedi Consular
  requires: [Adept Negotiator]
  repeatable: no
  text: |
    You can roll [[Use the Force]] in place of [[Persuasion]], and you count as trained in Persuasion.

- name: Master Negotiator
  source: Core Rulebook
  class: [Jedi]
  tree: Jedi Consular
  requires: [Adept Negotiator]
  repeatable: no
  text: |
    A success with [[Adept Negotiator]] moves the foe -2 steps in all on the [[Condition Track]].

- name: Skilled Advisor
  summary: As a full-round action, give an ally +5 on their next skill check (+10 with a Force Point).
  source: Core Rulebook
  class: [Jedi]
  tree: Jedi Consular
  repeatable: no
  text: |
    As a full-round action, give an ally +5 on their next skill check.

    - Spend a Force Point to make the bonus +10.

- name: Acrobatic Recovery
  source: Core Rulebook
  class: [Jedi]
  tree: Jedi Guardian
  repeatable: no
  text: |
    When you would be knocked [[Prone Targets|prone]], a DC 20 [[Acrobatics]] check keeps you on your feet.

- name: Battle Meditation
  summary: "Spend a Force Point: you and allies within 6 squares gain +1 on attacks for the encounter."
  source: Core Rulebook
  class: [Jedi]
  tree: Jedi Guardian
  repeatable: no
  text: |
    You and your allies within 6 squares gain a +1 insight bonus on attacks for the rest of the encounter.

    - It takes a full-round action and a Force Point.

- name: Elusive Target
  summary: While you are in melee, ranged attacks against you take a further -5.
  source: Core Rulebook
  class: [Jedi]
  tree: Jedi Guardian
  repeatable: no
  text: |
    While you are in melee, ranged attacks against you take a further -5, on top of the penalty for [[Shooting into Melee|shooting into melee]].

- name: Force Intuition
  source: Core Rulebook
  class: [Jedi]
  tree: Jedi Guardian
  repeatable: no
  text: |
    You can roll [[Use the Force]] in place of [[Initiative]], and you count as trained in Initiative.

- name: Resilience
  autolink: false
  source: Core Rulebook
  class: [Jedi]
  tree: Jedi Guardian
  repeatable: no
  text: |
    As a full-round action, move +2 steps on the [[Condition Track]].

- name: Clear Mind
  source: Core Rulebook
  class: [Jedi]
  tree: Jedi Sentinel
  repeatable: no
  text: |
    You can reroll a [[Use the Force]] check to avoid being detected through the Force, but must keep the second result.

- name: Dark Side Sense
  source: Core Rulebook
  class: [Jedi]
  tree: Jedi Sentinel
  repeatable: no
  text: |
    You can reroll a [[Use the Force]] check to sense someone with a Dark Side Score of 1 or more, but must keep the second result.

- name: Dark Side Scourge
  source: Core Rulebook
  class: [Jedi]
  tree: Jedi Sentinel
  requires: [Dark Side Sense]
  repeatable: no
  text: |
    Add your Charisma modifier (minimum +1) to melee damage against foes with a Dark Side Score of 1 or more.

- name: Force Haze
  summary: Spend a Force Point and make a Use the Force check to hide one creature per class level for up to 1 minute.
  source: Core Rulebook
  class: [Jedi]
  tree: Jedi Sentinel
  requires: [Clear Mind]
  repeatable: no
  text: |
    As a standard action, spend a Force Point to hide a number of creatures equal to your class level.

    - Make a [[Use the Force]] check against each observer's Will Defense. On a success, the hidden creatures have total [[Concealment|concealment]] from that observer.
    - The haze lasts up to 1 minute, and ends if anyone in it attacks.

- name: Resist the Dark Side
  summary: "+5 to all defenses against dark side powers and the powers of dark Force-users."
  source: Core Rulebook
  class: [Jedi]
  tree: Jedi Sentinel
  requires: [Dark Side Sense]
  repeatable: no
  text: |
    You gain a +5 Force bonus to all defenses against dark side powers, and against any power used by a dark Force-user.

- name: Block
  summary: As a reaction, negate a melee attack with your lightsaber and a Use the Force check.
  source: Core Rulebook
  class: [Jedi, Jedi Knight, Sith Apprentice]
  tree: Lightsaber Combat
  repeatable: no
  text: |
    As a reaction, make a [[Use the Force]] check against the roll of a melee attack. Success negates the attack.

    - You need an ignited lightsaber.
    - Each use of Block or [[Deflect]] adds a cumulative -5 to the checks that follow.
    - Spend a Force Point to protect an adjacent ally this way.
  note: This reference does not hold when the cumulative penalty resets. See the Core Rulebook.

- name: Deflect
  summary: As a reaction, negate a ranged attack with your lightsaber and a Use the Force check.
  source: Core Rulebook
  class: [Jedi, Jedi Knight, Sith Apprentice]
  tree: Lightsaber Combat
  repeatable: no
  text: |
    As a reaction, make a [[Use the Force]] check against the roll of a ranged attack. Success negates the attack.

    - You need an ignited lightsaber.
    - Each use of [[Block]] or Deflect adds a cumulative -5 to the checks that follow.
    - Spend a Force Point to protect an adjacent ally this way.
  note: This reference does not hold when the cumulative penalty resets. See the Core Rulebook.

- name: Lightsaber Defense
  summary: As a swift action, gain +1 Reflex Defense until your next turn.
  source: Core Rulebook
  class: [Jedi, Jedi Knight, Sith Apprentice]
  tree: Lightsaber Combat
  repeatable: yes
  text: |
    As a swift action, gain a +1 deflection bonus to Reflex Defense until your next turn.

    - The bonus stacks if you take this talent again, to a maximum of +3.

- name: Lightsaber Throw
  summary: Throw your lightsaber, and call it back from within 6 squares.
  aliases: [Saber Throw]
  source: Core Rulebook
  class: [Jedi, Jedi Knight, Sith Apprentice]
  tree: Lightsaber Combat
  repeatable: no
  text: |
    As a standard action, attack with your lightsaber as a thrown weapon.

    - If it is within 6 squares, you can call it back with a swift action and a DC 20 [[Use the Force]] check.

- name: Redirect Shot
  source: Core Rulebook
  class: [Jedi, Jedi Knight, Sith Apprentice]
  tree: Lightsaber Combat
  requires: [Deflect, BAB +5]
  repeatable: no
  text: |
    Once per round, when you [[Deflect]] a blaster bolt, you can turn it into a [[Ranged Attack|ranged attack]] of your own.

- name: Weapon Specialization (lightsabers)
  source: Core Rulebook
  class: [Jedi, Jedi Knight, Sith Apprentice]
  tree: Lightsaber Combat
  requires: [Weapon Focus (lightsabers)]
  repeatable: no
  text: |
    You deal +2 melee damage with lightsabers.

- name: Presence
  autolink: false
  source: Core Rulebook
  class: [Noble, Crime Lord]
  tree: Influence
  repeatable: no
  text: |
    You can intimidate with [[Persuasion]] as a standard action instead of a full-round action.

- name: Demand Surrender
  summary: Once per encounter, persuade a foe at half hit points or less to surrender.
  source: Core Rulebook
  class: [Noble, Crime Lord]
  tree: Influence
  requires: [Presence]
  repeatable: no
  text: |
    Once per encounter, as a standard action, make a [[Persuasion]] check against a foe's Will Defense. On a success it surrenders.

    - The foe must be at half its hit points or less.
    - A foe of higher level than you gains +5 to its Will Defense.

- name: Weaken Resolve
  summary: When your damage reaches a lower-level foe's threshold, a Persuasion check makes it flee.
  source: Core Rulebook
  class: [Noble, Crime Lord]
  tree: Influence
  requires: [Presence]
  repeatable: no
  text: |
    Once per round, when your damage equals or exceeds a foe's [[Damage Threshold]], make a [[Persuasion]] check against its Will Defense as a free action. On a success it flees.

    - It flees for 1 minute, or until it is wounded.
    - This works only on foes of lower level than you.

- name: Improved Weaken Resolve
  source: Core Rulebook
  class: [Noble, Crime Lord]
  tree: Influence
  requires: [Presence, Weaken Resolve]
  repeatable: no
  text: |
    A foe that flees from your [[Weaken Resolve]] keeps fleeing even if it is wounded.

- name: Bolster Ally
  summary: Move an ally +1 step on the Condition Track, with bonus hit points if they are at half or less.
  source: Core Rulebook
  class: [Noble]
  tree: Inspiration
  repeatable: no
  text: |
    As a standard action, move an ally +1 step on the [[Condition Track]].

    - An ally at half hit points or less also gains bonus hit points equal to their level.
    - Each ally can benefit once per encounter.

- name: Inspire Confidence
  summary: Allies in sight gain +1 on attacks and skill checks for the encounter.
  source: Core Rulebook
  class: [Noble]
  tree: Inspiration
  repeatable: no
  text: |
    As a standard action, give allies in sight a +1 morale bonus on attacks and skill checks for the rest of the encounter.

- name: Inspire Haste
  summary: On their next turn, an ally makes a standard-action skill check as a move action.
  source: Core Rulebook
  class: [Noble]
  tree: Inspiration
  repeatable: no
  text: |
    As a swift action, choose an ally. On their next turn, a skill check that takes a standard action takes them only a move action.

- name: Ignite Fervor
  summary: When you hit, one ally adds their level to the damage of their next attack.
  source: Core Rulebook
  class: [Noble]
  tree: Inspiration
  requires: [Bolster Ally, Inspire Confidence]
  repeatable: no
  text: |
    When you hit with an attack, you can choose one ally as a free action. That ally adds their level to the damage of their next attack.

- name: Inspire Zeal
  source: Core Rulebook
  class: [Noble]
  tree: Inspiration
  requires: [Bolster Ally, Inspire Confidence, Ignite Fervor]
  repeatable: no
  text: |
    When an ally in sight moves a foe down the [[Condition Track]], that foe moves a further -1 step.

- name: Born Leader
  summary: Once per encounter, give allies +1 on attacks while they stay in sight.
  source: Core Rulebook
  class: [Noble, Officer]
  tree: Leadership
  repeatable: no
  text: |
    Once per encounter, as a swift action, give your allies a +1 insight bonus on attacks.

    - An ally keeps the bonus only while in sight.

- name: Coordinate
  summary: Until your next turn, your allies' Aid Another grants an extra +1.
  autolink: false
  source: Core Rulebook
  class: [Noble, Officer]
  tree: Leadership
  repeatable: yes
  text: |
    As a standard action, raise the bonus that your allies grant with [[Aid Another]] by +1 until your next turn.

    - The extra +1 stacks if you take this talent again, to a maximum of +5.

- name: Distant Command
  source: Core Rulebook
  class: [Noble, Officer]
  tree: Leadership
  requires: [Born Leader]
  repeatable: no
  text: |
    Allies keep the bonus from your [[Born Leader]] even when out of sight.

- name: Fearless Leader
  source: Core Rulebook
  class: [Noble, Officer]
  tree: Leadership
  requires: [Born Leader]
  repeatable: no
  text: |
    As a swift action, give your allies a +5 morale bonus to Will Defense against fear for the rest of the encounter.

- name: Rally
  summary: Once per encounter, allies under half hit points gain +2 Reflex, Will and damage.
  autolink: false
  source: Core Rulebook
  class: [Noble, Officer]
  tree: Leadership
  requires: [Born Leader, Distant Command]
  repeatable: no
  text: |
    Once per encounter, as a swift action, rally your allies who are below half their hit points. For the rest of the encounter they gain:

    - a +2 morale bonus to Reflex Defense and Will Defense;
    - +2 damage.

- name: Trust
  autolink: false
  source: Core Rulebook
  class: [Noble, Officer]
  tree: Leadership
  requires: [Born Leader, Coordinate]
  repeatable: no
  text: |
    Give up your standard action to grant an ally an extra standard or move action on their next turn.

- name: Connections
  summary: No license fee or check for equipment worth up to 1,000 credits per level; the black market is cheaper.
  autolink: false
  source: Core Rulebook
  class: [Noble]
  tree: Lineage
  repeatable: no
  text: |
    You need no license fee or check for equipment worth up to your level x 1,000 credits.

    - Your black market price multiplier is reduced by 1.

- name: Educated
  autolink: false
  source: Core Rulebook
  class: [Noble]
  tree: Lineage
  repeatable: no
  text: |
    You can make any Knowledge check untrained.

- name: Spontaneous Skill
  source: Core Rulebook
  class: [Noble]
  tree: Lineage
  requires: [Educated]
  repeatable: yes
  text: |
    Once per day, you can make one check with an untrained skill as if you were trained in it.

- name: Wealth
  autolink: false
  source: Core Rulebook
  class: [Noble]
  tree: Lineage
  repeatable: no
  text: |
    Each time you gain a level, you receive 5,000 credits x your class level.

- name: Fool's Luck
  summary: Spend a Force Point for +1 on attacks, +5 on skills or +1 to defenses for the encounter.
  source: Core Rulebook
  class: [Scoundrel, Gunslinger]
  tree: Fortune
  repeatable: no
  text: |
    As a standard action, spend a Force Point to gain one of these competence bonuses for the rest of the encounter:

    - +1 on attacks;
    - +5 on skill checks;
    - +1 to your defenses.

- name: Fortune's Favor
  source: Core Rulebook
  class: [Scoundrel, Gunslinger]
  tree: Fortune
  repeatable: no
  text: |
    When you score a [[Critical Hits|critical hit]], you gain an extra standard action to use in the same turn.

- name: Gambler
  summary: "+2 on Wisdom checks to gamble."
  autolink: false
  source: Core Rulebook
  class: [Scoundrel, Gunslinger]
  tree: Fortune
  repeatable: yes
  text: |
    You gain a +2 competence bonus on Wisdom checks to gamble.

    - The bonus stacks if you take this talent again.

- name: Knack
  source: Core Rulebook
  class: [Scoundrel, Gunslinger]
  tree: Fortune
  repeatable: yes
  text: |
    Once per day, you can reroll a skill check and keep the better result.

- name: Lucky Shot
  source: Core Rulebook
  class: [Scoundrel, Gunslinger]
  tree: Fortune
  requires: [Knack]
  repeatable: yes
  text: |
    Once per day, you can reroll an attack and keep the better result.

- name: Dastardly Strike
  source: Core Rulebook
  class: [Scoundrel, Bounty Hunter]
  tree: Misfortune
  repeatable: no
  text: |
    When you hit a foe that is denied its Dexterity bonus to Reflex Defense, it moves -1 step on the [[Condition Track]].

- name: Disruptive
  source: Core Rulebook
  class: [Scoundrel, Bounty Hunter]
  tree: Misfortune
  repeatable: no
  text: |
    Spend two swift actions to strip foes in sight of their morale and insight bonuses until your next turn.

- name: Skirmisher
  source: Core Rulebook
  class: [Scoundrel, Bounty Hunter]
  tree: Misfortune
  repeatable: no
  text: |
    If you move at least 2 squares before you attack, you gain +1 on attacks until your next turn.

- name: Sneak Attack
  summary: "+1d6 damage against a foe denied its Dexterity bonus; ranged attacks must be within 6 squares."
  source: Core Rulebook
  class: [Scoundrel, Bounty Hunter]
  tree: Misfortune
  repeatable: yes
  text: |
    You deal +1d6 damage to a foe that is denied its Dexterity bonus to Reflex Defense.

    - With a ranged attack, the foe must be within 6 squares.
    - The extra die stacks if you take this talent again, to a maximum of 10d6.

- name: Walk the Line
  source: Core Rulebook
  class: [Scoundrel, Bounty Hunter]
  tree: Misfortune
  requires: [Disruptive]
  repeatable: no
  text: |
    As a standard action, give foes within 6 squares and in sight -2 to their defenses until your next turn.

- name: Gimmick
  source: Core Rulebook
  class: [Scoundrel]
  tree: Slicer
  repeatable: no
  text: |
    You can issue a routine command with [[Use Computer]] as a swift action.

- name: Master Slicer
  source: Core Rulebook
  class: [Scoundrel]
  tree: Slicer
  requires: [Gimmick]
  repeatable: no
  text: |
    You can reroll a [[Use Computer]] check to Improve Access and keep the better result.

- name: Trace
  autolink: false
  source: Core Rulebook
  class: [Scoundrel]
  tree: Slicer
  repeatable: no
  text: |
    While you have access to a network, you can roll [[Use Computer]] in place of [[Gather Information]].

- name: Hyperdriven
  summary: Once per day aboard a starship, add your class level to one attack, skill check or ability check after rolling.
  source: Core Rulebook
  class: [Scoundrel, Ace Pilot]
  tree: Spacer
  repeatable: no
  text: |
    Once per day, while aboard a starship, add your class level to one attack, skill check or ability check.

    - You can decide after you roll.

- name: Spacehound
  summary: No attack penalty in low or zero gravity, no space sickness, and proficiency with starship weapons.
  source: Core Rulebook
  class: [Scoundrel, Ace Pilot]
  tree: Spacer
  repeatable: no
  text: |
    You take no attack penalty in low or zero gravity.

    - You do not suffer space sickness.
    - You are proficient with starship weapons.

- name: Starship Raider
  source: Core Rulebook
  class: [Scoundrel, Ace Pilot]
  tree: Spacer
  requires: [Spacehound]
  repeatable: no
  text: |
    You gain +1 on attacks while aboard a starship.

- name: Stellar Warrior
  source: Core Rulebook
  class: [Scoundrel, Ace Pilot]
  tree: Spacer
  requires: [Spacehound]
  repeatable: no
  text: |
    When you roll a natural 20 on an attack while aboard a starship, you gain 1 temporary Force Point.

- name: Acute Senses
  source: Core Rulebook
  class: [Scout, Bounty Hunter, Gunslinger]
  tree: Awareness
  repeatable: no
  text: |
    You can reroll a [[Perception]] check, but must keep the second result.

- name: Expert Tracker
  source: Core Rulebook
  class: [Scout, Bounty Hunter, Gunslinger]
  tree: Awareness
  requires: [Acute Senses]
  repeatable: no
  text: |
    You can track ([[Survival]]) at full speed without the -5 penalty.

- name: Improved Initiative
  source: Core Rulebook
  class: [Scout, Bounty Hunter, Gunslinger]
  tree: Awareness
  requires: [Acute Senses]
  repeatable: no
  text: |
    You can reroll an [[Initiative]] check, but must keep the second result.

- name: Keen Shot
  summary: No attack penalty for concealment, unless it is total.
  source: Core Rulebook
  class: [Scout, Bounty Hunter, Gunslinger]
  tree: Awareness
  requires: [Acute Senses]
  repeatable: no
  text: |
    You take no attack penalty for a target's [[Concealment|concealment]].

    - The penalty for total concealment still applies.

- name: Uncanny Dodge I
  summary: Keep your Dexterity bonus to Reflex Defense when flat-footed or against a hidden attacker.
  aliases: [Uncanny Dodge 1]
  source: Core Rulebook
  class: [Scout, Bounty Hunter, Gunslinger]
  tree: Awareness
  requires: [Acute Senses, Improved Initiative]
  repeatable: no
  text: |
    You keep your Dexterity bonus to Reflex Defense when you are flat-footed or your attacker is hidden.

    - You still lose it if you are immobilized.

- name: Uncanny Dodge II
  aliases: [Uncanny Dodge 2]
  source: Core Rulebook
  class: [Scout, Bounty Hunter, Gunslinger]
  tree: Awareness
  requires: [Acute Senses, Improved Initiative, Uncanny Dodge I]
  repeatable: no
  text: |
    You cannot be [[Flanking|flanked]].

- name: Improved Stealth
  source: Core Rulebook
  class: [Scout, Elite Trooper]
  tree: Camouflage
  repeatable: no
  text: |
    You can reroll a [[Stealth]] check, but must keep the second result.

- name: Hidden Movement
  source: Core Rulebook
  class: [Scout, Elite Trooper]
  tree: Camouflage
  requires: [Improved Stealth]
  repeatable: no
  text: |
    You take no penalty on [[Stealth]] checks for moving at full speed.

- name: Total Concealment
  autolink: false
  source: Core Rulebook
  class: [Scout, Elite Trooper]
  tree: Camouflage
  requires: [Hidden Movement, Improved Stealth]
  repeatable: no
  text: |
    Whenever you have [[Concealment|concealment]], it counts as total concealment.

- name: Barter
  autolink: false
  source: Core Rulebook
  class: [Scout]
  tree: Fringer
  repeatable: no
  text: |
    You can reroll a [[Persuasion]] check to Haggle, but must keep the second result.

- name: Fringe Savant
  source: Core Rulebook
  class: [Scout]
  tree: Fringer
  repeatable: no
  text: |
    When you roll a natural 20 on a skill check during an encounter, you gain 1 temporary Force Point.

- name: Jury-Rigger
  source: Core Rulebook
  class: [Scout]
  tree: Fringer
  repeatable: no
  text: |
    You can reroll a [[Mechanics]] check to Jury-Rig, but must keep the second result.

- name: Long Stride
  source: Core Rulebook
  class: [Scout]
  tree: Fringer
  repeatable: no
  text: |
    Your [[Speed|speed]] rises by 2 squares while you wear light armor or none.

- name: Evasion
  source: Core Rulebook
  class: [Scout]
  tree: Survivor
  repeatable: no
  text: |
    You take half damage from an [[Area Attacks|area attack]] that hits you, and none from one that misses.

- name: Extreme Effort
  source: Core Rulebook
  class: [Scout]
  tree: Survivor
  repeatable: no
  text: |
    Spend two swift actions to gain +5 on one Strength check or Strength-based check in the same round.

- name: Sprint
  autolink: false
  source: Core Rulebook
  class: [Scout]
  tree: Survivor
  repeatable: no
  text: |
    When you [[Run]], you move up to 5 times your speed instead of 4 times.

- name: Surefooted
  source: Core Rulebook
  class: [Scout]
  tree: Survivor
  repeatable: no
  text: |
    Difficult terrain costs you no extra movement.

- name: Armored Defense
  summary: In armor, your Reflex Defense uses the higher of your heroic level and the armor bonus.
  source: Core Rulebook
  class: [Soldier, Jedi Knight, Sith Apprentice]
  tree: Armor Specialist
  repeatable: no
  text: |
    Your Reflex Defense uses your heroic level or your armor bonus, whichever is higher.

    - You must be proficient with the armor you wear.

- name: Armor Mastery
  summary: Your armor's maximum Dexterity bonus rises by 1.
  source: Core Rulebook
  class: [Soldier, Jedi Knight, Sith Apprentice]
  tree: Armor Specialist
  requires: [Armored Defense]
  repeatable: no
  text: |
    The maximum Dexterity bonus of your armor rises by 1.

    - You must be proficient with the armor.

- name: Improved Armored Defense
  summary: Reflex Defense uses heroic level + half your armor bonus, or the armor bonus if higher.
  source: Core Rulebook
  class: [Soldier, Jedi Knight, Sith Apprentice]
  tree: Armor Specialist
  requires: [Armored Defense]
  repeatable: no
  text: |
    Your Reflex Defense uses the higher of two values: your heroic level plus half your armor bonus, or your full armor bonus.

    - You must be proficient with the armor you wear.

- name: Juggernaut
  source: Core Rulebook
  class: [Soldier, Jedi Knight, Sith Apprentice]
  tree: Armor Specialist
  requires: [Armored Defense]
  repeatable: no
  text: |
    Armor that you are proficient with does not reduce your [[Speed|speed]] or how far you can [[Run]].

- name: Second Skin
  summary: Your armor's Reflex and Fortitude bonuses each rise by 1.
  source: Core Rulebook
  class: [Soldier, Jedi Knight, Sith Apprentice]
  tree: Armor Specialist
  requires: [Armored Defense]
  repeatable: no
  text: |
    Your armor's bonuses to Reflex Defense and Fortitude Defense each rise by 1.

    - You must be proficient with the armor.

- name: Expert Grappler
  source: Core Rulebook
  class: [Soldier]
  tree: Brawler
  repeatable: no
  text: |
    You gain a +2 competence bonus on [[Grapple|grapple]] attacks.

- name: Gun Club
  summary: Swing a ranged weapon as a club without the -5 penalty.
  source: Core Rulebook
  class: [Soldier]
  tree: Brawler
  repeatable: no
  text: |
    You can use a ranged weapon as a club without the -5 penalty.

    - A rifle with a bayonet counts as a double weapon for you.

- name: Melee Smash
  source: Core Rulebook
  class: [Soldier]
  tree: Brawler
  repeatable: no
  text: |
    You deal +1 damage with melee attacks.

- name: Stunning Strike
  source: Core Rulebook
  class: [Soldier]
  tree: Brawler
  requires: [Melee Smash]
  repeatable: no
  text: |
    When your melee damage equals or exceeds a foe's [[Damage Threshold]], it moves a further -1 step on the [[Condition Track]].

- name: Unbalance Opponent
  summary: One chosen foe adds no Strength bonus to its attack rolls against you.
  source: Core Rulebook
  class: [Soldier]
  tree: Brawler
  requires: [Expert Grappler]
  repeatable: no
  text: |
    Choose one foe. It does not add its Strength bonus to attack rolls against you.

    - It must be within one size category of you.

- name: Battle Analysis
  summary: With a DC 15 Knowledge (tactics) check, learn who in sight is at half hit points or less.
  source: Core Rulebook
  class: [Soldier, Elite Trooper, Officer]
  tree: Commando
  repeatable: no
  text: |
    As a swift action, make a DC 15 [[Knowledge (tactics)]] check. On a success you learn who in sight is at half hit points or less.

- name: Cover Fire
  source: Core Rulebook
  class: [Soldier, Elite Trooper, Officer]
  tree: Commando
  requires: [Battle Analysis]
  repeatable: no
  text: |
    When you attack with a pistol or rifle, allies within 6 squares gain +1 to Reflex Defense until your next turn.

- name: Demolitionist
  summary: Explosives that you place deal +2 dice of damage.
  source: Core Rulebook
  class: [Soldier, Elite Trooper, Officer]
  tree: Commando
  repeatable: yes
  text: |
    Explosives that you place deal +2 dice of damage.

    - The extra dice stack if you take this talent again.

- name: Draw Fire
  summary: Persuade foes not to attack others within 6 squares of you for a round.
  source: Core Rulebook
  class: [Soldier, Elite Trooper, Officer]
  tree: Commando
  repeatable: no
  text: |
    As a swift action, make a [[Persuasion]] check against each foe's Will Defense. On a success, that foe cannot attack anyone else within 6 squares of you until your next turn.

    - This has no effect if you have [[Cover|cover]].
  note: |
    Community references disagree on this talent. One protects others within 6 squares, as shown here; another lets the foes attack only you. Check the book.

- name: Harm's Way
  summary: Take the attacks aimed at one adjacent ally until your next turn.
  source: Core Rulebook
  class: [Soldier, Elite Trooper, Officer]
  tree: Commando
  requires: ["Trained in [[Initiative]]"]
  repeatable: no
  text: |
    Once per round, as a swift action, choose one adjacent ally. Until your next turn, attacks on that ally go to you instead.

- name: Indomitable
  summary: Once per day, move +5 steps on the Condition Track as a swift action.
  source: Core Rulebook
  class: [Soldier, Elite Trooper, Officer]
  tree: Commando
  repeatable: yes
  text: |
    Once per day, as a swift action, move +5 steps on the [[Condition Track]].

    - Persistent conditions remain.

- name: Tough as Nails
  source: Core Rulebook
  class: [Soldier, Elite Trooper, Officer]
  tree: Commando
  repeatable: no
  text: |
    You can catch one more [[Second Wind]] per day.

- name: Devastating Attack
  summary: With a chosen weapon group, treat the foe's Damage Threshold as 5 lower.
  source: Core Rulebook
  class: [Soldier]
  tree: Weapon Specialist
  repeatable: yes
  text: |
    Choose a weapon group that you are proficient with. Against your attacks with it, a foe's [[Damage Threshold]] counts as 5 lower.

- name: Penetrating Attack
  summary: With a chosen weapon group, treat the foe's damage reduction as 5 lower.
  source: Core Rulebook
  class: [Soldier]
  tree: Weapon Specialist
  requires: [Weapon Focus]
  repeatable: yes
  text: |
    Choose a weapon group. Against your attacks with it, a foe's damage reduction counts as 5 lower.

- name: Weapon Specialization
  source: Core Rulebook
  class: [Soldier]
  tree: Weapon Specialist
  requires: [Weapon Focus]
  repeatable: yes
  text: |
    You deal +2 damage with one weapon group of your choice.

- name: Disciplined Strike
  source: Core Rulebook
  class: [Any]
  tree: Alter
  requires: [Force Sensitivity]
  repeatable: no
  text: |
    When you use an area Force power, you can spare a number of targets equal to your Wisdom modifier (minimum 1).

- name: Telekinetic Power
  source: Core Rulebook
  class: [Any]
  tree: Alter
  requires: [Force Sensitivity]
  repeatable: no
  text: |
    When you roll a natural 20 to use a telekinetic power, you get a free second use of it.

- name: Telekinetic Savant
  source: Core Rulebook
  class: [Any]
  tree: Alter
  requires: [Force Sensitivity]
  repeatable: yes
  text: |
    Once per encounter, as a swift action, regain one spent telekinetic power.

- name: Damage Reduction 10
  autolink: false
  source: Core Rulebook
  class: [Any]
  tree: Control
  requires: [Force Sensitivity]
  repeatable: no
  text: |
    As a standard action, spend a Force Point to gain damage reduction 10 for 1 minute.

- name: Equilibrium
  summary: Spend a Force Point to clear debilitating conditions and return to normal on the Condition Track.
  source: Core Rulebook
  class: [Any]
  tree: Control
  requires: [Force Sensitivity]
  repeatable: no
  text: |
    As a swift action, spend a Force Point to clear your debilitating conditions and return to normal on the [[Condition Track]].

- name: Force Focus
  source: Core Rulebook
  class: [Any]
  tree: Control
  requires: [Force Sensitivity]
  repeatable: no
  text: |
    As a full-round action, make a DC 15 [[Use the Force]] check to regain one spent Force power.

- name: Force Recovery
  source: Core Rulebook
  class: [Any]
  tree: Control
  requires: [Force Sensitivity, Equilibrium]
  repeatable: no
  text: |
    When you catch a [[Second Wind]], you regain an extra 1d6 hit points for each Force Point you have, up to 10d6.

- name: Power of the Dark Side
  summary: When you spend a Force Point on an attack, roll an extra die and keep the best. Your Dark Side Score rises by 1.
  source: Core Rulebook
  class: [Any]
  tree: Dark Side
  requires: [Force Sensitivity, Dark Side Score 1+]
  repeatable: no
  text: |
    When you spend a Force Point on an attack, you can roll an extra die and keep the best.

    - Doing so raises your Dark Side Score by 1.

- name: Dark Presence
  summary: You and allies within 6 squares gain +1 to defenses for the encounter.
  source: Core Rulebook
  class: [Any]
  tree: Dark Side
  requires: [Force Sensitivity, Dark Side Score 1+, Cha 13, Power of the Dark Side]
  repeatable: no
  text: |
    As a standard action, give yourself and your allies within 6 squares a +1 Force bonus to defenses for the rest of the encounter.

- name: Revenge
  summary: "+2 on attacks and damage for the encounter when an ally of your level or higher falls in sight."
  autolink: false
  source: Core Rulebook
  class: [Any]
  tree: Dark Side
  requires: [Force Sensitivity, Dark Side Score 1+, Dark Presence, Power of the Dark Side]
  repeatable: no
  text: |
    When an ally of your level or higher falls within your sight, you gain a +2 Force bonus on attacks and damage for the rest of the encounter.

- name: Swift Power
  source: Core Rulebook
  class: [Any]
  tree: Dark Side
  requires: [Force Sensitivity, Dark Side Score 1+, Power of the Dark Side]
  repeatable: no
  text: |
    Once per day, a Force power that takes a standard or move action takes you only a swift action.

- name: Force Perception
  summary: Roll Use the Force in place of Perception to avoid surprise, notice targets, or sense deception or influence.
  source: Core Rulebook
  class: [Any]
  tree: Sense
  requires: [Force Sensitivity]
  repeatable: no
  text: |
    You can roll [[Use the Force]] in place of [[Perception]] to avoid surprise, notice targets, sense deception or sense influence.

    - You count as trained in Perception.

- name: Force Pilot
  source: Core Rulebook
  class: [Any]
  tree: Sense
  requires: [Force Sensitivity]
  repeatable: no
  text: |
    You can roll [[Use the Force]] in place of [[Pilot]], and you count as trained in Pilot.

- name: Foresight
  summary: Spend a Force Point to reroll Initiative and keep the better result.
  source: Core Rulebook
  class: [Any]
  tree: Sense
  requires: [Force Sensitivity, Force Perception]
  repeatable: no
  text: |
    Spend a Force Point to reroll an [[Initiative]] check and keep the better result.

    - On a natural 20, you get the Force Point back.

- name: Gauge Force Potential
  summary: Learn whether a creature is Force-sensitive, and how many powers and Force Points it has.
  source: Core Rulebook
  class: [Any]
  tree: Sense
  requires: [Force Sensitivity, Force Perception]
  repeatable: no
  text: |
    As a standard action, make a [[Use the Force]] check against a creature's Will Defense. On a success you learn:

    - whether it has [[Force Sensitivity]];
    - how many Force powers it has;
    - how many Force Points it has.

- name: Visions
  summary: Spend a Force Point to turn Farseeing to the past or future, up to 1 year per level.
  autolink: false
  source: Core Rulebook
  class: [Any]
  tree: Sense
  requires: [Force Sensitivity, Force Perception, Farseeing]
  repeatable: no
  text: |
    As a swift action, spend a Force Point to look into the past or the future with [[Farseeing]].

    - You can see up to 1 year away per level.

- name: Adept Spellcaster
  summary: Use a power as a full-round action to reroll its check; keep the second result.
  source: Core Rulebook
  class: [Any]
  tree: Dathomiri Witch
  requires: [Force Sensitivity, Member of the Dathomiri Witch tradition]
  repeatable: no
  text: |
    If you take a full-round action to use a Force power, you can reroll the [[Use the Force]] check, but must keep the second result.

- name: Charm Beast
  summary: Roll Use the Force in place of Persuasion on wild creatures of Intelligence 2 or less.
  source: Core Rulebook
  class: [Any]
  tree: Dathomiri Witch
  requires: [Force Sensitivity, Member of the Dathomiri Witch tradition]
  repeatable: no
  text: |
    You can roll [[Use the Force]] in place of [[Persuasion]] against a wild creature with an Intelligence of 2 or less.

    - You do not take the -5 language penalty.

- name: Command Beast
  summary: An indifferent or friendly beast counts as tame for you, and can be ridden if larger.
  source: Core Rulebook
  class: [Any]
  tree: Dathomiri Witch
  requires: [Force Sensitivity, Member of the Dathomiri Witch tradition, Charm Beast]
  repeatable: no
  text: |
    A beast that is indifferent or friendly counts as tame for you.

    - It can serve as your mount if it is at least one size larger than you.

- name: Flight
  autolink: false
  source: Core Rulebook
  class: [Any]
  tree: Dathomiri Witch
  requires: [Force Sensitivity, Member of the Dathomiri Witch tradition, Adept Spellcaster]
  repeatable: no
  text: |
    As a swift action, spend a Force Point to fly at your base speed until your next turn.

- name: Attune Armor
  summary: Spend a Force Point to give your armor a permanent +2 armor bonus and +1 maximum Dexterity bonus.
  source: Core Rulebook
  class: [Any]
  tree: Jensaarai Defender
  requires: [Force Sensitivity, Member of the Jensaarai tradition]
  repeatable: no
  text: |
    As a full-round action, spend a Force Point to improve your own armor permanently:

    - its armor bonus rises by 2;
    - its maximum Dexterity bonus rises by 1.

- name: Force Cloak
  summary: Cut yourself off from electronic sensors and communications.
  source: Core Rulebook
  class: [Any]
  tree: Jensaarai Defender
  requires: [Force Sensitivity, Member of the Jensaarai tradition]
  repeatable: no
  text: |
    As a swift action, cloak yourself in a way that blocks electronic sensors and communications.

    - Maintaining the cloak takes a standard action.

- name: Force Cloak Mastery
  source: Core Rulebook
  class: [Any]
  tree: Jensaarai Defender
  requires: [Force Sensitivity, Member of the Jensaarai tradition, Force Cloak]
  repeatable: no
  text: |
    Your [[Force Cloak]] can cover a number of creatures equal to your level.

- name: Linked Defense
  summary: Trade up to 5 points of your attack bonus for as much Reflex Defense for an ally.
  source: Core Rulebook
  class: [Any]
  tree: Jensaarai Defender
  requires: [Force Sensitivity, Member of the Jensaarai tradition]
  repeatable: no
  text: |
    As a swift action, take a penalty on your attacks to give an ally in sight an equal Force bonus to Reflex Defense until your next turn.

    - The amount cannot exceed 5 or your base attack bonus, whichever is lower.

- name: Elusive Dogfighter
  source: Core Rulebook
  class: [Ace Pilot]
  tree: Expert Pilot
  repeatable: no
  text: |
    When you win the opposed [[Pilot]] check in a dogfight, enemy pilots take -10 on attacks.

- name: Full Throttle
  summary: Take 10 to increase vehicle speed; all-out movement is 5 times your vehicle's speed.
  source: Core Rulebook
  class: [Ace Pilot]
  tree: Expert Pilot
  repeatable: no
  text: |
    You can take 10 on [[Pilot]] checks to Increase Vehicle Speed.

    - With all-out movement, your vehicle moves 5 times its speed.

- name: Vehicular Evasion
  summary: Your moving vehicle takes half damage from area attacks that hit, and none from a miss.
  source: Core Rulebook
  class: [Ace Pilot]
  tree: Expert Pilot
  repeatable: no
  text: |
    While it is moving, your vehicle takes half damage from an [[Area Attacks|area attack]] that hits, and none from one that misses.

- name: Juke
  source: Core Rulebook
  class: [Ace Pilot]
  tree: Expert Pilot
  requires: [Vehicular Evasion]
  repeatable: no
  text: |
    While you fly defensively, you can use [[Vehicular Combat]] one more time per round.

- name: Keep It Together
  summary: Once per encounter, your vehicle ignores the Condition Track step for damage that reaches its threshold.
  source: Core Rulebook
  class: [Ace Pilot]
  tree: Expert Pilot
  repeatable: no
  text: |
    Once per encounter, when damage equals or exceeds your vehicle's [[Damage Threshold]], the vehicle does not move down the [[Condition Track]] for it.

- name: Relentless Pursuit
  source: Core Rulebook
  class: [Ace Pilot]
  tree: Expert Pilot
  repeatable: no
  text: |
    When you start a dogfight, roll your [[Pilot]] check twice and keep the better result.

- name: Expert Gunner
  source: Core Rulebook
  class: [Ace Pilot]
  tree: Gunner
  repeatable: no
  text: |
    You gain +1 on attacks with vehicle weapons.

- name: Dogfight Gunner
  source: Core Rulebook
  class: [Ace Pilot]
  tree: Gunner
  requires: [Expert Gunner]
  repeatable: no
  text: |
    When you are not the pilot, you do not take the penalty for attacking in a dogfight.

- name: Quick Trigger
  source: Core Rulebook
  class: [Ace Pilot]
  tree: Gunner
  requires: [Expert Gunner]
  repeatable: no
  text: |
    You can make an [[Attack of Opportunity|attack of opportunity]] against a vehicle that leaves your square or an adjacent one.

- name: System Hit
  source: Core Rulebook
  class: [Ace Pilot]
  tree: Gunner
  requires: [Expert Gunner]
  repeatable: no
  text: |
    When your damage equals or exceeds a vehicle's [[Damage Threshold]], it moves a further -1 step on the [[Condition Track]].

- name: Hunter's Mark
  source: Core Rulebook
  class: [Bounty Hunter]
  tree: Bounty Hunter
  repeatable: no
  text: |
    When you [[Aim]] and your ranged attack deals damage, the target moves -1 step on the [[Condition Track]].

- name: Hunter's Target
  summary: Once per encounter, pick a foe and add your class level to damage against it.
  source: Core Rulebook
  class: [Bounty Hunter]
  tree: Bounty Hunter
  requires: [Hunter's Mark]
  repeatable: no
  text: |
    Once per encounter, as a free action, choose one foe. For the rest of the encounter, add your class level to your damage against it.

- name: Notorious
  slug: notorious-bounty-hunter
  autolink: false
  source: Core Rulebook
  class: [Bounty Hunter]
  tree: Bounty Hunter
  repeatable: no
  text: |
    While you are not in disguise, you can reroll a [[Persuasion]] check to Intimidate and keep the better result.

- name: Nowhere to Hide
  source: Core Rulebook
  class: [Bounty Hunter]
  tree: Bounty Hunter
  repeatable: no
  text: |
    You can reroll a [[Gather Information]] check to locate a person, but must keep the second result.

- name: Relentless
  autolink: false
  source: Core Rulebook
  class: [Bounty Hunter]
  tree: Bounty Hunter
  requires: [Hunter's Mark, Hunter's Target]
  repeatable: no
  text: |
    The foe you chose with [[Hunter's Target]] cannot move you along the [[Condition Track]].

- name: Ruthless Negotiator
  source: Core Rulebook
  class: [Bounty Hunter]
  tree: Bounty Hunter
  requires: [talents/notorious-bounty-hunter]
  repeatable: no
  text: |
    You can reroll a [[Persuasion]] check to haggle over a bounty and keep the better result.

- name: Inspire Fear I
  summary: Foes of your level or lower take -1 on attacks, opposed checks and Use the Force against you.
  aliases: [Inspire Fear 1]
  source: Core Rulebook
  class: [Crime Lord]
  tree: Infamy
  repeatable: no
  text: |
    Foes of your level or lower take -1 on attacks, opposed checks and [[Use the Force]] checks against you.

    - This is a fear effect.

- name: Inspire Fear II
  aliases: [Inspire Fear 2]
  source: Core Rulebook
  class: [Crime Lord]
  tree: Infamy
  requires: [Inspire Fear I]
  repeatable: no
  text: |
    The penalty from [[Inspire Fear I]] becomes -2.

- name: Inspire Fear III
  aliases: [Inspire Fear 3]
  source: Core Rulebook
  class: [Crime Lord]
  tree: Infamy
  requires: [Inspire Fear I, Inspire Fear II]
  repeatable: no
  text: |
    The penalty from [[Inspire Fear I]] becomes -5.

- name: Notorious
  slug: notorious-infamy
  autolink: false
  source: Core Rulebook
  class: [Crime Lord]
  tree: Infamy
  repeatable: no
  text: |
    While you are not in disguise, you can reroll a [[Persuasion]] check to Intimidate and keep the better result.

- name: Shared Notoriety
  source: Core Rulebook
  class: [Crime Lord]
  tree: Infamy
  requires: [talents/notorious-infamy]
  repeatable: no
  text: |
    Your minions can reroll a [[Persuasion]] check to Intimidate, but must keep the second result.

- name: Attract Minion
  source: Core Rulebook
  class: [Crime Lord]
  tree: Mastermind
  repeatable: yes
  text: |
    You gain one nonheroic minion whose level is 3/4 of your own.

- name: Impel Ally I
  summary: As a swift action, let an ally move their speed at once.
  aliases: [Impel Ally 1]
  source: Core Rulebook
  class: [Crime Lord]
  tree: Mastermind
  repeatable: no
  text: |
    As a swift action, let an ally move up to their [[Speed|speed]] at once.

    - You can do this up to 3 times per turn.

- name: Impel Ally II
  aliases: [Impel Ally 2]
  source: Core Rulebook
  class: [Crime Lord]
  tree: Mastermind
  requires: [Impel Ally I]
  repeatable: no
  text: |
    Spend two swift actions to let an ally take a standard or move action at once.

- name: Controlled Burst
  summary: Autofire and Burst Fire cost only -2 to attack, or nothing if you brace.
  source: Core Rulebook
  class: [Elite Trooper]
  tree: Weapon Master
  repeatable: no
  text: |
    Your attack penalty for [[Autofire]] or [[Burst Fire]] is only -2.

    - If you [[Brace]], the penalty is 0.

- name: Exotic Weapon Mastery
  source: Core Rulebook
  class: [Elite Trooper]
  tree: Weapon Master
  repeatable: no
  text: |
    You are proficient with all exotic weapons.

- name: Greater Weapon Focus
  source: Core Rulebook
  class: [Elite Trooper]
  tree: Weapon Master
  requires: [Weapon Focus]
  repeatable: yes
  text: |
    You gain a further +1 on attacks with one chosen weapon group, on top of [[Weapon Focus]].

- name: Greater Devastating Attack
  summary: With a chosen weapon group, treat the foe's Damage Threshold as 10 lower.
  source: Core Rulebook
  class: [Elite Trooper]
  tree: Weapon Master
  requires: [Greater Weapon Focus, Devastating Attack, Weapon Focus]
  repeatable: yes
  text: |
    Choose a weapon group. Against your attacks with it, a foe's [[Damage Threshold]] counts as 10 lower in all, [[Devastating Attack]] included.

- name: Greater Penetrating Attack
  summary: With a chosen weapon group, treat the foe's damage reduction as 10 lower.
  source: Core Rulebook
  class: [Elite Trooper]
  tree: Weapon Master
  requires: [Greater Weapon Focus, Penetrating Attack, Weapon Focus]
  repeatable: yes
  text: |
    Choose a weapon group. Against your attacks with it, a foe's damage reduction counts as 10 lower in all, [[Penetrating Attack]] included.

- name: Greater Weapon Specialization
  source: Core Rulebook
  class: [Elite Trooper]
  tree: Weapon Master
  requires: [Greater Weapon Focus, Weapon Focus, Weapon Specialization]
  repeatable: yes
  text: |
    You deal a further +2 damage with one chosen weapon group, on top of [[Weapon Specialization]].

- name: Multiattack Proficiency (heavy weapons)
  summary: Full attack penalties with heavy weapons shrink by 2.
  source: Core Rulebook
  class: [Elite Trooper]
  tree: Weapon Master
  repeatable: yes
  text: |
    When you make a [[Full Attack]] with heavy weapons, your attack penalty shrinks by 2.

    - The reduction stacks if you take this talent again.

- name: Multiattack Proficiency (rifles)
  summary: Full attack penalties with rifles shrink by 2.
  source: Core Rulebook
  class: [Elite Trooper]
  tree: Weapon Master
  repeatable: yes
  text: |
    When you make a [[Full Attack]] with rifles, your attack penalty shrinks by 2.

    - The reduction stacks if you take this talent again.

- name: Channel Aggression
  summary: Spend a Force Point for +1d6 damage per class level against a foe flanked or denied its Dexterity bonus.
  source: Core Rulebook
  class: [Force Adept]
  tree: Dark Side Devotee
  repeatable: no
  text: |
    When you hit a foe that is [[Flanking|flanked]] or denied its Dexterity bonus to Reflex Defense, you can spend a Force Point to deal +1d6 damage per class level.

    - The maximum is 10d6.

- name: Channel Anger
  summary: Spend a Force Point to rage for +2 on melee attacks and damage, then move -1 step on the Condition Track.
  source: Core Rulebook
  class: [Force Adept]
  tree: Dark Side Devotee
  requires: [Channel Aggression]
  repeatable: no
  text: |
    As a swift action, spend a Force Point to gain a +2 rage bonus on melee attacks and melee damage.

    - It lasts a number of rounds equal to 5 + your Constitution modifier.
    - When it ends, you move -1 step on the [[Condition Track]].

- name: Crippling Strike
  source: Core Rulebook
  class: [Force Adept]
  tree: Dark Side Devotee
  requires: [Channel Aggression]
  repeatable: no
  text: |
    When you score a [[Critical Hits|critical hit]], you can spend a Force Point to halve the foe's speed until it is back at full hit points.

- name: Embrace the Dark Side
  summary: Reroll checks for dark side powers, keeping the second result; you lose light side powers.
  source: Core Rulebook
  class: [Force Adept]
  tree: Dark Side Devotee
  requires: [Channel Aggression, Channel Anger]
  repeatable: no
  text: |
    You can reroll a [[Use the Force]] check for a dark side power, but must keep the second result.

    - You can no longer use light side powers.

- name: Force Power Adept
  summary: Spend a Force Point to roll twice for one chosen power and keep the better result.
  source: Core Rulebook
  class: [Force Adept, Force Disciple]
  tree: Force Adept
  repeatable: yes
  text: |
    Choose one Force power. When you use it, you can spend a Force Point to roll [[Use the Force]] twice and keep the better result.

- name: Force Treatment
  summary: Roll Use the Force in place of Treat Injury, with no medpac or medical kit.
  source: Core Rulebook
  class: [Force Adept, Force Disciple]
  tree: Force Adept
  repeatable: no
  text: |
    You can roll [[Use the Force]] in place of [[Treat Injury]], and you count as trained in Treat Injury.

    - You need no medpac or medical kit.

- name: Fortified Body
  source: Core Rulebook
  class: [Force Adept, Force Disciple]
  tree: Force Adept
  requires: [Equilibrium]
  repeatable: no
  text: |
    You are immune to disease, poison and radiation.

- name: Attune Weapon
  source: Core Rulebook
  class: [Force Adept]
  tree: Force Item
  repeatable: no
  text: |
    As a full-round action, spend a Force Point to give a melee weapon of yours a +1 Force bonus on attacks.

- name: Empower Weapon
  source: Core Rulebook
  class: [Force Adept]
  tree: Force Item
  repeatable: no
  text: |
    As a full-round action, spend a Force Point to give a melee weapon of yours +1 die of damage.

- name: Force Talisman
  summary: Spend a Force Point to make a talisman that gives +1 to one defense.
  source: Core Rulebook
  class: [Force Adept]
  tree: Force Item
  repeatable: no
  text: |
    As a full-round action, spend a Force Point to make an item your talisman. While you carry it, you gain a +1 Force bonus to one defense.

    - You can have only one talisman.

- name: Greater Force Talisman
  source: Core Rulebook
  class: [Force Adept]
  tree: Force Item
  requires: [Force Talisman]
  repeatable: no
  text: |
    Your [[Force Talisman]] gives its +1 Force bonus to all of your defenses.

- name: Debilitating Shot
  source: Core Rulebook
  class: [Gunslinger]
  tree: Gunslinger
  repeatable: no
  text: |
    When you [[Aim]] and your ranged attack deals damage, the target moves -1 step on the [[Condition Track]].

- name: Deceptive Shot
  summary: A Deception check denies a foe within 6 squares its Dexterity bonus against you for a round.
  source: Core Rulebook
  class: [Gunslinger]
  tree: Gunslinger
  repeatable: no
  text: |
    Spend two swift actions to make a [[Deception]] check against the Will Defense of a foe within 6 squares.

    - On a success, it is denied its Dexterity bonus to Reflex Defense against you until your next turn.

- name: Improved Quick Draw
  source: Core Rulebook
  class: [Gunslinger]
  tree: Gunslinger
  repeatable: no
  text: |
    In a surprise round, you can draw a pistol and attack, even if you are surprised.

- name: Knockdown Shot
  summary: An aimed ranged hit knocks prone a foe up to one size larger than you.
  source: Core Rulebook
  class: [Gunslinger]
  tree: Gunslinger
  repeatable: no
  text: |
    When you [[Aim]] and your ranged attack hits, you knock the foe [[Prone Targets|prone]].

    - The foe can be at most one size larger than you.

- name: Multiattack Proficiency (pistols)
  summary: Full attack penalties with pistols shrink by 2.
  source: Core Rulebook
  class: [Gunslinger]
  tree: Gunslinger
  repeatable: yes
  text: |
    When you make a [[Full Attack]] with pistols, your attack penalty shrinks by 2.

    - The reduction stacks if you take this talent again.

- name: Ranged Disarm
  summary: Disarm with a ranged attack, and face no counterattack if you fail.
  source: Core Rulebook
  class: [Gunslinger]
  tree: Gunslinger
  repeatable: no
  text: |
    You can [[Disarm]] with a ranged attack.

    - If you fail, the foe gets no counterattack.

- name: Trigger Work
  source: Core Rulebook
  class: [Gunslinger]
  tree: Gunslinger
  repeatable: no
  text: |
    Your attack penalty for [[Rapid Shot]] is 0.

- name: Force Fortification
  source: Core Rulebook
  class: [Jedi Knight, Jedi Master, Sith Apprentice]
  tree: Duelist
  repeatable: no
  text: |
    As a reaction, spend a Force Point to turn a [[Critical Hits|critical hit]] against you into a normal hit.

- name: Greater Weapon Focus (lightsabers)
  source: Core Rulebook
  class: [Jedi Knight, Jedi Master, Sith Apprentice]
  tree: Duelist
  requires: [Weapon Focus (lightsabers)]
  repeatable: no
  text: |
    You gain a further +1 on melee attacks with lightsabers, on top of [[Weapon Focus]].

- name: Greater Weapon Specialization (lightsabers)
  source: Core Rulebook
  class: [Jedi Knight, Jedi Master, Sith Apprentice]
  tree: Duelist
  requires: [Greater Weapon Focus (lightsabers), Weapon Focus (lightsabers), Weapon Specialization (lightsabers)]
  repeatable: no
  text: |
    You deal a further +2 melee damage with lightsabers, on top of [[Weapon Specialization (lightsabers)]].

- name: Multiattack Proficiency (lightsabers)
  summary: Full attack penalties with lightsabers shrink by 2.
  source: Core Rulebook
  class: [Jedi Knight, Jedi Master, Sith Apprentice]
  tree: Duelist
  repeatable: yes
  text: |
    When you make a [[Full Attack]] with lightsabers, your attack penalty shrinks by 2.

    - The reduction stacks if you take this talent again.

- name: Severing Strike
  summary: Turn a killing lightsaber blow into half damage and a severed limb.
  source: Core Rulebook
  class: [Jedi Knight, Jedi Master, Sith Apprentice]
  tree: Duelist
  repeatable: no
  text: |
    When your lightsaber hit would kill a foe, you can choose to maim it instead.

    - It takes half damage.
    - It moves -1 step on the [[Condition Track]].
    - You sever one of its limbs.

- name: Ataru
  summary: Add Dexterity instead of Strength to lightsaber damage, doubled with two hands.
  aliases: [Form IV]
  source: Core Rulebook
  class: [Jedi Knight]
  tree: Lightsaber Forms
  repeatable: no
  text: |
    You can add your Dexterity modifier to lightsaber damage instead of your [[Strength Modifier|Strength modifier]].

    - Double it when you wield the lightsaber in two hands.

- name: Djem So
  source: Core Rulebook
  class: [Jedi Knight]
  tree: Lightsaber Forms
  repeatable: no
  text: |
    Once per round, when a melee attack hits you, you can spend a Force Point to counterattack as a reaction.

- name: Jar'Kai
  source: Core Rulebook
  class: [Jedi Knight]
  tree: Lightsaber Forms
  requires: [Lightsaber Defense, Niman]
  repeatable: no
  text: |
    While you wield two lightsabers, your bonus from [[Lightsaber Defense]] is doubled.

- name: Juyo
  summary: Once per encounter, spend a Force Point to reroll your first attack each round against one foe.
  source: Core Rulebook
  class: [Jedi Knight]
  tree: Lightsaber Forms
  requires: [Weapon Focus (lightsabers), Weapon Specialization (lightsabers), BAB +10]
  repeatable: no
  text: |
    Once per encounter, as a swift action, spend a Force Point and choose one foe.

    - Each round, you can reroll your first attack against that foe and keep the better result.

- name: Makashi
  aliases: [Form II]
  source: Core Rulebook
  class: [Jedi Knight]
  tree: Lightsaber Forms
  requires: [Lightsaber Defense]
  repeatable: no
  text: |
    While you wield a single lightsaber in one hand, your bonus from [[Lightsaber Defense]] rises by 2, to a maximum of +5.

- name: Niman
  aliases: [Form VI]
  source: Core Rulebook
  class: [Jedi Knight]
  tree: Lightsaber Forms
  repeatable: no
  text: |
    While you hold a lightsaber, you gain +1 to Reflex Defense and +1 to Will Defense.

- name: Shien
  source: Core Rulebook
  class: [Jedi Knight]
  tree: Lightsaber Forms
  requires: [Deflect, Redirect Shot]
  repeatable: no
  text: |
    You gain +5 on attacks made with [[Redirect Shot]].

- name: Shii-Cho
  aliases: [Form I]
  source: Core Rulebook
  class: [Jedi Knight]
  tree: Lightsaber Forms
  requires: [Block, Deflect]
  repeatable: no
  text: |
    The cumulative penalty for each [[Block]] or [[Deflect]] is -2 instead of -5.

- name: Sokan
  summary: Take 10 to tumble, and tumble at 1 square of movement per square.
  source: Core Rulebook
  class: [Jedi Knight]
  tree: Lightsaber Forms
  requires: [Acrobatic Recovery]
  repeatable: no
  text: |
    You can take 10 on [[Acrobatics]] checks to Tumble.

    - Each square that you tumble through costs only 1 square of movement.

- name: Soresu
  aliases: [Form III]
  source: Core Rulebook
  class: [Jedi Knight]
  tree: Lightsaber Forms
  requires: [Block, Deflect]
  repeatable: no
  text: |
    You can reroll a failed check to [[Block]] or [[Deflect]].

- name: Trakata
  source: Core Rulebook
  class: [Jedi Knight]
  tree: Lightsaber Forms
  requires: [Weapon Focus (lightsabers), Weapon Specialization (lightsabers), BAB +12]
  repeatable: no
  text: |
    While you hold a lightsaber, you can [[Feint]] with two swift actions.

- name: Vaapad
  summary: Lightsaber attacks score a critical hit on 19-20.
  source: Core Rulebook
  class: [Jedi Knight]
  tree: Lightsaber Forms
  requires: [Juyo, Weapon Focus (lightsabers), Weapon Specialization (lightsabers), BAB +12]
  repeatable: no
  text: |
    Your lightsaber attacks score a [[Critical Hits|critical hit]] on a natural 19-20.

    - A 19 is not an automatic hit.

- name: Assault Tactics
  summary: With a DC 15 Knowledge (tactics) check, you and your allies deal +1d6 damage to one target for a round.
  source: Core Rulebook
  class: [Officer]
  tree: Military Tactics
  repeatable: no
  text: |
    You and your allies deal +1d6 damage to one target until your next turn.

    - It takes a move action and a DC 15 [[Knowledge (tactics)]] check.

- name: Deployment Tactics
  summary: With a DC 15 Knowledge (tactics) check, grant +1 on attacks against flanked foes, or +1 Reflex Defense against attacks of opportunity, for a round.
  source: Core Rulebook
  class: [Officer]
  tree: Military Tactics
  repeatable: no
  text: |
    As a move action, make a DC 15 [[Knowledge (tactics)]] check to grant one of these until your next turn:

    - a +1 competence bonus on attacks against [[Flanking|flanked]] foes;
    - a +1 dodge bonus to Reflex Defense against [[Attack of Opportunity|attacks of opportunity]].

    The bonus is +2 if you have [[Born Leader]] or [[Battle Analysis]].

- name: Field Tactics
  summary: With a DC 15 Knowledge (tactics) check, cover gives +10 to you and allies within 10 squares for a round.
  source: Core Rulebook
  class: [Officer]
  tree: Military Tactics
  requires: [Deployment Tactics]
  repeatable: no
  text: |
    Until your next turn, [[Cover|cover]] gives a +10 bonus to you and your allies within 10 squares.

    - It takes a move action and a DC 15 [[Knowledge (tactics)]] check.

- name: One for the Team
  summary: As a reaction, take half or all of an adjacent ally's damage; they can do the same for you.
  source: Core Rulebook
  class: [Officer]
  tree: Military Tactics
  requires: [Deployment Tactics]
  repeatable: no
  text: |
    As a reaction, you can take half or all of the damage dealt to an adjacent ally.

    - An adjacent ally can do the same for you.

- name: Outmaneuver
  summary: With a DC 15 Knowledge (tactics) check, foes in sight lose dodge bonuses and competence, insight and morale attack bonuses for a round.
  source: Core Rulebook
  class: [Officer]
  tree: Military Tactics
  requires: [Deployment Tactics, Field Tactics]
  repeatable: no
  text: |
    As a standard action, make a DC 15 [[Knowledge (tactics)]] check. On a success, foes in sight lose these until your next turn:

    - competence, insight and morale bonuses on attacks;
    - dodge bonuses to Reflex Defense.

- name: Shift Defense I
  aliases: [Shift Defense 1]
  source: Core Rulebook
  class: [Officer]
  tree: Military Tactics
  repeatable: no
  text: |
    As a swift action, take -2 to one defense to gain a +1 competence bonus to another until your next turn.

- name: Shift Defense II
  aliases: [Shift Defense 2]
  source: Core Rulebook
  class: [Officer]
  tree: Military Tactics
  requires: [Shift Defense I]
  repeatable: no
  text: |
    As a swift action, take -5 to one defense to gain a +2 competence bonus to another until your next turn.

- name: Shift Defense III
  aliases: [Shift Defense 3]
  source: Core Rulebook
  class: [Officer]
  tree: Military Tactics
  requires: [Shift Defense I, Shift Defense II]
  repeatable: no
  text: |
    As a swift action, gain a +5 competence bonus to one defense and take -5 to the other two.

- name: Tactical Edge
  source: Core Rulebook
  class: [Officer]
  tree: Military Tactics
  repeatable: no
  text: |
    You can use [[Assault Tactics]], [[Deployment Tactics]] or [[Field Tactics]] as a swift action instead of a move action.

- name: Dark Healing
  summary: Spend a Force Point to drain 1d6 hit points per class level from a creature within 6 squares.
  source: Core Rulebook
  class: [Sith Apprentice, Sith Lord]
  tree: Sith
  repeatable: no
  text: |
    As a standard action, spend a Force Point to make a ranged attack against the Fortitude Defense of a target within 6 squares.

    - On a hit, it takes 1d6 damage per class level.
    - You regain as many hit points as it loses.

- name: Improved Dark Healing
  summary: Dark Healing reaches 12 squares, and drains half as much on a miss.
  source: Core Rulebook
  class: [Sith Apprentice, Sith Lord]
  tree: Sith
  requires: [Dark Healing]
  repeatable: no
  text: |
    Your [[Dark Healing]] reaches 12 squares.

    - On a miss, the target takes half damage, and you regain that many hit points.

- name: Dark Scourge
  source: Core Rulebook
  class: [Sith Apprentice, Sith Lord]
  tree: Sith
  repeatable: no
  text: |
    You gain a +1 dark side bonus on attacks against Jedi.

- name: Dark Side Adept
  source: Core Rulebook
  class: [Sith Apprentice, Sith Lord]
  tree: Sith
  repeatable: no
  text: |
    You can reroll a [[Use the Force]] check for a dark side power, but must keep the second result.

- name: Dark Side Master
  source: Core Rulebook
  class: [Sith Apprentice, Sith Lord]
  tree: Sith
  requires: [Dark Side Adept]
  repeatable: no
  text: |
    When you reroll with [[Dark Side Adept]], you can spend a Force Point to keep the better result.

- name: Force Deception
  source: Core Rulebook
  class: [Sith Apprentice, Sith Lord]
  tree: Sith
  repeatable: no
  text: |
    You can roll [[Use the Force]] in place of [[Deception]], and you count as trained in Deception.

- name: Wicked Strike
  source: Core Rulebook
  class: [Sith Apprentice, Sith Lord]
  tree: Sith
  requires: [Weapon Focus (lightsabers), Weapon Specialization (lightsabers)]
  repeatable: no
  text: |
    When you score a [[Critical Hits|critical hit]] with a lightsaber, you can spend a Force Point to move the foe -2 steps on the [[Condition Track]].

- name: Vehicle Focus
  summary: With one vehicle type, +2 on vehicle weapon attacks, and take 10 on Pilot.
  source: Starships of the Galaxy
  requires: [Wis 13]
  text: |
    Choose one type of vehicle. With vehicles of that type:

    - you gain +2 on attacks with vehicle weapons;
    - you can take 10 on [[Pilot]] checks.

- name: Imbue Item
  summary: Store a Force Point in an item, to spend later as a swift action.
  source: Knights of the Old Republic Campaign Guide
  text: |
    As a full-round action, spend a Force Point to imbue an item, which then stores 1 Force Point.

    - Spending the stored point takes a swift action.
    - Only you, its maker, can spend it.
