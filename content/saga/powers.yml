# Saga Edition Force powers.

- name: Battle Strike
  summary: "+1 on your next attack, and +1d6 to +3d6 damage."
  source: Core Rulebook
  time: Swift action
  target: You
  check: DC 15/20/25
  text: |
    Your next attack gains a +1 Force bonus and deals extra damage, set by your [[Use the Force]] check.

    | DC | Extra damage |
    |---|---|
    | 15 | +1d6 |
    | 20 | +2d6 |
    | 25 | +3d6 |

    - You must make the attack by the end of your next turn.
  special: |
    Spend a Force Point to deal a further +2d6 damage.

- name: Dark Rage
  summary: "+2 to +6 on melee attacks and damage this turn."
  source: Core Rulebook
  descriptors: [dark side]
  time: Swift action
  target: You
  check: DC 15/20/25
  text: |
    For this turn you gain a rage bonus on melee attacks and melee damage, set by your [[Use the Force]] check.

    | DC | Rage bonus |
    |---|---|
    | 15 | +2 |
    | 20 | +4 |
    | 25 | +6 |

    - While it lasts, you cannot use skills that need concentration.
  special: |
    Spend a Force Point to make the rage last for the encounter.

- name: Farseeing
  summary: Sense whether someone you know is alive, what they are doing and feeling, and a little of their surroundings.
  source: Core Rulebook
  time: Full-round action
  target: One creature you know
  check: Against Will Defense (DC 30 if the target is dead)
  text: |
    Make a [[Use the Force]] check against the target's Will Defense, or DC 30 if it is dead. On a success you learn:

    - whether it is alive or dead;
    - what its surroundings are like, vaguely;
    - what it is doing and feeling.

    On a failure, you cannot try again on that target for 24 hours.
  special: |
    Spend a Force Point to get a clear image of the target's surroundings, in a 6-square radius.

- name: Force Disarm
  summary: Disarm a creature within 12 squares, using Use the Force for the attack roll.
  source: Core Rulebook
  descriptors: [telekinetic]
  time: Standard action
  target: One creature within 12 squares and in sight
  check: As for Disarm
  text: |
    [[Disarm]] the target, making a [[Use the Force]] check in place of the attack roll.

    - On a success, the item either drops or flies to your hand.
  special: |
    Spend a Force Point to damage the weapon instead. It takes damage equal to your check result.

- name: Force Grip
  summary: Deal 2d6 to 6d6 damage and limit the target to one swift action on its next turn; half damage on a miss.
  aliases: [Force Choke]
  source: Core Rulebook
  descriptors: [telekinetic]
  time: Standard action
  target: One creature within 12 squares and in sight
  check: DC 15/20/25, and against Fortitude Defense (plus size modifier)
  text: |
    Make a [[Use the Force]] check against the target's Fortitude Defense plus its size modifier. The same check sets the damage.

    | DC | Damage |
    |---|---|
    | 15 | 2d6 |
    | 20 | 4d6 |
    | 25 | 6d6 |

    - **Hit:** it takes the damage, and can take only one swift action on its next turn.
    - **Miss:** it takes half damage, and you cannot maintain the grip.
  special: |
    - You can maintain the grip as a standard action, with a new check. If you are hurt, keeping it up takes a check against DC 15 + the damage you took.
    - Spend a Force Point to deal +2d6 damage.

- name: Force Lightning
  summary: Deal 8d6 damage and move the target -1 step on the Condition Track; half damage on a miss.
  source: Core Rulebook
  descriptors: [dark side]
  time: Standard action
  target: One target within 6 squares and in sight
  check: Against Reflex Defense
  text: |
    Make a [[Use the Force]] check against the target's Reflex Defense.

    - **Hit:** it takes 8d6 damage and moves -1 step on the [[Condition Track]].
    - **Miss:** it takes half damage and does not move on the track.
  special: |
    Spend a Force Point to move the target a further -1 step on the [[Condition Track]].
  note: |
    Community references disagree on this power: two give the flat 8d6 shown here, and two scale the damage with the check. Check the book.

- name: Force Slam
  summary: Deal 4d6 damage in a 6-square cone and knock targets prone; half damage on a miss.
  source: Core Rulebook
  descriptors: [telekinetic]
  time: Standard action
  target: A 6-square cone, in sight
  check: Against Fortitude Defense (plus size modifier)
  text: |
    Make a [[Use the Force]] check against the Fortitude Defense, plus size modifier, of each target in the cone.

    - **Hit:** it takes 4d6 damage and falls [[Prone Targets|prone]].
    - **Miss:** it takes half damage.
    - This is an [[Area Attacks|area effect]].
  special: |
    Spend a Force Point to deal +2d6 damage.

- name: Force Stun
  summary: Move a creature -1 step on the Condition Track, and -1 more per 5 points over its Fortitude Defense.
  source: Core Rulebook
  time: Standard action
  target: One creature within 6 squares and in sight
  check: Against Fortitude Defense (plus size modifier)
  text: |
    Make a [[Use the Force]] check against the target's Fortitude Defense plus its size modifier. On a success it moves -1 step on the [[Condition Track]].

    - It moves a further -1 step for every 5 points by which you succeed.
  special: |
    Spend a Force Point to move the target a further -1 step.

