// Makes a search input a combobox: its keys, its choice of rulesets, and the list that answers it.
"use strict";
rulebinder.define("search-box", {
  attach(box, options, engine, rows) {
    const { el, tr } = rulebinder;
    const HOUSE_RULES = "is:new,changed";
    const LISTING_SIZE = 50;
    // So few letters are usually the start of a word. Below the first, their rows load only if the typing pauses.
    const [FEW_LETTERS, PAUSE] = [2, 250];
    // A finger's click may come a moment after it is lifted.
    const CLICK_DELAY = 100;
    const { rulesets } = engine;
    const input = /** @type {HTMLInputElement} */ (box.querySelector("input"));
    const list = /** @type {HTMLElement} */ (box.querySelector(".rb-results"));

    /** @type {Search.BoxQuestion} */
    let question = { query: "", scope: "", reading: "" };
    let turn = new AbortController();
    let active = 0;
    let showing = Promise.resolve();
    // Enter need not wait for the whole list, only for its first row.
    let firstRowShown = Promise.resolve();
    /** @type {WeakMap<Element, () => string[]>} The words to mark on the page that each row opens. */
    const wordsOf = new WeakMap();
    /** While a row is pressed, the list stands still, or the click would miss it. @type {Promise<void> | null} */
    let press = null;

    /** @type {(label: string, onclick: () => void) => HTMLButtonElement} */
    const button = (label, onclick) => el("button", { type: "button", class: "rb-button", onclick }, label);
    const scopes = [{ id: "", title: tr("All rulesets") }, ...rulesets].map(({ id, title }) => ({
      id,
      control: button(title, () => ask({ ...question, scope: id }, true)),
    }));
    const houseRules = button(tr("House rules only"), () => {
      const rest = input.value.replace(HOUSE_RULES, "").trimStart();
      ask({ ...question, query: input.value.includes(HOUSE_RULES) ? rest : `${HOUSE_RULES} ${rest}` }, true);
    });
    const choices = el("div", { class: "rb-search-scopes", role: "group", "aria-label": tr("Where to search") });
    const status = el("p", { class: "rb-search-status", role: "status" });
    const offers = el("div", { class: "rb-search-offers", role: "group", "aria-label": tr("Filters") });
    const widen = button("", () => scopes[0].control.click());
    const more = button(tr("Show more"), () => (showing = show(list.childElementCount)));
    widen.hidden = more.hidden = true;
    list.before(choices, el("div", { class: "rb-search-notes" }, status, offers), widen);
    list.after(more);
    Object.assign(list, { role: "listbox", ariaLabel: tr("Results") });
    Object.assign(input, { role: "combobox", ariaAutoComplete: "list", ariaExpanded: "false", enterKeyHint: "go" });
    input.setAttribute("aria-controls", list.id);

    /** @type {(asked: Search.BoxQuestion, isStep?: boolean, wanted?: number) => void} */
    function ask(asked, isStep = false, wanted = 0) {
      const known = (/** @type {string} */ id) => (rulesets.some((ruleset) => ruleset.id === id) ? id : "");
      question = { query: asked.query, scope: known(asked.scope), reading: known(asked.reading) };
      if (input.value !== question.query) input.value = question.query;
      showChoices();
      showing = show(0, wanted);
      options.asked(question, isStep);
    }

    function showChoices() {
      const { scope, reading, query } = question;
      if (!choices.hasChildNodes()) {
        // The ruleset being read and "All rulesets" come first, so that both fit on a phone.
        const ordered = [...scopes].sort((a, b) => Number(b.id === reading) - Number(a.id === reading));
        choices.append(...(rulesets.length > 1 ? ordered.map(({ control }) => control) : []));
        choices.insertBefore(houseRules, choices.children[reading ? 2 : 1] ?? null);
      }
      for (const { id, control } of scopes) control.ariaPressed = String(id === scope);
      houseRules.ariaPressed = String(query.includes(HOUSE_RULES));
      houseRules.hidden = !rulesets.some(({ id, changed }) => changed && (!scope || id === scope));
      const ruleset = rulesets.find(({ id }) => id === scope)?.title;
      input.placeholder = ruleset ? tr("Search {ruleset}", { ruleset }) : tr("Search the rules");
    }

    /**
     * @param {number} kept How many rows stay as they are.
     * @param {number} wanted How many rows there are to be at least.
     */
    async function show(kept, wanted = 0) {
      turn.abort();
      turn = new AbortController();
      const { signal } = turn;
      list.ariaBusy = "true";
      let noteFirstRow = () => {};
      firstRowShown = new Promise((resolve) => (noteFirstRow = resolve));
      /** Waits until no row is pressed, and throws if a newer question has taken over. */
      const readyToDraw = async () => {
        while (press) await press;
        signal.throwIfAborted();
      };
      /** @param {Search.Result} result */
      const preview = (result) => {
        if (kept || press) return;
        put(0, rows.row(result));
        activate(0);
        noteFirstRow();
      };
      try {
        const answer = await engine.ask(question, { signal, preview });
        signal.throwIfAborted();
        const added = answer.isListing ? LISTING_SIZE : Math.max(options.pageSize, kept);
        const suggesting = engine.suggestions(question).catch(() => []);
        let place = kept;
        /** @param {number} limit */
        const showUpTo = async (limit) => {
          const results = answer.results(limit);
          // The code below reports a failure; this keeps those that it never reaches from counting as unhandled.
          Promise.allSettled(results);
          // Each row takes an old one's place as it arrives: the best shows first, and the list never blinks.
          for (; place < results.length; place++) {
            const result = await results[place];
            await readyToDraw();
            const row = rows.row(result);
            wordsOf.set(row, () => (result.isExact ? [] : answer.matches(`${result.title.join("")}\n${result.text}`)));
            put(place, row);
            if (place === kept) activate(place);
            noteFirstRow();
          }
        };
        if (!kept && !wanted && answer.count > 1 && question.query.length <= FEW_LETTERS) {
          await Promise.all([showUpTo(1), new Promise((resolve) => setTimeout(resolve, PAUSE))]);
          signal.throwIfAborted();
        }
        await showUpTo(Math.max(kept + added, wanted));
        await readyToDraw();
        while (list.childElementCount > place) list.lastElementChild?.remove();
        const mendings = answer.mistakes.flatMap((mistake) => mistake.offers);
        const offered = mendings.length ? mendings : await suggesting;
        await readyToDraw();
        finish(rows.status(answer), offered, answer);
      } catch (error) {
        if (signal.aborted) return;
        list.replaceChildren();
        finish(tr("Search could not be loaded. Are you offline? If not, reload the page."), []);
        console.warn(error);
      }
    }

    /** @type {(place: number, row: HTMLElement) => void} */
    function put(place, row) {
      row.id = `${list.id}-${place}`;
      if (list.children[place]) list.children[place].replaceWith(row);
      else list.append(row);
    }

    /** @type {(message: string, offered: Search.Offer[], answer?: Search.Answer) => void} */
    function finish(message, offered, answer) {
      const count = list.childElementCount;
      if (!count) input.removeAttribute("aria-activedescendant");
      status.textContent = message;
      offers.replaceChildren(...offered.map(({ label, query }) => button(label, () => take(query))));
      widen.textContent = answer?.isElsewhere ? tr("Another ruleset has it: search all") : tr("Search all rulesets");
      const isPoor = answer && message && (answer.isNearest || !count);
      widen.hidden = !answer?.isElsewhere && !(isPoor && question.scope && rulesets.length > 1);
      more.hidden = !answer || answer.count <= count;
      input.ariaExpanded = String(count > 0);
      list.ariaBusy = "false";
    }

    /** @param {string} query */
    function take(query) {
      input.focus();
      ask({ ...question, query });
    }

    /** @param {number} place */
    function activate(place) {
      list.children[active]?.setAttribute("aria-selected", "false");
      active = place;
      list.children[place].ariaSelected = "true";
      input.setAttribute("aria-activedescendant", list.children[place].id);
    }

    async function choose() {
      const chosenAt = turn;
      await Promise.race([showing, firstRowShown]);
      const row = list.children[active];
      if (chosenAt === turn && row instanceof HTMLElement) row.click();
    }

    /** @type {Search.Box["restore"]} */
    async function restore(asked, place) {
      ask(asked, false, place.rows);
      await showing;
      if (list.children[place.active]) activate(place.active);
    }

    list.addEventListener("pointerdown", async () => {
      const ends = new AbortController();
      /** @type {Promise<void>} */
      const own = new Promise((resolve) => {
        for (const type of ["pointerup", "pointercancel", "contextmenu", "blur"])
          addEventListener(type, () => setTimeout(resolve, CLICK_DELAY), { signal: ends.signal });
      });
      press = own;
      await own;
      ends.abort();
      if (press === own) press = null;
    });
    list.addEventListener("click", ({ target }) => {
      const row = target instanceof Element ? target.closest("a") : null;
      if (!row) return;
      activate([...list.children].indexOf(row));
      options.opened(row.href, wordsOf.get(row)?.() ?? [], question, { rows: list.childElementCount, active });
    });
    input.addEventListener("input", () => ask({ ...question, query: input.value }));
    // The arrows and typing keep working while one of the box's buttons has the focus.
    box.addEventListener("keydown", (event) => {
      const count = list.childElementCount;
      const step = event.key === "ArrowDown" ? 1 : event.key === "ArrowUp" ? -1 : 0;
      const isTyping = /^([^ /]|Backspace)$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey;
      if (event.isComposing) return;
      if (event.key === "Enter" && event.target === input) choose();
      if (event.target !== input && (step || isTyping)) input.focus({ preventScroll: step !== 0 });
      if (!step || !count) return;
      event.preventDefault();
      if (active + step === count && !more.hidden) more.click();
      else activate((active + step + count) % count);
      list.children[active].scrollIntoView({ block: "nearest" });
    });
    return { ask, restore, choose };
  },
});
