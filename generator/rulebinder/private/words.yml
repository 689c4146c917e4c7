# The words that mark something as private, by language. All languages apply to every binder.
# Case, spaces and punctuation do not count. {gm} stands for each of the language's `gm` names and `initials`.
# {title} stands for each of its `titles`.
# The marks under `also_english` could be English too, so they only raise a question. Initials alone raise one only
# outside English rulesets, where a Success Level is an SL. All but English is model-translated.
en:
  gm: [gm, gms, dm, dms, game master, game masters, dungeon master, dungeon masters]
  # What other games call the GM. Each is also a class or a creature somewhere.
  titles: [keeper, referee, storyteller, warden, judge, narrator, mc]
  players: [player, players, pc]
  # Private wherever they stand: as a heading, tag, folder, file name, callout or yes-or-no key.
  private:
    - "{gm} only"
    - "{gm} eyes only"
    - "for {gm} only"
    - "for the {gm} only"
    - "for {gm} eyes only"
    - "for the {gm} eyes only"
    - "{gm} note"
    - "{gm} notes"
    - "{gm} secret"
    - "{gm} secrets"
    - "{gm} info"
    - "notes for the {gm}"
    - "notes for {gm}"
    - "for the {gm} eyes"
    - "only for the {gm}"
    - "only for {gm}"
    - keeper only
    - keeper notes
    - keepers notes
    - referee only
    - referee notes
    - private notes
    - secret notes
    - not for players
    - hidden from players
    - hide from players
    - not shown to players
    - players keep out
    - do not show players
    - don't show players
    - do not tell the players
    - don't tell the players
    - don't tell players
    - do not publish
    - no publish
  # These raise a question wherever they stand, since a rulebook may have such a chapter.
  doubtful: [
    "for {gm}", "for the {gm}", "{gm} section", "{gm} stuff", "{gm} information", "{gm} background", "{gm} prep",
    "{gm} knowledge", "note to {gm}", "note to the {gm}", "note for {gm}", "note for the {gm}", "{title} note",
    "{title} notes", "{title}'s note", "{title}'s notes", "{title} info", "{title}'s info", "{title} information",
    "{title}'s information", "{title}'s eyes only", note to self, behind the screen, confidential, top secret,
    secret info, secret information, secrets and clues, spoilers ahead, spoiler alert, spoiler warning, do not share,
    no players, players do not read, players don't know, unknown to players, "{gm} version", "{gm} copy",
  ]
  # Private as the type of a callout or the class of an HTML element, where no game has a use for them.
  blocks: ["{gm}", keeper, referee, secret, secrets, private, spoiler, spoilers, hidden]
  # A game may use these too. As a tag or a folder they raise a question.
  labels: ["{gm}", secret, secrets, private, spoiler, spoilers, hidden, draft, drafts, unpublished, unrevealed]
  # So do these, in brackets after a title, or as the title of a callout. A horse may be "(Draft)".
  asides: ["{gm}", secret, private, spoiler, spoilers, unrevealed]
  # A heading that is only one of these raises a question. Rulebooks have sections called Secret, Hidden and GM.
  headings: [secrets, spoiler, spoilers, private]
  # So does a paragraph that starts with one of these and a colon.
  lead_ins: [secret, secrets, spoiler, spoilers, private]
  # So does a field that has one of these in its name.
  fields: [secret, secrets, secretly, secrecy, spoiler, spoilers, private, hidden]
  # Yes-or-no keys: `yes` to the first list or `no` to the second is private.
  hiding_keys: ["{gm}", private, unpublished]
  showing_keys: [publish, published, dg publish, player visible, visible to players, show to players, show players, players can see]
  # The same, where a game may mean something else. They raise a question.
  maybe_hiding_keys: [draft, is draft, hidden, hide, spoiler, unlisted, exclude]
  maybe_showing_keys: [public, share, visible, players, player facing, known to players, player known, revealed]
  # Keys whose value names who may read, as in `visibility: gm`.
  audience_keys: [visibility, visible to, audience]
  audiences: ["{gm}", private, secret]
  # These raise a question if their value is one of the `labels`. A door may have `access: secret`.
  maybe_audience_keys: [access, status, privacy, permission]
  # So do these, and all the keys above, if any item of their value is a mark, as in `type: secret`.
  sorting_keys: [
    type, types, kind, category, categories, group, section, label, labels, tag, tags, keyword, keywords, flag, flags,
    cssclass, cssclasses, css class, state, scope, mode, note, notes, comment, comments, sensitivity, classification,
    access level, permissions, for, who, view, viewers, readers, show, show to, shown to, shared, shared with, display,
    known by, known to, is private, is hidden,
  ]
  # What else such a key may say, besides the marks.
  sorted_away: [not revealed, not public, not published, not shared, not yet revealed]
  # Nobody, or not the players, under a key that says who may read.
  closed_audiences: ["{title}", none, nobody, no one, never, owner, me, "false"]
  # More yes-or-no keys that raise a question, and that otherwise stay ordinary fields.
  doubtful_if_yes: [is private, is hidden, is spoiler, confidential, classified, unrevealed, wip]
  doubtful_if_no: [
    show, shown, display, shared, is public, is visible, is published, player, for players, player safe, spoiler free,
    discovered,
  ]
  # These are marks at the start of a file's name too. `secret-doors` is an ordinary rule.
  prefixes: [private, spoiler, spoilers, unrevealed]
  # In a file's name, GM is no mark after one of the first words or before one of the second: `the-gm`, `gm-screen`.
  before_a_topic: [the, a, an, as, of, your, to, new, good, great]
  topics: [
    screen, screens, advice, guide, guides, guidance, guidelines, tips, tools, toolkit, toolbox, moves, principles,
    agenda, rules, basics, reference, handbook, manual, intrusion, intrusions, emulator, less, role, fiat,
  ]
  # What a file manager adds to the name of a copy.
  copies: [copy, copy of]
