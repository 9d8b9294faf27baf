// After one mistake the parser loses its way, and reports lines that are right. This finds the mistake.
import ts from "./typescript.cjs";
import { MAX_DIAGNOSTICS } from "../limits.js";
import { type Finding, lineOf, type Span, spanOf } from "./findings.js";
import { nodesOf } from "./nodes.js";

/** The parser has found its way again at a line that begins so. */
const DECLARATION = /^(export|import|function|class|const|let|var|interface|type|enum|abstract|async)\b/;

/** TypeScript's numbers for "this or that is expected", which it says at the next word, on whatever line. */
const EXPECTS_MORE = [1003, 1005, 1109, 1110];
const UNEXPECTED = [1012, 1068, 1128, 1129, 1130, 1131, 1134, 1135, 1136, 1137, 1138, 1146, 1434];
const OPEN_COMMENT = 1010;
const OPEN_TEMPLATE = 1160;

const ADVICE: [numbers: number[], advice: string][] = [
  [
    [...EXPECTS_MORE, ...UNEXPECTED],
    "Look here and just before for a missing or stray bracket, comma or word.",
  ],
  [[1002, OPEN_TEMPLATE], "Close the string with the quote that opens it."],
  [[OPEN_COMMENT], "Close the comment with */."],
  [
    [1127],
    "Type it again. Text from a document or a web page often has curly quotes, long dashes or unseen marks.",
  ],
  [[1185], "Finish the merge: keep one version, and delete the lines of <, = and >."],
  [[1490], "Save the file as plain text, from a code editor."],
];

/** How a file begins that only has the name of TypeScript. */
const NOT_CODE: [start: RegExp, kind: string, advice: string][] = [
  [/^\{\\rtf/, "rich text", "Save it as plain text, from a code editor."],
  [/^\s*<(!doctype|html)/i, "a web page", "Download the raw file, and not the page that shows it."],
  [/^\s*```/, "Markdown", "Delete the lines of ``` around the code."],
];

/** The `span` is all that the parser may have misread. */
export interface BrokenCode {
  span: Span;
  finding: Finding;
}

export function brokenCodeIn(file: ts.SourceFile, program: ts.Program): BrokenCode[] {
  const [, kind, advice] = NOT_CODE.find(([start]) => start.test(file.text)) ?? [];
  if (kind !== undefined) {
    const finding = syntaxError(
      { file, start: 0, length: 1 },
      `This file is ${kind}, and not TypeScript.`,
      advice,
    );
    return [{ span: { file, start: 0, length: file.end }, finding }];
  }
  const errors = program.getSyntacticDiagnostics(file).toSorted((a, b) => a.start - b.start);
  if (errors.length === 0) return [];
  const fresh = file.statements
    .map((statement) => statement.getStart())
    .filter((start) => file.text[start - 1] === "\n" && DECLARATION.test(file.text.slice(start, start + 10)));

  const broken: BrokenCode[] = [];
  let end = -1;
  for (const first of errors) {
    if (first.start <= end || broken.length === MAX_DIAGNOSTICS) continue;
    const start = fresh.findLast((place) => place < first.start) ?? 0;
    end = fresh.find((place) => place >= first.start) ?? file.end;
    const span = { file, start, length: end - start };
    const text = file.text.slice(start, end);
    const isOfBraces = text.split("{").length !== text.split("}").length;
    const isVague = [...EXPECTS_MORE, ...UNEXPECTED].includes(first.code);
    const finding = isOfBraces && isVague ? misplacedBrace(span) : undefined;
    broken.push({ span, finding: finding ?? findingOf(first, span) });
  }
  return broken;
}

export const holds = ({ start, length }: Span, place: number): boolean =>
  start <= place && place <= start + length;

function syntaxError(span: Span, message: string, advice?: string): Finding {
  return { severity: "error", code: "syntax", message, advice, span };
}

function findingOf(error: ts.DiagnosticWithLocation, broken: Span): Finding {
  const [, advice] = ADVICE.find(([numbers]) => numbers.includes(error.code)) ?? [];
  return syntaxError(
    mistakeBehind(error, broken),
    ts.flattenDiagnosticMessageText(error.messageText, "\n"),
    advice,
  );
}

function mistakeBehind({ file, start, length, code }: ts.DiagnosticWithLocation, broken: Span): Span {
  const reported = { file, start, length };
  if (code === OPEN_COMMENT) {
    // It has swallowed the rest of the file, so it is the last to begin after the last word.
    const { pos } = file.endOfFileToken;
    const comment = (
      ts.getLeadingCommentRanges(file.text, pos) ?? ts.getTrailingCommentRanges(file.text, pos)
    )?.at(-1);
    return comment ? { file, start: comment.pos, length: 2 } : reported;
  }
  if (code === OPEN_TEMPLATE) {
    // Each later ` has paired with the wrong one, so the first template that runs past its line is the suspect.
    const template = nodesIn(broken).find(
      (node) => ts.isTemplateLiteral(node) && node.getText().includes("\n"),
    );
    return template ? { ...spanOf(template), length: 1 } : reported;
  }
  if (!EXPECTS_MORE.includes(code)) return reported;
  const before = { file, start: endOfWordBefore(start, broken), length: 1 };
  return lineOf(before) < lineOf(reported) ? before : reported;
}

function endOfWordBefore(place: number, broken: Span): number {
  const edges = nodesIn(broken).flatMap(({ pos, end }) => [pos, end]);
  const edge = edges.reduce((last, next) => (next <= place && next > last ? next : last), 0);
  return edge > 0 ? edge : place;
}

/** The parser notices a missing or spare brace only where the count fails. The indentation shows where it began. */
function misplacedBrace(broken: Span): Finding | undefined {
  const { file } = broken;
  const lineStart = (place: number): number => file.text.lastIndexOf("\n", place - 1) + 1;
  const indentAt = (place: number): number => file.text.slice(lineStart(place), place + 1).search(/\S/);
  const found = (start: number, message: string, advice: string): Finding =>
    syntaxError({ file, start, length: 1 }, message, advice);

  const blocks = nodesIn(broken).flatMap((node) => {
    const opener = node.getChildren().find(({ kind }) => kind === ts.SyntaxKind.OpenBraceToken);
    return opener ? [{ node, opener: opener.getStart() }] : [];
  });
  for (const { node, opener } of blocks.toSorted((a, b) => a.node.end - b.node.end || b.opener - a.opener)) {
    const last = node.getChildren().at(-1);
    const closer = last?.kind === ts.SyntaxKind.CloseBraceToken ? last.getStart() : undefined;
    const head = ts.isBlock(node) || ts.isCaseBlock(node) ? node.parent : node;
    const indents = [indentAt(opener), indentAt(head.getStart())];
    if (closer !== undefined && lineStart(closer) + indentAt(closer) < closer) continue;
    if (closer === undefined || indentAt(closer) < Math.min(...indents))
      return found(
        opener,
        "This { is not closed, to judge by the indentation.",
        "Add a } where its block ends.",
      );
    if (indentAt(closer) > Math.max(...indents)) {
      const line = lineOf({ file, start: opener, length: 1 });
      const message = `This } closes the { of line ${line}, which is too early, to judge by the indentation.`;
      return found(closer, message, "Remove it, or add the { that it is meant to close.");
    }
  }
  return undefined;
}

function nodesIn(span: Span): ts.Node[] {
  return span.file.statements
    .filter((statement) => holds(span, statement.end) || holds(span, statement.pos))
    .flatMap((statement) => [...nodesOf(statement)]);
}
