# Saga Edition feats.

- name: Acrobatic Strike
  summary: "+2 on your next attack against a foe you tumble past this turn."
  source: Core Rulebook
  requires: ["Trained in [[Acrobatics]]"]
  repeatable: no
  text: |
    After a successful [[Acrobatics]] check to tumble past a foe, you gain a +2 competence bonus on your next attack against that foe.

    - The attack must come in the same turn.

- name: Armor Proficiency (light)
  summary: Wear light armor without the -2 check penalty, and gain its equipment bonuses.
  aliases: [Light Armor Proficiency]
  source: Core Rulebook
  repeatable: no
  text: |
    You wear light armor without its -2 armor check penalty, and its equipment bonuses apply to you.

- name: Armor Proficiency (medium)
  summary: Wear medium armor without the -5 check penalty, and gain its equipment bonuses.
  aliases: [Medium Armor Proficiency]
  source: Core Rulebook
  requires: [Armor Proficiency (light)]
  repeatable: no
  text: |
    You wear medium armor without its -5 armor check penalty, and its equipment bonuses apply to you.

- name: Armor Proficiency (heavy)
  summary: Wear heavy armor without the -10 check penalty, and gain its equipment bonuses.
  aliases: [Heavy Armor Proficiency]
  source: Core Rulebook
  requires: [Armor Proficiency (light), Armor Proficiency (medium)]
  repeatable: no
  text: |
    You wear heavy armor without its -10 armor check penalty, and its equipment bonuses apply to you.

- name: Bantha Rush
  summary: After a melee hit, shove the foe 1 square as a free action.
  source: Core Rulebook
  requires: [Str 13, BAB +1]
  repeatable: no
  text: |
    When you hit with a [[Melee Attack|melee attack]], you can shove the foe 1 square as a free action.

    - The foe can be at most one size larger than you.

- name: Burst Fire
  summary: "Autofire 5 shots at one target: -5 to attack (-10 if your Strength is below 13), +2 dice of damage."
  source: Core Rulebook
  requires: [Weapon Proficiency (heavy weapons), Proficient with the weapon]
  repeatable: no
  text: |
    Turn [[Autofire]] on a single target: take -5 on the attack and deal +2 dice of damage.

    - The penalty is -10 if your Strength is below 13.
    - The burst uses 5 shots.
    - It does not stack with [[Deadeye]] or [[Rapid Shot]].

- name: Careful Shot
  source: Core Rulebook
  requires: [Point-Blank Shot, BAB +2]
  repeatable: no
  text: |
    After you [[Aim]], you gain +1 on the ranged attack.

- name: Charging Fire
  summary: End a charge with a ranged attack, without the +2 to attack.
  source: Core Rulebook
  requires: [BAB +4]
  repeatable: no
  text: |
    You can end a [[Charge]] with a [[Ranged Attack|ranged attack]].

    - You do not gain the charge's +2 on the attack.
    - You still take its -2 to Reflex Defense.

- name: Cleave
  summary: Once per round, dropping a foe gives you a melee attack on another in reach.
  source: Core Rulebook
  requires: [Str 13, Power Attack]
  repeatable: no
  text: |
    When you drop a foe to 0 hit points, you can make an extra [[Melee Attack|melee attack]] against another foe within your reach.

    - You can do this once per round.

- name: Combat Reflexes
  summary: Extra attacks of opportunity equal to your Dexterity modifier, even while flat-footed.
  source: Core Rulebook
  repeatable: no
  text: |
    Each round you can make extra [[Attack of Opportunity|attacks of opportunity]] equal to your Dexterity modifier.

    - You can also make attacks of opportunity while flat-footed.

- name: Coordinated Attack
  summary: Aiding an attack or suppressing a foe is automatic if the target is adjacent or at point-blank range.
  source: Core Rulebook
  requires: [BAB +2]
  repeatable: no
  text: |
    You succeed automatically when you use [[Aid Another]] to help an attack or to suppress a foe.

    - The target must be adjacent to you or within point-blank range.

