// Shows a rule beside its link. A link within a preview opens another on top of it.
"use strict";
(() => {
  const { el, host, tr } = rulebinder;
  // Milliseconds: long enough to pass over a link, and to cross from a link to its preview.
  const OPEN_DELAY = 250;
  const CLOSE_DELAY = 300;
  const GAP = 8;
  /** A tap on one of these means "go there". */
  const OPENS_AT_ONCE = ".rb-listing td:first-child > a, .rb-after .rb-chips a, #results a, [role=option]";

  /** @typedef {"hover" | "focus" | "tap"} Cause */
  /** The open previews, each for a link in the one before. @type {{link: HTMLAnchorElement, box: HTMLElement, cause: Cause}[]} */
  const stack = [];
  let openTimer = 0;
  let closeTimer = 0;
  // Counts requests, so that a card that arrives after the reader has moved on is dropped.
  let turn = 0;
  /** A link whose preview was dismissed while it has the focus. @type {Element | null} */
  let dismissed = null;

  /** How many previews must stay open for a node to stay in view. @param {EventTarget | null} node */
  const depthOf = (node) => stack.findIndex(({ box }) => node instanceof Node && box.contains(node)) + 1;

  /**
   * How many previews must stay open for a node, counting a link's own preview too.
   * @param {EventTarget | null} node
   */
  const depthKeptBy = (node) =>
    Math.max(depthOf(node), stack.findIndex(({ link }) => node instanceof Node && link.contains(node)) + 1);

  /** @param {number} depth */
  function closeFrom(depth) {
    for (const { link, box } of stack.splice(depth).reverse()) {
      if (box.contains(document.activeElement)) {
        dismissed = link;
        link.focus({ preventScroll: true });
      }
      box.remove();
    }
  }

  /** @param {number} depth */
  function dismiss(depth) {
    turn += 1;
    clearTimeout(openTimer);
    closeFrom(depth);
  }

  /**
   * Beside a row or a result, so as not to cover the next one; otherwise below or above, where there is more room.
   * @param {HTMLElement} box
   * @param {HTMLAnchorElement} link
   */
  function place(box, link) {
    const { clientWidth: width, clientHeight: height } = document.documentElement;
    const at = link.getBoundingClientRect();
    const beside =
      link.closest(".rb-table td:first-child, #results a, [role=option]")?.getBoundingClientRect().right ?? width;
    let [left, top] = [beside + GAP, at.top - GAP];
    if (left + box.offsetWidth + GAP > width) {
      const [above, below] = [at.top - 2 * GAP, height - at.bottom - 2 * GAP];
      const goesBelow = below >= box.offsetHeight || below >= above;
      box.style.setProperty("--rb-room", `${goesBelow ? below : above}px`);
      [left, top] = [at.left, goesBelow ? at.bottom + GAP / 2 : at.top - GAP / 2 - box.offsetHeight];
    }
    box.style.left = `${Math.max(GAP, Math.min(left, width - box.offsetWidth - GAP))}px`;
    box.style.top = `${Math.max(GAP, Math.min(top, height - box.offsetHeight - GAP))}px`;
  }

  /** @param {HTMLAnchorElement} link */
  async function cardOf(link) {
    const cards = await rulebinder.need("cards");
    return cards.card(cards.idOf(link) + link.hash);
  }

  /**
   * @param {HTMLAnchorElement} link
   * @param {Cause} cause
   * @param {() => boolean} isStillWanted
   */
  async function open(link, cause, isStillWanted) {
    const mine = (turn += 1);
    const card = await cardOf(link).catch(() => null);
    if (mine !== turn || !link.isConnected || !isStillWanted()) return;
    if (!card) return cause === "tap" ? host.go(link.href) : undefined;

    const depth = depthOf(link);
    clearTimeout(closeTimer);
    closeFrom(depth);
    const body = card.body();
    const scroller = el("div", { class: "rb-preview-body", tabindex: 0 }, body);
    const box = el(
      "div",
      {
        class: `rb-preview rb-by-${cause}`,
        role: "dialog",
        "aria-label": tr("Preview of {name}", { name: card.name }),
        popover: "manual",
        "data-id": card.id,
      },
      el(
        "div",
        { class: "rb-preview-head" },
        el("h2", {}, card.name),
        el("a", { class: "rb-button rb-primary", href: link.href }, tr("Open")),
        el("button", {
          type: "button",
          class: "rb-preview-close",
          "aria-label": tr("Close preview"),
          onclick: () => dismiss(depth),
        }),
      ),
      scroller,
      cause === "focus" &&
        el("p", { class: "rb-preview-keys" }, tr("Space moves into this preview. Escape closes it.")),
    );
    // All that lies outside a modal dialog is inert.
    (link.closest("dialog") ?? document.body).append(box);
    stack.push({ link, box, cause });
    box.showPopover?.();
    rulebinder.mount(body);
    if (cause === "tap") scroller.focus({ preventScroll: true });
    else {
      // Images and embedded tables change its height after it opens.
      new ResizeObserver(() => requestAnimationFrame(() => place(box, link))).observe(body);
      place(box, link);
    }

    const anchor = body.querySelector(`[data-id="${CSS.escape(link.hash.slice(1))}"]`);
    const target = anchor?.closest("tr, li, p, h2, h3, h4, h5, h6");
    // A section has a card of its own. A row or a stage is marked in its rule's.
    if (target && !card.isSection) {
      target.classList.add("rb-preview-target");
      scroller.scrollTop = target.getBoundingClientRect().top - scroller.getBoundingClientRect().top - GAP;
    }
  }

  /** @param {HTMLAnchorElement} link */
  const isShown = (link) => stack.some((preview) => preview.link === link);

  rulebinder.define("preview", {
    notice(link) {
      const isWanted = () => !isShown(link) && link.matches(link === dismissed ? ":hover" : ":hover, :focus-visible");
      // Firefox sets `:hover` only after it has reported the pointer, so that is not asked until the delay is over.
      if (isShown(link)) return;
      clearTimeout(openTimer);
      openTimer = setTimeout(
        () => isWanted() && open(link, link.matches(":hover") ? "hover" : "focus", isWanted),
        OPEN_DELAY,
      );
    },

    async tap(link) {
      if (isShown(link) || link.matches(OPENS_AT_ONCE)) {
        dismiss(0);
        host.go(link.href);
      } else await open(link, "tap", () => true);
    },
  });

  /** @param {EventTarget | null} target */
  function closeSoonUnlessAt(target) {
    clearTimeout(closeTimer);
    if (!stack.length) return;
    closeTimer = setTimeout(() => {
      // Moving the mouse does not close a preview that a finger or the keyboard opened.
      closeFrom(Math.max(depthKeptBy(target), stack.findLastIndex(({ cause }) => cause !== "hover") + 1));
    }, CLOSE_DELAY);
  }

  document.addEventListener("pointerover", (event) => event.pointerType === "touch" || closeSoonUnlessAt(event.target));
  document.documentElement.addEventListener(
    "pointerleave",
    (event) => event.pointerType === "touch" || closeSoonUnlessAt(null),
  );
  document.addEventListener("pointerdown", (event) => dismiss(depthKeptBy(event.target)), true);
  // The card loads while the finger is still down.
  document.addEventListener("pointerdown", ({ target, pointerType }) => {
    const link = pointerType === "touch" && target instanceof Element && target.closest("a[data-rule]");
    if (link instanceof HTMLAnchorElement && !link.matches(OPENS_AT_ONCE)) cardOf(link).catch(() => {});
  });
  document.addEventListener("focusin", ({ target }) => {
    if (target !== dismissed) dismissed = null;
    closeFrom(depthKeptBy(target));
  });
  // A preview does not outlast a followed link, a closed dialog, or a page that Back brings out of the browser's cache.
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[href]");
    if (link && !event.defaultPrevented) setTimeout(dismiss, 0, 0);
  });
  document.addEventListener("close", () => dismiss(0), true);
  for (const type of ["pagehide", "popstate", "hashchange"]) addEventListener(type, () => dismiss(0));
  addEventListener("pageshow", (event) => event.persisted && dismiss(0));
  for (const type of ["scroll", "resize"]) {
    addEventListener(type, () => stack.forEach(({ link, box, cause }) => cause === "tap" || place(box, link)), {
      capture: true,
      passive: true,
    });
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const top = stack.at(-1);
    if (!top) return;
    if (event.key === "Escape") dismiss(stack.length - 1);
    else if (event.key === " " && event.target === top.link) /** @type {HTMLElement} */ (top.box.children[1]).focus();
    else if (event.key === "Tab") {
      // A preview sits at the end of the page, so tabbing off either end of it returns to its link.
      const depth = depthOf(event.target);
      const own = [...(stack[depth - 1]?.box.querySelectorAll("a[href], button, [tabindex]") ?? [])];
      if (event.target !== own.filter((stop) => stop.getClientRects().length).at(event.shiftKey ? 0 : -1)) return;
      dismiss(depth - 1);
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("keydown", onKey, true);
})();
