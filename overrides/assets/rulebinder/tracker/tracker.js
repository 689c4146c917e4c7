// The tracker's page: the fight, and the conditions of the combatant shown.
"use strict";
rulebinder.define("tracker", {
  async mount(page) {
    const { el, need, tr, trn } = rulebinder;
    const [own, asked] = [rulebinder.ruleset(), rulebinder.host.here().searchParams];
    // Track on a base ruleset's page is meant for the running fight, which may be under house rules.
    if (String([...asked.keys()]) === "add") {
      const [saved, layers] = await Promise.all([need("saved"), rulebinder.data(`layers/${own}`)]);
      const { id } = saved.lastUsed("fights", [{ id: own }, ...layers]);
      if (id !== own) return rulebinder.host.replace(rulebinder.url(`${id}/tracker.html?${asked}`));
    }
    const [loaded, states, view, pickers, rules, fights, effects, rosters] = await Promise.all([
      rulebinder.data(page.dataset.source ?? ""),
      need("play-state"),
      need("play-view"),
      need("play-picker"),
      need("tracker-rules"),
      need("tracker-fight"),
      need("tracker-effects"),
      need("tracker-roster"),
    ]);
    /** @type {TrackerData} */
    const data = loaded;
    const { button, onceButton, row, list, section, small } = view;
    const conditions = new Map(data.conditions.map((it) => [it.key, it]));
    const state = await states.open({
      sort: "fights",
      words: {
        menu: tr("Saved fights"),
        another: tr("New fight"),
        linked: tr("This fight comes from a link. Your own is untouched."),
        keep: tr("Save this fight"),
        resume: tr("Resume last fight"),
        remove: tr("Delete this fight"),
        removed: tr("The fight was deleted."),
      },
      titleOf: (query) => fights.namesIn(query).slice(0, 4).join(", ") || tr("A fight without names"),
      lists: /^(on|for|not)(\.|$)/,
      passing: ["add"],
      draw,
    });
    const arrivals = state.items("add");
    state.query.delete("add");
    let fight = fights.read(state, data);
    let [endedIn, ended] = [0, ""];
    /** Drawing this field afresh would close a phone's keyboard. @type {HTMLElement | undefined} */
    let typingIn;
    let isRosterStale = false;
    /** What Track has just added, for as long as it can be handed to another combatant. @type {string[]} */
    let tracked = [];

    /** @type {RosterHooks["change"]} */
    function change(edit, how = {}) {
      typingIn = how.typingIn;
      tracked = [];
      state.change(() => {
        const said = edit(fight);
        fight.combatants.forEach(forgetIdleExceptions);
        fights.write(state, fight);
        return said;
      }, how);
      typingIn = undefined;
    }
    const roster = await rosters.create(data, { change, summaryOf });
    const { nameOf } = roster;
    /** @param {string} key */
    const tickedAs = (key) => fight.shown.ticked.find((it) => it.key === key);
    /** @param {string} key */
    const untick = (key) =>
      change(() => {
        fight.shown.ticked = fight.shown.ticked.filter((it) => it.key !== key);
        return tr("Removed {name}.", { name: conditions.get(key)?.name ?? key });
      });

    /** @type {(key: string, stage?: string) => void} */
    function putOnShown(key, stage = tickedAs(key)?.stage ?? conditions.get(key)?.stages[0]?.key ?? "") {
      const ticked = tickedAs(key);
      if (ticked) ticked.stage = stage;
      else fight.shown.ticked.push({ key, stage, rounds: 0 });
    }
    /** @type {(key: string, stage?: string) => void} */
    const tick = (key, stage) => change(() => putOnShown(key, stage));

    /** Adds the creatures and conditions that a rule's page or a table sent here. */
    function welcomeArrivals() {
      const moved = new Map(data.moved);
      const names = arrivals.map((written) => {
        const key = moved.get(written) ?? written;
        const creature = data.creatures.find((it) => it.key === key);
        if (creature) roster.join(fight, creature.name, creature);
        else if (!tickedAs(key)) {
          putOnShown(key);
          tracked.push(key);
        }
        return creature?.name ?? conditions.get(key)?.name ?? key;
      });
      return tr("Added {name}.", { name: names.join(", ") });
    }

    function handOverNotice() {
      const keys = tracked;
      const options = fights
        .order(fight)
        .map((it) => el("option", { value: it.name, selected: it === fight.shown }, nameOf(it)));
      const menu = el(
        "select",
        { class: "rb-input", "aria-label": tr("Who has it"), "data-key": "Who has it" },
        ...options,
      );
      menu.addEventListener("change", () =>
        change(() => {
          fight.shown.ticked = fight.shown.ticked.filter((it) => !keys.includes(it.key));
          fight.shown = fight.combatants.find((it) => it.name === menu.value) ?? fight.shown;
          tracked = keys.filter((key) => !tickedAs(key));
          for (const key of tracked) putOnShown(key);
        }),
      );
      return view.notice(
        tr("Who has {names}?", { names: keys.map((key) => conditions.get(key)?.name ?? key).join(", ") }),
        menu,
      );
    }

    /**
     * A combatant who woke while Stable is Unconscious again the next time that they become Stable.
     * @param {Combatant} combatant
     */
    function forgetIdleExceptions(combatant) {
      if (!combatant.lifted.length) return;
      const { offers } = rules.resolve(conditions, combatant);
      const heldBack = offers.filter(({ causes }) => causes.some(({ implication }) => !implication.onlyIf));
      combatant.lifted = combatant.lifted.filter((key) => heldBack.some(({ condition }) => condition.key === key));
    }

    /** @param {InEffect} it */
    function liftButton({ condition, ticked, causes }) {
      const canLift = !ticked && causes.length > 0 && causes.every(({ implication }) => implication.unless);
      const lift = () => change(() => fight.shown.lifted.push(condition.key));
      return canLift && button(tr("Lift {name}", { name: condition.name }), lift, tr("Lift"));
    }

    /** @param {typeof fights.nextRound} step */
    function advance(step) {
      change(() => {
        const names = step(fight).map(({ combatant, key }) => {
          const name = conditions.get(key)?.name ?? key;
          return combatant.name ? `${name} (${combatant.name})` : name;
        });
        if (names.length) [endedIn, ended] = [fight.round, tr("Ended: {names}", { names: names.join(", ") })];
        else if (endedIn !== fight.round) ended = "";
        const acting = fights.acting(fight)?.name;
        return names.length
          ? ended
          : acting
            ? tr("It is the turn of {name}.", { name: acting })
            : tr("Round {n} begins.", { n: fight.round });
      });
      if (step === fights.nextTurn) combatants.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    }

    /** @param {Combatant} combatant */
    function summaryOf(combatant) {
      const names = rules
        .resolve(conditions, combatant)
        .active.map((it) =>
          it.ticked?.rounds
            ? trn("{name} ({n} left)", "{name} ({n} left)", it.ticked.rounds, { name: effects.title(it) })
            : effects.title(it),
        );
      return names.join(", ") || tr("No conditions");
    }

    /** @param {InEffect} it */
    function stageMenu({ condition, stage }) {
      const label = tr("Stage of {name}", { name: condition.name });
      const options = condition.stages.map((it) => el("option", { value: it.key, selected: it === stage }, it.name));
      const menu = el(
        "select",
        { class: "rb-input", "aria-label": label, "data-key": label },
        !stage && el("option", { value: "" }, tr("Stage?")),
        ...options,
      );
      menu.addEventListener("change", () => tick(condition.key, menu.value));
      return menu;
    }

    /** @type {(condition: Condition, rounds: number) => HTMLElement} */
    function roundsField({ key, name }, rounds) {
      const label = tr("Rounds left of {name}", { name });
      const numeric = { inputmode: "numeric", maxlength: 4, placeholder: tr("rounds"), autocomplete: "off" };
      const field = el("input", {
        class: "rb-input rb-count",
        ...numeric,
        value: rounds || "",
        "aria-label": label,
        "data-key": label,
      });
      field.addEventListener("input", () => {
        field.value = field.value.replace(/\D/g, "");
        const rounds = Number(field.value);
        change(() => Object.assign(tickedAs(key) ?? {}, { rounds }), { field: label, typingIn: field });
      });
      return field;
    }

    /** @param {InEffect} it */
    const tickedControls = ({ condition, ticked }) =>
      ticked
        ? [
            roundsField(condition, ticked.rounds),
            onceButton(tr("Remove {name}", { name: condition.name }), () => untick(condition.key), "×"),
          ]
        : [];

    /** @param {Condition} condition */
    function named({ key, name }) {
      const kind = data.kinds.find((it) => key.startsWith(`${it.key}/`));
      const hasNamesake = data.conditions.some((it) => it.name === name && it.key !== key);
      return [view.ruleLink(key, name), hasNamesake && kind && small(kind.singular)];
    }

    /** @type {(it: InEffect, active: InEffect[]) => HTMLElement} */
    function activeRow(it, active) {
      const { condition, stage, ticked } = it;
      const hasModifiers = condition.modifiers.length || stage?.modifiers.length;
      const words = [
        ...named(condition),
        ...effects.notes(it, active),
        ticked?.stage &&
          !stage &&
          el("small", { class: "rb-flag" }, tr("It has no stage “{stage}”.", { stage: ticked.stage })),
        small(stage?.text || (!hasModifiers && condition.summary)),
      ];
      return row(words, condition.stages.length > 0 && stageMenu(it), liftButton(it), ...tickedControls(it));
    }

    /** @param {Situation["offers"][number]} offer */
    function offerRow({ condition, causes }) {
      const reasons = causes.map(({ by, implication: { onlyIf, unless } }) => {
        const source = effects.title(by);
        if (onlyIf && unless)
          return small(tr("From {source}, if {if}, unless {unless}", { source, if: onlyIf, unless }));
        return small(
          onlyIf
            ? tr("From {source}, if {if}", { source, if: onlyIf })
            : tr("From {source}, unless {unless}", { source, unless }),
        );
      });
      const confirm = () =>
        fight.shown.lifted.includes(condition.key)
          ? change(() => (fight.shown.lifted = fight.shown.lifted.filter((key) => key !== condition.key)))
          : tick(condition.key, causes[0].implication.stage || undefined);
      return row(
        [...named(condition), ...reasons],
        button(tr("Apply {name}", { name: condition.name }), confirm, tr("Apply")),
      );
    }

    /** @param {Situation["setAside"][number]} it */
    function setAsideRow(it) {
      const why = it.by
        ? tr("Superseded by {name}", { name: effects.title(it.by) })
        : tr("Came only from {names}", { names: it.causes.map(({ by }) => effects.title(by)).join(", ") });
      return row([...named(it.condition), small(why)], ...tickedControls(it));
    }

    function draw() {
      fight = fights.read(state, data);
      const { shown } = fight;
      const hasNames = fight.combatants.some((it) => it.name);
      round.textContent = tr("Round {n}", { n: fight.round });
      nextTurn.hidden = !hasNames;
      nextRound.classList.toggle("rb-primary", !hasNames);
      isRosterStale = combatants.contains(typingIn ?? null);
      if (!isRosterStale) {
        view.fill(
          combatants,
          tracked.length > 0 && fight.combatants.length > 1 && handOverNotice(),
          endedIn === fight.round && ended && el("p", { class: "rb-notice", id: "ended" }, ended),
          ...(hasNames ? roster.rows(fight) : []),
        );
      }
      if (typingIn) return;
      const { active, offers, setAside } = rules.resolve(conditions, shown);
      pickerTitle.textContent = hasNames ? tr("Conditions: {name}", { name: nameOf(shown) }) : tr("Conditions");
      picker.tick(shown.ticked.map((it) => it.key));
      view.fill(
        results,
        ...shown.ticked
          .filter((it) => !conditions.has(it.key))
          .map(({ key }) => view.lost(key, data, () => untick(key))),
        section(
          hasNames ? tr("In effect: {name}", { name: nameOf(shown) }) : tr("In effect"),
          el(
            "div",
            { id: "active" },
            list(active.map((it) => activeRow(it, active))) ||
              el("p", { class: "rb-small-print" }, tr("Nothing. Tick a condition to see what follows from it.")),
          ),
        ),
        offers.length > 0 && section(tr("May also apply"), el("div", { id: "offered" }, list(offers.map(offerRow)))),
        setAside.length > 0 &&
          section(tr("Set aside"), el("div", { id: "superseded" }, list(setAside.map(setAsideRow)))),
        section(tr("Modifiers"), effects.modifiers(rules.groupModifiers(active))),
      );
    }

    const offered = data.conditions.filter(({ key }) => data.kinds.some((kind) => key.startsWith(`${kind.key}/`)));
    // On a phone, the list would push what a pasted link is about out of sight.
    const listsAll = !(fight.shown.ticked.length || arrivals.length) || matchMedia("(min-width: 50em)").matches;
    const picker = await pickers.create(tr("Find a condition"), data, offered, {
      listsAll,
      toggle: (key, isTicked) => (isTicked ? tick(key) : untick(key)),
    });
    const [round, combatants, pickerTitle, results] = [
      el("b", { id: "round" }),
      el("div", { id: "combatants" }),
      el("h2"),
      el("div"),
    ];
    // Rows move to their new order only once the typing is over, and never under a finger that is on its way to a tap.
    const isBusy = () => page.querySelector("input:focus, select:focus, :active");
    combatants.addEventListener("focusout", () => setTimeout(() => isRosterStale && !isBusy() && draw(), 300));
    combatants.addEventListener("keydown", ({ key }) => key === "Enter" && isRosterStale && setTimeout(draw));
    const inputs = el("div", { class: "rb-inputs" }, roster.adder, combatants);
    if (offered.length) inputs.append(pickerTitle, picker.element);
    results.hidden = !offered.length;
    const nextRound = button(tr("Next round"), () => advance(fights.nextRound));
    const nextTurn = button(tr("Next turn"), () => advance(fights.nextTurn));
    nextTurn.classList.add("rb-primary");
    state.bar.append(round, nextRound, nextTurn);
    page.replaceChildren(state.head, el("div", { class: "rb-columns" }, inputs, results), state.foot, state.bar);
    if (arrivals.length) change(welcomeArrivals);
    else draw();
  },
});