- name: Crush
  source: Core Rulebook
  requires: [feats/pin, BAB +1]
  repeatable: no
  text: |
    When you pin a foe with [[feats/pin|Pin]], you deal your unarmed or claw damage to it.

- name: Cybernetic Surgery
  summary: Install a cybernetic prosthesis with 1 hour and a DC 20 Treat Injury check.
  source: Core Rulebook
  requires: ["Trained in [[Treat Injury]]"]
  repeatable: no
  text: |
    You can install a cybernetic prosthesis. It takes 1 hour and a DC 20 [[Treat Injury]] check.

    - You take -5 on the check if you operate on yourself.

- name: Deadeye
  summary: "+1 die of ranged damage after you aim."
  source: Core Rulebook
  requires: [Point-Blank Shot, Precise Shot, BAB +4]
  repeatable: no
  text: |
    After you [[Aim]], your ranged attack deals +1 die of damage.

    - It does not stack with [[Burst Fire]] or [[Rapid Shot]].

- name: Dodge
  source: Core Rulebook
  requires: [Dex 13]
  repeatable: no
  text: |
    You gain a +1 dodge bonus to Reflex Defense against one opponent of your choice.

- name: Double Attack
  summary: One extra attack in a full attack with a chosen weapon group; all attacks take -5.
  source: Core Rulebook
  requires: [BAB +6, Proficient with the weapon]
  repeatable: yes
  text: |
    Choose a weapon group. When you make a [[Full Attack]] with it, you can make one extra attack.

    - All of the attacks take -5.

- name: Dreadful Rage
  source: Core Rulebook
  requires: [The Rage species trait, BAB +1]
  repeatable: no
  text: |
    Your rage bonus on attacks and damage becomes +5.

- name: Dual Weapon Mastery I
  summary: Attacking with two weapons costs -5 instead of -10.
  aliases: [DWM I, Dual Weapon Mastery 1]
  source: Core Rulebook
  requires: [Dex 13, BAB +1]
  repeatable: no
  text: |
    Your two-weapon penalty in a [[Full Attack]] is -5 instead of -10.

- name: Dual Weapon Mastery II
  summary: Attacking with two weapons costs only -2.
  aliases: [DWM II, Dual Weapon Mastery 2]
  source: Core Rulebook
  requires: [Dex 15, Dual Weapon Mastery I, BAB +6]
  repeatable: no
  text: |
    Your two-weapon penalty in a [[Full Attack]] drops to -2.

- name: Dual Weapon Mastery III
  summary: No penalty for attacking with two weapons.
  aliases: [DWM III, Dual Weapon Mastery 3]
  source: Core Rulebook
  requires: [Dex 17, Dual Weapon Mastery I, Dual Weapon Mastery II, BAB +11]
  repeatable: no
  text: |
    Your two-weapon penalty in a [[Full Attack]] drops to 0.

- name: Exotic Weapon Proficiency
  summary: Use one exotic weapon without the -5 attack penalty.
  aliases: [EWP]
  source: Core Rulebook
  requires: [BAB +1]
  repeatable: yes
  text: |
    Choose one exotic weapon. You no longer take -5 on attacks with it.

- name: Extra Rage
  source: Core Rulebook
  requires: [The Rage species trait]
  repeatable: yes
  text: |
    You can rage one more time per day.

- name: Extra Second Wind
  summary: One more second wind per day, still only one per encounter.
  source: Core Rulebook
  requires: ["Trained in [[Endurance]]"]
  repeatable: yes
  text: |
    You can catch one more [[Second Wind]] per day.

    - You are still limited to one per encounter.

- name: Far Shot
  summary: Range penalties become 0 at short, -2 at medium and -5 at long range.
  source: Core Rulebook
  requires: [Point-Blank Shot]
  repeatable: no
  text: |
    Your [[Ranged Attack|ranged attacks]] take smaller range penalties.

    | Range | Penalty |
    |---|---|
    | Short | 0 |
    | Medium | -2 |
    | Long | -5 |

