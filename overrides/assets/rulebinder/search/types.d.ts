interface Modules {
  search: Feature & {
    act(element: HTMLElement): void;
    /** Loads search for a feature that has its own box. */
    engine(): Promise<Search.Engine>;
    /** Marks the words on a page that a result opened, or brings the dialog back after Back. */
    resume(): Promise<void>;
  };
  "search-arrival": { mark(words: string[], anchor: string): Promise<void> };
  /** lunr, `values` and all of the below, which the build joins into one file. */
  "search-engine": undefined;
  "search-box": {
    attach(
      box: HTMLElement,
      options: Search.BoxOptions,
      engine: Search.Engine,
      rows: Modules["search-rows"],
    ): Search.Box;
  };
  "search-rows": { row(result: Search.Result): HTMLAnchorElement; status(answer: Search.Answer): string };

  /** This and all below need no page. `load` gives the value in `assets/data/NAME.js`, and should cache it. */
  "search-rank": { open(load: Search.Load, manifest?: string): Promise<Search.Engine> };
  "search-language": { by(rules: Search.Manifest["words"]): Promise<Search.Language> };
  /** The build includes each of these three only in a binder that has a use for it. */
  "search-english": Search.Grammar;
  "search-grammar": (own: Search.OwnWords, joined: (text: string) => string) => Promise<Search.Grammar>;
  "search-languages": { open(manifest: Search.Languages, load: Search.Load): Search.Engine };
  /** Snowball's, which the build wraps. */
  [stemmer: `stemmers-${string}`]: () => { stemWord(word: string): string };
  "search-index": { open(manifest: Search.Manifest, language: Search.Language, load: Search.Load): Search.Index };
  "search-filters": {
    all(index: Search.Index): Promise<Search.Filter[]>;
    /** All that looks like a filter in a query. */
    clauses(query: string, known: Search.Filter[], kit: Search.Kit): Search.Clause[];
    /** Takes the filters out of a query. `passes` tells which pages they let through. */
    parse(
      query: string,
      kit: Search.Kit,
    ): Promise<{ text: string; count: number; passes(page: number): boolean; mistakes: Search.Mistake[] }>;
  };
  "search-filter-hints": {
    unknownFilter(query: string, clause: Search.Clause, known: Search.Filter[]): Search.Mistake | null;
    unknownValue(query: string, clause: Search.Clause, value: string, index: Search.Index): Promise<Search.Mistake>;
    suggestions(question: Search.Question, kit: Search.Kit): Promise<Search.Offer[]>;
  };
  "search-match": {
    parse(text: string, index: Search.Index): { words: Search.QueryWord[]; isQuestion: boolean };
    /** Gives the words their readings. With `doubt`, even a real word may be a typo. */
    understood(
      words: Search.QueryWord[],
      index: Search.Index,
      counts: (part: number) => boolean,
      doubt: boolean,
    ): Promise<Search.QueryWord[]>;
  };
  "search-score": {
    score(
      words: Search.QueryWord[],
      isQuestion: boolean,
      index: Search.Index,
      counts: (part: number) => boolean,
    ): Search.Scored;
  };
  "search-order": {
    /** The pages that the text names or starts to name. */
    titled: (text: string, index: Search.Index, fold: (text: string) => string) => Promise<Search.Titled[]>;
    /** The order of exact names depends on nothing that is still to load. */
    exactOnes: (titles: Search.Titled[], sought: Search.Sought, index: Search.Index) => Search.Titled[];
    /** The best parts in order, with each page's later ones moved down. */
    best: (parts: number[], scores: Float32Array, limit: number, index: Search.Index) => Search.Hit[];
    /** Scores the parts that count, and keeps those worth listing. */
    judge: (
      sought: Search.Sought,
      titles: Search.Titled[],
      words: Search.QueryWord[],
      kit: Search.Kit,
    ) => Search.Judged;
    /** Raises the best parts by how near together their text has the words. The others keep their order behind them. */
    raiseTheClosest: (
      judged: Search.Judged,
      read: (part: number) => Promise<Search.Read>,
      index: Search.Index,
    ) => Promise<void>;
  };
  "search-sentences": { reader(words: Search.QueryWord[], shares: number[], language: Search.Language): Search.Reader };
  "search-results": {
    result(
      hit: Search.Hit,
      record: Search.Record,
      reading: Search.Read | null,
      marked: Search.Reader["marked"],
      question: Search.Question,
      index: Search.Index,
    ): Search.Result;
  };
}

/** What a caller of the engine uses. */
declare namespace Search {
  type Load = (name: string) => Promise<any>;

