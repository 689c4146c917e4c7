- name: Acrobatics
  summary: Balance, tumble, escape bonds and soften a fall.
  source: Core Rulebook
  ability: Dexterity
  armor_check_penalty: Yes
  class_skill_for: [Jedi, Scoundrel]
  uses:
    - use: Balance
      rule: DC 10, 15 or 20.
    - use: Cross Difficult Terrain
      rule: '*Trained only.* DC 15.'
    - use: Escape Bonds
      rule: DC 15 for a [[Net|net]], DC 25 for [[Binder Cuffs|binder cuffs]].
    - use: Fall Prone
      rule: '*Trained only.* DC 15 to [[Fall Prone|fall prone]] as a free action.'
    - use: Reduce Falling Damage
      rule: '*Trained only.* DC 15.'
    - use: Stand Up from Prone
      rule: '*Trained only.* DC 15 to [[Stand Up|stand up]] as a swift action.'
    - use: Tumble
      rule: '*Trained only.* DC 15.'

- name: Climb
  summary: Scale a surface, or catch yourself when you fall.
  source: Core Rulebook
  ability: Strength
  armor_check_penalty: Yes
  class_skill_for: [Scout, Soldier]
  uses:
    - use: Climb Surface
      rule: DC 0 to 25, depending on the surface.
    - use: Catch Self
      rule: The surface's DC + 20.

- name: Deception
  summary: Mislead with looks or words, create a diversion, or feint.
  source: Core Rulebook
  ability: Charisma
  armor_check_penalty: No
  class_skill_for: [Noble, Scoundrel]
  uses:
    - use: Deceptive Appearance
      rule: Opposed by [[Perception]].
    - use: Deceptive Information
      rule: Against the target's Will Defense.
    - use: Create a Diversion to Hide
      rule: Against the target's Will Defense.
    - use: Feint
      rule: Opposed by [[Initiative]]. See [[Feint]].

- name: Endurance
  summary: 'Keep going: march, run, swim, hold your breath, or go without food and water.'
  source: Core Rulebook
  ability: Constitution
  armor_check_penalty: Yes
  class_skill_for: [Jedi, Scout, Soldier]
  uses:
    - use: Forced March
      rule: DC 10.
    - use: Hold Breath
      rule: DC 10.
    - use: Ignore Hunger
      rule: DC 10.
    - use: Ignore Thirst
      rule: DC 10.
    - use: Run
      rule: DC 10 to keep [[Run|running]].
    - use: Sleep in Armor
      rule: DC 10, 15 or 20.
    - use: Swim
      rule: DC 15.
    - use: Tread Water
      rule: DC 10.

- name: Gather Information
  summary: Pick up news and rumors.
  source: Core Rulebook
  ability: Charisma
  armor_check_penalty: No
  class_skill_for: [Noble, Scoundrel]
  uses:
    - use: Learn News and Rumors
      rule: DC 10.

- name: Initiative
  summary: Set your place in the order of battle, and see through feints.
  source: Core Rulebook
  ability: Dexterity
  armor_check_penalty: Yes
  class_skill_for: [Jedi, Noble, Scoundrel, Scout, Soldier]
  uses:
    - use: Start Battle
      rule: Your check sets when you act.
    - use: Avoid Feint
      rule: Opposed by [[Deception]]. See [[Feint]].

- name: Jump
  summary: Leap across a gap, or jump down.
  source: Core Rulebook
  ability: Strength
  armor_check_penalty: Yes
  class_skill_for: [Jedi, Scout, Soldier]
  uses:
    - use: Long Jump
      rule: The DC is 3 times the distance in meters, doubled from a standing start.
    - use: Jump Down
      rule: DC 15.

- name: Knowledge (bureaucracy)
  summary: Recall common or expert knowledge of bureaucracy.
  source: Core Rulebook
  ability: Intelligence
  armor_check_penalty: No
  class_skill_for: [Jedi, Noble, Scoundrel, Scout]
  uses:
    - use: Common Knowledge
      rule: DC 10.
    - use: Expert Knowledge
      rule: '*Trained only.* DC 15 to 25.'

- name: Knowledge (galactic lore)
  summary: Recall common or expert knowledge of galactic lore.
  source: Core Rulebook
  ability: Intelligence
  armor_check_penalty: No
  class_skill_for: [Jedi, Noble, Scoundrel, Scout]
  uses:
    - use: Common Knowledge
      rule: DC 10.
    - use: Expert Knowledge
      rule: '*Trained only.* DC 15 to 25.'

