// Puts a search box in front of the reader: in a dialog, or on the search and 404 pages. The rest loads behind it.
"use strict";
(() => {
  const { el, host, need, tr } = rulebinder;

  // The page that a result opens finds the words to mark in the store, under this key.
  const ARRIVAL = "search-arrival";

  /** @type {Modules["search"]["engine"]} */
  async function engine() {
    await Promise.all([rulebinder.data("search/index"), need("search-engine")]);
    return (await need("search-rank")).open(rulebinder.data);
  }

  /** @param {ParentNode} within */
  const inputOf = (within) => /** @type {HTMLInputElement} */ (within.querySelector("input"));

  /**
   * Starts a search box. What is typed meanwhile stays in its input, and an early Enter is kept for the results.
   * @param {HTMLElement} element
   * @param {Search.BoxOptions} options
   * @param {() => Search.BoxQuestion} first
   */
  async function start(element, options, first) {
    Object.assign(inputOf(element), { autocomplete: "off", autocapitalize: "off", spellcheck: false });
    let entered = false;
    const noteEnter = (/** @type {KeyboardEvent} */ event) => void (entered = event.key === "Enter");
    inputOf(element).addEventListener("keydown", noteEnter);
    const ready = await engine().catch(() => null);
    inputOf(element).removeEventListener("keydown", noteEnter);
    if (!ready) {
      const results = element.querySelector(".rb-results");
      results?.replaceChildren(el("p", { role: "alert" }, tr("Search could not be loaded. Are you offline?")));
      results?.setAttribute("aria-busy", "false");
      return null;
    }
    const box = (await need("search-box")).attach(element, options, ready, await need("search-rows"));
    box.ask(first());
    if (entered) box.choose();
    return box;
  }

  /** @param {Search.BoxQuestion} question */
  function parameters({ query, scope, reading }) {
    const all = { in: scope, from: reading === scope ? "" : reading, q: query };
    return new URLSearchParams(Object.entries(all).filter(([, value]) => value));
  }

  /** @returns {Search.BoxQuestion} */
  function addressed() {
    const given = host.here().searchParams;
    const scope = given.get("in") ?? "";
    return { query: given.get("q") ?? "", scope, reading: given.get("from") ?? scope };
  }

  /** The words of a missing page's name, and its first folder, which may be a ruleset. */
  function missing() {
    const path = host.here().pathname.replace(new URL(host.root).pathname, "");
    // Unlike `decodeURIComponent`, this never throws at a stray percent sign.
    const decoded = new URLSearchParams(`path=${path.replace(/[&+]/g, encodeURIComponent)}`).get("path") ?? "";
    const steps = decoded
      .replace(/\.(html?|md|php)\W*$/i, "")
      .split("/")
      .filter((step) => step && step !== "index");
    return { query: (steps.at(-1) ?? "").replace(/[-_]+/g, " "), scope: "", reading: steps[0] ?? "" };
  }

  /** @type {HTMLDialogElement | null} */
  let dialog = null;
  /** @type {Promise<Search.Box | null> | undefined} */
  let dialogBox;

  /** @type {Search.BoxOptions["opened"]} */
  function opened(url, words, question, place) {
    host.keep("search", { question, place, scrolled: dialog?.open ? dialog.scrollTop : 0 });
    rulebinder.store.set(ARRIVAL, { url, words });
    // A section of this very page opens without a new page, on which the words would be marked.
    if (url.split("#")[0] === host.here().href.split("#")[0]) setTimeout(markArrival);
  }

  async function markArrival() {
    const { url, words } = /** @type {{url?: string, words: string[]}} */ (rulebinder.store.get(ARRIVAL) ?? {});
    if (!url) return;
    rulebinder.store.set(ARRIVAL, null);
    // Some hosts drop `.html` from an address.
    const pageOf = (/** @type {URL} */ address) => address.pathname.replace(/(index)?(\.html)?$/, "");
    const wanted = new URL(url);
    if (pageOf(wanted) === pageOf(host.here()))
      (await need("search-arrival")).mark(words, decodeURIComponent(wanted.hash.slice(1)));
  }

  const kept = () => /** @type {Search.Kept | undefined} */ (host.kept("search") ?? undefined);

  function openDialog() {
    if (!dialog || "failed" in dialog.dataset || dialog.dataset.ruleset !== rulebinder.ruleset()) {
      dialog?.remove();
      dialog = newDialog();
    }
    if (!dialog.open) {
      document.documentElement.toggleAttribute("data-searching", true);
      document.body.appendChild(dialog).showModal();
    }
    return dialog;
  }

  function newDialog() {
    const input = el("input", { type: "search", "aria-label": tr("Search the rules") });
    const close = el("button", { type: "button", class: "rb-button", onclick: () => made.close() }, tr("Close"));
    const page = el("a", { class: "rb-search-page", href: rulebinder.url("search.html") }, tr("Open as a page"));
    const results = el("div", { id: "rb-found", class: "rb-results", "aria-busy": "true" });
    const box = el("div", { class: "rb-search" }, el("div", { class: "rb-search-bar" }, input, close), results, page);
    const made = el("dialog", { class: "rb-search-dialog", "aria-label": tr("Search") }, box);
    made.addEventListener("click", ({ target }) => {
      if (target === made || (target instanceof Element && target.closest("a"))) made.close();
    });
    made.addEventListener("close", () => document.documentElement.toggleAttribute("data-searching", !!dialog?.open));
    made.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || event.isComposing) return;
      // By default, a search input would use the key to clear its text.
      event.preventDefault();
      // A hidden input keeps the focus for a moment, and would swallow the next "/".
      input.blur();
      made.close();
    });
    const asked = (/** @type {Search.BoxQuestion} */ question) => {
      page.href = rulebinder.url(`search.html?${parameters(question)}`);
    };
    const reading = rulebinder.ruleset();
    dialogBox = start(box, { pageSize: 8, asked, opened }, () => ({ query: input.value, scope: reading, reading }));
    dialogBox.then((started) => {
      if (!started) made.dataset.failed = "";
    });
    made.dataset.ruleset = reading;
    return made;
  }

  rulebinder.define("search", {
    engine,

    async resume() {
      const last = kept();
      if (!last) return markArrival();
      if (document.querySelector('[data-feature="search"]')) return;
      // From here on, the reader decides whether the dialog is open.
      host.keep("search", null);
      const shown = openDialog();
      inputOf(shown).value = last.question.query;
      const box = await dialogBox;
      await box?.restore(last.question, last.place);
      shown.scrollTop = last.scrolled;
    },

    act() {
      const onPage = document.querySelector('[data-feature="search"]');
      const input = inputOf(onPage ?? openDialog());
      input.focus();
      input.select();
    },

    async mount(element) {
      const isMissing = "missing" in element.dataset;
      const input = inputOf(element);
      const first = isMissing ? missing() : addressed();
      input.value ||= first.query;
      /** @type {Search.BoxOptions["asked"]} */
      const asked = (question, isStep) => {
        const address = rulebinder.addressWith(parameters(question));
        if (!isMissing && address !== host.here().href) host.setAddress(address, isStep);
      };
      const box = await start(element, { pageSize: 20, asked, opened }, () => ({ ...first, query: input.value }));
      const last = kept();
      if (last && (isMissing || last.question.query === input.value)) await box?.restore(last.question, last.place);
      if (!isMissing) addEventListener("popstate", () => element.isConnected && box?.ask(addressed()));
    },
  });
})();
