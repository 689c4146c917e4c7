interface Modules {
  "play-state": { open(options: PlayOptions): Promise<PlayState> };
  /** The buttons that export and import. */
  "play-backup": { controls(): HTMLElement[] };
  /** `load` gives a function that words the sum, and says how many amounts it could not count. */
  "play-totals": { load(): Promise<(field: Totalled, amounts: (Amount | undefined)[]) => string> };
  "play-view": {
    /** Replaces the children. Focus stays on the control that has the same `data-key`. */
    fill(container: HTMLElement, ...children: Shown[]): void;
    /** `label` is both the button's name and its key; `shown` is what it displays, if that is shorter. */
    button(label: string, onclick: () => void, shown?: string): HTMLButtonElement;
    /** A button that a double tap presses once. */
    onceButton(label: string, onclick: () => void, shown?: string): HTMLButtonElement;
    /** A bar that stays in view, with what just happened and Undo. */
    undoBar(undo: () => void): { element: HTMLElement; show(said: string, canUndo: boolean): void };
    printButtons(board: HTMLElement, complete?: () => Promise<unknown>): HTMLElement[];
    notice(words: string, ...controls: Shown[]): HTMLElement;
    /** The whole ID of an entry that an address names. */
    idOf(key: string): string;
    kindOf(key: string): string;
    /** The items of a comma-separated parameter. */
    items(query: URLSearchParams, parameter: string): string[];
    /** Text as it is compared with what a reader types. */
    folded(text: string): string;
    /** The whole name first, then those that start so, then the rest. All text is already folded. */
    matching<Entry>(entries: Entry[], namesOf: (entry: Entry, index: number) => string[], typed: string): Entry[];
    /** Nothing when there are no children. */
    section(title: string, ...children: Shown[]): HTMLElement | false;
    list(items: Shown[]): HTMLElement | false;
    /** A row whose controls follow its words. */
    row(words: Shown[], ...controls: Shown[]): HTMLElement;
    small(...children: Shown[]): HTMLElement | false;
    ruleLink(key: string, name: string): HTMLAnchorElement;
    /** Says why an item of the address counts for nothing, and offers to take it out. */
    lost(key: string, data: PlayData, remove: () => void): HTMLElement;
  };
  "play-picker": {
    create(label: string, data: PlayData, entries: Pickable[], options: PickerOptions): Promise<Picker>;
  };
}

type Shown = Node | string | false | null | undefined;

/** What the data of the tracker and of characters have in common. */
interface PlayData {
  kinds: { key: string; title: string; singular: string; isPlanned?: boolean }[];
  moved: [from: string, to: string][];
  notInPlay: [key: string, name: string][];
}

/** The exported file. Characters and fights are queries, by ruleset. */
interface Backup extends Record<SavedSort, Record<string, string[]>> {
  format: string;
  version: number;
  pins: string[];
}

interface PlayOptions {
  sort: SavedSort;
  words: Record<"menu" | "another" | "linked" | "keep" | "resume" | "remove" | "removed", string>;
  titleOf(query: URLSearchParams): string;
  /** The parameters that are comma-separated lists. */
  lists: RegExp;
  /** The parameters that belong to this visit, and are not saved. */
  passing?: string[];
  /** Runs after each change. */
  draw(): void;
}

interface UndoStep {
  id: string;
  before: string;
  after: string;
}

interface ChangeOptions {
  /** Changes in a row to the same field are undone together. */
  field?: string;
  /** False for a change that only looks at something, and that Undo skips. */
  isStep?: boolean;
}

interface PlayState {
  query: URLSearchParams;
  /** The page's top (which one is shown), its bottom (delete, export, import) and its bar with Undo. */
  head: HTMLElement;
  foot: HTMLElement;
  bar: HTMLElement;
  /** The query as it is saved. */
  content(): string;
  items(parameter: string): string[];
  /** For use within `change`. An empty list leaves no parameter. */
  setItems(parameter: string, items: string[]): void;
  /** Runs `edit`, which alters `query`. If it returns text, the bar says that. */
  change(edit: () => unknown, options?: ChangeOptions): void;
}

interface Totalled {
  label: string;
  units?: Record<string, number>;
}

interface Amount {
  text: string;
  measure: number | null;
}

interface Pickable {
  key: string;
  name: string;
  aliases?: string[];
}

interface PickerOptions {
  /** Whether entries are at first listed before anything is typed. */
  listsAll: boolean;
  toggle(key: string, isTicked: boolean): void;
  /** What to offer for text that matches no name. */
  alsoMatching?(typed: string): Pickable[];
}

interface Picker {
  element: HTMLElement;
  tick(keys: Iterable<string>): void;
}
