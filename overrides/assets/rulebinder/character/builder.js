// The controls that the character's page and the planner share: which character, its name, its levels and what it has.
"use strict";
rulebinder.define("character-builder", {
  async open(page, draw) {
    const { el, need, tr } = rulebinder;
    const [loaded, states, view, pickers, models] = await Promise.all([
      rulebinder.data(page.dataset.source ?? ""),
      need("play-state"),
      need("play-view"),
      need("play-picker"),
      need("character-model"),
    ]);
    /** @type {CharacterData} */
    const data = loaded;
    const model = await models.load(data);
    const state = await states.open({
      sort: "characters",
      words: {
        menu: tr("Saved characters"),
        another: tr("New character"),
        linked: tr("This character comes from a link. Your own are untouched."),
        keep: tr("Save this character"),
        resume: tr("Use last character"),
        remove: tr("Delete this character"),
        removed: tr("The character was deleted."),
      },
      titleOf: (query) => query.get("name") || tr("Unnamed character"),
      lists: /^(have|without|yes|no)$/,
      passing: ["goal", "kind"],
      draw,
    });
    const edit = model.editor(state, data.latestRelease);

    /** `Skill Focus (Pilot)` is Skill Focus with a qualifier. @param {string} typed */
    function qualified(typed) {
      const [, name = "", written = ""] = /^([^(]+)\(([^()]+)\)?\s*$/.exec(typed) ?? [];
      // A comma would split the list in the address.
      const [wanted, qualifier] = [view.folded(name), written.replaceAll(",", ";").trim()];
      const named = qualifier ? data.entries.filter((it) => view.folded(it.name) === wanted) : [];
      return named.map(({ key }) => ({
        key: model.itemOf({ key, qualifier }),
        name: model.nameOf({ key, qualifier }),
      }));
    }
    const picker = await pickers.create(tr("Add what you have"), data, data.entries, {
      listsAll: false,
      toggle: edit.have,
      alsoMatching: qualified,
    });

    const name = el("input", {
      class: "rb-input rb-character-name",
      placeholder: tr("Character’s name"),
      "aria-label": tr("Character’s name"),
      maxlength: 60,
      autocomplete: "off",
      oninput: () => edit.name(name.value),
    });

    /** @type {(entry: Takeable, level: number) => HTMLElement} */
    function levelRow(entry, level) {
      const down = view.button(tr("Lower {name} by a level", { name: entry.name }), () => edit.level(entry, -1), "−");
      const up = view.button(tr("Raise {name} by a level", { name: entry.name }), () => edit.level(entry, 1), "+");
      down.disabled = level === entry.levels?.[0].level;
      up.disabled = level === entry.levels?.at(-1)?.level;
      return view.row([view.ruleLink(entry.key, entry.name)], down, el("span", {}, tr("Level {level}", { level })), up);
    }
    const levels = el("div", { id: "levels" });

    return {
      data,
      model,
      state,
      edit,
      element: el("div", { class: "rb-builder" }, name, levels, picker.element),
      addressOn: (path) => rulebinder.url(`${rulebinder.ruleset()}/${path}?${state.content()}`),
      refresh() {
        const character = model.read(state.query);
        if (name.value !== character.name) name.value = character.name;
        picker.tick([...character.has, ...character.chosen.map(model.itemOf)]);
        const rows = [...character.levels].map(([key, level]) => {
          const entry = model.entries.get(key);
          return entry && !entry.sharesLevel && levelRow(entry, level);
        });
        view.fill(levels, view.list(rows.filter(Boolean)));
        return character;
      },
    };
  },
});
