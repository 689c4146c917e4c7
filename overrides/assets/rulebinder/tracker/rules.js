// Works out which conditions are in effect, and what their modifiers are.
"use strict";
(() => {
  /** @param {InEffect} it */
  const implicationsOf = (it) => [...it.condition.implies, ...(it.stage?.implies ?? [])];

  /**
   * The `roots` and all that they imply, never passing through a key in `dropped`.
   * @param {Map<string, Condition>} conditions
   * @param {InEffect[]} roots
   * @param {Map<string, unknown>} dropped
   * @param {string[]} lifted The keys that no implication with an `unless` brings in.
   */
  function follow(conditions, roots, dropped, lifted) {
    /** @type {Map<string, InEffect>} */
    const reached = new Map();
    for (const root of roots)
      if (!dropped.has(root.condition.key)) reached.set(root.condition.key, { ...root, causes: [] });
    for (const by of reached.values()) {
      for (const implication of implicationsOf(by)) {
        const condition = conditions.get(implication.key);
        if (!condition || implication.onlyIf || dropped.has(condition.key)) continue;
        if (implication.unless && lifted.includes(condition.key)) continue;
        const origin = { by, implication };
        const stage = condition.stages.find((it) => it.key === implication.stage);
        if (!reached.has(condition.key)) reached.set(condition.key, { condition, stage, origin, causes: [] });
        reached.get(condition.key)?.causes.push(origin);
      }
    }
    return reached;
  }

  /** @type {WeakMap<Condition, Set<string>>} */
  const weakerOf = new WeakMap();

  /**
   * Every key that a condition supersedes, however indirectly.
   * @param {Map<string, Condition>} conditions
   * @param {Condition | undefined} condition
   */
  function weaker(conditions, condition) {
    const known = condition && weakerOf.get(condition);
    if (known) return known;
    const keys = new Set(condition?.supersedes);
    for (const key of keys) for (const next of conditions.get(key)?.supersedes ?? []) keys.add(next);
    if (condition) weakerOf.set(condition, keys);
    return keys;
  }

  /**
   * What `present` supersedes, each with a condition that does so. In a cycle none is the stronger.
   * @param {Map<string, Condition>} conditions
   * @param {Map<string, InEffect>} present
   */
  function superseded(conditions, present) {
    /** @type {Map<string, InEffect>} */
    const dropped = new Map();
    for (const [key, it] of present) {
      const keys = weaker(conditions, it.condition);
      for (const other of keys) {
        if (!(keys.has(key) && weaker(conditions, conditions.get(other)).has(key))) dropped.set(other, it);
      }
    }
    return dropped;
  }

  /** @type {(conditions: Map<string, Condition>, it: InEffect) => boolean} */
  function supersedesItsCause(conditions, it) {
    for (let cause = it.origin; cause; cause = cause.by.origin) {
      if (weaker(conditions, it.condition).has(cause.by.condition.key)) return true;
    }
    return false;
  }

  /**
   * Only what is in effect can supersede, and what is superseded implies nothing. So this narrows from both sides:
   * `possible` shrinks and `certain` grows until they meet.
   * @param {Map<string, Condition>} conditions
   * @param {InEffect[]} ticked
   * @param {string[]} lifted
   */
  function settle(conditions, ticked, lifted) {
    const roots = [...ticked];
    /** @type {Map<string, InEffect>} */
    let certain = new Map();
    for (;;) {
      const possible = follow(conditions, roots, superseded(conditions, certain), lifted);
      const threatened = superseded(conditions, possible);
      const next = follow(conditions, roots, threatened, lifted);
      if (next.size >= possible.size) return next;
      if (next.size <= certain.size) {
        // A condition supersedes its own cause, or two supersede each other's. One stays, as though it had been ticked.
        const inDoubt = [...possible].flatMap(([key, it]) => (next.has(key) || threatened.has(key) ? [] : [it]));
        const stronger =
          inDoubt.find((it) => supersedesItsCause(conditions, it)) ??
          inDoubt.find((it) => [...possible.keys()].some((key) => threatened.get(key) === it));
        if (!stronger) return next;
        roots.push(stronger);
      }
      certain = next;
    }
  }

  rulebinder.define("tracker-rules", {
    resolve(conditions, { ticked: items, lifted }) {
      const roots = items.flatMap((ticked) => {
        const condition = conditions.get(ticked.key);
        return condition
          ? [{ condition, stage: condition.stages.find((it) => it.key === ticked.stage), ticked, causes: [] }]
          : [];
      });
      const active = settle(conditions, roots, lifted);
      const dropped = superseded(conditions, active);
      const setAside = [...follow(conditions, roots, new Map(), lifted)].filter(([key]) => !active.has(key));

      /** @type {Map<string, Situation["offers"][number]>} */
      const offers = new Map();
      for (const by of active.values()) {
        for (const implication of implicationsOf(by)) {
          const condition = conditions.get(implication.key);
          if (!condition || active.has(condition.key) || dropped.has(condition.key)) continue;
          offers.set(condition.key, {
            condition,
            causes: [...(offers.get(condition.key)?.causes ?? []), { by, implication }],
          });
        }
      }
      return {
        active: [...active.values()],
        setAside: setAside.map(([key, it]) => ({ ...it, by: dropped.get(key) })),
        offers: [...offers.values()],
      };
    },

    groupModifiers(active) {
      /** @type {Map<string, ModifierGroup["lines"]>} */
      const byTarget = new Map();
      for (const source of active) {
        for (const modifier of [...source.condition.modifiers, ...(source.stage?.modifiers ?? [])]) {
          if (!byTarget.has(modifier.targetKey)) byTarget.set(modifier.targetKey, []);
          byTarget.get(modifier.targetKey)?.push({ modifier, source });
        }
      }
      return [...byTarget]
        .sort(([a], [b]) => rulebinder.alphabetically(a, b))
        .map(([, lines]) => {
          /** @type {Map<string, [string, string]>} */
          const clashes = new Map();
          for (const pair of new Set(lines.flatMap((line) => line.source.condition.opposed))) {
            const [ones, others] = pair.map((value) => lines.filter((line) => line.modifier.valueKey === value));
            if (ones.some((one) => others.some((other) => other.source !== one.source))) {
              clashes.set(String(pair.toSorted()), [ones[0].modifier.value, others[0].modifier.value]);
            }
          }
          const hasSeveralSources = lines.some((line) => line.source !== lines[0].source);
          return { target: lines[0].modifier.target, lines, hasSeveralSources, clashes: [...clashes.values()] };
        });
    },
  });
})();
