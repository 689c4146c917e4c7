classes:
  description: |
    You start in one of the five heroic classes. A prestige class opens once you meet its prerequisites. No class rolls
    its hit die: each new level gives fixed [[Hit Points|hit points]].
  fields:
    hit_die: {label: "Hit die (take 80%, no roll)"}

skill-uses:
  title: Skill uses
  singular: Skill use
  description: |
    New and changed ways to use a skill. Each skill's page lists these beside its other uses.
  columns: [skill, trained_only, summary]
  fields:
    skill: {type: link, to: skills}
    trained_only: {type: boolean, label: Trained only}
    time: text

destinies:
  singular: Destiny
  description: |
    New and changed destinies. The others are in the Core Rulebook.
  columns: [summary]
