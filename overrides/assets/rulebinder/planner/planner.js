// The planner's page.
"use strict";
rulebinder.define("planner", {
  async mount(page) {
    const { el, need, tr } = rulebinder;
    const [builder, view, rules, needs] = await Promise.all([
      need("character-builder").then((builders) => builders.open(page, draw)),
      need("play-view"),
      need("planner-rules"),
      need("planner-needs"),
    ]);
    const [ROWS_AT_FIRST, ROWS_AT_A_TIME, SCORES_AT_FIRST] = [8, 40, 12];
    /** @type {[Reach, string][]} */
    const GROUPS = [
      ["now", tr("Can take now")],
      ["unconfirmed", tr("Depends on your answers")],
      ["near", tr("One step away")],
      ["far", tr("Further off")],
    ];

    const { data, model, state, edit } = builder;
    const { entries } = model;
    const { button, onceButton, row, list, section, small } = view;
    const kinds = new Map(data.kinds.filter((it) => it.isPlanned).map((it) => [it.key, it]));
    /** @param {Takeable} entry */
    const kindOf = ({ key }) => kinds.get(key.slice(0, key.lastIndexOf("/")));
    // What a character has unlocked is of more interest than what anyone can take.
    const offered = data.entries
      .filter((it) => kindOf(it) && !it.isSection)
      .sort((a, b) => Number(!a.requires) - Number(!b.requires));
    /** @type {string[]} */
    const foldedNames = [];
    /** @type {(entry: Takeable, place: number) => string} */
    const namesOf = (it, place) => (foldedNames[place] ??= view.folded([it.name, ...(it.aliases ?? [])].join("|")));
    /** @type {(need: Need) => Need[]} */
    const questionsIn = (it) => it.any?.flatMap(questionsIn) ?? (it.question ? [it] : []);
    const questions = new Map(
      data.entries.flatMap((it) => it.requires?.flatMap(questionsIn) ?? []).map((it) => [it.question, it]),
    );

    /** @type {Map<string, number>} */
    const rowsShown = new Map();

    /** @type {(entry: Takeable, plan: Plan) => HTMLElement | false} */
    function controlFor(entry, plan) {
      const { key, name } = entry;
      const reach = plan.judge.reach(entry);
      if (reach === "now") return onceButton(tr("Take {name}", { name }), () => edit.have(key, true), tr("Take"));
      const aim = () => {
        edit.goal(key);
        goal.focus();
      };
      return (
        reach !== "unconfirmed" &&
        key !== plan.character.goal &&
        button(tr("Plan for {name}", { name }), aim, tr("Plan"))
      );
    }

    /** An option of a choice on the way to the goal, with what it needs in turn. @type {(need: Need, plan: Plan) => Shown} */
    function optionRow(option, plan) {
      const entry = entries.get(option.entry ?? "");
      if (!entry || option.question) return false;
      const unmet = plan.judge.needsOf(entry).filter((it) => plan.judge.standing(it) !== "met");
      const words = el("div", {}, view.ruleLink(entry.key, entry.name), ...unmet.map((it) => needs.line(it, plan)));
      return el("div", { class: "rb-need rb-option" }, words, controlFor(entry, plan));
    }

    /** @type {(entry: Takeable, plan: Plan, isOnRoute: boolean) => HTMLElement} */
    function entryRow(entry, plan, isOnRoute) {
      const { key, name } = entry;
      const labels = [
        " ",
        el("span", { class: "rb-kind" }, kindOf(entry)?.singular),
        " ",
        entry.isHouseRule && el("span", { class: "rb-badge" }, tr("House rule")),
      ];
      const shown = row([view.ruleLink(key, name), ...labels, small(entry.summary)], controlFor(entry, plan));
      const lines = plan.judge
        .needsOf(entry)
        .map((it) => needs.line(it, plan, (option) => isOnRoute && optionRow(option, plan)));
      if (lines.length) shown.append(el("div", { class: "rb-needs" }, ...lines));
      return shown;
    }

    /** @type {(id: string, listed: Takeable[], plan: Plan, atFirst?: number) => HTMLElement} */
    function pagedRows(id, listed, plan, atFirst = ROWS_AT_FIRST) {
      const count = rowsShown.get(id) ?? atFirst;
      const more = button(tr("Show more ({n} left)", { n: listed.length - count }), () => {
        rowsShown.set(id, count + ROWS_AT_A_TIME);
        draw();
      });
      more.dataset.key = `More ${id}`;
      return el(
        "div",
        { id },
        list(listed.slice(0, count).map((it) => entryRow(it, plan, id === "route"))),
        listed.length > count && el("p", {}, more),
      );
    }

    /** @param {Plan} plan */
    function goalPanel(plan) {
      const { goal: key, has } = plan.character;
      const entry = entries.get(key);
      if (!entry) return key && view.lost(key, data, () => edit.goal(""));
      const steps = has.has(key)
        ? el("p", {}, tr("You have it."))
        : pagedRows("route", plan.judge.route(entry), plan, ROWS_AT_A_TIME);
      return section(
        tr("The way to {name}", { name: entry.name }),
        steps,
        el(
          "p",
          {},
          button(tr("Drop this goal"), () => edit.goal("")),
        ),
      );
    }

    /** @param {Plan} plan */
    function groups(plan) {
      const typed = view.folded(filter.value);
      const wanted = offered.filter(
        (it, place) =>
          !plan.character.has.has(it.key) &&
          plan.judge.isOpen(it) &&
          (!kindMenu.value || kindOf(it)?.key === kindMenu.value) &&
          (!typed || namesOf(it, place).includes(typed)),
      );
      const reaches = wanted.map(plan.judge.reach);
      return GROUPS.map(([reach, title]) => {
        const listed = wanted.filter((_, index) => reaches[index] === reach);
        return (
          (listed.length > 0 || reach === "now") &&
          section(`${title} (${listed.length})`, pagedRows(reach, listed, plan))
        );
      });
    }

    /** @param {Plan} plan */
    function drawCharacter(plan) {
      const { chosen, typedScores, levelScores, answers } = plan.character;
      for (const [key, field] of scoreFields) {
        if (field !== document.activeElement) field.value = String(typedScores.get(key) ?? "");
        field.placeholder = String(levelScores.get(key) ?? "");
      }
      sheet.href = builder.addressOn("my-character.html");
      const chips = chosen.map((held) => {
        const [name, remove] = [model.nameOf(held), () => edit.have(model.itemOf(held), false)];
        return entries.has(held.key)
          ? onceButton(tr("Remove {name}", { name }), remove, `${name} ×`)
          : view.lost(held.key, data, remove);
      });
      view.fill(owned, ...chips);
      const answered = [...answers.keys()].flatMap((key) => questions.get(key) ?? []);
      view.fill(answerList, ...answered.map((it) => needs.line(it, plan)));
      answerFold.hidden = !answered.length;
    }

    function draw() {
      const character = builder.refresh();
      const plan = { entries, character, judge: rules.judge(entries, character, view), edit };
      kindMenu.value = kinds.get(state.query.get("kind") ?? "")?.key ?? "";
      drawCharacter(plan);
      view.fill(goal, goalPanel(plan));
      view.fill(results, ...groups(plan));
    }

    const scoreFields = new Map(
      data.scores.map(({ key }) => [key, el("input", { type: "number", step: "any", class: "rb-input" })]),
    );
    for (const [key, field] of scoreFields) field.addEventListener("input", () => edit.score(key, field.value));
    /** @param {CharacterData["scores"]} scores */
    const scoreGrid = (scores) =>
      el(
        "div",
        { class: "rb-scores" },
        ...scores
          .toSorted((a, b) => rulebinder.alphabetically(a.name, b.name))
          .map(({ key, name }) => el("label", {}, name, scoreFields.get(key))),
      );
    /** @type {(title: string, content: HTMLElement) => HTMLElement} */
    const fold = (title, content) => el("details", { class: "rb-more" }, el("summary", {}, title), content);

    const sheet = el("a", {}, tr("Read all of this character’s rules"));
    const [owned, answerList, results] = [el("div", { id: "have" }), el("div", { id: "answers" }), el("div")];
    const answerFold = fold(tr("Your answers"), answerList);
    const goal = el("div", { tabindex: -1 });
    const filter = el("input", {
      type: "search",
      class: "rb-input",
      placeholder: tr("Filter by name"),
      "aria-label": tr("Filter by name"),
      oninput: draw,
    });
    const kindMenu = el(
      "select",
      { class: "rb-input", "aria-label": tr("Kind"), hidden: kinds.size < 2 },
      el("option", { value: "" }, tr("All kinds")),
    );
    kindMenu.append(...[...kinds.values()].map(({ key, title }) => el("option", { value: key }, title)));
    kindMenu.addEventListener("change", () =>
      state.change(() => state.setItems("kind", kindMenu.value ? [kindMenu.value] : []), { isStep: false }),
    );

    const inputs = el(
      "div",
      { class: "rb-inputs" },
      builder.element,
      owned,
      scoreGrid(data.scores.slice(0, SCORES_AT_FIRST)),
      data.scores.length > SCORES_AT_FIRST && fold(tr("More scores"), scoreGrid(data.scores.slice(SCORES_AT_FIRST))),
      answerFold,
      el("p", {}, sheet),
    );
    const limits = el(
      "p",
      { class: "rb-small-print" },
      tr("Prerequisites and who may take a rule are checked. Whether you have a pick left is up to you."),
    );
    const outputs = el("div", {}, goal, el("div", { class: "rb-narrow" }, filter, kindMenu), limits, results);
    page.replaceChildren(state.head, el("div", { class: "rb-columns" }, inputs, outputs), state.foot, state.bar);
    draw();
  },
});