- name: Force Boon
  source: Core Rulebook
  requires: [Force Sensitivity]
  repeatable: no
  text: |
    You gain 3 extra Force Points at each level.

- name: Force Sensitivity
  summary: Opens the Use the Force skill and Force talents to you.
  aliases: [Force Sensitive]
  source: Core Rulebook
  requires: [Not a droid]
  repeatable: no
  text: |
    You can make [[Use the Force]] checks, and it is a class skill for you.

    - You can take Force talents.

- name: Force Training
  summary: Gain Force powers equal to 1 + your Wisdom modifier (minimum 1).
  source: Core Rulebook
  requires: [Force Sensitivity, "Trained in [[Use the Force]]"]
  repeatable: yes
  text: |
    You gain a number of Force powers equal to 1 + your Wisdom modifier (minimum 1).

    - You can take the same power more than once.

- name: Great Cleave
  source: Core Rulebook
  requires: [Str 13, Power Attack, Cleave, BAB +4]
  repeatable: no
  text: |
    You can use [[Cleave]] any number of times per round.

- name: Improved Charge
  source: Core Rulebook
  requires: [Dex 13, Dodge, Mobility]
  repeatable: no
  text: |
    You can change direction during a [[Charge]].

- name: Improved Damage Threshold
  summary: "+5 to your Damage Threshold."
  source: Core Rulebook
  repeatable: yes
  text: |
    Your [[Damage Threshold]] rises by 5.

    - The increase stacks if you take this feat again.

- name: Improved Defenses
  source: Core Rulebook
  repeatable: no
  text: |
    You gain +1 to your Reflex, Fortitude and Will Defenses.

- name: Improved Disarm
  summary: "+5 to disarm in melee, and no counterattack if you fail."
  source: Core Rulebook
  requires: [Int 13, Melee Defense]
  repeatable: no
  text: |
    You gain +5 on melee attacks to [[Disarm]].

    - If you fail, the foe gets no counterattack.

- name: Linguist
  source: Core Rulebook
  requires: [Int 13]
  repeatable: yes
  text: |
    You learn a number of extra languages equal to 1 + your Intelligence modifier (minimum 1).

- name: Martial Arts I
  summary: Unarmed damage up one die step, +1 Reflex Defense, and unarmed attacks provoke no attack of opportunity.
  aliases: [Martial Arts 1]
  source: Core Rulebook
  repeatable: no
  text: |
    Your unarmed damage rises by one die step.

    - You gain a +1 dodge bonus to Reflex Defense.
    - Your unarmed attacks do not provoke [[Attack of Opportunity|attacks of opportunity]].

- name: Martial Arts II
  summary: Unarmed damage up two die steps in all, and +2 Reflex Defense in all.
  aliases: [Martial Arts 2]
  source: Core Rulebook
  requires: [Martial Arts I, BAB +3]
  repeatable: no
  text: |
    Your unarmed damage rises by one more die step (2 steps in all).

    - You gain another +1 dodge bonus to Reflex Defense (+2 in all).

- name: Martial Arts III
  summary: Unarmed damage up three die steps in all, and +3 Reflex Defense in all.
  aliases: [Martial Arts 3]
  source: Core Rulebook
  requires: [Martial Arts I, Martial Arts II, BAB +6]
  repeatable: no
  text: |
    Your unarmed damage rises by one more die step (3 steps in all).

    - You gain another +1 dodge bonus to Reflex Defense (+3 in all).

- name: Melee Defense
  summary: Trade up to 5 points of melee attack for as much Reflex Defense.
  source: Core Rulebook
  requires: [Int 13]
  repeatable: no
  text: |
    When you make a [[Melee Attack|melee attack]] as a standard action, you can take a penalty on it and gain an equal dodge bonus to Reflex Defense.

    - The amount cannot exceed 5 or your base attack bonus, whichever is lower.

