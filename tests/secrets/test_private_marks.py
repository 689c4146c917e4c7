"""Every way of keeping something private is withheld or asked about, alike in a build and an import."""

import pytest
from private_marks import BLOCKS, COMMENTS, PRIVATE_KEYS
from support import Binder, rulebinder

from rulebinder.private.words import may_hold_a_mark
from rulebinder.private.words import words as listed

UNCLEAR_KEYS = ["draft: true", "hidden: true", "tags: [secret]", "tags: [gm/plot]", "public: false"]
UNCLEAR_KEYS += ["status: secret", "revealed: false", "visibility: hidden", "tags: [top-secret]"]
UNCLEAR_PROSE = [
    "HUSH #secret",
    "## Secrets\nHUSH",
    "**Secret:** HUSH",
    "GM note: HUSH",
    "A kind man (GM only: HUSH).",
    *(f"{label} HUSH" for label in ("**GM:**", "[SECRET]", "GM ONLY -", "GM Note.", "Note to self:")),
    *(f"He is kind. {aside}" for aside in ("Secret: HUSH", "(DM: HUSH)", "||HUSH||", ">!HUSH!<")),
    *(f"## {title}\nHUSH" for title in ("DM Stuff", "GM Notes on the Duke", "Storyteller's Notes", "Plot - GM")),
    "--- GM ONLY ---\n\nOne.\n\nHUSH",
    "**GM only below this line**\n\nHUSH",
    "> [!note] Secret\n> HUSH",
    "| Room | Notes (GM) |\n|---|---|\n| Hall | HUSH |",
]


MARKED_NAMES = [
    *("x_GM", "dragon-gm", "dragon (GM)", "dragon GM", "GM_dragon", "dragonDM", "DragonGMNotes", "dragon_gm_only"),
    *("dragon-secret", "SECRET dragon", "spoiler_dragon", "dragon-draft", "dragon (hidden)", "dragon_GM_v2"),
    *("dragon_GM - Copy", "dragon (GM version)", "dragon_not_for_players", "dragon-game-master"),
]
SORTING_KEYS = [
    *("type: secret", "type: GM", "category: spoilers", "categories: [npc, secret]", "keywords: npc, private"),
    *("tag: gm", "tags: npc, secret", "tags: [gm-plot]", "cssclasses: [secret]", "flags: [gm only]", "for: DM"),
    *(
        "visibility: [gm, assistant]",
        "audience: referee",
        "visibility: owner",
        "hide_from: [players]",
        "publish: never",
    ),
    *("status: not revealed", "is_public: false", "player_safe: no", "classified: yes", "summary: GM only"),
]
ASIDES = [
    *("/* GM: HUSH */", "Kind. /* HUSH */ Old.", "/*\nOne.\n\nHUSH\n*/", "{# HUSH #}", "Kind // secret HUSH"),
    *("{{gm|HUSH}}", "{% if gm %}\nOne.\n\nHUSH\n{% endif %}", "{{< secret >}}\n\nHUSH\n\n{{< /secret >}}"),
    *("<!- GM: HUSH ->", "@gm HUSH", "/w gm HUSH", "Kind -- GM: HUSH", "A good man. GM: HUSH", "Kind (secret: HUSH)"),
    *("==GM: HUSH==", "Kind (GM - HUSH)", "SECRET! HUSH", "🔒 HUSH", "HUSH [GM]", "Note (GM): HUSH", "TODO GM: HUSH"),
    *("Kind <!— HUSH —>", "GM\xa0note:\xa0HUSH", "Kind. GM：HUSH"),
    *("## GM: Plot\nHUSH", "--- GM ---\n\nHUSH", "BEGIN SECRET\n\nHUSH", "visibility:: gm\nHUSH"),
]


def notes(folder, texts, form="Before.\n\n{}\n\nAfter."):
    return {f"{folder}/note-{number}.md": form.format(text) for number, text in enumerate(texts)}


def files_with(word, built):
    return [path for path, content in built.files().items() if word.lower().encode() in content.lower()]


def imported(tmp_path, files):
    vault = Binder(tmp_path / "vault", files).folder / "content"
    made = Binder(tmp_path / "imported")
    outcome = rulebinder("import", "markdown", vault, made.folder, "--ruleset", "game")
    assert outcome.status == 0, outcome.err
    return made


@pytest.fixture(params=["build", "import"])
def read(request, tmp_path):
    """A binder of these notes, as they are or through an import."""
    if request.param == "import":
        return lambda files: imported(tmp_path, files)
    return lambda files: Binder(tmp_path / "binder", {f"game/{path}": text for path, text in files.items()})


