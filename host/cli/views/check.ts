import type { Diagnostic } from "../../../validator/types.js";
import { plural } from "../../base/show.js";
import type { CheckResult } from "../../api/results.js";
import { labelOf } from "../../api/submissions.js";
import { bold, dim, green, indent, lines, paragraphs, red, safe, safeLine, yellow } from "../text.js";

export function showCheck({ team, submission, accepted, diagnostics }: CheckResult): string {
  const verdict = accepted ? green("is accepted") : red("is rejected");
  const name = bold(safeLine(labelOf({ team, path: submission })));
  return paragraphs(...diagnostics.map(showDiagnostic), `${name} ${verdict}${countsOf(diagnostics)}.`);
}

export function showDiagnostic({
  severity,
  code,
  message,
  advice,
  file,
  line,
  column,
  frame,
}: Diagnostic): string {
  const place =
    file === undefined ? "" : `${bold(safeLine(line ? `${file}:${line}:${column ?? 1}` : file))} `;
  const label = severity === "error" ? red(severity) : yellow(severity);
  return lines(
    `${place}${label} ${dim(`[${code}]`)} ${indent(safe(message)).trimStart()}`,
    frame && indent(safe(frame)),
    advice && indent(safeLine(advice)),
  );
}

export function countsOf(diagnostics: readonly Diagnostic[]): string {
  const counts = (["error", "warning"] as const).flatMap((severity) => {
    const count = diagnostics.filter((diagnostic) => diagnostic.severity === severity).length;
    return count === 0 ? [] : [plural(count, severity)];
  });
  return counts.length === 0 ? "" : `, with ${counts.join(" and ")}`;
}
