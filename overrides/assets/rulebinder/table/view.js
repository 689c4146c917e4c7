// A listing's view: what its address says, and which rows that leaves.
"use strict";
rulebinder.define("table-view", (shared) => {
  const { fold } = shared;

  /** A field's key in its standard spelling, as the build writes it. @param {string} written */
  const keyOf = (written) => shared.caseless(written.trim()).replace(/[\s_-]+/g, "_");

  /** @type {WeakMap<ListingColumn, string[]>} */
  const foldedValues = new WeakMap();
  /** @param {ListingColumn} column */
  function folded(column) {
    const values = foldedValues.get(column) ?? column.values.map(fold);
    foldedValues.set(column, values);
    return values;
  }

  /** @type {TableViews["accepted"]} */
  function accepted(column, wanted) {
    const passes = shared.filter(wanted, column);
    return new Set(folded(column).flatMap((value, at) => (passes(value, column.measures?.[at] ?? null) ? at : [])));
  }

  /** @param {string} text */
  const withoutThousandsMarks = (text) => text.replace(/(\d)[,. ](?=\d{3}(?!\d))/g, "$1");

  /**
   * @param {ListingColumn[]} columns
   * @param {string} words
   * @returns {(row: number) => boolean}
   */
  function holding(columns, words) {
    // `1000` finds `1,000`, and the other way round.
    const wanted = fold(words).split(" ");
    const found = wanted.map((word) => {
      const bare = /\d{3}/.test(word) && withoutThousandsMarks(word);
      /** @param {string} value */
      const has = (value) => value.includes(word) || (!!bare && withoutThousandsMarks(value).includes(bare));
      return columns.map((column) => folded(column).map(has));
    });
    return (row) =>
      found.every((byColumn) => byColumn.some((holds, place) => columns[place].cells[row].some((it) => holds[it])));
  }

  /**
   * Commas separate values, except within one value (`1,000 gp`).
   * @param {string} written
   * @param {(value: string) => boolean} isOne
   */
  const several = (written, isOne) =>
    written.trim() && isOne(written) ? [written.trim()] : shared.alternatives(written);

  /** @type {Record<string, string>} An address has these values in English, whatever the page's language. */
  const CHANGES = { New: rulebinder.tr("New"), Changed: rulebinder.tr("Changed") };
  /** @type {(column: { key: string }, value: string) => string} */
  const shownAs = (column, value) =>
    column.key === "change" && Object.hasOwn(CHANGES, value) ? CHANGES[value] : value;

  return {
    fold,
    folded,
    ends: shared.ends,
    accepted,

    read(query, { columns, shown, sort }) {
      /** @param {string} key */
      const named = (key) => columns.find((column) => column.key === key || column.key === keyOf(key));
      const [, minus, sortKey] = /^(-?)(.*)/.exec(query.get("sort") ?? "") ?? [];
      const sortedBy = named(sortKey);
      const chosen = query.getAll("columns").flatMap((keys) => several(keys, (key) => !!named(key)));
      /** @type {TableView} */
      const view = {
        q: query.get("q") ?? "",
        sort: sortedBy ? minus + sortedBy.key : sort,
        columns: chosen.length
          ? [...new Set([columns[0], ...chosen.flatMap((key) => named(key) ?? [])])]
          : columns.slice(0, shown),
        filters: new Map(columns.map((column) => [column, { any: [], not: [], has: "" }])),
        ticked: query.get("ticked")?.split(",") ?? [],
      };
      for (const [name, value] of query) {
        for (const [column, filter] of view.filters) {
          const is = (suffix = "") => [name, keyOf(name)].includes(column.parameter + suffix);
          const values = () => several(value, (one) => accepted(column, one).size > 0);
          if (is()) filter.any.push(...values());
          else if (is(".not")) filter.not.push(...values());
          else if (is(".has")) filter.has = value;
        }
      }
      return view;
    },

    write(view, { columns, shown, sort }) {
      const query = new URLSearchParams();
      if (view.q.trim()) query.set("q", view.q.trim());
      if (view.sort !== sort) query.set("sort", view.sort);
      for (const [{ parameter }, filter] of view.filters) {
        for (const value of filter.any) query.append(parameter, value);
        for (const value of filter.not) query.append(`${parameter}.not`, value);
        if (filter.has.trim()) query.set(`${parameter}.has`, filter.has.trim());
      }
      if (view.columns.length !== shown || view.columns.some((column, place) => column !== columns[place])) {
        const keys = view.columns.slice(view.columns.length > 1 ? 1 : 0).map((column) => column.key);
        const joinable = keys.every((key) => !/,|^\d/.test(key));
        for (const value of joinable ? [keys.join(",")] : keys) query.append("columns", value);
      }
      if (view.ticked.length) query.set("ticked", view.ticked.join(","));
      return query;
    },

    matching(view, { columns }, except) {
      let rows = columns[0].cells.map((_, row) => row);
      for (const [column, { any, not, has }] of view.filters) {
        if (column === except) continue;
        /** @param {string[]} values */
        const among = (values) => {
          const positions = new Set(values.flatMap((value) => [...accepted(column, value)]));
          return (/** @type {number} */ row) => column.cells[row].some((position) => positions.has(position));
        };
        const isExcluded = among(not);
        if (any.length) rows = rows.filter(among(any));
        if (not.length) rows = rows.filter((row) => !isExcluded(row));
        if (has.trim()) rows = rows.filter(holding([column], has));
      }
      const searched = columns.filter((it) => view.columns.includes(it) || ["aliases", "tags"].includes(it.key));
      return view.q.trim() ? rows.filter(holding(searched, view.q)) : rows;
    },

    shownAs,

    textOf(column, row) {
      const texts = column.cells[row].map((position) => shownAs(column, column.values[position]));
      return texts.join(texts.some((text) => text.includes(",")) ? "; " : ", ");
    },
  };
});
