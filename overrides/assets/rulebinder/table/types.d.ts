interface Modules {
  table: Feature & {
    /** Takes over the table within an element. `onSort` gets the order that a click on a heading asks for. */
    attach(element: HTMLElement, onSort: (sort: string) => void): LiveTable;
  };
  /** Fits the tables within an element to the screen, and to the paper. */
  "table-fit": (within: ParentNode) => void;
  "table-listing": Feature;
  "table-view": (values: Modules["values"]) => TableViews;
  "table-panels": Record<"filters" | "columns", (listing: Listing) => TablePanel>;
  "table-share": {
    /** The first row holds the headings. */
    download(name: string, rows: string[][]): void;
    chat(title: string, rows: string[][], url: string): string;
  };
}

/** Rows are numbered in the order of their names. */
interface TableData<Column = SortableColumn> {
  /** The row numbers in the order of the HTML, which is that of `sort`. */
  order: number[];
  sort: string;
  /** How many of `columns` the HTML has. The first is the name. */
  shown: number;
  columns: Column[];
}

interface SortableColumn {
  key: string;
  label: string;
  /** Each row's place in ascending order. Negative ranks come last both ways, -1 before -2. */
  ranks: number[];
}

interface ListingColumn extends SortableColumn, MeasuredField {
  parameter: string;
  control: "choices" | "range" | "text";
  /** The class of its cells, and its width in a long table. */
  style: string;
  track?: string;
  /** Each row's positions in `values`, which `urls` and `measures` share. */
  cells: number[][];
  values: string[];
  urls?: string[];
  measures?: (number | null)[];
}

interface LiveTable {
  data: TableData;
  table: HTMLTableElement;
  scroller: HTMLElement;
  rows: HTMLTableRowElement[];
  /** A heading that sorts by the column. */
  heading(column: SortableColumn, cell: HTMLTableCellElement): HTMLTableCellElement;
  /** Shows these rows alone, sorted, and gives them back in that order. */
  show(rows: number[], sort: string): number[];
  /** Moves at once the rows below the screen, which `show` leaves for later. */
  finish(): void;
}

/** A row needs one of `any`, none of `not`, and every word of `has`. */
interface TableFilter {
  any: string[];
  not: string[];
  has: string;
}

/** All that the address says. */
interface TableView {
  q: string;
  sort: string;
  columns: ListingColumn[];
  filters: Map<ListingColumn, TableFilter>;
  ticked: string[];
}

interface Listing {
  data: TableData<ListingColumn>;
  view: TableView;
  views: TableViews;
  /** Shows the view after a change to it, and puts it in the address. */
  changed(): void;
}

interface TablePanel {
  element: HTMLElement;
  refresh(): void;
}

interface TableViews extends Pick<Modules["values"], "fold" | "ends"> {
  read(query: URLSearchParams, data: TableData<ListingColumn>): TableView;
  write(view: TableView, data: TableData<ListingColumn>): URLSearchParams;
  /** A column's values as filters compare them. They are kept for the next call. */
  folded(column: ListingColumn): string[];
  /** The positions in `column.values` that a value or range stands for. */
  accepted(column: ListingColumn, wanted: string): Set<number>;
  /** The rows that the view shows, by name, as if `except` had no filter. */
  matching(view: TableView, data: TableData<ListingColumn>, except?: ListingColumn): number[];
  /** One of a column's values as a reader sees it. */
  shownAs(column: { key: string }, value: string): string;
  textOf(column: ListingColumn, row: number): string;
}