  interface Engine {
    /** `changed` is set on those that have house rules. */
    rulesets: { id: string; title: string; changed?: true }[];
    /** Absent where the binder has several languages, and so several indexes. */
    index?: Index;
    ask(question: Question, options?: AskOptions): Promise<Answer>;
    /** Filters and values that would finish what is being typed. */
    suggestions(question: Question): Promise<Offer[]>;
  }

  interface Question {
    query: string;
    /** The ruleset searched; all, if empty. */
    scope?: string;
    /** The ruleset that the reader came from, which wins between near equals. */
    reading?: string;
    /** Gives whole entries in place of their sections, and no ordinary pages. */
    entriesOnly?: boolean;
  }

  interface AskOptions {
    signal?: AbortSignal;
    /** Told early of an entry with the very name typed, without its text. It will come first. */
    preview?(result: Result): void;
  }

  interface Answer {
    count: number;
    /** The best results in order. Each loads one small file. */
    results(limit: number): Promise<Result>[];
    /** The words of a text that match the query, as they are written there. */
    matches(text: string): string[];
    /** Whether nothing has every word of a query that is no question. */
    isNearest: boolean;
    /** Whether filters alone were asked for. */
    isListing: boolean;
    /** Whether nothing was asked yet, as in a filter without its value. */
    isBlank: boolean;
    /** Whether only a ruleset out of scope has a rule of this very name. */
    isElsewhere: boolean;
    mistakes: Mistake[];
  }

  /** Text in pieces, of which every second one is a match. */
  type Runs = string[];

  interface Result {
    /** From the top of the site, with the anchor. */
    url: string;
    /** The entry's `ruleset/kind/slug`; empty for an ordinary page. */
    id: string;
    /** The ID of its page's card: `id`, or an ordinary page's. A ruleset's introduction has none. */
    card: string;
    anchor: string;
    title: Runs;
    /** For a section: its page's name and the headings above it. */
    path: string[];
    /** The other name by which it was found. */
    alias: Runs | null;
    snippet: Runs;
    /** All of its own words, a paragraph or table row to a line. */
    text: string;
    /** The kind's singular and the title of the ruleset that wrote it; empty for a page of the whole site. */
    kind: string;
    ruleset: string;
    /** Given only where another entry has the same name. */
    source: string;
    change: Profile["change"];
    /** In the GM edition: whether the result or its snippet is secret. */
    secret: boolean;
    isExact: boolean;
    /** Comparable only within one answer. */
    score: number;
  }

  /** A whole new query, and the part of it that differs. */
  interface Offer {
    label: string;
    query: string;
  }

  /** There is no such filter; it has no such value; or its values have no order. */
  interface Mistake {
    problem: "filter" | "value" | "order";
    name: string;
    value: string;
    offers: Offer[];
  }
}

/** The index. A part is a page's lead or one of its sections, and is known by its number. A page has its lead's. */
declare namespace Search {
  /** `assets/data/search/index.js`. A string that names a shard is its hash. */
  interface Manifest {
    words: {
      letters: { [letter: string]: string };
      unspaced: string;
      common: string[];
      negations: string[];
      /** Absent for English. */
      own?: OwnWords;
    };
    rulesets: Engine["rulesets"];
    kinds: [id: string, title: string, singular: string, tracked: boolean][];
    /** `length` is the logarithm (base 2) of the number of words. A number that no part has gets the empty profile. */
    profiles: (
      | []
      | [length: number, isHeading: boolean, repeats: number]
      | [
          length: number,
          kind: number,
          rulesets: string[],
          change: string,
          cited: number,
          isThing: boolean,
          secret: boolean,
        ]
    )[];
    /** Packed: each number's place in `profiles`. */
    profileOf: string;
    nameBase: number;
    lexicons: { [lexicon in Lexicon]: [firstKey: string, hash: string][] };
    synonyms: string[][];
    spellings: string[];
    /** Empty for a language that has none. */
    dictionary: string;
    filters: string;
    /** Holds the pages in the order of their names, packed. */
    order: string;
    recordsAShard: number;
    /** Parted by spaces. */
    records: string;
  }

  /** With several languages, this is `search/index.js`, and each one's manifest is a shard. */
  interface Languages {
    /** With the rulesets that have a page in it. */
    languages: { manifest: string; rulesets: string[] }[];
    rulesets: Engine["rulesets"];
  }

  /** The build's words.yml explains these. `kept` gives each letter by its decomposed form. */
  interface OwnWords {
    kept: { [parts: string]: string };
    stemmer: string;
    endings: [ending: string, replacement: string][];
    rounds: number;
    openers: string[];
    question: string[];
  }

