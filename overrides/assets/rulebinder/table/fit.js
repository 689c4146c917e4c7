// Tells the stylesheets how wide each table is, which depends on the reader's fonts.
"use strict";
(() => {
  const BOXES = ".rb-scroll, .rb-table-scroll";
  // Widths, in multiples of a table's font size. Past the second, print would be too small, and words break instead.
  const EMS_IN_A_PRINTED_COLUMN = 24;
  const MOST_EMS_ON_PAPER = 100;

  /** @param {Element} box */
  function measured(box) {
    const table = box.querySelector("table");
    if (!(box instanceof HTMLElement) || !table) return [];
    // A first column that stays in place must leave room for the others.
    const hasNarrowFirst = (table.querySelector("tr")?.cells[0]?.offsetWidth ?? 0) < 0.45 * box.offsetWidth;
    return { box, fits: table.offsetWidth <= box.offsetWidth, hasNarrowFirst };
  }

  /** A table that fits the page scrolls with it. Only a wider one needs a scrolling box of its own. */
  const watcher = new ResizeObserver((changes) =>
    requestAnimationFrame(() => {
      // All are measured before any is changed, so that the page is laid out once.
      const boxes = [...new Set(changes.flatMap(({ target }) => target.closest(BOXES) ?? []))];
      for (const { box, fits, hasNarrowFirst } of boxes.flatMap(measured)) {
        box.classList.toggle("rb-fits", fits);
        // A table of entries needs no more, and each class restyles its cells.
        if (!box.matches(".rb-scroll")) continue;
        const wasWide = box.matches(".rb-wide");
        box.classList.toggle("rb-wide", !fits);
        box.classList.toggle("rb-narrow-first", !fits && hasNarrowFirst);
        if (!fits && !wasWide && !rulebinder.host.kept("place")) box.querySelector(":target")?.scrollIntoView();
      }
    }),
  );

  /** Measures each table with no word broken, so that print.css can pick the largest type in which it fits. */
  function measureForPaper() {
    const boxes = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(BOXES))];
    const scrolled = boxes.map((box) => [box.scrollLeft, box.scrollTop]);
    for (const box of boxes) box.classList.add("rb-measuring");
    const widths = boxes.map((box) => {
      const table = box.querySelector("table") ?? box;
      return table.offsetWidth / Number.parseFloat(getComputedStyle(table).fontSize);
    });
    boxes.forEach((box, number) => {
      box.classList.remove("rb-measuring");
      box.classList.toggle("rb-measured", widths[number] > 0 && widths[number] <= MOST_EMS_ON_PAPER);
      box.classList.toggle("rb-broad", widths[number] > EMS_IN_A_PRINTED_COLUMN);
      box.style.setProperty("--rb-ems", String(widths[number]));
    });
    boxes.forEach((box, number) => box.scrollTo(scrolled[number][0], scrolled[number][1]));
  }
  addEventListener("beforeprint", measureForPaper);

  rulebinder.define("table-fit", (within) => {
    for (const table of within.querySelectorAll("table")) {
      if (!table.parentElement?.matches(BOXES)) continue;
      watcher.observe(table.parentElement);
      watcher.observe(table);
    }
  });
})();
