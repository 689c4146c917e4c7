conditions:
  title: Conditions
  singular: Condition
  description: |
    The source has no rule for two extra Movement costs, for Advantage meeting Disadvantage, or for an automatic hit
    meeting an automatic miss. Nothing is added or cancelled here; the table decides.
  columns: [summary, category]
  tracker: true
  opposed:
    - [Advantage, Disadvantage]
    - [automatic hit, automatic miss]
    - [automatic success, automatic failure]
  fields:
    category:
      type: choice
      values: [Body, Senses, Mind, Movement, Cover and stealth, Injury]

rules:
  title: Rules
  singular: Rule
  columns: [summary]