  type Lexicon = "titles" | "names" | "text";
  /**
   * titles: a whole name run together; the name; its page; the slug, if it is an entry's own name.
   * names: a stem; one word of it; the names and headings that have the word (see `nameBase`).
   * text: a stem; its words, unless it is the only one; the parts that have one, once for each time; that stress one.
   */
  type Term = [key: string, spellings: string, packed: string, more?: string];

  interface Record {
    /** An entry's slug, or an ordinary page's URL. */
    at: string;
    /** An ordinary page's card. */
    card?: string;
    name: string;
    text: string;
    anchor?: string;
    /** The headings above a section, and its own. */
    path?: string[];
    /** An entry's summary, or the line of `text` at which that starts. */
    summary?: string | number;
    also?: string[];
    source?: string;
    /** The lines of `text` that are secret. */
    secret?: number[];
  }

  interface Filter {
    key: string;
    label: string;
    names: string[];
    initials: string[];
    units: string[];
    shards: string[];
    /** The filters that every binder has read a page's profile in place of a shard. */
    labelsOf?(profile: Profile): string[];
  }

  /** One kind's values of a field. */
  interface Column extends MeasuredField {
    units: { [unit: string]: number };
    choices: string[];
    key: string;
    values: [text: string, measure: number | null, packed: string][];
  }

  /** Ordinary pages have a kind whose ID is empty. */
  interface Kind {
    id: string;
    title: string;
    singular: string;
    tracked: boolean;
  }

  interface Profile {
    kind: Kind;
    /** Those that have the entry in play as it is; the first wrote it. */
    rulesets: string[];
    change: "" | "new" | "changed";
    /** The logarithm (base 4) of the number of links to it. */
    cited: number;
    /** Whether it has a stat block, as a spell or a sword has and a general rule has not. */
    isThing: boolean;
    secret: boolean;
  }

  /** `repeats` is the logarithm (base 2) of the number of pages that have a section of the same title. */
  interface Shape {
    words: number;
    isSection: boolean;
    isHeading: boolean;
    repeats: number;
    profile?: Profile;
  }

  interface Index {
    manifest: Manifest;
    language: Language;
    kinds: Kind[];
    profiles: Profile[];
    /** One more than the highest number, and how many numbers are in use. */
    size: number;
    count: number;
    pageOf: Int32Array;
    /** How many parts each page has; 0 for any other number. */
    partsOf: Int32Array;
    shape(part: number): Shape;
    profile(part: number): Profile;
    unpack(packed: string): Int32Array;
    /** The terms with one of `keys`, and those that start with `prefix` in at most `limit` further shards. */
    terms(lexicon: Lexicon, keys: string[], prefix?: string, limit?: number): Promise<Term[]>;
    spellings(letter: string): Promise<string[]>;
    isEverydayWord(word: string): Promise<boolean>;
    filters(): Promise<Filter[]>;
    columns(filter: Filter): Promise<Column[]>;
    byName(): Promise<Int32Array>;
    record(part: number): Promise<Record>;
  }
}

/** What the engine's own modules hand each other. */
declare namespace Search {
  interface Kit {
    index: Index;
    values: Modules["values"];
    filters: Modules["search-filters"];
    hints: Modules["search-filter-hints"];
    match: Modules["search-match"];
    scoring: Modules["search-score"];
    order: Modules["search-order"];
    sentences: Modules["search-sentences"];
    results: Modules["search-results"];
  }

  type Grammar = Pick<OwnWords, "openers" | "question"> &
    Pick<Language, "stem" | "areInflections" | "areOneNoun" | "amounts" | "alike">;

  interface Language {
    of(text: string): string[];
    joined(text: string): string;
    stem(word: string): string;
    /** Whether two words of one stem differ only in number or tense. */
    areInflections(a: string, b: string): boolean;
    /** Whether they differ only in number. */
    areOneNoun(a: string, b: string): boolean;
    /** Whether the index of the text leaves a word out: "the". */
    isCommon(word: string): boolean;
    /** Whether a word says nothing of what is sought: "the", but also "what" and "does". */
    isFiller(word: string): boolean;
    isNegation(word: string): boolean;
    opensQuestion(word: string): boolean;
    /** A query without the phrases that ask, where those are written without spaces. */
    unasked(text: string): string;
    /** Each is a question such as "how far", and then the words that may answer it. */
    amounts: string[][];
    /** Groups of everyday phrases that are alike in meaning. */
    alike: string[][];
    /** Splits text so that every second piece is a word, as written. */
    pieces(text: string): string[];
    sentences(line: string): string[];
    /** A negation reaches to the end of its clause. */
    clauses(sentence: string): string[];
  }

