// Copies links and rules to the clipboard.
"use strict";
(() => {
  const { el } = rulebinder;

  /** @param {string} words */
  async function offerByHand(words) {
    await rulebinder.style("copy").catch(() => {});
    const rows = Math.min(12, words.split("\n").length + 2);
    const field = el("textarea", { class: "rb-input", readonly: true, rows }, words);
    const close = el("button", { type: "button", class: "rb-button", onclick: () => dialog.close() }, "Close");
    const label = el("label", {}, "This browser keeps its clipboard closed. Copy this by hand:", field);
    const dialog = el("dialog", { class: "rb-copy", "aria-label": "Copy by hand" }, label, close);
    dialog.addEventListener("close", () => dialog.remove());
    document.body.append(dialog);
    dialog.showModal();
    field.select();
  }

  /** @param {string} words */
  async function text(words, done = "Copied") {
    try {
      await navigator.clipboard.writeText(words);
      rulebinder.say(done);
    } catch {
      await offerByHand(words);
    }
  }

  /**
   * A card on another page has its own ID; the headings inside it carry their anchors as `data-id`.
   * @param {HTMLElement} element
   */
  const entryAround = (element) => element.closest('[data-id*="/"]')?.getAttribute("data-id") ?? "";

  /** @param {HTMLElement} element */
  function linkOf(element) {
    const id = entryAround(element);
    const page = id ? rulebinder.url(`${id}.html`) : rulebinder.addressWith(rulebinder.host.here().searchParams);
    return rulebinder.publicUrl(page) + (element.dataset.anchor ? `#${element.dataset.anchor}` : "");
  }

  /**
   * A build without `site_url` leaves the link out, and room for it.
   * @param {string} words
   * @param {string} url
   */
  function withLink(words, url) {
    return /\n<https?:\/\/\S+>$/.test(words) ? words : `${words}\n<${url}>`;
  }

  /** @param {string} id */
  async function chat(id) {
    const card = await (await rulebinder.need("cards")).card(id);
    if (!card) throw new Error(`No card for ${id}`);
    return withLink(card.chat, card.url);
  }

  rulebinder.define("copy", {
    text,
    chat,
    async act(element) {
      const { copy, text: words = "" } = element.dataset;
      if (copy === "link") return text(linkOf(element), "Link copied");
      if (copy === "text") return text(withLink(words, linkOf(element)), "Copied for chat");
      const rule = await chat(entryAround(element)).catch(() => "");
      return rule ? text(rule, "Copied for chat") : rulebinder.say("That could not be loaded. Are you offline?");
    },
  });
})();
