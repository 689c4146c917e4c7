// The panels in which a reader chooses a listing's filters and columns.
"use strict";
(() => {
  const { el, tr, trc } = rulebinder;
  // A range with more values than this is typed rather than picked.
  const MOST_STOPS = 60;
  const DASH = /^(--?|[–—])$/;

  /**
   * One position in `column.values` for each different value, in the column's order.
   * @param {Listing} listing
   * @param {ListingColumn} column
   */
  function distinct({ views }, { values, measures, type }) {
    const byMeaning = new Map();
    values.forEach((value, position) => {
      const meaning = (type !== "dice" ? measures?.[position] : null) ?? views.fold(value);
      if (!byMeaning.has(meaning) && !DASH.test(value)) byMeaning.set(meaning, position);
    });
    /** @param {number} position */
    const size = (position) => measures?.[position] ?? Infinity;
    return /** @type {number[]} */ ([...byMeaning.values()]).sort(
      (a, b) => size(a) - size(b) || rulebinder.alphabetically(values[a], values[b]),
    );
  }

  /**
   * @param {Listing} listing
   * @param {ListingColumn} column
   * @param {TableFilter} filter
   * @param {number[]} offered
   * @returns {TablePanel}
   */
  function choices({ data, view, views, changed }, column, filter, offered) {
    const chips = offered.map((position) => {
      const value = column.values[position];
      const alike = views.accepted(column, value);
      /** @param {string} wanted */
      const covers = (wanted) => views.accepted(column, wanted).has(position);
      /** @param {"any" | "not"} list */
      const toggle = (list) => () => {
        const wasOn = filter[list].some(covers);
        for (const name of /** @type {const} */ (["any", "not"])) {
          // A range from the address falls apart into its values, so that one of them can go.
          filter[name] = filter[name].flatMap((wanted) => {
            const within = views.accepted(column, wanted);
            return covers(wanted)
              ? offered.filter((it) => it !== position && within.has(it)).map((it) => column.values[it])
              : wanted;
          });
        }
        if (!wasOn) filter[list].push(value);
        changed();
      };
      const [shown, count] = [views.shownAs(column, value), el("small")];
      const include = el("button", { type: "button", onclick: toggle("any") }, shown, " ", count);
      const exclude = el("button", {
        type: "button",
        "aria-label": tr("Exclude {value}", { value: shown }),
        title: tr("Exclude {value}", { value: shown }),
        onclick: toggle("not"),
      });
      return {
        alike,
        covers,
        count,
        include,
        exclude,
        element: el("span", { class: "rb-filter-choice" }, include, exclude),
      };
    });
    return {
      element: el("div", {}, ...chips.map((chip) => chip.element)),
      refresh() {
        if (!chips.length) return;
        const chipOf = new Map(chips.flatMap((chip) => [...chip.alike].map((position) => [position, chip])));
        const counts = new Map();
        for (const row of views.matching(view, data, column)) {
          for (const chip of new Set(column.cells[row].map((it) => chipOf.get(it))))
            counts.set(chip, (counts.get(chip) ?? 0) + 1);
        }
        for (const chip of chips) {
          const count = rulebinder.number(counts.get(chip) ?? 0);
          if (chip.count.textContent !== count) chip.count.textContent = count;
          chip.element.classList.toggle("rb-none", !counts.has(chip));
          chip.include.ariaPressed = String(filter.any.some(chip.covers));
          chip.exclude.ariaPressed = String(filter.not.some(chip.covers));
        }
      },
    };
  }

  /**
   * @param {Listing} listing
   * @param {ListingColumn} column
   * @param {TableFilter} filter
   * @param {number[]} offered
   * @returns {TablePanel}
   */
  function range({ views, changed }, column, filter, offered) {
    const onchange = () => {
      const [low, high] = ends.map((end) => end.value.trim());
      filter.any = [...filter.any.filter((it) => !it.includes("..")), ...(low || high ? [`${low}..${high}`] : [])];
      changed();
    };
    const stops = offered.map((position) => column.values[position]);
    const ends = [tr("{label} from", { label: column.label }), tr("{label} to", { label: column.label })].map(
      (name, place) => {
        const shared = { class: "rb-input", "aria-label": name, onchange };
        if (stops.length > MOST_STOPS) return el("input", { ...shared, placeholder: stops.at(-place) ?? "" });
        return el("select", shared, new Option(tr("Any"), ""), ...stops.map((stop) => new Option(stop, stop)));
      },
    );
    return {
      element: el("div", {}, ends[0], ` ${trc("between the ends of a range", "to")} `, ends[1]),
      refresh() {
        const wanted = filter.any.map(views.ends).find(Boolean) ?? ["", ""];
        ends.forEach((end, place) => {
          end.value = wanted[place];
          if (end instanceof HTMLSelectElement && end.selectedIndex < 0)
            end.add(new Option(wanted[place], wanted[place], false, true));
        });
      },
    };
  }

  /**
   * @param {Listing} listing
   * @param {ListingColumn} column
   * @param {TableFilter} filter
   * @returns {TablePanel}
   */
  function words({ changed }, column, filter) {
    const oninput = () => {
      filter.has = input.value;
      changed();
    };
    const input = el("input", {
      class: "rb-input",
      type: "search",
      placeholder: tr("Has the words"),
      "aria-label": tr("{label} has the words", { label: column.label }),
      oninput,
    });
    return { element: input, refresh: () => void (input.value === filter.has || (input.value = filter.has)) };
  }

  rulebinder.define("table-panels", {
    filters(listing) {
      const groups = [...listing.view.filters].map(([column, filter]) => {
        const offered = column.control === "text" ? [] : distinct(listing, column);
        const measured = column.control === "range" ? offered.filter((it) => column.measures?.[it] !== null) : [];
        const controls = [
          ...(column.control === "text" ? [words(listing, column, filter)] : []),
          ...(measured.length ? [range(listing, column, filter, measured)] : []),
          ...(offered.length > measured.length
            ? [choices(listing, column, filter, offered.slice(measured.length))]
            : []),
        ];
        const style = { class: offered.length - measured.length > 8 ? "rb-many" : null };
        const element = el(
          "fieldset",
          style,
          el("legend", {}, column.label),
          ...controls.map((control) => control.element),
        );
        return { column, controls, element };
      });
      // The columns that the reader sees come first, as on a phone only a few filters are in view.
      const shown = listing.view.columns.slice(1);
      const others = ["choices", "range", "text"].flatMap((sort) =>
        listing.data.columns.filter((column) => column.control === sort && !shown.includes(column)),
      );
      const inOrder = [...shown, ...others].flatMap((column) =>
        groups.filter((group) => group.column === column && group.controls.length),
      );
      return {
        element: el("div", { class: "rb-panel rb-filters" }, ...inOrder.map((group) => group.element)),
        refresh: () => groups.flatMap((group) => group.controls).forEach((control) => control.refresh()),
      };
    },

    columns({ data, view, changed }) {
      const boxes = data.columns.slice(1).map((column) => {
        const onchange = () => {
          view.columns = box.checked ? [...view.columns, column] : view.columns.filter((it) => it !== column);
          changed();
        };
        const box = el("input", { type: "checkbox", onchange });
        return { column, box, label: el("label", {}, box, column.label) };
      });
      const onclick = () => {
        view.columns = data.columns.slice(0, data.shown);
        changed();
      };
      const reset = el("button", { type: "button", class: "rb-button", onclick }, tr("Usual columns"));
      return {
        element: el(
          "div",
          { class: "rb-panel rb-column-picker", role: "group", "aria-label": tr("Columns") },
          ...boxes.map((it) => it.label),
          reset,
        ),
        refresh: () => boxes.forEach(({ column, box }) => (box.checked = view.columns.includes(column))),
      };
    },
  });
})();