- name: Mighty Swing
  summary: Spend two swift actions for +1 die of damage on your next melee attack this round.
  source: Core Rulebook
  requires: [Str 13]
  repeatable: no
  text: |
    Spend two swift actions to deal +1 die of damage with your next [[Melee Attack|melee attack]] this round.

    - It does not stack with [[Rapid Strike]].

- name: Mobility
  source: Core Rulebook
  requires: [Dex 13, Dodge]
  repeatable: no
  text: |
    You gain a +5 dodge bonus to Reflex Defense against [[Attack of Opportunity|attacks of opportunity]] that your movement provokes.

- name: Pin
  summary: "Win a grapple to pin the foe for a round: no actions, no Dexterity bonus to Reflex Defense."
  source: Core Rulebook
  requires: [BAB +1]
  repeatable: no
  text: |
    When you win a [[Grapple]], you can pin the foe until your next turn.

    - It can take no actions.
    - It loses its Dexterity bonus to Reflex Defense.

- name: Point-Blank Shot
  aliases: [PBS]
  source: Core Rulebook
  repeatable: no
  text: |
    You gain +1 on ranged attacks and their damage at point-blank range.

- name: Power Attack
  summary: Trade melee attack bonus for as much damage, or twice as much two-handed.
  source: Core Rulebook
  requires: [Str 13]
  repeatable: no
  text: |
    Take a penalty on your [[Melee Attack|melee attacks]] and add the same amount to their damage.

    - With a weapon in two hands, add twice the amount.
    - The penalty cannot exceed your base attack bonus.
    - You gain no extra damage against objects or vehicles.

- name: Powerful Charge
  summary: A charge gives a further +2 on the melee attack and adds half your level to damage.
  source: Core Rulebook
  requires: [Medium size or larger, BAB +1]
  repeatable: no
  text: |
    When you [[Charge]], you gain a further +2 on the melee attack and add half your level to its damage.

- name: Precise Shot
  source: Core Rulebook
  requires: [Point-Blank Shot]
  repeatable: no
  text: |
    You do not take the -5 penalty for [[Shooting into Melee|shooting into melee]].

- name: Quick Draw
  source: Core Rulebook
  requires: [BAB +1]
  repeatable: no
  text: |
    You can [[Draw or Holster a Weapon|draw or holster a weapon]] as a swift action instead of a move action.

- name: Rapid Shot
  summary: "Fire 2 shots as one attack: -2 to attack (-5 if your Strength is below 13), +1 die of damage."
  source: Core Rulebook
  requires: [BAB +1, Proficient with the weapon]
  repeatable: no
  text: |
    Take -2 on a [[Ranged Attack|ranged attack]] to deal +1 die of damage.

    - The penalty is -5 if your Strength is below 13.
    - The attack uses 2 shots.
    - It does not stack with [[Burst Fire]] or [[Deadeye]].

- name: Rapid Strike
  summary: Take -2 on a melee attack for +1 die of damage (-5 if your Dexterity is below 13 and the weapon is not light).
  source: Core Rulebook
  requires: [BAB +1, Proficient with the weapon]
  repeatable: no
  text: |
    Take -2 on a [[Melee Attack|melee attack]] to deal +1 die of damage.

    - The penalty is -5 if your Dexterity is below 13 and the weapon is not light.
    - It does not stack with [[Mighty Swing]].

- name: Running Attack
  summary: Move both before and after an attack, up to your speed in all.
  source: Core Rulebook
  requires: [Dex 13]
  repeatable: no
  text: |
    You can split your movement, moving both before and after an attack.

    - The total distance cannot exceed your [[Speed|speed]].

- name: Shake It Off
  source: Core Rulebook
  requires: [Con 13, "Trained in [[Endurance]]"]
  repeatable: no
  text: |
    You can [[Recover]] with 2 swift actions instead of 3.

- name: Skill Focus
  source: Core Rulebook
  repeatable: yes
  text: |
    You gain a +5 competence bonus on checks with one trained skill of your choice.

