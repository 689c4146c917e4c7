// The "Save offline" control on a ruleset's page. Once the saved copy has changed, core.js reloads the page.
"use strict";
(() => {
  const { el, tr } = rulebinder;
  const scope = rulebinder.host.root;

  async function registration() {
    const found = await navigator.serviceWorker.getRegistration(scope);
    return found?.scope === scope ? found : undefined;
  }

  async function savedRulesets() {
    const address = (await registration())?.active?.scriptURL;
    return (address && new URL(address).searchParams.get("saved")?.split(",")) || [];
  }

  /** Whether every file of the saved copy is on this device. */
  async function isWhole() {
    const { port1, port2 } = new MessageChannel();
    (await registration())?.active?.postMessage("Is the copy whole?", [port2]);
    return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  }

  /**
   * Settles when the saved copy holds exactly these rulesets.
   * @param {string[]} rulesets
   */
  async function keep(rulesets) {
    if (!rulesets.length) {
      await (await registration())?.unregister();
      await caches.delete(`workbox-precache-v2-${scope}`);
      return;
    }
    // A browser installs nothing for an address that it has seen, even if the files are gone, so each save has its own.
    const address = `${scope}sw.js?saved=${rulesets.sort().join(",")}&at=${Date.now()}`;
    const { installing } = await navigator.serviceWorker.register(address, { updateViaCache: "none" });
    await new Promise((resolve, reject) => {
      if (!installing) resolve(null);
      installing?.addEventListener("statechange", () => {
        if (installing.state === "activated") resolve(null);
        if (installing.state === "redundant") reject(new Error("A file could not be saved"));
      });
    });
  }

  /**
   * The size for a button's label. A damaged copy may have lost it, and needs its buttons all the more.
   * @param {string} ruleset
   */
  async function sizeOf(ruleset) {
    const sizes = await rulebinder.data("offline").catch(() => null);
    if (!sizes) return [];
    return [" ", el("small", {}, tr("{size} MB", { size: Math.max(0.1, sizes[ruleset] / 1e6).toFixed(1) }))];
  }

  /**
   * @param {HTMLElement} place
   * @param {string} [problem]
   */
  async function show(place, problem) {
    const ruleset = place.dataset.ruleset ?? "";
    const wasSaved = (await savedRulesets()).includes(ruleset);
    const isSaved = wasSaved && (await isWhole());
    const size = await sizeOf(ruleset);

    /** @param {boolean} isWanted */
    async function change(isWanted) {
      const bar = el("progress", { "aria-label": tr("Saved so far") });
      const channel = new BroadcastChannel(scope);
      channel.onmessage = (message) => (bar.value = message.data);
      // If the control shrank, a second tap would land on whatever moved up.
      place.style.minHeight = `${place.offsetHeight}px`;
      place.style.minWidth = `min(${place.offsetWidth}px, 100%)`;
      place.replaceChildren(el("span", { role: "status" }, isWanted ? tr("Saving…") : tr("Removing…")), bar);
      // Without this, a browser that runs short of space may drop the copy.
      if (isWanted) navigator.storage?.persist?.();
      try {
        const others = (await savedRulesets()).filter((name) => name !== ruleset);
        await keep(isWanted ? [...others, ruleset] : others);
        await show(place);
      } catch {
        await show(place, tr("That did not finish. Check your connection and free space, and try again."));
      }
      channel.close();
    }

    const save = el("button", { type: "button", onclick: () => change(true) }, tr("Save offline"), ...size);
    const remove = el("button", { type: "button", onclick: () => change(false) }, tr("Remove offline copy"));
    const status =
      problem ??
      (isSaved ? tr("Saved offline") : wasSaved ? tr("This browser has dropped part of the offline copy.") : "");
    place.replaceChildren(
      ...(isSaved ? [] : [save]),
      ...(wasSaved ? [remove] : []),
      el("span", { role: "status" }, status),
    );
  }

  rulebinder.define("offline", {
    async mount(place) {
      // A live preview alters each page as it serves it, and a saved copy would hide the author's edits.
      if (!scope.startsWith("http") || !navigator.serviceWorker || "livereload" in window) return;
      await rulebinder.style("offline");
      // A browser that is set to keep nothing refuses even the question of what is saved.
      await show(place).catch(() => place.replaceChildren());
    },
  });
})();