  /** Something that looks like a filter, and where it stands in the query. `filters` are those that its name names. */
  interface Clause {
    filters: Filter[];
    name: string;
    isNegated: boolean;
    comparison: string;
    value: string;
    isQuoted: boolean;
    isSpaced: boolean;
    start: number;
    valueStart: number;
    end: number;
  }

  interface QueryWord {
    word: string;
    stem: string;
    /** Whether it says something of what is sought. */
    isNeeded: boolean;
    /** Whether it may be half typed. */
    isOpen: boolean;
    /** For the "far" of "how far": the words that may answer. */
    asksAmount?: string[];
    /** The first is the word itself. */
    readings: Reading[];
  }

  /** A word or phrase that may stand for `span` words of the query, with the meanings of each of its words. */
  interface Reading {
    phrase: string[];
    meanings: Meaning[][];
    quality: number;
    /** Whether it means just the same, as an abbreviation does. */
    isSame: boolean;
    span: number;
  }

  /** `quality` is 1 for the very word, and less for another form, a longer word or a mended typo. */
  interface Meaning {
    lexicon: Lexicon;
    term: Term;
    spellings: string[];
    quality: number;
    fit: string;
  }

  /** How a word is looked up: also as the start of longer words, also by related stems, or in names alone. */
  interface Manner {
    asStart?: boolean;
    withKin?: boolean;
    namesOnly?: boolean;
  }

  /** What a word is worth to each of the `parts` that have it, and how well it fits each name, by the name's code. */
  interface Worths {
    of: Float32Array;
    parts: number[];
    names: Map<number, number>;
  }

  interface Weighed extends Omit<Worths, "names"> {
    /** `words` is how many words of the name it accounts for. */
    names: Map<number, { fit: number; words: number }>;
    rarity: number;
  }

  interface Scored {
    parts: number[];
    scores: Float32Array;
    hasAll(part: number): boolean;
    /** Whether the query comes to a name or a heading, whole. */
    isNamed: boolean;
    /** Each word's share of the query's weight. */
    shares: number[];
    /** The kinds that the query asks for. */
    kinds: Kind[];
  }

  interface Titled {
    part: number;
    name: string;
    slug?: string;
    score: number;
    isExact: boolean;
    /** Whether it is also spelled as typed, apart from case and accents. */
    isSpelled: boolean;
  }

  interface Sought {
    isQuestion: boolean;
    reading: string;
    entriesOnly: boolean;
    counts(part: number): boolean;
  }

  /** The parts worth listing, apart from exact names. `isComplete` tells whether any has every word. */
  interface Judged extends Pick<Scored, "parts" | "scores" | "shares" | "isNamed"> {
    words: QueryWord[];
    isComplete: boolean;
  }

  interface Hit {
    part: number;
    score: number;
    isExact: boolean;
  }

  /** How near together a text has the query's words, and the sentence to show with the line that holds it. */
  interface Read {
    closeness: number;
    sentence: string;
    line: number;
  }

  /** A word of a sentence that stands for the query's word at `place`. */
  interface Match {
    token: string;
    place: number;
    fit: number;
    position: number;
    clause: number;
  }

  interface Reader {
    read(record: Record, isNamed: boolean): Read;
    marked(text: string): Runs;
  }

  type BoxQuestion = Required<Omit<Question, "entriesOnly">>;

  /** How many rows the list has, and which one is chosen. */
  interface Place {
    rows: number;
    active: number;
  }

  /** What Back brings back. */
  interface Kept {
    question: BoxQuestion;
    place: Place;
    scrolled: number;
  }

  interface BoxOptions {
    pageSize: number;
    /** Told of each new question. `isStep` is true where Back should undo it. */
    asked(question: BoxQuestion, isStep: boolean): void;
    /** Told of a result just before it opens, with the words to mark there. */
    opened(url: string, words: string[], question: BoxQuestion, place: Place): void;
  }

  interface Box {
    ask(question: BoxQuestion): void;
    restore(question: BoxQuestion, place: Place): Promise<void>;
    /** Opens the chosen result, once there is one. */
    choose(): Promise<void>;
  }
}

/** The part of lunr that search uses. */
declare namespace lunr {
  class Token {
    constructor(word: string);
  }
  function stemmer(token: Token): Token;
  class TokenSet {
    static fromArray(sorted: string[]): TokenSet;
    static fromFuzzyString(word: string, edits: number): TokenSet;
    intersect(other: TokenSet): TokenSet;
    toArray(): string[];
  }
}
