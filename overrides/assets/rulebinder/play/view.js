// The parts from which the play aids build their pages.
"use strict";
(() => {
  const { el, tr } = rulebinder;

  const [DOUBLE_TAP_TIME, DOUBLE_TAP_REACH] = [400, 24];
  /** @type {MouseEvent | undefined} */
  let firstTap;
  // When a row goes, the next one slides under the finger, and must not get the second half of a double tap.
  addEventListener(
    "click",
    (event) => {
      if (!firstTap || !event.detail) return;
      const isSoon = event.detail > 1 || event.timeStamp - firstTap.timeStamp < DOUBLE_TAP_TIME;
      const distance = Math.hypot(event.clientX - firstTap.clientX, event.clientY - firstTap.clientY);
      if (!isSoon || distance > DOUBLE_TAP_REACH) return void (firstTap = undefined);
      event.preventDefault();
      event.stopPropagation();
    },
    true,
  );

  /** @type {Modules["play-view"]} */
  const view = {
    fill(container, ...children) {
      const focused = container.contains(document.activeElement) ? document.activeElement : null;
      const namesakes = () =>
        [...container.querySelectorAll("[data-key]")].filter((it) => it.getAttribute("data-key") === key);
      const key = focused?.getAttribute("data-key");
      const place = focused ? namesakes().indexOf(focused) : -1;
      // What is already in its place stays there, and need not be laid out again.
      const wanted = new Set(children);
      for (const old of [...container.childNodes]) if (!wanted.has(old)) old.remove();
      let next = container.firstChild;
      for (const child of children) {
        if (!child) continue;
        if (child === next) next = next.nextSibling;
        else if (next) next.before(child);
        else container.append(child);
      }
      if (!focused) return;
      container.tabIndex = -1;
      const successor = focused.isConnected ? focused : namesakes()[place];
      (successor instanceof HTMLElement ? successor : container).focus({ preventScroll: true });
    },

    button: (label, onclick, shown) =>
      el(
        "button",
        { type: "button", class: "rb-button", "data-key": label, "aria-label": shown ? label : null, onclick },
        shown ?? label,
      ),

    onceButton(label, onclick, shown) {
      const button = view.button(label, onclick, shown);
      button.addEventListener("click", (event) => (firstTap = event.detail ? event : undefined));
      return button;
    },

    undoBar(undo) {
      const [message, button] = [el("span", { "aria-live": "polite" }), view.button(tr("Undo"), undo)];
      return {
        element: el("div", { class: "rb-bar" }, message, button),
        show(said, canUndo) {
          message.textContent = said;
          button.disabled = !canUndo;
        },
      };
    },

    printButtons(board, complete) {
      /** @param {string} layout */
      const printAs = (layout) => async () => {
        board.dataset.print = layout;
        await complete?.();
        print();
      };
      return [view.button(tr("Print sheet"), printAs("sheet")), view.button(tr("Print cards"), printAs("cards"))];
    },

    notice: (words, ...controls) => el("p", { class: "rb-notice" }, el("span", {}, words), ...controls),

    section: (title, ...children) => children.some(Boolean) && el("section", {}, el("h2", {}, title), ...children),

    list: (items) => items.length > 0 && el("ul", { class: "rb-list" }, ...items),

    row: (words, ...controls) =>
      el(
        "li",
        { class: "rb-row" },
        el("div", {}, ...words),
        controls.some(Boolean) && el("div", { class: "rb-controls" }, ...controls),
      ),

    small: (...children) => children.some(Boolean) && el("small", {}, ...children),

    ruleLink: (key, name) => el("a", { "data-rule": true, href: rulebinder.url(`${view.idOf(key)}.html`) }, name),

    idOf: (key) => (key.split("/").length > 2 ? key : `${rulebinder.ruleset()}/${key}`),

    kindOf: (key) => key.split(":")[0].split("/").at(-2) ?? "",

    items: (query, parameter) =>
      query
        .getAll(parameter)
        .flatMap((list) => list.split(",").map((it) => it.trim()))
        .filter(Boolean),

    folded: (text) =>
      text
        .normalize("NFKD")
        .replace(/[\p{M}'’]/gu, "")
        .replace(/[\s-]+/g, " ")
        .toLowerCase()
        .trim(),

    matching(entries, namesOf, typed) {
      /** @type {((name: string) => boolean)[]} */
      const tests = [(name) => name === typed, (name) => name.startsWith(typed), (name) => name.includes(typed)];
      return [...new Set(tests.flatMap((test) => entries.filter((it, index) => namesOf(it, index).some(test))))];
    },

    lost(key, data, remove) {
      const name = data.notInPlay.find(([removed]) => removed === key)?.[1];
      const why = name
        ? tr("{name} is not in play in this ruleset.", { name })
        : tr("“{name}” was not found. It may no longer exist.", { name: key });
      return view.notice(why, view.onceButton(tr("Remove {name}", { name: name ?? key }), remove, tr("Remove")));
    },
  };
  rulebinder.define("play-view", view);
})();
