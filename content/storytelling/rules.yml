- name: Ending a Condition
  summary: A fitting Skill Action ends a condition, as does the end of the Scene or Conflict. Roll against whoever maintains it, the original DC, or an Effect DC (8 + ability + Skill Bonus).
  aliases: [Removing a condition, Effect DC, Martial Effect DC, Spell Effect DC]
  tags: [recovery]
  text: |
    Unless it says otherwise, a condition ends when someone **succeeds at a fitting Skill Action**, or by itself once the
    **Scene or Conflict is over**.

    | For example | Check |
    |---|---|
    | A matter of health: [[Blinded]], [[Deafened]], Poisoned, Stunned | Focus with Medical |
    | [[Grappled]] or [[Restrained]] | Athletics, with Might or Dexterity |

    ## What you roll against

    - **If someone maintains the condition**, as with a grapple: an Opposed Skill Check.
    - **If nobody does:** the DC of the Check that gave you the condition or, failing that, the Effect DC of whoever
      caused it.

    | Effect DC | Equals |
    |---|---|
    | Martial | 8 + Skill Bonus + the better of the Might and Dexterity Bonuses |
    | Spell | 8 + Skill Bonus + the better of the Charisma and Focus Bonuses |

    A Continuous Effect, such as one from magic, may list its own ways out.
  note: |
    The source gives Poisoned and Stunned as examples but defines neither. They are named here without a rule, and none
    is borrowed from another game.
