- name: Detoxing
  summary: Rest sheds half an Intoxication Point an hour (Short, Standard) or one an hour (Long, Full). A Total Rest or a Light Side Point clears all; medicine, food and Force Points help.
  aliases: [Detox, Sobering up]
  tags: [alcohol, recovery]
  autolink: true
  text: |
    Rest and remedies remove the Intoxication Points that make you [[Intoxicated]]. Your levels of intoxication clear
    once your points are below your threshold.

    | Rest | Points removed |
    |---|---|
    | Short or Standard | Half a point per hour |
    | Long or Full | One point per hour |
    | Total | All; no other rest clears them outright |

    | Remedy | Points removed |
    |---|---|
    | Antidotepac | One in normal use; three if used only against intoxication |
    | Food and water | One |
    | Force Point | One for each point spent |
    | Light Side Point | All |
    | Medical kit | One in normal use; two if used only against intoxication |
    | Stimpac | One, at most once per hour |
    | Stimulant | One |
  note: |
    The source removes points but never says how levels are lost. Here they clear when your points fall below the
    threshold; any easing before that is the GM's call.
