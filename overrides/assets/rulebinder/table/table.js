// Sorts a table of entries by the ranks that the build gave its rows.
"use strict";
rulebinder.define("table", {
  async mount(element) {
    const { host } = rulebinder;
    const number = [...document.querySelectorAll("article .rb-embedded")].indexOf(element);
    const live = (await rulebinder.need("table")).attach(element, (sort) => {
      live.show(live.data.order, sort);
      // A table in a preview is not in the article, and is gone after Back.
      if (number >= 0) host.keep(`sort-${number}`, sort);
    });
    const sort = host.kept(`sort-${number}`);
    if (typeof sort === "string") live.show(live.data.order, sort);
    live.finish();
  },

  attach(element, onSort) {
    const [LEAST_ROW_HEIGHT, BATCHES_AT_A_TIME] = [30, 16];
    const table = /** @type {HTMLTableElement} */ (element.querySelector("table"));
    const scroller = /** @type {HTMLElement} */ (table.parentElement);
    const rowsInABatch = table.tBodies[0].rows.length;
    /** @type {TableData} */
    const data = JSON.parse(element.querySelector("[data-table]")?.getAttribute("data-table") ?? "");
    /** @type {HTMLTableRowElement[]} */
    const rows = Array(data.order.length);
    const [head, ...written] = Array.from(table.querySelectorAll("tr"));
    written.forEach((row, place) => (rows[data.order[place]] = row));
    /** @type {Map<string, HTMLTableCellElement>} */
    const headings = new Map();
    let shown = data.order;
    let sorted = data.sort;
    let isScrolled = false;
    scroller.addEventListener("scroll", () => (isScrolled = true));

    /** @type {LiveTable["heading"]} */
    function heading({ key, label }, cell) {
      cell.replaceChildren(rulebinder.el("button", { type: "button" }, label));
      cell.addEventListener("click", () => {
        const isScrolledPast = table.getBoundingClientRect().top < cell.getBoundingClientRect().top - 1;
        onSort(sorted === key ? `-${key}` : key);
        if (isScrolledPast && scroller.matches(".rb-fits")) scroller.scrollIntoView();
      });
      headings.set(key, cell);
      return cell;
    }

    /** What remains to be done to put the rows in order. @type {(() => void)[]} */
    let steps = [];
    function finish() {
      for (const step of steps.splice(0)) step();
    }
    addEventListener("beforeprint", finish, true);

    /**
     * A long table is filled a batch at a time. Each old batch stays until its turn.
     * @type {(ordered: HTMLTableRowElement[], old: HTMLTableSectionElement[]) => (() => void)[]}
     */
    function stepsInBatches(ordered, old) {
      const count = Math.ceil(ordered.length / rowsInABatch) || 1;
      return Array.from({ length: Math.max(count, old.length) }, (_, number) => () => {
        if (number >= count) return old[number].remove();
        const batch = ordered.slice(number * rowsInABatch, (number + 1) * rowsInABatch);
        const body = rulebinder.el("tbody", { class: number === 0 && "rb-top" }, ...batch);
        if (old[number]) old[number].replaceWith(body);
        else table.append(body);
      });
    }

    /** The rows that fill the screen move at once, and the others when there is time. @param {number[]} next */
    async function arrange(next) {
      const [ordered, before, [body]] = [next.map((row) => rows[row]), new Set(shown), table.tBodies];
      const hasSameRows = next.length === shown.length && next.every((row) => before.has(row));
      const inView = Math.ceil(innerHeight / LEAST_ROW_HEIGHT);
      if (table.matches(".rb-long")) {
        const old = [...table.tBodies];
        steps = stepsInBatches(ordered, old);
        for (const step of steps.splice(0, Math.ceil(inView / rowsInABatch))) step();
        const hideOld = () => old.forEach((it) => (it.hidden = true));
        if (next.length <= inView) hideOld();
        else if (!hasSameRows) steps.unshift(hideOld);
      } else {
        // All the rows stay in the table, as the widths of its columns depend on them.
        if (hasSameRows) body.prepend(...ordered.slice(0, inView));
        else body.replaceChildren(...ordered);
        steps = hasSameRows && next.length > inView ? [() => body.append(...ordered.slice(inView))] : [];
      }
      for (const own = steps; own === steps && own.length; ) {
        await rulebinder.idle();
        if (own === steps) for (const step of own.splice(0, BATCHES_AT_A_TIME)) step();
      }
    }

    /** @type {LiveTable["show"]} */
    function show(wanted, sort) {
      const [key, sign] = sort.startsWith("-") ? [sort.slice(1), -1] : [sort, 1];
      const { ranks } = data.columns.find((column) => column.key === key) ?? data.columns[0];
      const places = ranks.map((rank) => (rank >= 0 ? rank * sign : ranks.length - rank));
      // With no column to sort by, the rows keep the author's order.
      if (!sort) data.order.forEach((row, place) => (places[row] = place));
      // Plain numbers sort several times as fast as rows with a function that compares them.
      const keys = Float64Array.from(wanted).map((row) => (places[row] + ranks.length) * rows.length + row);
      const next = [...keys.sort().map((it) => it % rows.length)];
      if (next.length !== shown.length || next.some((row, place) => row !== shown[place])) {
        // Scrolling lays the page out, which costs nothing before the rows move, unless they have yet to be drawn.
        if (isScrolled) scroller.scrollTop = 0;
        arrange(next);
      }
      for (const [name, cell] of headings) {
        cell.ariaSort = name !== key ? null : sign > 0 ? "ascending" : "descending";
      }
      sorted = sort;
      return (shown = next);
    }

    [...head.cells].forEach((cell, position) => heading(data.columns[position], cell));
    return { data, table, scroller, rows, heading, show, finish };
  },
});
