import type { LiveView } from "./live-view.js";
import { mahjongLive } from "./mahjong/live.js";
import { sevensLive } from "./sevens/live.js";

/** Apart from the replay views, which every report embeds. The first is offered first. */
export const LIVE_VIEWS: Record<string, LiveView> = { mahjong: mahjongLive, sevens: sevensLive };
