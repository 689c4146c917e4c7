/** What each script passes to `rulebinder.define`, by its name. A feature's own declarations add to this. */
// biome-ignore lint/suspicious/noEmptyInterface: each feature's types.d.ts fills it.
interface Modules {}

/** Mounted on every element that has `data-feature="NAME"`. */
interface Feature {
  mount(element: HTMLElement): void | Promise<void>;
}

/** Run by a click on an element that has `data-action="NAME"`. */
interface Action {
  act(element: HTMLElement): void | Promise<void>;
}

/** All that differs between a site and the single-file export. No script touches `location` or `history` itself. */
interface Host {
  /** The top of the site, as an absolute URL that ends in `/`. */
  root: string;
  here(): URL;
  /** Changes the address without loading a page. */
  setAddress(url: string, addToHistory?: boolean): void;
  go(url: string): void;
  /** Goes to another page, which takes this one's place in the history. */
  replace(url: string): void;
  /** Notes something about this visit to the page, which Back and reloading bring back and a new visit does not. */
  keep(key: string, value: unknown): void;
  kept(key: string): unknown;
  /** Runs a script or applies a stylesheet, named from the top of the site. */
  load(path: string): Promise<void>;
  /** Makes the images and stylesheets in new HTML load, where the browser cannot do that by their addresses. */
  supply?(content: ParentNode): void;
}

interface Rulebinder {
  host: Host;
  /** The language of the labels, for writing numbers. */
  language: string;
  /** A label in the page's language. Its key is its English text, written out in the call; `{name}` is filled in. */
  tr(text: string, values?: Record<string, string | number | null | undefined>): string;
  /** A number as the page's language writes it. */
  number(value: number, mostDecimals?: number): string;
  /** Compares texts in the order of the page's language, with numbers by their size. */
  alphabetically(one: string, other: string): number;
  /** Waits until the page has been drawn and the reader's input answered. Long work calls it between its steps. */
  idle(): Promise<void>;
  /** A label that depends on a whole number, which is its `{n}`. */
  trn(one: string, many: string, count: number, values?: Record<string, string | number>): string;
  /** For English words that are also another label, with another meaning. */
  trc(context: string, text: string, values?: Record<string, string | number>): string;
  /** The ruleset being read, or "". */
  ruleset(): string;
  /** The absolute URL of a path from the top of the site. */
  url(path: string): string;
  /** An absolute URL of this site as others can open it: under `site_url`, if the binder has one. */
  publicUrl(url: string): string;
  /** This page's address with a new query. It never ends in punctuation, which chat apps would cut off. */
  addressWith(query: URLSearchParams): string;
  /** A module that needs another in order to start is given as a promise. */
  define<Name extends keyof Modules>(name: Name, module: Modules[Name] | Promise<Modules[Name]>): void;
  /** This, `style` and `data` reject if the file cannot be loaded. Left uncaught, that tells the reader. */
  need<Name extends keyof Modules>(name: Name): Promise<Modules[Name]>;
  style(name: string): Promise<void>;
  provide(name: string, value: unknown): void;
  /** What `data_file` or `shard` wrote under this name. */
  data(name: string): Promise<any>;
  mount(within: ParentNode): Promise<void>;
  /** Copies and says `done`, or offers the text to copy by hand. For Safari, call it in the click, before any `await`. */
  copy(words: string | Promise<string>, done?: string | ((words: string) => string)): Promise<void>;
  /** Text children stay text. An attribute set to false or null is left out, and a function becomes a listener. */
  el<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    attributes?: Record<string, string | number | boolean | null | ((event: any) => void)>,
    ...children: (Node | string | false | null | undefined)[]
  ): HTMLElementTagNameMap[Tag];
  /** Kept between visits, for this site and edition alone. `set` is false where storage is unavailable. */
  store: { keys(): string[]; get(key: string): unknown; set(key: string, value: unknown): boolean };
  /** A short message, also read out by screen readers. */
  say(message: string): void;
}

declare var rulebinder: Rulebinder;
declare var rulebinderHost: Host | undefined;
/** `forms` has the plural form of each number below 200. A larger one has that of its last two digits plus 100. */
declare var rulebinderLabels: { language: string; forms: number[]; wordings: Record<string, string[]> } | undefined;
