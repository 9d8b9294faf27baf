import type { TeamView } from "../../../service/course/views.js";
import type { WorkbenchFacts } from "../../../service/course/workbench/facts.js";
import type { WorkbenchView } from "../../../service/course/workbench/workbench.js";
import type { DraftKeeper } from "./draft-keeper.js";

/** What every panel of a team's workbench works with. */
export interface Bench extends WorkbenchView {
  team: TeamView;
  facts: WorkbenchFacts;
  keeper: DraftKeeper;
}
