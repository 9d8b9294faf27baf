import type { LiveView } from "cardroom/view";
import { Help } from "./live/help.js";
import { Table } from "./live/table.js";

export default { Table, Help } satisfies LiveView;
