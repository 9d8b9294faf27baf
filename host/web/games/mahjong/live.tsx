import type { LiveView } from "../live-view.js";
import { Help } from "./live/help.js";
import { Table } from "./live/table.js";

export const mahjongLive: LiveView = { Table, Help };
