// What a course site would drop, cap or refuse of a gradebook.
import { showGrade } from "../../base/decimal.js";
import { plural } from "../../base/show.js";
import { UsageError } from "../../base/usage-error.js";
import { type Gradebook, type GradebookFormat, type Graded, gradedIn } from "./gradebooks.js";
import { describeStudent, type Student } from "./roster.js";

interface Importer {
  site: string;
  /** What it matches a row to a student by. */
  key: { called: string; of: (student: Student) => string };
  droppedTitles?: readonly RegExp[];
  /** What depends on the site's own settings, and so may be all right. */
  doubts: (book: Gradebook) => (string | false)[];
}

const CANVAS_TOTALS = /(Current|Final) (Score|Points|Grade)|Override (Score|Grade|Status)/;
const CANVAS_OWN_COLUMNS =
  /^(Student|LastName|FirstName|ID|SIS (User|Login) ID|Section|Integration ID|Root Account)$/;
const MOODLE_MAXIMUM = 100;
const STUDENTS_SHOWN = 5;

const IMPORTERS: Partial<Record<GradebookFormat, Importer>> = {
  canvas: {
    site: "Canvas",
    key: { called: "an id or a login", of: ({ canvasId, id, login }) => canvasId || id || login },
    droppedTitles: [CANVAS_TOTALS, CANVAS_OWN_COLUMNS, /final (grade|score)/i],
    doubts: ({ title }) => [
      new RegExp(CANVAS_TOTALS, "i").test(title) &&
        `The title "${title}" differs only in case from one that Canvas drops. Look for it in the import's preview.`,
    ],
  },
  brightspace: {
    site: "Brightspace",
    key: { called: "an id or a login", of: ({ id, login }) => id || login },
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
    key: { called: "an e-mail address", of: ({ email }) => (email.includes("@") ? email : "") },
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
  const { site, key, droppedTitles = [], doubts } = importer;
  if (droppedTitles.some((pattern) => pattern.test(book.title)))
    throw new UsageError(`${site} does not import a column called "${book.title}". Give it another title.`);
  const graded = gradedIn(book);
  const unknown = graded.filter(({ student }) => key.of(student) === "");
  if (unknown.length > 0) {
    const who =
      unknown.length === graded.length
        ? "any student"
        : unknown.map(({ student }) => describeStudent(student)).join("; ");
    throw new UsageError(`${site} needs ${key.called} for each student, and the roster has none for ${who}.`);
  }
  return doubts(book).filter((doubt) => doubt !== false);
}

/** The site sees a grade as the file has it, rounded. */
function ifAny(book: Gradebook, isOut: (grade: number) => boolean, opening: string): string | false {
  const out = gradedIn(book).filter(({ grade }) => isOut(Number(showGrade(grade))));
  const shown = out.slice(0, STUDENTS_SHOWN).map(withGrade);
  if (out.length > STUDENTS_SHOWN) shown.push(`and ${plural(out.length - STUDENTS_SHOWN, "other")}`);
  return out.length > 0 && `${opening} ${shown.join("; ")}.`;
}

const withGrade = ({ student, grade }: Graded): string => `${describeStudent(student)}: ${showGrade(grade)}`;
