// A kind's table page: keeps its rows, its controls and the address in step.
"use strict";
rulebinder.define("table-listing", {
  async mount(element) {
    const { el, host, need, tr, trc } = rulebinder;
    const [tables, viewsWith, values] = await Promise.all([need("table"), need("table-view"), need("values")]);
    const views = viewsWith(values);
    const live = tables.attach(element, (sort) => {
      view.sort = sort;
      changed();
    });
    const data = /** @type {TableData<ListingColumn>} */ (live.data);
    const { kind = "", title = "" } = element.dataset;
    const parts = new Map([...element.querySelectorAll("[data-part]")].map((it) => [it.getAttribute("data-part"), it]));
    /** @param {string} name */
    const part = (name) => /** @type {HTMLInputElement} */ (parts.get(name));
    /** @param {string} name @param {() => unknown} run */
    const onClick = (name, run) => parts.get(name)?.addEventListener("click", run);

    /** @param {number} row */
    const linkOf = (row) => /** @type {HTMLAnchorElement} */ (live.rows[row].firstElementChild?.firstElementChild);
    /** Some hosts take `.html` off every link. @param {number} row */
    const slugOf = (row) => (linkOf(row).getAttribute("href") ?? "").replace(/.*\/|\.html$/g, "");
    /** @type {Map<string, number> | undefined} */
    let rowsBySlug;
    /** @param {string} slug */
    const rowOf = (slug) => (rowsBySlug ??= new Map(data.order.map((row) => [slugOf(row), row]))).get(slug) ?? -1;

    // Names and summaries are read from the rows, when something first needs them.
    const readValues = data.columns.flatMap((column, place) => {
      if (column.values) return [];
      /** @type {string[]} */
      const values = [];
      function get() {
        if (values.length) return values;
        column.cells.forEach(([position], row) => {
          if (position !== undefined)
            values[position] = (place ? live.rows[row].cells[place] : linkOf(row)).textContent ?? "";
        });
        return values;
      }
      Object.defineProperty(column, "values", { get });
      return get;
    });

    for (const column of data.columns.filter(({ type }) => type === "choice")) {
      // A choice's measure is its place in the field's list.
      const choices = (column.choices = /** @type {string[]} */ ([]));
      column.measures?.forEach((place, position) => place !== null && (choices[place] = column.values[position]));
    }

    const view = views.read(host.here().searchParams, data);
    view.ticked = [...new Set(view.ticked)].filter((slug) => rowOf(slug) >= 0);
    const houseRules = [...view.filters].find(([column]) => column.key === "change");
    let shownRows = data.order;
    let shownColumns = data.columns.slice(0, data.shown);
    /** @type {TablePanel | undefined} */
    let panel;

    /** Each column's heading, then its cell in every row. @type {Map<ListingColumn, HTMLTableCellElement[]>} */
    const cells = new Map();
    /** @param {ListingColumn} column */
    function newCells(column) {
      const style = { class: column.style || null };
      const filled = column.cells.map((positions) => {
        const separator = positions.some((position) => column.values[position].includes(",")) ? "; " : ", ";
        const items = positions.flatMap((position, place) => {
          const [text, url] = [views.shownAs(column, column.values[position]), column.urls?.[position]];
          return [place > 0 && separator, url ? el("a", { "data-rule": true, href: rulebinder.url(url) }, text) : text];
        });
        return el("td", style, ...items);
      });
      return [live.heading(column, el("th", { scope: "col", ...style })), ...filled];
    }

    function showColumns() {
      if (view.columns.length === shownColumns.length && view.columns.every((it, place) => it === shownColumns[place]))
        return;
      for (const read of readValues) read();
      const rows = [live.table.rows[0], ...live.rows];
      shownColumns.forEach((column, place) =>
        cells.set(
          column,
          rows.map((row) => row.cells[place]),
        ),
      );
      for (const column of shownColumns.slice(1)) cells.get(column)?.forEach((cell) => cell.remove());
      for (const column of view.columns.slice(1)) {
        (cells.get(column) ?? newCells(column)).forEach((cell, row) => rows[row].append(cell));
      }
      live.table.style.setProperty("--rb-tracks", view.columns.map((column) => column.track).join(" "));
      shownColumns = [...view.columns];
    }

    function showActiveFilters() {
      /** @param {string} words @param {() => void} remove */
      const pill = (words, remove) => {
        const onclick = () => {
          remove();
          changed();
          part("filters").focus({ preventScroll: true });
        };
        return el(
          "button",
          {
            type: "button",
            class: "rb-pill rb-removable",
            "aria-label": tr("Remove filter {words}", { words }),
            onclick,
          },
          words,
        );
      };
      /** @type {(key: string, values: string[]) => string} */
      const spoken = (key, values) =>
        values
          .map((it) =>
            views
              .shownAs({ key }, it)
              .replace(/^\.\.(.+)/, (_, highest) => tr("up to {highest}", { highest }))
              .replace(/(.+)\.\.$/, (_, lowest) => tr("{lowest} or more", { lowest }))
              .replace(/\.\.(?!\.)/, () => ` ${trc("between the ends of a range", "to")} `),
          )
          .join(", ");
      const onlyHouseRules = !!houseRules && houseRules[0].values.every((it) => houseRules[1].any.includes(it));
      parts.get("changes")?.setAttribute("aria-pressed", String(onlyHouseRules));
      const pills = [...view.filters].flatMap(([{ key, label }, filter]) => [
        filter.any.length && !(key === "change" && onlyHouseRules)
          ? pill(`${label}: ${spoken(key, filter.any)}`, () => (filter.any = []))
          : [],
        filter.not.length
          ? pill(tr("{label}: not {values}", { label, values: spoken(key, filter.not) }), () => (filter.not = []))
          : [],
        filter.has.trim()
          ? pill(tr("{label} has: {words}", { label, words: filter.has }), () => (filter.has = ""))
          : [],
      ]);
      part("active").replaceChildren(...pills.flat());
    }

    /** @type {Map<number, HTMLInputElement>} */
    const ticks = new Map();
    /** @param {number} row */
    function addTick(row) {
      if (ticks.has(row)) return;
      const tick = el("input", {
        type: "checkbox",
        "aria-label": tr("Compare {name}", { name: linkOf(row).textContent }),
      });
      tick.checked = view.ticked.includes(slugOf(row));
      tick.addEventListener("change", () => {
        view.ticked = tick.checked ? [...view.ticked, slugOf(row)] : view.ticked.filter((slug) => slug !== slugOf(row));
        changed();
      });
      ticks.set(row, tick);
      live.rows[row].classList.toggle("rb-ticked", tick.checked);
      linkOf(row).parentElement?.append(el("label", { class: "rb-tick" }, tick));
    }
    // Many tick boxes would hold up the page. Later rows get theirs when they near the screen, or when there is time.
    const TICKS_AT_ONCE = 32;
    const hearsOfBatches = live.table.matches(".rb-long") && "ContentVisibilityAutoStateChangeEvent" in window;
    /** @param {Event} event */
    function onBatchInView(event) {
      if (!("skipped" in event) || event.skipped || !(event.target instanceof HTMLTableSectionElement)) return;
      for (const row of event.target.rows) addTick(live.rows.indexOf(row));
    }
    live.table.addEventListener("contentvisibilityautostatechange", onBatchInView, true);

    const totalled = data.columns.filter((column) => element.dataset.totals?.split(",").includes(column.key));
    const totals = el("p", { id: "totals", "aria-live": "polite" });
    async function showTotals() {
      const totalOf = await (await need("play-totals")).load();
      const rows = view.ticked.map((slug) => rowOf(slug));
      const lines = totalled.map((column) => {
        const amounts = rows
          .map((row) => column.cells[row][0])
          .map((position) => ({ text: column.values[position], measure: column.measures?.[position] ?? null }));
        return el("span", {}, totalOf(column, amounts));
      });
      totals.replaceChildren(...lines);
    }

    function fightLink() {
      const [ruleset, kindId] = kind.split("/");
      const keys = view.ticked.map((slug) => `${kindId}/${slug}`);
      return el("a", { href: rulebinder.url(`${ruleset}/tracker.html?add=${keys.join(",")}`) }, tr("Add to fight"));
    }

    function showTicked() {
      const { length } = view.ticked;
      const href = `${rulebinder.url("compare.html")}?ids=${view.ticked.map((slug) => `${kind}/${slug}`).join(",")}`;
      const onclick = () => {
        view.ticked = [];
        for (const tick of ticks.values()) tick.checked = false;
        changed();
      };
      part("ticked").hidden = !length;
      // With `:has()` in the place of these classes, any change on the page would restyle every cell.
      element.classList.toggle("rb-with-ticked", length > 0);
      for (const [row, tick] of ticks) live.rows[row].classList.toggle("rb-ticked", tick.checked);
      if (length && totalled.length) showTotals();
      part("ticked").replaceChildren(
        totalled.length ? totals : "",
        "fight" in element.dataset ? fightLink() : "",
        length > 1
          ? el("a", { class: "rb-button rb-primary", href }, tr("Compare {n}", { n: length }))
          : tr("Tick another to compare"),
        el("button", { type: "button", onclick }, tr("Untick all")),
      );
    }

    function show() {
      showColumns();
      shownRows = live.show(views.matching(view, data), view.sort);
      shownRows.slice(0, TICKS_AT_ONCE).forEach(addTick);
      const [shown, all] = [shownRows, data.order].map((rows) => rulebinder.number(rows.length));
      part("count").textContent = shown === all ? tr("{n} in all", { n: all }) : tr("{shown} of {all}", { shown, all });
      part("empty").hidden = shownRows.length > 0;
      showActiveFilters();
      showTicked();
      panel?.refresh();
    }

    const address = () => rulebinder.addressWith(views.write(view, data));
    function changed() {
      show();
      host.setAddress(address());
    }

    // Whatever was typed before this script arrived still counts.
    const typedEarly = document.activeElement === part("q") && part("q").value;
    part("q").value = view.q = typedEarly || view.q;
    part("q").addEventListener("input", () => {
      view.q = part("q").value;
      changed();
    });
    onClick("clear", () => {
      part("q").value = view.q = "";
      for (const filter of view.filters.values()) Object.assign(filter, { any: [], not: [], has: "" });
      changed();
      part("filters").focus();
    });
    onClick("changes", () => {
      if (houseRules) houseRules[1].any = part("changes").ariaPressed === "true" ? [] : [...houseRules[0].values];
      changed();
    });
    const panelNames = /** @type {const} */ (["filters", "columns"]);
    for (const name of panelNames) {
      onClick(name, async () => {
        const panels = await need("table-panels");
        panel = part(name).ariaExpanded === "true" ? undefined : panels[name]({ data, view, views, changed });
        for (const other of panelNames) part(other).ariaExpanded = String(!!panel && other === name);
        part("panel").replaceChildren(panel?.element ?? "");
        panel?.refresh();
      });
    }

    /** What is copied says which rows are secret, as the table does. @param {ListingColumn} column @param {number} row */
    const copied = (column, row) =>
      views.textOf(column, row) +
      (column.key === "name" && live.rows[row].querySelector(".rb-secret") ? ` (${tr("GM only")})` : "");
    const texts = () => [
      view.columns.map((column) => column.label),
      ...shownRows.map((row) => view.columns.map((column) => copied(column, row))),
    ];
    onClick("link", () => rulebinder.copy(rulebinder.publicUrl(address())));
    onClick("csv", async () => (await need("table-share")).download(kind.replace("/", "-"), texts()));
    const forChat = async () => {
      const [share, copy] = await Promise.all([need("table-share"), need("copy")]);
      return copy.inChosenMarkup(share.chat(title, texts(), rulebinder.publicUrl(address())), part("chat"));
    };
    onClick("chat", () => rulebinder.copy(forChat()));

    (typedEarly ? changed : show)();
    if (host.kept("row") || host.kept("place")) live.finish();

    /** Does ahead of time what the first tick or the first typed letter would wait for. */
    async function prepare() {
      for (const rows = hearsOfBatches ? [] : [...data.order]; rows.length; ) {
        await rulebinder.idle();
        rows.splice(0, 4 * TICKS_AT_ONCE).forEach(addTick);
      }
      for (const column of view.columns) {
        await rulebinder.idle();
        views.folded(column);
      }
    }
    prepare();

    // Rows that are not yet laid out have no true height, so Back returns to the row itself rather than to an offset.
    live.table.addEventListener("click", (event) => {
      const row = event.target instanceof Element && event.target.closest("td:first-child > a")?.closest("tr");
      if (row)
        host.keep("row", [live.rows.indexOf(row), row.getBoundingClientRect().top, live.scroller.scrollLeft, scrollY]);
    });
    const place = host.kept("row");
    if (!Array.isArray(place)) return;
    for (const key of ["row", "place"]) host.keep(key, null);
    const [row, top, left, pageTop] = place;
    scrollTo(0, pageTop);
    live.scroller.scrollLeft = left;
    // Heights settle over a few frames, as the rows around it are laid out.
    for (let frame = 0; frame < 5 && live.rows[row]?.isConnected; frame += 1) {
      const box = live.scroller.matches(".rb-fits") ? window : live.scroller;
      box.scrollBy(0, live.rows[row].getBoundingClientRect().top - top);
      await new Promise(requestAnimationFrame);
    }
  },
});
