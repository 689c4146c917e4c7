interface Modules {
  character: Feature;
  "character-add": Action;
  "character-model": { load(data: CharacterData): Promise<CharacterModel> };
  "character-builder": {
    /** `draw` runs after each change. */
    open(page: HTMLElement, draw: () => void): Promise<CharacterBuilder>;
  };
}

/** Every entry in play, and the entries of other rulesets that they name. */
interface CharacterData extends PlayData {
  entries: Takeable[];
  /** 0 if there is none. */
  latestRelease: number;
  /** The most used first. */
  scores: { key: string; name: string }[];
}

/** What another entry grants is written as the address has it: `kind/slug`, or `kind/slug:qualifier`. */
interface Takeable extends Pickable {
  summary?: string;
  requires?: Need[];
  isHouseRule?: boolean;
  /** A section of an entry, which that entry grants. Its key is `kind/slug#anchor`. */
  isSection?: boolean;
  /** The entries of which a character must have one. */
  openTo?: string[];
  /** Whether a character may have only one such entry for each of `openTo`. */
  isOnlyOne?: boolean;
  grants?: string[];
  /** Granted only by the character's first entry of this kind. */
  startsWith?: string[];
  /** From the lowest level up; never empty. */
  levels?: LevelRow[];
  /** Whether its level is that of the entry in `openTo`. */
  sharesLevel?: boolean;
}

interface LevelRow {
  level: number;
  grants: string[];
  scores: Record<string, number>;
}

interface ReleasedChanges {
  /** The number of the latest release, or 0. */
  latest: number;
  /** By ID, the last release that changed the rule. */
  changed: Record<string, number>;
}

interface Held {
  key: string;
  qualifier: string;
}

interface Character {
  name: string;
  /** What the player added. */
  chosen: Held[];
  /** That, and all that comes with it. */
  has: Set<string>;
  qualifiers: Map<string, string[]>;
  grantedBy: Map<string, { by: Takeable; level?: number }>;
  /** What would be granted, but the player removed. */
  without: Set<string>;
  levels: Map<string, number>;
  typedScores: Map<string, number>;
  levelScores: Map<string, number>;
  /** Both of those. A typed score wins. */
  scores: Map<string, number>;
  answers: Map<string, boolean>;
  goal: string;
  releaseSeen: number;
}

interface CharacterModel {
  entries: Map<string, Takeable>;
  read(query: URLSearchParams): Character;
  nameOf(held: Held): string;
  itemOf(held: Held): string;
  editor(state: PlayState, latestRelease: number): CharacterEditor;
}

/** Each makes one change that can be undone. */
interface CharacterEditor {
  have(item: string, has: boolean): void;
  name(name: string): void;
  /** "" clears it. */
  score(key: string, value: string): void;
  level(entry: Takeable, by: 1 | -1): void;
  /** Null takes the answer back. A yes about an entry also gives the entry. */
  answer(need: Need, answer: boolean | null): void;
  goal(key: string): void;
  markSeen(): void;
}

interface CharacterBuilder {
  data: CharacterData;
  model: CharacterModel;
  state: PlayState;
  edit: CharacterEditor;
  element: HTMLElement;
  /** The address of this character on another page of the ruleset. */
  addressOn(path: string): string;
  /** Brings the controls up to date, and gives the character as it now is. */
  refresh(): Character;
}
