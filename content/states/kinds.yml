conditions:
  title: Conditions
  singular: Condition
  description: States of characters, droids and gear.
  columns: [summary, category]
  tracker: true
  opposed:
    - [Advantage, Disadvantage]
    - [Advantage, double Disadvantage]
  fields:
    category:
      type: choice
      values: [Body, Senses, Mind, Fear, Position, Life and death, Substances, Objects, Benefits]

vehicle-conditions:
  title: Vehicle conditions
  singular: Vehicle condition
  description: States of ships, speeders and their systems.
  columns: [summary, category]
  tracker: true
  opposed:
    - [Advantage, Disadvantage]
    - [Advantage, double Disadvantage]
  fields:
    category:
      type: choice
      values: [Hull, Systems, Handling]

rules:
  title: Rules
  singular: Rule
  columns: [summary]
