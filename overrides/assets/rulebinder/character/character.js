// The page of a character: every rule that they have, in full.
"use strict";
rulebinder.define("character", {
  async mount(page) {
    const { el, need, tr } = rulebinder;
    const [builder, view, cards] = await Promise.all([
      need("character-builder").then((builders) => builders.open(page, draw)),
      need("play-view"),
      need("cards"),
    ]);
    const { data, model, state, edit } = builder;
    /** Nothing has changed before the second release. @type {ReleasedChanges["changed"]} */
    const changed = data.latestRelease > 1 ? (await rulebinder.data("released-changes")).changed : {};

    /** @type {Map<string, {panel: HTMLElement, head: HTMLElement, said: string, words: string}>} */
    const rules = new Map();
    /** The rules whose cards have yet to be asked for, from the top of the page. @type {(() => void)[]} */
    const waiting = [];
    /** @type {unknown[]} */
    const loading = [];
    const [CARDS_AT_FIRST, CARDS_AT_A_TIME] = [2, 4];
    /** Asks for more cards, by default all, and waits for every card that is on its way. */
    function loadMore(count = waiting.length) {
      loading.push(...waiting.splice(0, count).map((load) => load()));
      return Promise.all(loading);
    }
    /** The first rules show without waiting for the files of all the others. */
    async function loadCards() {
      await loadMore(CARDS_AT_FIRST);
      while (waiting.length) {
        await rulebinder.idle();
        loadMore(CARDS_AT_A_TIME);
      }
    }

    /** @param {string} key */
    function ruleOf(key) {
      const known = rules.get(key);
      if (known) return known;
      const head = el("div", { class: "rb-row" });
      const rule = {
        head,
        panel: el("section", { class: "rb-pinned", "data-id": view.idOf(key) }, head),
        said: "",
        words: "",
      };
      rules.set(key, rule);
      async function load() {
        const body = await cards.card(view.idOf(key)).then(
          (card) => card?.body() ?? view.notice(tr("This rule was not found. It may no longer exist.")),
          () => view.notice(tr("This rule could not be loaded. Are you offline?"), view.button(tr("Try again"), load)),
        );
        head.nextElementSibling?.remove();
        head.after(body);
        rule.words = view.folded(body.textContent ?? "");
        if (search.value) narrow();
        await rulebinder.mount(rule.panel);
      }
      waiting.push(load);
      return rule;
    }

    /** @type {(key: string, character: Character) => string} */
    const titleOf = (key, { qualifiers }) => model.nameOf({ key, qualifier: qualifiers.get(key)?.join(", ") ?? "" });
    /** The last release that changed a rule, if the player has yet to see it. @type {(key: string, character: Character) => number} */
    function unseenChange(key, { releaseSeen }) {
      const release = changed[view.idOf(key)] ?? 0;
      return release > releaseSeen ? release : 0;
    }

    /** @type {(key: string, character: Character) => HTMLElement} */
    function panelOf(key, character) {
      const rule = ruleOf(key);
      const [title, grant, level] = [titleOf(key, character), character.grantedBy.get(key), character.levels.get(key)];
      const from =
        grant &&
        (grant.level
          ? tr("From {name}, level {level}", { name: grant.by.name, level: grant.level })
          : tr("From {name}", { name: grant.by.name }));
      const isChanged = unseenChange(key, character) > 0;
      const said = JSON.stringify([title, from, level, isChanged]);
      if (said === rule.said) return rule.panel;
      rule.said = said;
      const badge = isChanged && el("span", { class: "rb-badge" }, tr("Changed"));
      view.fill(
        rule.head,
        el("h2", {}, el("a", { href: rulebinder.url(view.idOf(key).replace(/#|$/, ".html$&")) }, title), " ", badge),
        view.small(from || (!!level && tr("Level {level}", { level }))),
        el(
          "div",
          { class: "rb-controls" },
          view.onceButton(tr("Remove {name}", { name: title }), () => edit.have(key, false), "×"),
        ),
      );
      return rule.panel;
    }

    /** @type {(keys: string[], character: Character) => HTMLElement | false} */
    function changes(keys, character) {
      const links = keys.flatMap((key) => {
        const release = unseenChange(key, character);
        const href = rulebinder.url(`updates.html#release-${release}`);
        return release ? [el("li", {}, el("a", { href }, titleOf(key, character)))] : [];
      });
      return (
        links.length > 0 &&
        el(
          "div",
          { id: "changed", class: "rb-notice" },
          el("span", {}, tr("These rules of yours have changed. Tap one to see how.")),
          view.button(tr("Mark as seen"), edit.markSeen),
          el("ul", { class: "rb-chips" }, ...links),
        )
      );
    }

    /** @type {(keys: string[], character: Character) => HTMLElement[]} */
    const contentsOf = (keys, character) =>
      [...new Set(keys.map(view.kindOf))].map((kind) => {
        const buttons = keys
          .filter((key) => view.kindOf(key) === kind)
          .map((key) => {
            async function onclick() {
              ruleOf(key).panel.scrollIntoView();
              // Each card that arrives above the rule moves it down.
              await loadMore();
              ruleOf(key).panel.scrollIntoView();
            }
            return el("button", { type: "button", value: key, onclick }, titleOf(key, character));
          });
        return el("p", {}, el("b", {}, data.kinds.find((it) => it.key === kind)?.title ?? kind), ...buttons);
      });

    function narrow() {
      const typed = view.folded(search.value).split(" ");
      const buttons = [...contents.querySelectorAll("button")];
      for (const button of buttons) {
        const { panel, words } = ruleOf(button.value);
        const all = `${view.folded(button.textContent ?? "")} ${words}`;
        panel.hidden = button.hidden = !typed.every((word) => all.includes(word));
      }
      nothingFound.hidden = !buttons.length || buttons.some((it) => !it.hidden);
    }

    /** By kind. Classes come last, because their tables are long and seldom read in play. @param {string} key */
    const rank = (key) =>
      data.kinds.findIndex((it) => it.key === view.kindOf(key)) +
      (model.entries.get(key)?.levels ? data.kinds.length : 0);

    function draw() {
      const character = builder.refresh();
      const keys = [...character.has].filter((key) => model.entries.has(key)).sort((a, b) => rank(a) - rank(b));
      const lost = [...character.has].filter((key) => !model.entries.has(key));
      view.fill(
        messages,
        changes(keys, character),
        ...lost.map((key) => view.lost(key, data, () => edit.have(key, false))),
        !character.has.size &&
          el("p", {}, tr("Add a species, a class or any other rule above, or choose “Add to character” on its page.")),
      );
      printedName.textContent = character.name;
      plan.href = builder.addressOn("planner.html");
      reading.hidden = !keys.length;
      view.fill(contents, ...contentsOf(keys, character));
      view.fill(board, ...keys.map((key) => panelOf(key, character)));
      narrow();
      loadCards();
    }

    const label = tr("Search these rules");
    const search = el("input", { type: "search", class: "rb-input", placeholder: label, "aria-label": label });
    search.addEventListener("input", narrow);
    const nothingFound = el("p", { hidden: true }, tr("None of this character’s rules has those words."));
    const plan = el("a", { hidden: !data.kinds.some((it) => it.isPlanned) }, tr("See what this character can take"));
    const printedName = el("p", { class: "rb-printed-name" });
    const [messages, contents] = [el("div", { class: "rb-messages" }), el("div", { id: "contents" })];
    const board = el("div", { id: "rules", class: "rb-board", "data-print": "sheet" });
    const tools = el("div", { class: "rb-tools" }, search);
    const printing = el("div", { class: "rb-tools" }, ...view.printButtons(board, loadMore));
    const reading = el("div", {}, tools, printedName, contents, nothingFound, board, printing);
    page.replaceChildren(
      state.head,
      builder.element,
      el("p", { class: "rb-to-planner" }, plan),
      messages,
      reading,
      state.foot,
      state.bar,
    );
    draw();
  },
});