de:
  gm: [spielleiter, spielleiterin, spielleitung]
  initials: [sl]
  private: [
    "nur {gm}", "nur für {gm}", "nur für den {gm}", "nur für die {gm}", "{gm} notiz", "{gm} notizen", "notizen {gm}",
    spielleiter info, spielleiterin info, spielleitung info, "{gm} infos", "{gm} wissen", "{gm} geheimnis",
    "{gm} geheimnisse", "notizen für den {gm}", meisterinformationen, meisterwissen, geheime notizen, private notizen,
    nicht für spieler,
  ]
  also_english: [sl info]
  blocks: &de ["{gm}", geheim, geheimnis, geheimnisse, privat]
  labels: *de
  asides: *de
  fields: *de
  audiences: *de
  headings: [geheimnisse, "für den {gm}", "für die {gm}"]
  lead_ins: [geheim, geheimnis, geheimnisse, "für den {gm}", "für die {gm}"]
  maybe_hiding_keys: [geheim, privat]
  showing_keys: [veröffentlichen, veröffentlicht]
  copies: [kopie, kopie von]
fr:
  gm: [maître du jeu, maître de jeu, meneur de jeu, maître du donjon]
  initials: [mj]
  private: [
    "{gm} seulement", "{gm} uniquement", "réservé au {gm}", "réservé aux {gm}", "pour le {gm} seulement",
    "pour le {gm} uniquement", "note {gm}", "notes {gm}", "note du {gm}", "notes du {gm}", "notes pour le {gm}",
    "secret du {gm}", "secrets du {gm}", "infos {gm}", notes secrètes, notes privées, pas pour les joueurs,
  ]
  blocks: &fr ["{gm}", secrète, privé, privée]
  labels: *fr
  asides: *fr
  fields: *fr
  audiences: *fr
  headings: ["pour le {gm}"]
  lead_ins: ["pour le {gm}"]
  maybe_hiding_keys: [privé]
  showing_keys: [publier, publié]
  copies: [copie, copie de]
es:
  gm: [director de juego, máster]
  initials: [dj]
  private: [
    solo máster, solo director de juego, "sólo {gm}", "solo para el {gm}", "sólo para el {gm}", solo para el dm,
    "notas {gm}", "nota del {gm}", "notas del {gm}", notas del dm, "notas para el {gm}", "secretos del {gm}",
    notas secretas, notas privadas, no para jugadores,
  ]
  also_english: [solo dj]
  blocks: &es ["{gm}", secreto, secretos, privado]
  labels: *es
  asides: *es
  fields: *es
  audiences: *es
  headings: [secretos, "para el {gm}"]
  lead_ins: [secreto, secretos, "para el {gm}"]
  maybe_hiding_keys: [secreto, privado]
  showing_keys: [publicar, publicado]
  copies: [copia, copia de]
