// The GM screen's page: the reader's own pins, or those of a shared link.
"use strict";
rulebinder.define("screen", {
  async mount(page) {
    const { el, need, host, tr } = rulebinder;
    const [store, cards, view, backup] = await Promise.all([
      need("screen-pins"),
      need("cards"),
      need("play-view"),
      need("play-backup"),
    ]);
    const { button, notice } = view;

    const query = host.here().searchParams;
    const linked = [...new Set(view.items(query, "ids").map((id) => id.toLowerCase()))];
    const { ids: own, address } = store.read();
    let isOwn = !linked.length || [address, String(own)].includes(String(linked));
    let ids = isOwn ? own : linked;
    let isKept = true;
    /** In order of time, with the latest last. @type {{id: string, place: number}[]} */
    let removed = [];
    const bar = view.undoBar(() => {
      const last = removed.pop();
      if (last) change((pinned) => pinned.toSpliced(last.place, 0, last.id));
      bar.show("", removed.length > 0);
    });
    /** @type {Map<string, HTMLElement>} */
    const panels = new Map();

    /**
     * Another tab may have pinned something meanwhile, so an edit starts from what is stored.
     * @param {(ids: string[]) => string[]} edit
     */
    function change(edit) {
      ids = [...new Set(edit(isOwn && isKept ? store.read().ids : ids))];
      if (isOwn) isKept = store.write({ ids, address: String(ids) });
      draw();
    }

    /** @param {string[]} added */
    function showOwn(added) {
      const merged = [...new Set([...store.read().ids, ...added])];
      if (!store.write({ ids: merged, address: String(merged) }))
        return rulebinder.say(tr("This browser cannot keep pins. Keep this page’s link instead."));
      [isOwn, removed] = [true, []];
      bar.show("", false);
      change((pinned) => pinned);
    }

    /** @type {(id: string, by: number) => void} */
    function move(id, by) {
      change((pinned) => {
        const place = pinned.indexOf(id);
        return place < 0 || place + by < 0 ? pinned : pinned.toSpliced(place, 1).toSpliced(place + by, 0, id);
      });
      panels.get(id)?.firstElementChild?.scrollIntoView({ block: "nearest" });
      rulebinder.say(tr("Place {n} of {all}", { n: ids.indexOf(id) + 1, all: ids.length }));
    }

    /** @type {(id: string, name: string, title: Shown, body: HTMLElement) => HTMLElement[]} */
    function contents(id, name, title, body) {
      const remove = () => {
        removed.push({ id, place: ids.indexOf(id) });
        bar.show(tr("Removed {name}.", { name }), true);
        change((pinned) => pinned.filter((it) => it !== id));
      };
      const where = view.small(body.querySelector(".rb-kicker")?.textContent);
      const controls = [
        button(tr("Move {name} earlier", { name }), () => move(id, -1), "↑"),
        button(tr("Move {name} later", { name }), () => move(id, 1), "↓"),
        view.onceButton(tr("Remove {name}", { name }), remove, "×"),
      ];
      return [
        el("div", { class: "rb-row" }, el("h2", {}, title), where, el("div", { class: "rb-controls" }, ...controls)),
        body,
      ];
    }

    /** @type {(id: string, panel: HTMLElement) => Promise<void>} */
    async function load(id, panel) {
      let why = tr("This rule was not found. It may no longer exist. Its pin is kept until you remove it.");
      try {
        const card = await cards.card(id);
        if (card) {
          panel.append(...contents(id, card.name, el("a", { href: card.url }, card.name), card.body()));
          return rulebinder.mount(panel);
        }
        const [rule] = id.split("#");
        /** @type {string | undefined} */
        const renamed = new Map(await rulebinder.data("screen/moved")).get(rule);
        if (renamed) {
          panels.delete(id);
          return change((pinned) => pinned.map((it) => (it === id ? renamed + id.slice(rule.length) : it)));
        }
      } catch {
        why = tr("This rule could not be loaded. Are you offline?");
      }
      panel.append(...contents(id, id, id, el("p", { class: "rb-notice" }, why)));
    }

    /** @param {string} id */
    function panelOf(id) {
      if (!panels.has(id)) {
        const panel = el("section", { class: "rb-pinned", "data-id": id });
        panels.set(id, panel);
        load(id, panel);
      }
      return panels.get(id);
    }

    function notices() {
      const mine = store.read().ids.length > 0 && button(tr("Show my pins"), () => showOwn([]));
      return [
        !isOwn &&
          notice(
            tr("These rules come from a link. Your own pins are untouched."),
            button(tr("Add to my pins"), () => showOwn(ids)),
            mine,
          ),
        !isKept && notice(tr("This browser cannot keep pins between visits. A link to a screen still works.")),
        !ids.length && el("p", {}, tr("Nothing is pinned. Open any rule and choose “Pin to screen”.")),
      ];
    }

    function draw() {
      host.setAddress(rulebinder.addressWith(new URLSearchParams(ids.length ? { ids: String(ids) } : {})));
      tools.hidden = !ids.length;
      view.fill(messages, ...notices());
      view.fill(board, ...ids.map(panelOf));
    }

    const messages = el("div", { class: "rb-messages" });
    const board = el("div", { id: "pins", class: "rb-board", "data-print": "sheet" });
    const namesOnly = button(tr("Names only"), () =>
      namesOnly.setAttribute("aria-pressed", String(board.classList.toggle("rb-names-only"))),
    );
    namesOnly.setAttribute("aria-pressed", "false");
    const copy = el("button", { type: "button", "data-action": "copy", "data-copy": "link" }, tr("Copy link"));
    const tools = el("div", { class: "rb-tools" }, copy, namesOnly, ...view.printButtons(board));
    const keeping = el("div", { class: "rb-tools rb-keeping" }, ...backup.controls());
    page.replaceChildren(tools, messages, board, keeping, bar.element);
    bar.show("", false);
    change((pinned) => pinned);

    // Pins may change in another tab, or on a page that the reader comes back from.
    for (const type of ["storage", "pageshow"]) {
      addEventListener(type, () => {
        if (page.isConnected && isOwn && isKept && String(store.read().ids) !== String(ids)) change((pinned) => pinned);
      });
    }
  },
});
