// What a course site would drop, cap or refuse of a gradebook.
import { showGrade } from "../../base/decimal.js";
import { plural } from "../../base/show.js";
import { UsageError } from "../../base/usage-error.js";
import { type Gradebook, type GradebookFormat, type Graded, gradedIn, isLikeFormula } from "./gradebooks.js";
import { describeStudent, type Student } from "./roster.js";

interface Importer {
  site: string;
  /** What it matches a row to a student by. */
  keys: { called: string; of: (student: Student) => string[] };
  /** The keys that it does not read as they are written. */
  misread?: RegExp;
  /** What comes of a row that it cannot match. */
  ifUnmatched: string;
  droppedTitles?: readonly RegExp[];
  /** What depends on the site's own settings, and so may be all right. */
  doubts: (book: Gradebook) => (string | false)[];
}

const CANVAS_TOTALS = /(Current|Final) (Score|Points|Grade)|Override (Score|Grade|Status)/;
const CANVAS_OWN_COLUMNS =
  /^(Student|LastName|FirstName|ID|SIS (User|Login) ID|Section|Integration ID|Root Account)$/;
/** Canvas tidies the separators of any cell that looks like a number, and makes 12345.678 of 12.345.678. */
const CANVAS_REWRITTEN_NUMBER = /^(?=.*(,|\..*\.))[\d.,]+$/;
const MOODLE_MAXIMUM = 100;
const STUDENTS_SHOWN = 5;

const IMPORTERS: Partial<Record<GradebookFormat, Importer>> = {
  canvas: {
    site: "Canvas",
    keys: { called: "an id or a login", of: ({ canvasId, id, login }) => [canvasId, id, login] },
    misread: CANVAS_REWRITTEN_NUMBER,
    ifUnmatched: "It then goes by the name, or asks you.",
    droppedTitles: [CANVAS_TOTALS, CANVAS_OWN_COLUMNS, /final (grade|score)/i],
    doubts: ({ title }) => [
      new RegExp(CANVAS_TOTALS, "i").test(title) &&
        `The title "${title}" differs only in case from one that Canvas drops. Look for it in the import's preview.`,
      /\s\(\d+\)$/.test(title) &&
        `Canvas takes the number at the end of "${title}" for the id of an assignment. Unless it is one, give another title.`,
    ],
  },
  brightspace: {
    site: "Brightspace",
    keys: { called: "an id or a login", of: ({ id, login }) => [id, login] },
    ifUnmatched: "Enter such a grade by hand.",
    doubts: (book) => [
      `The file does not tell Brightspace the maximum. Set the Maximum Points of "${book.title}" to ` +
        `${book.pointsPossible}, since Brightspace caps grades at it.`,
      ifAny(
        book,
        (grade) => grade > book.pointsPossible,
        "Unless the item has Can Exceed, Brightspace caps the grade of",
      ),
    ],
  },
  moodle: {
    site: "Moodle",
    keys: { called: "an e-mail address", of: ({ email }) => (email.includes("@") ? [email] : []) },
    ifUnmatched: "It then refuses the whole import, so take the apostrophe out in a text editor.",
    doubts: (book) => [
      ifAny(
        book,
        (grade) => grade > MOODLE_MAXIMUM,
        `By default, Moodle refuses the whole import for a grade over ${MOODLE_MAXIMUM}, like that of`,
      ),
      ifAny(
        book,
        (grade) => grade < 0,
        "Moodle takes no grade below the item's minimum, usually 0, like that of",
      ),
    ],
  },
};

/** Throws for what is sure to go wrong, and returns warnings for what may. */
export function checkImport(format: GradebookFormat, book: Gradebook): string[] {
  const importer = IMPORTERS[format];
  if (!importer) return [];
  const { site, keys, droppedTitles = [], doubts } = importer;
  if (droppedTitles.some((pattern) => pattern.test(book.title)))
    throw new UsageError(`${site} does not import a column called "${book.title}". Give it another title.`);
  const graded = gradedIn(book);
  const unknown = graded.filter(({ student }) => !keys.of(student).some(Boolean));
  if (unknown.length > 0) {
    const who =
      unknown.length === graded.length
        ? "any student"
        : unknown.map(({ student }) => describeStudent(student)).join("; ");
    throw new UsageError(
      `${site} needs ${keys.called} for each student, and the roster has none for ${who}.`,
    );
  }
  return [...doubts(book), ...changedOnTheWay(importer, book)].filter((doubt) => doubt !== false);
}

/** A spreadsheet hides the apostrophe that keeps text from being a formula, but a site reads it as part of the text. */
function changedOnTheWay(
  { site, keys, misread, ifUnmatched }: Importer,
  book: Gradebook,
): (string | false)[] {
  const arrives = (key: string): boolean => key !== "" && !isLikeFormula(key) && !misread?.test(key);
  const unmatched = gradedIn(book).filter(({ student }) => !keys.of(student).some(arrives));
  return [
    isLikeFormula(book.title) &&
      `The title "${book.title}" begins like a formula, so it gets an apostrophe, which ${site} keeps.`,
    unmatched.length > 0 &&
      `${site} will not recognise ${someOf(unmatched)}. It needs ${keys.called} that does not look like a formula` +
        `${misread ? " or a number with separators" : ""}. ${ifUnmatched}`,
  ];
}

/** The site sees a grade as the file has it, rounded. */
function ifAny(book: Gradebook, isOut: (grade: number) => boolean, opening: string): string | false {
  const out = gradedIn(book).filter(({ grade }) => isOut(Number(showGrade(grade))));
  return out.length > 0 && `${opening} ${someOf(out)}.`;
}

function someOf(students: readonly Graded[]): string {
  const shown = students.slice(0, STUDENTS_SHOWN).map(withGrade);
  if (students.length > STUDENTS_SHOWN)
    shown.push(`and ${plural(students.length - STUDENTS_SHOWN, "other")}`);
  return shown.join("; ");
}

const withGrade = ({ student, grade }: Graded): string => `${describeStudent(student)}: ${showGrade(grade)}`;