- name: Knowledge (life sciences)
  summary: Recall common or expert knowledge of life sciences.
  source: Core Rulebook
  ability: Intelligence
  armor_check_penalty: No
  class_skill_for: [Jedi, Noble, Scoundrel, Scout]
  uses:
    - use: Common Knowledge
      rule: DC 10.
    - use: Expert Knowledge
      rule: '*Trained only.* DC 15 to 25.'

- name: Knowledge (physical sciences)
  summary: Recall common or expert knowledge of physical sciences.
  source: Core Rulebook
  ability: Intelligence
  armor_check_penalty: No
  class_skill_for: [Jedi, Noble, Scoundrel, Scout]
  uses:
    - use: Common Knowledge
      rule: DC 10.
    - use: Expert Knowledge
      rule: '*Trained only.* DC 15 to 25.'

- name: Knowledge (social sciences)
  summary: Recall common or expert knowledge of social sciences.
  source: Core Rulebook
  ability: Intelligence
  armor_check_penalty: No
  class_skill_for: [Jedi, Noble, Scoundrel, Scout]
  uses:
    - use: Common Knowledge
      rule: DC 10.
    - use: Expert Knowledge
      rule: '*Trained only.* DC 15 to 25.'

- name: Knowledge (tactics)
  summary: Recall common or expert knowledge of tactics.
  source: Core Rulebook
  ability: Intelligence
  armor_check_penalty: No
  class_skill_for: [Jedi, Noble, Scoundrel, Scout, Soldier]
  uses:
    - use: Common Knowledge
      rule: DC 10.
    - use: Expert Knowledge
      rule: '*Trained only.* DC 15 to 25.'

- name: Knowledge (technology)
  summary: Recall common or expert knowledge of technology.
  source: Core Rulebook
  ability: Intelligence
  armor_check_penalty: No
  class_skill_for: [Jedi, Noble, Scoundrel, Scout]
  uses:
    - use: Common Knowledge
      rule: DC 10.
    - use: Expert Knowledge
      rule: '*Trained only.* DC 15 to 25.'

- name: Mechanics
  summary: Repair, jury-rig and disable devices, and handle explosives.
  source: Core Rulebook
  ability: Intelligence
  armor_check_penalty: No
  class_skill_for: [Jedi, Scoundrel, Scout, Soldier]
  uses:
    - use: Disable Device
      rule: DC 15, 20 or 25.
    - use: Handle Explosives
      rule: DC 10.
    - use: Jury-Rig
      rule: '*Trained only.* DC 25.'
    - use: Recharge Shields
      rule: '*Trained only.* DC 20.'
    - use: Regulate Power
      rule: DC 20.
    - use: Repair
      rule: '*Trained only.* DC 20.'

- name: Perception
  summary: Notice, listen, search, and sense deception or influence.
  source: Core Rulebook
  ability: Wisdom
  armor_check_penalty: No
  class_skill_for: [Jedi, Noble, Scoundrel, Scout, Soldier]
  uses:
    - use: Avoid Surprise
      rule: Avoid being caught by surprise. The rule is in the Core Rulebook.
    - use: Eavesdrop
      rule: DC 10, 15 or 25.
    - use: Listen
      rule: DC 10.
    - use: Notice Targets
      rule: Opposed by [[Stealth]], or against a DC set by the target's size. You take -5 for every 10 squares of distance.
    - use: Search
      rule: DC 15.
    - use: Sense Deception
      rule: Opposed by [[Deception]].
    - use: Sense Influence
      rule: DC 20.

- name: Persuasion
  summary: Change attitudes, haggle and intimidate.
  source: Core Rulebook
  ability: Charisma
  armor_check_penalty: No
  class_skill_for: [Noble, Scoundrel]
  uses:
    - use: Change Attitude
      rule: A full-round action, against the target's Will Defense.
    - use: Haggle
      rule: Bargain over a price. The rule is in the Core Rulebook.
    - use: Intimidate
      rule: Against the target's Will Defense, as a full-round action.

- name: Pilot
  summary: Avoid collisions, dogfight and push a vehicle faster.
  source: Core Rulebook
  ability: Dexterity
  armor_check_penalty: No
  class_skill_for: [Jedi, Noble, Scoundrel, Scout, Soldier]
  uses:
    - use: Avoid Collision
      rule: DC 15.
    - use: Dogfight
      rule: Opposed by the other pilot's check.
    - use: Increase Vehicle Speed
      rule: '*Trained only.* DC 20.'

