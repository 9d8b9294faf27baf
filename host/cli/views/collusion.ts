import { commandLine } from "../../base/command-line.js";
import type { CollusionResult } from "../../contest/collusion/types.js";
import { evidenceOf, headlineOf, NO_VERDICT, summaryOf } from "../../contest/collusion/wording.js";
import { programName } from "../respond.js";
import { bold, dim, indent, lines, paragraphs, safeLine } from "../text.js";

export function showCollusion(run: string, result: CollusionResult): string {
  return paragraphs(
    summaryOf(result),
    ...result.flags.map((flag) =>
      lines(
        bold(safeLine(headlineOf(flag))),
        indent(safeLine(evidenceOf(flag))),
        ...flag.gamesToWatch.map((game) =>
          indent(safeLine(commandLine(programName(), ["replay", run, `${game}`]))),
        ),
      ),
    ),
    result.flags.length > 0 && NO_VERDICT,
    lines(...result.limits.map((limit) => dim(limit))),
  );
}
