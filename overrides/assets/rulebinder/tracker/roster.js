// The list of combatants, in the order of their turns, and the form that adds to it.
"use strict";
rulebinder.define("tracker-roster", {
  async create(data, { change, summaryOf }) {
    const { el, need, tr } = rulebinder;
    const [view, fights, dice, totalOf] = await Promise.all([
      need("play-view"),
      need("tracker-fight"),
      data.creatures.length > 0 && need("dice-notation"),
      data.totals.length > 0 && need("play-totals").then((totals) => totals.load()),
    ]);
    const [MOST_SUGGESTED, MOST_AT_ONCE] = [8, 50];
    const creatures = new Map(data.creatures.map((it) => [it.key, it]));
    const foldedNames = data.creatures.map((it) => view.folded(it.name));
    /** @param {Combatant} combatant */
    const nameOf = (combatant) => combatant.name || tr("Unnamed");

    /** @type {Roster["join"]} */
    function join(fight, name, creature) {
      const roll = dice && creature?.initiative && dice.read(creature.initiative);
      const hitPoints = creature?.hitPoints ?? null;
      fights.add(fight, {
        name,
        creature: creature?.key ?? "",
        hitPoints,
        mostHitPoints: hitPoints,
        initiative: dice && roll ? dice.roll(roll).total : null,
      });
    }

    /** @type {(name: string, creature?: Creature) => void} */
    function add(name, creature) {
      const count = Math.min(Math.max(Number.parseInt(howMany.value, 10) || 1, 1), MOST_AT_ONCE);
      newName.value = howMany.value = "";
      suggest();
      change((fight) => {
        for (let number = 0; number < count; number++) join(fight, name, creature);
        return count > 1
          ? tr("Added {name}.", { name: `${name} × ${count}` })
          : tr("Added {name}.", { name: fight.shown.name });
      });
    }

    function suggest() {
      const typed = view.folded(newName.value);
      const found = typed ? view.matching(data.creatures, (_, index) => [foldedNames[index]], typed) : [];
      const buttons = found
        .slice(0, MOST_SUGGESTED)
        .map((it) => view.onceButton(tr("Add {name}", { name: it.name }), () => add(it.name, it), it.name));
      view.fill(suggestions, ...buttons);
    }

    /** @param {SubmitEvent} event */
    function submit(event) {
      event.preventDefault();
      const name = newName.value.trim();
      const creature = data.creatures[foldedNames.indexOf(view.folded(name))];
      if (name) add(creature?.name ?? name, creature);
      else newName.focus();
    }

    /**
     * The fight is read afresh for each change, so a combatant is found again by name.
     * @type {(combatant: Combatant, edit: (combatant: Combatant, fight: Fight) => unknown, how?: FightChange) => void}
     */
    const changeOne = ({ name }, edit, how) =>
      change((fight) => {
        const combatant = fight.combatants.find((it) => it.name === name);
        return combatant && edit(combatant, fight);
      }, how);

    /** @type {(label: string, placeholder: string, value?: number | null) => HTMLInputElement} */
    const numberField = (label, placeholder, value) =>
      el("input", {
        type: "number",
        step: "any",
        class: "rb-input rb-count",
        placeholder,
        value: value ?? "",
        "aria-label": label,
        "data-key": label,
      });

    /** @type {(combatant: Combatant, key: "initiative" | "hitPoints" | "mostHitPoints", label: string, placeholder: string) => HTMLElement} */
    function statField(combatant, key, label, placeholder) {
      const field = numberField(label, placeholder, combatant[key]);
      field.addEventListener("input", () => {
        const value = Number.isFinite(field.valueAsNumber) ? field.valueAsNumber : null;
        changeOne(combatant, (it) => Object.assign(it, { [key]: value }), { field: label, typingIn: field });
      });
      return field;
    }

    /** @param {Combatant} combatant */
    function woundControls(combatant) {
      const name = nameOf(combatant);
      const amount = numberField(tr("Amount of damage or healing"), tr("amount"));
      amount.inputMode = "numeric";
      /** @param {1 | -1} sign */
      function apply(sign) {
        const size = Math.abs(amount.valueAsNumber);
        if (!size) return amount.focus();
        changeOne(combatant, (it) => {
          const before = fights.hitPointsOf(it);
          if (before === null) return tr("Enter the hit points of {name} first.", { name });
          const [lowest, highest] = [Math.min(before, 0), Math.max(before, it.mostHitPoints ?? Infinity)];
          it.hitPoints = Math.min(Math.max(before + sign * size, lowest), highest);
          return tr("Hit points of {name}: {before} → {after}.", { name, before, after: it.hitPoints });
        });
      }
      amount.addEventListener("keydown", (event) => event.key === "Enter" && apply(-1));
      const creature = creatures.get(combatant.creature);
      return el(
        "div",
        {},
        amount,
        view.button(tr("Damage"), () => apply(-1)),
        view.button(tr("Heal"), () => apply(1)),
        creature &&
          view.button(
            tr("One more {name}", { name: creature.name }),
            () => add(creature.name, creature),
            tr("One more"),
          ),
      );
    }

    /** @param {Combatant} combatant */
    function detailsForm(combatant) {
      const label = tr("New name for {name}", { name: nameOf(combatant) });
      const attributes = { class: "rb-input", maxlength: 60, autocomplete: "off", placeholder: tr("name") };
      const field = el("input", { ...attributes, "aria-label": label });
      /** @param {SubmitEvent} event */
      function rename(event) {
        event.preventDefault();
        if (!field.value.trim()) return;
        changeOne(combatant, (it, fight) => fights.rename(fight, it, field.value.trim()));
      }
      return el(
        "form",
        { onsubmit: rename },
        statField(combatant, "hitPoints", tr("Hit points of {name}", { name: nameOf(combatant) }), tr("HP")),
        "/",
        statField(combatant, "mostHitPoints", tr("Full hit points of {name}", { name: nameOf(combatant) }), tr("full")),
        field,
        el("button", { class: "rb-button" }, tr("Rename")),
      );
    }

    /** @param {Combatant} combatant */
    function statBlockLink(combatant) {
      if (!creatures.has(combatant.creature)) return false;
      const link = view.ruleLink(combatant.creature, tr("Stats"));
      return Object.assign(link, {
        className: "rb-button",
        ariaLabel: tr("Stats of {name}", { name: nameOf(combatant) }),
      });
    }

    /** @type {(combatant: Combatant, fight: Fight) => HTMLElement} */
    function rowOf(combatant, fight) {
      const [name, isShown, left] = [nameOf(combatant), combatant === fight.shown, fights.hitPointsOf(combatant)];
      const onclick = () => changeOne(combatant, (it, now) => void (now.shown = it), { isStep: false });
      const remove = () =>
        changeOne(combatant, (it, now) => {
          fights.remove(now, it);
          return tr("Removed {name}.", { name });
        });
      const full = combatant.mostHitPoints;
      const lost = combatant.creature && !creatures.has(combatant.creature);
      const row = el(
        "li",
        {
          class: fights.isDown(combatant) ? "rb-row rb-down" : "rb-row",
          "aria-current": combatant === fights.acting(fight) && "true",
        },
        statField(combatant, "initiative", tr("Initiative of {name}", { name }), tr("init.")),
        el(
          "button",
          {
            type: "button",
            class: "rb-combatant",
            "aria-pressed": String(isShown),
            "data-key": `Show ${name}`,
            onclick,
          },
          el("b", {}, name),
          " ",
          left !== null &&
            el(
              "span",
              { class: "rb-hit-points" },
              tr("{points} HP", { points: full === null ? left : `${left}/${full}` }),
              " ",
            ),
          view.small(summaryOf(combatant)),
          lost && view.small(tr("“{name}” was not found. It may no longer exist.", { name: combatant.creature })),
        ),
        el(
          "div",
          { class: "rb-controls" },
          statBlockLink(combatant),
          view.onceButton(tr("Remove {name}", { name }), remove, "×"),
        ),
      );
      if (isShown) row.append(el("div", { class: "rb-wounds" }, woundControls(combatant), detailsForm(combatant)));
      return row;
    }

    /** The rows on the page, by all that they show. @type {Map<string, HTMLElement>} */
    let drawn = new Map();
    // What is typed into a row is no longer what it was drawn with.
    const list = el("ul", { class: "rb-list", oninput: () => drawn.clear() });
    /** Only the rows that have changed are drawn again, and the one with the open controls. @param {Fight} fight */
    function listOf(fight) {
      const acting = fights.acting(fight);
      drawn = new Map(
        fights.order(fight).map((it) => {
          const shows = JSON.stringify([it, it === acting, it === fight.shown]);
          return [shows, (it !== fight.shown && drawn.get(shows)) || rowOf(it, fight)];
        }),
      );
      view.fill(list, ...drawn.values());
      return list;
    }

    /** @param {Fight} fight */
    function totals({ combatants }) {
      const fighting = combatants.flatMap((it) => creatures.get(it.creature) ?? []);
      if (!totalOf || !fighting.length) return false;
      const lines = data.totals.map((field) =>
        totalOf(
          field,
          fighting.map((it) => it.amounts[field.key]),
        ),
      );
      return el("p", { id: "totals", class: "rb-small-print" }, ...lines.map((line) => el("span", {}, line)));
    }

    const newName = el("input", {
      class: "rb-input",
      placeholder: creatures.size ? tr("A creature or a name") : tr("Combatant’s name"),
      "aria-label": tr("Combatant’s name"),
      maxlength: 60,
      autocomplete: "off",
      oninput: suggest,
    });
    const howMany = Object.assign(numberField(tr("How many"), "× 1"), { inputMode: "numeric" });
    const suggestions = el("div", { class: "rb-suggestions" });
    const form = el("form", { onsubmit: submit }, newName, howMany, el("button", { class: "rb-button" }, tr("Add")));
    return {
      adder: el("div", {}, form, suggestions),
      nameOf,
      join,
      rows: (fight) => [listOf(fight), totals(fight)],
    };
  },
});