- name: Skill Training
  source: Core Rulebook
  repeatable: yes
  text: |
    You become trained in one more skill, chosen from your class skills.

- name: Sniper
  autolink: false
  source: Core Rulebook
  requires: [Point-Blank Shot, Precise Shot, BAB +4]
  repeatable: no
  text: |
    Your ranged attacks ignore soft [[Cover|cover]].

- name: Strong in the Force
  aliases: [SitF]
  source: Core Rulebook
  repeatable: no
  text: |
    You roll d8s instead of d6s when you spend a Force Point.

- name: Surgical Expertise
  source: Core Rulebook
  requires: ["Trained in [[Treat Injury]]"]
  repeatable: no
  text: |
    You perform surgery ([[Treat Injury]]) in 10 minutes instead of 1 hour.

- name: Throw
  summary: A foe you trip lands prone up to 1 square past your reach and takes unarmed damage.
  autolink: false
  source: Core Rulebook
  requires: [feats/trip, BAB +1]
  repeatable: no
  text: |
    When you trip a foe with [[feats/trip|Trip]], you can throw it.

    - It lands [[Prone Targets|prone]] up to 1 square beyond your reach.
    - It takes your unarmed damage.

- name: Toughness
  source: Core Rulebook
  repeatable: no
  text: |
    You gain +1 hit point per level.

- name: Trip
  source: Core Rulebook
  requires: [BAB +1]
  repeatable: no
  text: |
    When you win a [[Grapple]], you can knock the foe [[Prone Targets|prone]], which ends the grapple.

- name: Triple Attack
  summary: A second extra attack in a full attack with a chosen weapon group, for a further -5.
  source: Core Rulebook
  requires: [BAB +11, Double Attack, Proficient with the weapon]
  repeatable: yes
  text: |
    Choose a weapon group. When you make a [[Full Attack]] with it, you can make one more attack on top of the one from [[Double Attack]].

    - The attacks take a further -5.

- name: Triple Crit
  summary: Critical hits with a chosen weapon deal triple damage.
  aliases: [Triple Critical]
  source: Core Rulebook
  requires: [BAB +8, Proficient with the weapon]
  repeatable: yes
  text: |
    Choose a weapon. Your [[Critical Hits|critical hits]] with it deal triple damage.

- name: Vehicular Combat
  summary: Once per round, negate a hit on your vehicle with a Pilot check.
  source: Core Rulebook
  requires: ["Trained in [[Pilot]]"]
  repeatable: no
  text: |
    Once per round, as a reaction, make a [[Pilot]] check against the attack roll of a hit on your vehicle. Success negates the hit.

    - You are also proficient with vehicle weapons that the pilot fires.

- name: Weapon Finesse
  source: Core Rulebook
  requires: [BAB +1]
  repeatable: no
  text: |
    With a light weapon or a lightsaber, you can use your Dexterity modifier instead of Strength on attack rolls.

- name: Weapon Focus
  summary: "+1 on attacks with a chosen weapon group or exotic weapon."
  source: Core Rulebook
  requires: [Proficient with the weapon]
  repeatable: yes
  text: |
    Choose a weapon group or an exotic weapon. You gain +1 on attacks with it.

- name: Weapon Proficiency
  summary: Use one weapon group without the -5 attack penalty.
  source: Core Rulebook
  repeatable: yes
  text: |
    Choose one weapon group. You no longer take -5 on attacks with its weapons.

    - The groups are advanced melee weapons, heavy weapons, lightsabers, pistols, rifles and simple weapons.

- name: Whirlwind Attack
  summary: As a full-round action, make one melee attack roll against everyone in reach.
  source: Core Rulebook
  requires: [Dex 13, Int 13, Melee Defense, BAB +4]
  repeatable: no
  text: |
    As a full-round action, make a melee [[Area Attacks|area attack]] against every target within your reach.

    - Make one attack roll for all of them.
