- name: Heroic Self-Sacrifice
  change: new
  summary: You are destined to give your life so that a comrade can fulfill their destiny. The bonus is +1 to all defenses, and the penalty -1.
  text: |
    When the moment comes, you will put yourself in danger and give your life so that a comrade can meet their own destiny. Biggs Darklighter did so, covering Luke at the Battle of Yavin. So did Ganner Rhysode, who held back the Yuuzhan Vong to let Jacen Solo finish his mission.

    - **Destiny bonus:** a +1 destiny bonus to Reflex, Fortitude and Will Defense for you and every ally within 10 squares. It lasts 24 hours.
    - **Destiny penalty:** -1 to all three of your defenses. It lasts 24 hours.
    - **Destiny fulfilled:** the comrade you died for keeps a +1 destiny bonus to all three defenses for good.

- name: Rescue
  change: revision
  amends: false
  summary: The destiny bonus is +2 on all attack rolls for you and allies within 10 squares, for 24 hours.
  source: Core Rulebook
  autolink: false
  text: |
    **Destiny bonus:** a +2 destiny bonus on every attack roll, for you and every ally within 10 squares. It lasts 24 hours.
  note: |
    The house rule replaces only the destiny bonus. The rest of this destiny is in the Core Rulebook; this reference does not hold it.