def test_a_private_block_is_only_in_the_gm_edition(read):
    made = read(notes("npcs", BLOCKS))
    player, gm = made.build("--strict"), made.build("--gm")
    assert files_with("HUSH", player) == []
    for number, block in enumerate(BLOCKS):
        text = player.text(f"game/npcs/note-{number}")
        assert "Before." in text and text.endswith("After."), block
        assert "HUSH" in gm.text(f"game/npcs/note-{number}"), block
        assert "GM only" in gm.text(f"game/npcs/note-{number}"), block


def test_no_edition_has_a_comment(read):
    made = read(notes("npcs", COMMENTS) | {"npcs/mayor.md": "---\njob: Mayor %%HUSH%%\n---\nKind. %%HUSH%% Old."})
    player = made.build("--strict")
    assert files_with("HUSH", player) == files_with("HUSH", made.build("--gm")) == []
    assert all(player.text(f"game/npcs/note-{number}").endswith("After.") for number in range(len(COMMENTS)))
    assert player.text("game/npcs/mayor").endswith("Job Mayor Kind. Old.")


def test_a_plainly_private_note_is_withheld(read):
    files = notes("npcs", PRIVATE_KEYS, "---\n{}\n---\nHUSH") | {"npcs/mayor.md": "---\npublish: true\n---\nOpen."}
    places = ("_drafts/a.md", "npcs/gm-only/b.md", "npcs/DM Notes - Copy/c.md", "npcs/Lich (GM only).md")
    made = read(files | dict.fromkeys(places, "HUSH") | {"npcs/d.md": "HUSH #gm-only"})
    player = made.build("--strict")
    assert files_with("HUSH", player) == []
    assert {name: entry["fields"] for name, entry in player.api("game/npcs").items()} == {"Mayor": {}}
    assert len(made.build("--gm").api("game/npcs")) == len(files) + len(places)


def test_an_ordinary_page_has_the_same_marks(binder):
    hidden = notes("lore", [*PRIVATE_KEYS, "draft: true", "hidden: true"], "---\n{}\n---\nHUSH")
    made = binder(notes("world", BLOCKS + COMMENTS) | hidden | {"_drafts/a.md": "HUSH", "GM Notes.md": "HUSH"})
    player = made.build()
    assert files_with("HUSH", player) == []
    assert all(player.text(f"world/note-{number}.html").endswith("After.") for number in range(len(BLOCKS + COMMENTS)))


def unclear_notes(first_key=""):
    return (
        notes("npcs", UNCLEAR_KEYS, f"---\n{first_key}\n{{}}\n---\nHUSH")
        | notes("rooms", UNCLEAR_PROSE, f"---\n{first_key}\nsize: 1\n---\n{{}}")
        | {f"npcs/{name}/{len(name)}.md": f"---\n{first_key}\nsize: 1\n---\nHUSH" for name in ("secret", "GM")}
    )


def test_the_build_asks_about_what_may_be_game_data(binder):
    files = unclear_notes()
    mistakes = binder({f"game/{path}": text for path, text in files.items()} | {"secret/a.md": "Hm."}).mistakes()
    assert mistakes.count("[maybe-secret]") == mistakes.count("error:") == len(files) + 1
    assert 'content/game/rooms/note-1.md:5: error: does "## Secrets" mark a secret?' in mistakes


def test_an_import_hides_what_may_be_game_data(tmp_path):
    assert files_with("HUSH", imported(tmp_path, unclear_notes()).build("--strict")) == []


def test_an_entry_settles_its_own_question(read):
    files = unclear_notes("secret: false")
    built = read(files).build("--strict")
    pages = [path for path in files_with("HUSH", built) if path.endswith(".html") and "index" not in path]
    # An import makes a secret field of a line that names the GM, or that is called just "Secret".
    assert len(pages) >= len(files) - 1


@pytest.mark.parametrize(
    "answer",
    [
        {"game/ruleset.yml": "title: Game\nsecret: false"},
        {"game/kinds.yml": "npcs: {secret: false}\nrooms: {secret: false}"},
    ],
)
def test_a_kind_or_a_ruleset_settles_them_all_but_hides_what_is_plainly_private(binder, answer):
    files = {f"game/{path}": text for path, text in unclear_notes().items()}
    built = binder(files | answer | {"game/npcs/lich.md": "---\npublish: false\n---\n"}).build("--strict")
    assert len(built.api("game/npcs") | built.api("game/rooms")) > len(UNCLEAR_KEYS)
    assert "Lich" not in built.api("game/npcs")


def marked_notes(first_key=""):
    plain = f"---\n{first_key}\nsize: 1\n---\n"
    return (
        {f"files-{number}/{name}.md": f"{plain}HUSH" for number, name in enumerate(MARKED_NAMES)}
        | {f"folders-{number}/{name}/a.md": f"{plain}HUSH" for number, name in enumerate(MARKED_NAMES)}
        | notes("npcs", SORTING_KEYS, f"---\n{first_key}\n{{}}\n---\nHUSH")
        | notes("rooms", ASIDES, f"{plain}Before.\n\n{{}}")
    )


