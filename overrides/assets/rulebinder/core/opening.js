// Lays out a long text in steps, so that its top shows sooner. Until then, rule.css guesses the heights of the rest.
"use strict";
(() => {
  const { host } = rulebinder;
  const root = document.documentElement;
  // The same number as in rule.css.
  const BLOCKS_AT_ONCE = 24;
  // A place further down needs true heights. After Back or a reload, the browser may go to one that was not yet kept.
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (arrival?.type !== "navigate" || host.kept("place") || host.here().hash) return;

  const blocks = () => [...(document.querySelector("#rb-page > article")?.children ?? [])];
  const opening = new AbortController();
  const { signal } = opening;
  let laidOut = BLOCKS_AT_ONCE;

  function finish() {
    opening.abort();
    root.removeAttribute("data-opening");
  }

  function finishAtTarget() {
    finish();
    document.querySelector(":target")?.scrollIntoView();
  }

  /** A guessed height above the screen would move the text when it is put right. */
  function finishIfOvertaken() {
    const all = blocks();
    if (!scrollY || !all[laidOut] || all[laidOut].getBoundingClientRect().top >= 0) return;
    if (host.here().hash) return finishAtTarget();
    // A browser puts the words that it has found in the middle of the screen, below the header.
    const middle = (innerHeight + Number.parseFloat(getComputedStyle(root).scrollPaddingTop)) / 2;
    const held = all.findLast((it) => it.clientHeight && it.getBoundingClientRect().top < middle) ?? root;
    const { top } = held.getBoundingClientRect();
    finish();
    scrollBy(0, held.getBoundingClientRect().top - top);
  }

  /** These keys lead to the end, or start a search of the page. @param {KeyboardEvent} event */
  function finishBeforeJump({ key, ctrlKey, metaKey }) {
    if (key === "End" || ctrlKey || metaKey) finish();
  }

  root.toggleAttribute("data-opening", true);
  addEventListener("scroll", finishIfOvertaken, { signal });
  addEventListener("hashchange", finishAtTarget, { signal });
  addEventListener("keydown", finishBeforeJump, { signal });
  document.addEventListener("DOMContentLoaded", async () => {
    for (const all = blocks(); laidOut < all.length; laidOut += BLOCKS_AT_ONCE) {
      await rulebinder.idle();
      if (signal.aborted) return;
      for (const block of all.slice(laidOut, laidOut + BLOCKS_AT_ONCE)) block.toggleAttribute("data-laid-out", true);
    }
    finish();
  });
})();
