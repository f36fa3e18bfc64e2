/** `moodle` is an assignment's grading worksheet, and `moodle-grades` the export of a whole course's gradebook. */
export type Lms = 'canvas' | 'moodle' | 'brightspace' | 'blackboard' | 'moodle-grades' | 'plain';

export const LMS_NAMES: Record<Lms, string> = {
  canvas: 'Canvas',
  moodle: 'Moodle',
  brightspace: 'Brightspace',
  blackboard: 'Blackboard',
  'moodle-grades': 'Moodle’s gradebook',
  plain: 'class list',
};

export interface RosterEntry {
  /** Unique in its gradebook. */
  readonly key: string;
  /** The id that a person would know them by. */
  readonly id: string;
  /** Every id that a student might type, as the gradebook spells it. */
  readonly ids: readonly string[];
  readonly name: string;
  /** A name with letters that could not be read. It helps to match, and is never shown: `name` is then empty. */
  readonly garbledName?: string;
  /** The id that the LMS writes into the names of files. */
  readonly senderId?: string;
  /** Their group in each column that may list groups. */
  readonly groups?: readonly string[];
  readonly late?: boolean;
  /** They uploaded work, and never submitted it. */
  readonly isDraft?: boolean;
  /** The LMS takes no mark for them. */
  readonly isLocked?: boolean;
  /** The account behind an instructor's "student view", which is never missing. */
  readonly isTestStudent?: boolean;
  /** Its row of the file. */
  readonly cells: readonly string[];
}

/** A column that marks can go into. */
export interface Column {
  /** Its heading, exactly. */
  readonly heading: string;
  /** Its heading without what the LMS adds. */
  readonly title: string;
  /** Its place in a row. A column that the export will add has none. */
  readonly index?: number;
  /** Marks are scaled to this. A new column without it is out of the assignment's own points. */
  readonly max?: number;
  /** Canvas hides its marks from the instructor: the assignment is anonymous, and not yet posted. */
  readonly isHidden?: boolean;
}

export interface Gradebook {
  readonly file: string;
  /** The sheet that was read, if the file is a workbook. */
  readonly sheet?: string;
  readonly lms: Lms;
  readonly header: readonly string[];
  /** The places of the columns that say who a row is. */
  readonly identity: readonly number[];
  /** The heading of a class list's main column of ids. */
  readonly idColumn?: string;
  /** In Moodle's worksheet, the places of the grade's date and of the comments. */
  readonly gradeDate?: number;
  readonly comments?: number;
  readonly roster: readonly RosterEntry[];
  readonly columns: readonly Column[];
  /** The names on rows that have no id. No mark can go to those. */
  readonly withoutId: readonly string[];
}

/** What helps to read a gradebook that does not speak for itself. */
export interface Hints {
  /** The ids in the students' files. */
  readonly typedIds?: readonly string[];
  /** The heading of the column of ids. */
  readonly idColumn?: string;
  readonly sheet?: string;
}

export type Row = readonly string[];
export type Listed = Omit<RosterEntry, 'key' | 'id'>;

/** One student's line of the file that goes back. */
export interface Filled {
  readonly cells: Row;
  readonly identity: Row;
  readonly mark: string;
  readonly feedback?: string;
}

/** How one LMS lays out its gradebook. */
export interface Format {
  readonly lms: Lms;
  /** `below` is the first few rows under it that are not empty. */
  isHeader(row: Row, below: readonly Row[]): boolean;
  read(
    header: Row,
    rows: readonly Row[],
    hints: Hints,
  ): Pick<Gradebook, 'identity' | 'columns' | 'idColumn' | 'gradeDate' | 'comments'> & { roster: Listed[] };
  /** Why the import would pass over this student's mark, and what to do about it. */
  whyDropped?(column: Column, entry: RosterEntry): string | undefined;
  write(gradebook: Gradebook, column: Column, lines: readonly Filled[]): Row[];
}
