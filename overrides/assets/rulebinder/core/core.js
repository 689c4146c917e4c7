// Starts the one script that every page loads. It loads other features, and each piece of data, when first used.
"use strict";
(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);

  // A page in English, with no label reworded, has no catalogue.
  const { language = "en", forms = [], wordings = {} } = window.rulebinderLabels ?? {};
  /** @type {Rulebinder["tr"]} */
  const fill = (text, values = {}) => text.replace(/\{(\w+)\}/g, (all, name) => String(values[name] ?? all));
  /** @type {Rulebinder["tr"]} */
  const tr = (text, values) => fill(wordings[text]?.[0] ?? text, values);

  const OFFLINE = tr("That could not be loaded. Are you offline?");
  const SCROLLING_BOXES = ["rb-scroll", "rb-table-scroll", "rb-compare-scroll"];
  /** Features need not catch this error: the reader is told, and the next try loads the file again. */
  class LoadError extends Error {}

  /** @type {Host} */
  const host = window.rulebinderHost ?? {
    root: new URL("../../../", script.src).href,
    here: () => new URL(location.href),
    setAddress: (url, addToHistory) =>
      addToHistory ? history.pushState(null, "", url) : history.replaceState(history.state, "", url),
    kept: (key) => history.state?.[key],
    keep: (key, value) => history.replaceState({ ...history.state, [key]: value }, ""),
    go: (url) => location.assign(url),
    replace: (url) => location.replace(url),
    load: (path) =>
      new Promise((resolve, reject) => {
        // Data with no hash in its name lists shards, and a cached list may name those of an earlier deploy.
        const mayBeStale = /^assets\/data\/[^.]+\.js$/.test(path) && location.protocol !== "file:";
        const url = host.root + path + (mayBeStale ? `?t=${Date.now()}` : "");
        const element = path.endsWith(".css")
          ? el("link", { rel: "stylesheet", href: url })
          : el("script", { src: url });
        element.onload = () => resolve();
        element.onerror = () => reject();
        document.head.append(element);
      }),
  };

  /** @type {Rulebinder["el"]} */
  function el(tag, attributes = {}, ...children) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) {
      if (typeof value === "function") element.addEventListener(name.slice(2), value);
      else if (value !== false && value !== null) element.setAttribute(name, value === true ? "" : String(value));
    }
    for (const child of children) if (child) element.append(child);
    return element;
  }

  /** @type {Map<string, Promise<void>>} */
  const loading = new Map();
  /** @type {Map<string, any>} */
  const loaded = new Map();

  /**
   * A name's first word is its folder: `table` is table/table.js, and `table-view` is table/view.js.
   * @param {string} name
   * @param {string} extension
   */
  function pathOf(name, extension) {
    const [folder, ...rest] = name.split("-");
    return `assets/rulebinder/${folder}/${rest.join("-") || folder}.${extension}`;
  }

  /** @param {string} path */
  async function once(path) {
    if (!loading.has(path) && !loaded.has(path)) loading.set(path, host.load(path));
    try {
      await loading.get(path);
    } catch {
      loading.delete(path);
      throw new LoadError(`Could not load ${path}`);
    }
    return loaded.get(path);
  }

  const storagePrefix = `rulebinder${"gm" in script.dataset ? "-gm" : ""}:${new URL(host.root).pathname}:`;
  let sayTimer = 0;
  const status = el("div", { class: "rb-toast", role: "status" });

  // A page's first use of `Intl` holds up a slow phone for 50 ms, so English counts and plain words do without it.
  /** @type {Intl.Collator | undefined} */
  let collator;
  const PLAIN = /^[ -~]*$/;
  const MARKS_IN_ORDER = " _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$";
  /** Orders printable ASCII as an English collator does. @type {Rulebinder["alphabetically"]} */
  function comparePlain(one, other) {
    /** Marks come first, then numbers, then letters. @param {string} text */
    const keyOf = (text) =>
      text.toLowerCase().replace(/\d+|[^a-z]/g, (part) => {
        const digits = part.replace(/^0+/, "");
        if (/\d/.test(part)) return `0${String.fromCharCode(digits.length)}${digits}`;
        return String.fromCharCode(MARKS_IN_ORDER.indexOf(part));
      });
    /** Of two words that differ only in case, the small letter comes first. @param {string} text */
    const casesOf = (text) => text.replace(/[^a-z]/gi, "").replace(/./g, (letter) => (letter < "a" ? "1" : "0"));
    const compared = (/** @type {typeof keyOf} */ key, [a, b] = [key(one), key(other)]) =>
      Number(a > b) - Number(a < b);
    return compared(keyOf) || compared(casesOf);
  }

  window.rulebinder = {
    host,
    el,
    language,
    tr,
    trc: (context, text, values) => fill(wordings[`${context}\x04${text}`]?.[0] ?? text, values),
    number: (value, maximumFractionDigits = 3) =>
      language === "en" && Number.isSafeInteger(value)
        ? String(value).replace(/\B(?=(\d{3})+$)/g, ",")
        : value.toLocaleString(language, { maximumFractionDigits }),
    alphabetically(one, other) {
      if (language === "en" && PLAIN.test(one + other)) return comparePlain(one, other);
      collator ??= new Intl.Collator(document.documentElement.lang, { numeric: true });
      return collator.compare(one, other);
    },
    async idle() {
      // A browser may count itself idle while a frame is still due.
      if (!document.hidden) await new Promise(requestAnimationFrame);
      await new Promise((resolve) =>
        typeof requestIdleCallback === "function"
          ? requestIdleCallback(resolve, { timeout: 200 })
          : setTimeout(resolve),
      );
    },
    trn(one, many, count, values) {
      const form = forms[count < 200 ? count : 100 + (count % 100)];
      const text = wordings[one]?.[form] ?? wordings[one]?.at(-1) ?? (count === 1 ? one : many);
      return fill(text, { n: rulebinder.number(count), ...values });
    },
    ruleset: () => document.getElementById("rb-page")?.dataset.ruleset ?? "",
    url: (path) => host.root + path,
    publicUrl: (url) => (script.dataset.siteUrl ? url.replace(host.root, () => script.dataset.siteUrl ?? "") : url),
    addressWith(query) {
      const readable = String(query).replace(/%2C|%2F|%3A/g, decodeURIComponent);
      const safe = readable.replace(/[^\w%]$|_$/, (mark) => (mark === "+" ? "%20" : mark === "=" ? "" : percent(mark)));
      return host.here().href.replace(/[?#].*/, "") + (safe && `?${safe}`);
    },
    define: (name, module) => void loaded.set(pathOf(name, "js"), module),
    need: (name) => once(pathOf(name, "js")),
    style: (name) => once(pathOf(name, "css")),
    provide: (name, value) => void loaded.set(`assets/data/${name}.js`, value),
    data: (name) => once(`assets/data/${name}.js`),
    async mount(within) {
      use("table-fit", (fit) => fit(within));
      const elements = /** @type {NodeListOf<HTMLElement>} */ (within.querySelectorAll("[data-feature]"));
      await Promise.all([...elements].map(mountFeature));
    },
    async copy(content, done = tr("Copied")) {
      const words = Promise.resolve(content);
      try {
        if (typeof content === "string") await navigator.clipboard.writeText(content);
        else await promiseToClipboard(words).catch(async () => navigator.clipboard.writeText(await words));
      } catch {
        const text = await words;
        return (await rulebinder.need("copy")).offerByHand(text);
      }
      rulebinder.say(typeof done === "string" ? done : done(await words));
    },
    store: {
      keys() {
        try {
          const own = Object.keys(localStorage).filter((key) => key.startsWith(storagePrefix));
          return own.map((key) => key.slice(storagePrefix.length));
        } catch {
          return [];
        }
      },
      get(key) {
        try {
          return JSON.parse(localStorage.getItem(storagePrefix + key) ?? "null");
        } catch {
          return null;
        }
      },
      set(key, value) {
        try {
          localStorage.setItem(storagePrefix + key, JSON.stringify(value));
          return true;
        } catch {
          return false;
        }
      },
    },
    say(message) {
      status.textContent = message;
      clearTimeout(sayTimer);
      sayTimer = setTimeout(() => (status.textContent = ""), 4000);
    },
  };

  /**
   * Safari allows a write only during the click itself, so text that is still loading is promised to the clipboard.
   * @param {Promise<string>} words
   */
  async function promiseToClipboard(words) {
    const blob = words.then((text) => new Blob([text], { type: "text/plain" }));
    await Promise.all([blob, navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })])]);
  }

  /** @param {string} mark */
  const percent = (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;

  /**
   * @param {string | undefined} name
   * @param {(module: any) => unknown} run
   */
  const use = (name, run) => once(pathOf(name ?? "", "js")).then(run);

  addEventListener("unhandledrejection", (event) => {
    if (!(event.reason instanceof LoadError)) return;
    event.preventDefault();
    rulebinder.say(OFFLINE);
  });

  /** A feature that cannot be loaded says so in its place, and starts once it can. @param {HTMLElement} element */
  async function mountFeature(element) {
    try {
      await use(element.dataset.feature, (feature) => feature.mount(element));
    } catch (error) {
      if (!(error instanceof LoadError)) throw error;
      const retry = () => {
        removeEventListener("online", retry);
        notice.remove();
        mountFeature(element);
      };
      const button = el("button", { type: "button", class: "rb-button", onclick: retry }, tr("Try again"));
      const notice = el("p", { role: "alert" }, `${OFFLINE} `, button);
      element.prepend(notice);
      addEventListener("online", retry);
    }
  }

  // After Back, a browser restores neither the scrolling of a box nor a place among what a script has yet to draw.
  let placeTimer = 0;
  let isReturning = !!host.kept("place");
  const scrollers = () => [
    document.documentElement,
    ...SCROLLING_BOXES.flatMap((name) => [...(document.getElementById("rb-page")?.getElementsByClassName(name) ?? [])]),
  ];
  function keepPlace() {
    clearTimeout(placeTimer);
    if (!isReturning)
      host.keep(
        "place",
        scrollers().map((box) => [box.scrollLeft, box.scrollTop]),
      );
  }
  async function returnToPlace() {
    const place = /** @type {number[][]} */ (host.kept("place") ?? []);
    // Content may still be arriving, so this tries until the place has held for a few frames, or the reader moves.
    for (let held = 0, deadline = Date.now() + 3000; isReturning && held < 5 && Date.now() < deadline; ) {
      const boxes = scrollers();
      const reached = place.map(([left, top], number) => {
        boxes[number]?.scrollTo({ left, top, behavior: "instant" });
        return Math.abs(boxes[number]?.scrollLeft - left) + Math.abs(boxes[number]?.scrollTop - top) < 2;
      });
      held = reached.every(Boolean) ? held + 1 : 0;
      await new Promise(requestAnimationFrame);
    }
    isReturning = false;
  }
  for (const type of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(type, () => (isReturning = false), { capture: true, passive: true });
  }
  addEventListener("click", (event) => nearest(event, "a[href]") && keepPlace(), true);
  addEventListener(
    "scroll",
    () => {
      clearTimeout(placeTimer);
      // Safari allows only a few changes to the history each second.
      placeTimer = setTimeout(keepPlace, 400);
    },
    true,
  );

  /**
   * @param {Event} event
   * @param {string} selector
   */
  const nearest = (event, selector) => (event.target instanceof Element ? event.target.closest(selector) : null);

  /** @param {HTMLElement} control */
  function act(control) {
    if (control.dataset.action !== "copy") return use(control.dataset.action, (action) => action.act(control));
    const copying = rulebinder.need("copy").then((copy) => copy.contentOf(control));
    let done = "";
    const words = copying.then((content) => {
      done = content.done;
      return content.words;
    });
    return rulebinder.copy(words, () => done);
  }

  let byTouch = false;
  addEventListener("pointerdown", (event) => (byTouch = event.pointerType === "touch"), true);
  document.addEventListener("click", (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const control = nearest(event, "[data-action]");
    const rule = byTouch && nearest(event, "a[data-rule]");
    if (control instanceof HTMLElement) act(control);
    else if (rule) use("preview", (preview) => preview.tap(rule));
    else if (nearest(event, ".rb-scheme")) switchScheme();
    if (control || rule) event.preventDefault();
  });
  for (const type of ["pointerover", "focusin"]) {
    document.addEventListener(type, (event) => {
      const rule = nearest(event, "a[data-rule]");
      const isTouch = event instanceof PointerEvent ? event.pointerType === "touch" : byTouch;
      if (rule && !isTouch) use("preview", (preview) => preview.notice(rule));
    });
  }
  const TAKES_TEXT =
    "input:not([type=checkbox], [type=radio], [type=range], [type=button]), textarea, select, [contenteditable]";
  document.addEventListener("keydown", (event) => {
    byTouch = false;
    // In a book, the arrow keys turn the page.
    const [ArrowLeft, ArrowRight] = document.body.dir === "rtl" ? ["next", "prev"] : ["prev", "next"];
    const turn = { ArrowLeft, ArrowRight }[event.key];
    const isPlain = !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey);
    if (turn && isPlain && event.target === document.body && document.querySelector(".rb-chapters"))
      /** @type {HTMLElement | null} */ (document.querySelector(`.rb-pager [rel=${turn}]`))?.click();
    const slash = event.key === "/" && !nearest(event, TAKES_TEXT);
    if (!slash && !(event.key === "k" && (event.ctrlKey || event.metaKey))) return;
    event.preventDefault();
    use("search", (search) => search.act(document.body));
  });

  const { dataset } = document.body;
  const saved = rulebinder.store.get("scheme");
  if (saved === "slate" || saved === "default") dataset.mdColorScheme = saved;
  else if (matchMedia("(prefers-color-scheme: dark)").matches) dataset.mdColorScheme = "slate";
  function switchScheme() {
    dataset.mdColorScheme = dataset.mdColorScheme === "slate" ? "default" : "slate";
    rulebinder.store.set("scheme", dataset.mdColorScheme);
  }
  document.documentElement.classList.replace("no-js", "js");
  // Material's checkbox lies outside every landmark, where accessibility rules allow only a button.
  const drawer = /** @type {HTMLInputElement | null} */ (document.getElementById("__drawer"));
  if (drawer) Object.assign(drawer, { role: "button", ariaLabel: tr("Menu"), ariaPressed: "false" });
  drawer?.addEventListener("change", () => {
    drawer.ariaPressed = String(drawer.checked);
    showThisPageInSidebar();
  });
  function showThisPageInSidebar() {
    const [sidebar, own] = [".rb-sidebar", ".rb-nav [aria-current]"].map((it) => document.querySelector(it));
    const hidden = sidebar && own ? own.getBoundingClientRect().bottom - sidebar.getBoundingClientRect().bottom : 0;
    if (sidebar && hidden > 0) sidebar.scrollTop += hidden + sidebar.clientHeight / 2;
  }
  // From `file://`, a manifest would only be refused.
  if (/^https?:/.test(location.protocol) && !window.rulebinderHost) {
    document.head.append(el("link", { rel: "manifest", href: `${host.root}manifest.webmanifest` }));
    // The copy saved for offline use has been replaced, and this page must not meet the new one's data.
    navigator.serviceWorker?.addEventListener("controllerchange", () => location.reload());
  }

  document.addEventListener("DOMContentLoaded", () => {
    document.body.append(status);
    const named = (/** @type {string} */ title) => ({ "aria-label": title, title });
    // On a long page, a simple selector and a test of what it finds are much faster than the whole selector.
    for (const target of document.querySelectorAll("[id]")) {
      if (!target.matches("article :is(h2, h3, h4, h5, h6, .rb-rows a, .rb-ladder a)")) continue;
      const label = named(tr("Copy link"));
      const copy = { "data-action": "copy", "data-copy": "link", "data-anchor": target.id };
      const button = el("button", { type: "button", class: "rb-anchor", ...label, ...copy });
      (target.localName === "a" ? target.parentElement : target)?.append(button);
    }
    const sections = "[data-card] > article > :is(h2[id], h3[id], h4[id], h5[id], h6[id], p[id], p:has(> a[id] + b))";
    const blocks = [...(document.querySelector("#rb-page > article")?.children ?? [])];
    for (const block of blocks.filter((it) => it.matches(sections))) {
      const label = { ...named(tr("Pin, compare or copy")), "aria-expanded": "false" };
      block.append(el("button", { type: "button", class: "rb-section-tools", "data-action": "section", ...label }));
    }
    rulebinder.mount(document).finally(returnToPlace);
    // Measuring comes last, so that the page is laid out once.
    requestAnimationFrame(showThisPageInSidebar);
  });
  // A rule's page loads the script for pins unasked only if the rule is pinned, or was when the reader left it.
  for (const type of ["DOMContentLoaded", "pageshow", "storage"]) {
    addEventListener(type, () => {
      const button = document.querySelector('.rb-after [data-action="pin"]');
      const isPinned = Object(rulebinder.store.get("pins")).ids?.includes?.(button?.parentElement?.dataset.id);
      if (button && (isPinned || button.hasAttribute("data-pin-label")))
        use("pin", (pin) => pin.show(button, isPinned));
    });
  }
  // Search is also needed on the page that a result opened, and on the page to which Back returns.
  for (const type of ["pageshow", "popstate"]) {
    addEventListener(type, () => {
      if (host.kept("search") || rulebinder.store.get("search-arrival")) use("search", (search) => search.resume());
    });
  }
})();
