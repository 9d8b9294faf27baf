import type { UploadView } from "../../service/course/views.js";
import { bold, green, indent, lines, paragraphs, red, safeLine, yellow } from "../text.js";
import { showDiagnostic } from "./check.js";
import { showFault } from "./fault.js";
import { showScenarios, showSkipped } from "./qualify.js";

/** An older server sends neither `outlook` nor `skipped`. */
type Received = Omit<UploadView, "outlook" | "skipped"> & Partial<UploadView>;

export function showUpload({
  id,
  team,
  kind,
  status,
  isLate,
  outlook,
  skipped = [],
  diagnostics,
  scenarios,
  warnings,
  problem,
}: Received): string {
  const failed = scenarios.filter(({ passed }) => !passed);
  const [{ fault, command } = {}] = failed;
  const verdict =
    status === "qualified"
      ? green("qualifies")
      : problem !== null
        ? yellow("has no verdict")
        : red(status === "failed" ? "does not qualify" : "is rejected");
  return paragraphs(
    ...diagnostics.map(showDiagnostic),
    showScenarios(failed),
    showSkipped(skipped),
    fault && lines(showFault(fault), command && lines("To play it again:", indent(safeLine(command)))),
    problem !== null && safeLine(problem),
    ...warnings.map((warning) => yellow(safeLine(warning))),
    `${bold(safeLine(team))}'s ${kind} upload ${id} ${verdict}.`,
    isLate && yellow("It came after the deadline, and counts only if the staff accept it."),
    outlook && (outlook.willPlay ? safeLine(outlook.sentence) : yellow(safeLine(outlook.sentence))),
  );
}
