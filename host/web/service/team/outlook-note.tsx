import type { VNode } from "preact";
import type { Outlook } from "../../../service/course/outlook.js";

export function OutlookNote({ willPlay, sentence }: Outlook): VNode {
  return <p class={willPlay === false ? "problem" : undefined}>{sentence}</p>;
}