- name: Ride
  summary: Guide a mount, stay in the saddle and control it in battle.
  source: Core Rulebook
  ability: Dexterity
  armor_check_penalty: Fast mount or dismount only
  class_skill_for: [Noble, Scout]
  uses:
    - use: Guide with Knees
      rule: DC 10.
    - use: Stay in Saddle
      rule: DC 10.
    - use: Use Mount as Cover
      rule: DC 15.
    - use: Soft Fall
      rule: DC 15.
    - use: Leap
      rule: DC 15.
    - use: Control Mount in Battle
      rule: DC 20.
    - use: Fast Mount or Dismount
      rule: DC 20. This is the only use that takes the armor check penalty.

- name: Stealth
  summary: Sneak, snipe, hide items and pick pockets.
  source: Core Rulebook
  ability: Dexterity
  armor_check_penalty: Yes
  class_skill_for: [Scoundrel, Scout]
  uses:
    - use: Sneak
      rule: Opposed by [[Perception]].
    - use: Conceal Item
      rule: Hide an item. The rule is in the Core Rulebook.
    - use: Pick Pocket
      rule: Take an item from someone. The rule is in the Core Rulebook.
    - use: Sleight of Hand
      rule: The rule is in the Core Rulebook.
    - use: Snipe
      rule: You take -10 on the check.

- name: Survival
  summary: Live off the land, endure heat and cold, and follow tracks.
  source: Core Rulebook
  ability: Wisdom
  armor_check_penalty: No
  class_skill_for: [Scout]
  uses:
    - use: Basic Survival
      rule: DC 15.
    - use: Endure Extreme Temperatures
      rule: DC 20.
    - use: Track
      rule: '*Trained only.* DC 10, 20 or 30.'

- name: Swim
  summary: Move through water.
  source: Core Rulebook
  ability: Strength
  armor_check_penalty: Yes
  class_skill_for: [Scout, Soldier]
  text: |
    The DCs for swimming are in the Core Rulebook.

- name: Treat Injury
  summary: Give first aid, perform surgery, revive the newly dead, and treat disease, poison or radiation.
  source: Core Rulebook
  ability: Wisdom
  armor_check_penalty: No
  class_skill_for: [Noble, Soldier]
  uses:
    - use: First Aid
      rule: DC 15. A full-round action that needs a [[Medpac|medpac]].
    - use: Long-Term Care
      rule: Takes 8 hours.
    - use: Perform Surgery
      rule: '*Trained only.* DC 20. Takes 1 hour.'
    - use: Revivify
      rule: '*Trained only.* DC 25. A full-round action that needs a [[Medical Kit|medical kit]], and must come within 1 round of death.'
    - use: Treat Disease
      rule: '*Trained only.*'
    - use: Treat Poison
      rule: '*Trained only.*'
    - use: Treat Radiation
      rule: '*Trained only.*'

- name: Use Computer
  summary: Access information, astrogate, slice computers and reprogram droids.
  aliases: [Slicing]
  source: Core Rulebook
  ability: Intelligence
  armor_check_penalty: No
  class_skill_for: [Noble, Scoundrel, Soldier]
  uses:
    - use: Access Information
      rule: DC 15 takes 1 minute, DC 20 takes 10 minutes, DC 25 takes 1 hour and DC 30 takes 1 day.
    - use: Astrogate
      rule: DC 10 to 30. Takes 1 minute.
    - use: Disable or Erase Program
      rule: DC 15. Takes 10 minutes.
    - use: Improve Access
      rule: A full-round action, against the computer's Will Defense.
    - use: Issue Routine Command
      rule: A standard action.
    - use: Reprogram Droid
      rule: '*Trained only.* Against the droid''s Will Defense. Takes 10 minutes.'

- name: Use the Force
  summary: Activate Force powers, move light objects, sense the Force and use telepathy.
  aliases: [UtF]
  source: Core Rulebook
  requires: [Force Sensitivity]
  ability: Charisma
  armor_check_penalty: No
  class_skill_for: [Jedi]
  text: |
    [[Force Sensitivity]] lets you use this skill and makes it a class skill for you.
  uses:
    - use: Force Trance
      rule: '*Trained only.* DC 10.'
    - use: Move Light Object
      rule: '*Trained only.* DC 10. As a move action, shift an object of up to 5 kg by 6 squares. Using it as a projectile is DC 15 and deals 1d6 damage.'
    - use: Search Your Feelings
      rule: DC 15.
    - use: Sense Force
      rule: '*Trained only.* DC 15.'
    - use: Sense Surroundings
      rule: DC 15.
    - use: Telepathy
      rule: DC 15, 20, 25 or 30.