pt:
  gm: [mestre do jogo, mestre de jogo]
  initials: [mj]
  private: [
    só para o mestre, apenas para o mestre, somente para o mestre, apenas mestre, somente mestre, nota do mestre,
    notas do mestre, notas para o mestre, segredos do mestre, "só para o {gm}", "apenas {gm}", "notas do {gm}",
  ]
  blocks: &pt ["{gm}", segredo, segredos]
  labels: *pt
  asides: *pt
  fields: *pt
  audiences: *pt
  headings: [segredos, para o mestre]
  lead_ins: [segredo, segredos, para o mestre]
  maybe_hiding_keys: [segredo]
  showing_keys: [publicar, publicado]
  copies: [cópia, cópia de]
it:
  gm: [game master]
  private: [
    solo per il master, solo per il gm, solo per il dm, note del master, note del gm,
    note del dm, note per il master, segreti del master, note segrete, note private, non per i giocatori,
  ]
  also_english: [solo master, solo gm, solo dm]
  blocks: &it ["{gm}", segreto, segreti, privato]
  labels: *it
  asides: *it
  fields: *it
  audiences: *it
  headings: [segreti, per il master]
  lead_ins: [segreto, segreti, per il master]
  maybe_hiding_keys: [segreto, privato]
  showing_keys: [pubblica, pubblicato]
  copies: [copia, copia di]
pl:
  gm: [mistrz gry, mistrza gry]
  initials: [mg]
  private: [
    "tylko {gm}", "tylko dla {gm}", "notatka {gm}", "notatki {gm}", "notatki dla {gm}", "sekrety {gm}",
    "informacje dla {gm}", tajne notatki, nie dla graczy,
  ]
  blocks: &pl ["{gm}", sekret, sekrety, tajne]
  labels: *pl
  asides: *pl
  fields: *pl
  audiences: *pl
  headings: [sekrety, "dla {gm}"]
  lead_ins: [sekret, sekrety, "dla {gm}"]
  maybe_hiding_keys: [sekret, tajne]
  showing_keys: [opublikuj, opublikowane]
  copies: [kopia]
ru:
  gm: [гм, гма, дм, дма]
  private: [
    "только для {gm}", "заметки {gm}", "заметки для {gm}", только для мастера, только для ведущего, заметка мастера,
    заметки мастера, заметки ведущего, заметки для мастера, заметки для ведущего, секреты мастера, секретные заметки,
    не для игроков,
  ]
  blocks: &ru ["{gm}", секрет, секреты, секретно, спойлер, спойлеры]
  labels: *ru
  asides: *ru
  fields: *ru
  audiences: *ru
  headings: [секреты, спойлеры, для мастера, для ведущего]
  lead_ins: [секрет, секреты, спойлеры, для мастера, для ведущего]
  maybe_hiding_keys: [секрет, секретно]
  showing_keys: [опубликовать, опубликовано]
  copies: [копия]
ja:
  gm: [gm, ゲームマスター]
  private: [
    "{gm}専用", "{gm}のみ", "{gm}限定", "{gm}用", "{gm}メモ", "{gm}用メモ", "{gm}情報", "{gm}向け情報", kp情報, キーパー情報, プレイヤー閲覧禁止, 非公開,
  ]
  blocks: &ja ["{gm}", 秘密, 秘匿, ネタバレ]
  labels: *ja
  asides: *ja
  fields: *ja
  audiences: *ja
  headings: [秘密, ネタバレ, "{gm}向け"]
  lead_ins: [秘密, ネタバレ, "{gm}向け"]
  maybe_hiding_keys: [秘密]
  showing_keys: [公開]
  copies: [コピー]
sv:
  gm: [spelledare, spelledaren, spelledarens]
  initials: [sl]
  private: [
    "endast {gm}", "endast för {gm}", "bara för {gm}", "{gm} anteckningar", "anteckningar för {gm}",
    spelledare info, spelledaren info, spelledarens info, hemliga anteckningar, inte för spelare,
  ]
  blocks: &sv ["{gm}", hemlig, hemligt, hemlighet, hemligheter, privat]
  labels: *sv
  asides: *sv
  fields: *sv
  audiences: *sv
  headings: [hemligheter, "för {gm}"]
  lead_ins: [hemligt, hemlighet, hemligheter, "för {gm}"]
  maybe_hiding_keys: [hemlig, hemligt]
  showing_keys: [publicera, publicerad]
  copies: [kopia, kopia av]
