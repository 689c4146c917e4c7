// Judges a character against prerequisites. What the reader has not said is unknown, never assumed.
"use strict";
rulebinder.define("planner-rules", {
  judge(entries, { has, scores, answers, qualifiers, levels }, { folded, kindOf }) {
    /** @type {Standing[]} */
    const BEST_FIRST = ["met", "unknown", "missing"];

    /** @type {Judge["standing"]} */
    function standing({ any, score, minimum = 0, entry, question, qualifier, metBy, owners }) {
      if (owners) {
        // A character with no class yet may still take any.
        const hasSuch = [...has].some((key) => kindOf(key) === kindOf(owners[0]));
        const isMet = owners.some((key) => has.has(key) && (levels.get(key) ?? 0) >= minimum);
        return isMet ? "met" : hasSuch ? "missing" : "unknown";
      }
      if (any) {
        const options = any.map(standing);
        return BEST_FIRST.find((it) => options.includes(it)) ?? "missing";
      }
      if (entry && !(has.has(entry) && entries.has(entry))) return "missing";
      if (metBy && has.has(metBy)) return "met";
      if (entry && qualifier && qualifiers.get(entry)?.some((it) => folded(it) === folded(qualifier))) return "met";
      const value = score === undefined ? undefined : scores.get(score);
      const isMet = score ? (value === undefined ? undefined : value >= minimum) : !question || answers.get(question);
      return isMet === undefined ? "unknown" : isMet ? "met" : "missing";
    }

    /** @type {Judge["needsOf"]} */
    function needsOf({ requires = [], openTo, sharesLevel, levels: rows }) {
      return openTo ? [{ owners: openTo, minimum: sharesLevel ? rows?.[0].level : 0 }, ...requires] : requires;
    }

    /**
     * A missing entry counts as one step away only if its own prerequisites are met.
     * @param {Need} need
     * @returns {boolean}
     */
    function isOneStep(need) {
      if (need.any) return need.any.some(isOneStep);
      if (need.owners) return need.owners.some((key) => has.has(key));
      const entry = entries.get(need.entry ?? "");
      return entry ? has.has(entry.key) || needsOf(entry).every((it) => standing(it) !== "missing") : !need.entry;
    }

    /**
     * The entries to take for a need. Of a choice, only a sole entry counts: the reader picks among several.
     * @param {Need} need
     * @returns {Takeable[]}
     */
    function toTake(need) {
      if (standing(need) !== "missing") return [];
      const options = need.any?.filter((option) => !option.entry || entries.has(option.entry));
      if (options) return options.length === 1 ? toTake(options[0]) : [];
      const entry = entries.get(need.entry ?? "");
      return entry && !has.has(entry.key) ? [entry] : [];
    }

    return {
      standing,
      needsOf,

      isOpen({ key, openTo, isOnlyOne }) {
        if (!openTo) return true;
        /** @param {string} other */
        const isRival = (other) =>
          kindOf(other) === kindOf(key) && entries.get(other)?.openTo?.some((owner) => openTo.includes(owner));
        return standing({ owners: openTo }) !== "missing" && !(isOnlyOne && [...has].some(isRival));
      },

      reach(entry) {
        /** @type {Need | undefined} */
        let lacking;
        let isCertain = true;
        for (const need of needsOf(entry)) {
          const found = standing(need);
          if (found === "missing" && lacking) return "far";
          if (found === "missing") lacking = need;
          isCertain &&= found === "met";
        }
        if (lacking) return isOneStep(lacking) ? "near" : "far";
        return isCertain ? "now" : "unconfirmed";
      },

      route(goal) {
        /** @type {Takeable[]} */
        const route = [];
        const seen = new Set();
        const stack = [{ entry: goal, isReady: false }];
        for (let step; (step = stack.pop()); ) {
          const { entry, isReady } = step;
          if (isReady) route.push(entry);
          if (seen.has(entry)) continue;
          seen.add(entry);
          stack.push({ entry, isReady: true });
          for (const earlier of needsOf(entry).flatMap(toTake).reverse())
            stack.push({ entry: earlier, isReady: false });
        }
        return route;
      },
    };
  },
});