@pytest.mark.parametrize("home", ["game", "pages"])
def test_a_marked_name_field_or_aside_is_asked_about_until_it_is_answered(binder, home):
    made = binder({f"{home}/{path}": text for path, text in marked_notes().items()})
    mistakes = made.mistakes()
    asked = [line for line in mistakes.split("\n") if "[maybe-secret]" in line]
    places = [f"content/{home}/{path.removesuffix('/a.md')}:" for path in marked_notes()]
    assert [place for place in places if not any(line.startswith(place) for line in asked)] == []
    assert f'{home}/npcs/note-0.md:3: error: does "type: secret" mark a secret?' in mistakes
    assert f'{home}/rooms/note-0.md:7: error: does "/* GM: HUSH */" mark a secret?' in mistakes
    for answer, is_published in (("true", False), ("false", True)):
        built = made.write({f"{home}/{it}": text for it, text in marked_notes(f"secret: {answer}").items()}).build()
        assert bool(files_with("HUSH", built)) == is_published


def test_an_import_hides_a_marked_name_field_or_aside(tmp_path):
    assert files_with("HUSH", imported(tmp_path, marked_notes()).build("--strict")) == []


def test_an_aside_in_a_plain_field_or_a_cell_is_asked_about(binder):
    files = {"game/npcs.yml": "- {name: A, job: Mayor /* a spy */}", "game/gear.csv": "name,type\nAxe,\nKey,Secret"}
    mistakes = binder(files).mistakes()
    assert "npcs.yml:1: error: does" in mistakes and 'gear.csv:3: error: does "type: Secret"' in mistakes


def test_ordinary_names_fields_and_signs_raise_no_question(read):
    text = """
        Ask the referee (GM): or the Game Master (GM): either will do. Write `/* GM: x */` in maps/*.png, *a*/*b*.

        GM - Game Master

        Roll {# of dice}d6.

        > *GM: You see a door.*
        > Player: I open it.
        > "Is it locked?" GM: It is.

        - Recall Knowledge (secret)
        - Secret - The GM rolls it.
    """
    files = {
        **dict.fromkeys(("rules/gm-advice.md", "rules/GM Screen.md", "rules/being-the-gm.md"), text),
        **dict.fromkeys(("gm-tools/wand-of-secrets.md", "Dark Secrets/Dark Secret.md"), "Old."),
        "feats/magical-secrets.md": "# Magical Secrets\nLearn.",
        "feats/gm-fate-points.md": "---\nname: GM Fate Points\n---\nSpend.",
        "feats/seek.md": "---\ntraits: [secret]\nrank: private\naudience: [gm, players]\nshared: yes\n---\nLook.",
    }
    built = read(files).build("--strict")
    kinds = ("rules", "gm-tools", "dark-secrets", "feats")
    assert sum(len(built.api(f"game/{kind}")) for kind in kinds) == len(files)
    assert all(words in built.text("game/rules/gm-advice") for words in ("will do", "It is.", "The GM rolls it."))


def test_a_declared_field_may_say_secret(binder):
    files = {"game/kinds.yml": "spells: {fields: {type: text}}", "game/spells.yml": "- {name: Hush, type: Secret}"}
    assert binder(files).build("--strict").api("game/spells")["Hush"]["fields"] == {"type": "Secret"}


COLUMNS = ["Secret (GM only)", "Notes (GM)", "GM Description", "Secret Motive", "Spoiler", "DM's notes", "gmNotes"]


def test_a_doubtful_column_is_asked_about_once_until_it_is_declared(binder):
    cells = ",HUSH" * len(COLUMNS)
    made = binder({"game/npcs.csv": f"Name,Secret,{','.join(COLUMNS)}\nMayor,no{cells}\nSmith,{cells}"})
    mistakes = made.mistakes()
    assert [mistakes.count(f'"{column}"') for column in COLUMNS] == [1] * len(COLUMNS)
    fields = ", ".join(f'"{column}": {{secret: true}}' for column in COLUMNS)
    built = made.write({"game/kinds.yml": f"npcs: {{fields: {{{fields}}}}}"}).build("--strict")
    assert (files_with("HUSH", built), list(built.api("game/npcs"))) == ([], ["Mayor", "Smith"])