- name: Force Thrust
  summary: Beat a target's Strength check to push it 1 square, plus 1 for every 5 points that you win by.
  aliases: [Force Push]
  source: Core Rulebook
  descriptors: [telekinetic]
  time: Standard action
  target: One target within 12 squares and in sight
  check: Against the target's Strength check + base attack bonus + size modifier
  text: |
    Make a [[Use the Force]] check against the target's Strength check, to which it adds its base attack bonus and size modifier. If you win, you push it 1 square.

    - Push it 1 more square for every 5 points by which you win.
    - If you push it into a larger object, it takes 1d6 damage.
  special: |
    Spend a Force Point to give the target -5 on its check and add +2d6 to the damage of a collision.

- name: Mind Trick
  summary: Distract, feint, plant a suggestion or make a lower-level creature flee.
  aliases: [Jedi Mind Trick]
  source: Core Rulebook
  descriptors: [mind-affecting]
  time: Standard action
  target: One creature with Intelligence 3 or higher, within 12 squares and in sight
  check: Against Will Defense
  text: |
    Make a [[Use the Force]] check against the target's Will Defense. On a success, choose one:

    - Create a diversion so that you can hide.
    - [[Feint]] against the target.
    - Plant a suggestion in its mind.
    - Make it flee for 1 minute. This works only on a target of lower level than you.
  special: |
    When you plant a suggestion, spend a Force Point to improve the target's attitude by 1 step, and 1 more step for every 5 points by which you succeed.

- name: Move Object
  summary: Move or hurl a target 6 squares; your check sets its largest size and 2d6 to 10d6 damage.
  aliases: [Telekinesis]
  source: Core Rulebook
  descriptors: [telekinetic]
  time: Standard action
  target: One target within 12 squares and in sight
  check: DC 15/20/25/30/35; against Will Defense if unwilling; against Reflex Defense to hit with it
  text: |
    You move the target 6 squares. Your [[Use the Force]] check sets how large it can be and the damage when you hurl it.

    | DC | Largest size | Damage |
    |---|---|---|
    | 15 | Medium | 2d6 |
    | 20 | Large | 4d6 |
    | 25 | Huge | 6d6 |
    | 30 | Gargantuan | 8d6 |
    | 35 | Colossal | 10d6 |

    - If the target is unwilling, the check must also succeed against its Will Defense.
    - To hit something with a hurled target, the check must succeed against the Reflex Defense of what you hurl it at.
  special: |
    - You can maintain the power as a standard action, with a new check.
    - Spend a Force Point to raise the size limit by 1 size and deal +2d6 damage.
    - Spend a Destiny Point to raise the size limit by 3 sizes and deal +6d6 damage.

- name: Negate Energy
  summary: As a reaction, take no damage from an energy attack if your check meets the damage.
  source: Core Rulebook
  time: Reaction
  target: One energy attack against you
  check: Against the damage dealt
  text: |
    Make a [[Use the Force]] check against the damage that the energy attack deals. On a success you take no damage.

    - You cannot use this power while flat-footed.
  special: |
    Spend a Force Point to regain hit points equal to the damage you negated.

- name: Rebuke
  summary: As a reaction, negate a Force power aimed at you; win by 5 or more to turn it back.
  source: Core Rulebook
  time: Reaction
  target: One Force power aimed at you
  check: Against the check for that power
  text: |
    Make a [[Use the Force]] check against the check made for the power. On a success you negate it.

    - If you succeed by 5 or more, you can reflect the power onto its user.
  special: |
    If a power is rebuked twice, spend a Force Point to escape its effect.

- name: Sever Force
  summary: Stop a dark side Force-user from spending Force Points for hours equal to its Dark Side Score.
  source: Core Rulebook
  descriptors: [light side]
  time: Standard action
  target: One Force-user with a Dark Side Score of 1 or more, within 12 squares and in sight
  check: DC 25/30/35, and against Will Defense
  text: |
    The target cannot spend Force Points for a number of hours equal to its Dark Side Score. Your [[Use the Force]] check must succeed against both the DC and its Will Defense.

    During that time, a higher result also moves it down the [[Condition Track]] whenever it uses a Force power.

    | DC | Steps per power used |
    |---|---|
    | 25 | 0 |
    | 30 | -1 |
    | 35 | -2 |
  special: |
    - Spend a Force Point to double the duration.
    - Spend a Destiny Point to make it last days instead of hours.

- name: Surge
  summary: "+10 to +30 on Jump checks and +2 to +6 squares of speed for a round."
  aliases: [Force Jump, Force Speed]
  source: Core Rulebook
  time: Free action
  target: You
  check: DC 10/15/20
  text: |
    Until your next turn, you gain a Force bonus on [[Jump]] checks and extra [[Speed|speed]], set by your [[Use the Force]] check.

    | DC | Jump bonus | Speed |
    |---|---|---|
    | 10 | +10 | +2 squares |
    | 15 | +20 | +4 squares |
    | 20 | +30 | +6 squares |

    - Your jumps count as having a running start.
  special: |
    - Spend a Force Point for a further +10 on Jump checks and +2 squares of speed.
    - Spend a Destiny Point for a further +4 squares of speed.

- name: Vital Transfer
  summary: Heal another creature by 2 to 4 hit points for each of its levels; you take half that as damage.
  aliases: [Force Heal]
  source: Core Rulebook
  descriptors: [light side]
  time: Standard action
  target: One other creature that you touch
  check: DC 15/20/25
  text: |
    The target regains hit points, set by your [[Use the Force]] check. You take half that amount as damage.

    | DC | Hit points healed |
    |---|---|
    | 15 | 2 x the target's level |
    | 20 | 3 x the target's level |
    | 25 | 4 x the target's level |
  special: |
    - Spend a Force Point to take no damage yourself.
    - Spend a Destiny Point to move the target +5 steps on the [[Condition Track]].