def test_the_quick_look_passes_every_mark_however_it_is_run_together_but_not_a_word_that_only_holds_its_letters():
    marks = listed("private") | listed("doubtful") | listed("lead_ins") | listed("initials")
    # Within a phrase, initials count only as a word of their own.
    marks = [it for it in marks if it in listed("initials") or not any(map(it.__contains__, listed("initials")))]
    assert [mark for mark in marks if not may_hold_a_mark(f"Words. {mark}: more")] == []
    assert may_hold_a_mark("LichGmLore")
    assert not may_hold_a_mark("A fragment of magma slowly admits it.")


def test_ordinary_rules_raise_no_question_and_lose_nothing(read):
    text = """
        The Game Master (GM) rolls d%% in secret. See [below](#secret) and `%%this%%`, or say <secret word>.
        The GM only rolls when asked (for the GM), with (DM: -1) and $||x||$. Write that in your
        GM notes. A \\%% is kept \\%% too.

        GM: You see a door.
        Player: I open it.

        Press \\^key

        - Confidential
        - Top Secret

        ## Hex \\{#a1}
        ## Secret Doors
        ## Secret
        ## Hidden
        ## The Gamemaster (GM)

        | Level | Secret | DM |
        |---|---|---|
        | 1 | Lore | +1 |

        ```
        %% kept %%
        ## GM Notes
        ```

        The end.
    """
    files = {
        "rules/secret-doors.md": text,
        "conditions/hidden.md": "Unseen.",
        "ranks/private.md": "---\nvisibility: 30 ft.\nclearance: top secret\n---\nLow.",
        "ships/cog.md": "---\ndraft: 3 ft.\nAttack DM: +1\nhidden: no\n---\nSlow.",
        "gear/Horse (Draft).md": "Strong.",
    }
    made = read(files)
    outcome = made.run("build", "--strict")
    assert (outcome.status, outcome.err) == (0, "")
    built = made.build()
    assert all(len(built.api(f"game/{path.partition('/')[0]}")) == 1 for path in files)
    assert "3 ft." in built.text("game/ships/cog") and "+1" in built.text("game/ships/cog")
    for words in (
        "d%% in secret",
        "%%this%%",
        "A %% is kept %% too",
        "I open it",
        "Press ^key",
        "Hex {#a1}",
        "Lore",
        "%% kept %% ## GM Notes",
        "The end.",
    ):
        assert words in built.text("game/rules/secret-doors")


def test_a_file_or_kind_that_is_named_like_the_private_part_of_another_is_asked_about(binder):
    asked = {"game/secret-npcs.yml": "- name: Lich", "game/npcs_GM.csv": "Name\nSpy", "game/npcs/duke.secret.md": "Hm."}
    others = {"game/npcs.yml": "- name: Mayor", "game/secret-doors.yml": "- name: Bookcase"}
    mistakes = binder(asked | others).mistakes()
    assert {path for path in asked | others if path in mistakes} == set(asked)


def test_a_comment_that_never_ends_is_an_error_and_lines_after_one_keep_their_numbers(binder):
    made = binder({"game/a.md": "One %% two\nthree %% four\n\n::: secret\nx\n:::\n[[Gone]]", "game/b.md": "A\n\n%% B"})
    mistakes = made.mistakes()
    assert "b.md:3: error: this comment never ends" in mistakes and "a.md:7: warning" in mistakes


def test_a_private_block_in_a_plain_field_is_an_error(binder):
    assert "[malformed-gm]" in binder({"game/a.yml": "- {name: A, job: '<b class=secret>Spy</b>'}"}).mistakes()


def test_a_secret_raises_no_questions_about_its_insides(binder):
    files = {
        "game/kinds.yml": "rooms: {fields: {trap: {type: prose, secret: true}}}\nplots: {secret: true}",
        "game/rooms.yml": "- {name: Hall, trap: '**Secret:** a pit #secret'}",
        "game/plots.yml": "- {name: Coup, tags: [secret], GM notes: Soon}",
        "lair/ruleset.yml": "title: Lair\nsecret: true",
        "lair/secrets.yml": "- {name: Key, hidden: true}",
    }
    assert list(binder(files).build("--strict").api("game/rooms")) == ["Hall"]


def test_declarations_and_front_matter_that_were_pasted_still_keep_their_secrets(binder):
    files = {
        "game/ruleset.yml": "```yaml\ntitle: Game\n```\n",
        "game/kinds.yml": "```yaml\nrooms: {fields: {trap: {secret: true}}}\n```\n",
        "game/rooms/hall.md": "---\xa0\ntrap: HUSH\n---\xa0\nCold.",
    }
    made = binder(files)
    built = made.build("--strict")
    assert (files_with("HUSH", built), built.api("game/rooms")["Hall"]["summary"]) == ([], "Cold.")
    made.write({"game/rooms/hall.md": "```markdown\n---\ntrap: HUSH\n---\nCold.\n```\n"})
    assert "hall.md:1: error: the whole file is inside a code fence" in made.mistakes()
