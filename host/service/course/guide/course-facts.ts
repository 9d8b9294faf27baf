// This course's settings and limits, in sentences of Markdown, for its guide and its starter.
import { TIME_BY_CLOCK } from "../../../../sandbox/clocks.js";
import { listed, plural, showDuration, spell } from "../../../base/show.js";
import type { Course } from "../course.js";

const amount = (count: number, unit: string): string => `${count.toLocaleString("en-US")} ${unit}`;

export function limitsOf({ settings: { limits, qualificationMs } }: Course): string {
  const { moveMs, gameMs, memoryMb, clock } = limits;
  const game =
    gameMs === null ? "A whole game has no limit" : `A whole game may take ${amount(gameMs, "ms")}`;
  const qualification = qualificationMs
    ? `, and all of qualification may take ${showDuration(qualificationMs)}`
    : "";
  return (
    `A move may take ${amount(moveMs, "ms")} of ${TIME_BY_CLOCK[clock]}, which includes the calls that arrive with it. ` +
    `Loading your module has the same limit. ${game}${qualification}. You have ${amount(memoryMb, "MB")}.`
  );
}

export function faultsOf({ settings: { faultsAllowed } }: Course): string {
  return faultsAllowed === 0
    ? "One fault in the tournament disqualifies you."
    : `You may have ${plural(faultsAllowed, "fault")} in the tournament, and one more disqualifies you.`;
}

export function allowanceOf({ practiceTerms: { allowanceMinutes } }: Course): string {
  return allowanceMinutes === 0
    ? "The staff have switched runs and comparisons off."
    : `Your team's runs and comparisons may take ${plural(allowanceMinutes, "minute")} of the server's time in any hour.`;
}

export function summaryOf(course: Course): string {
  const { tableSizes, rules, house } = course.settings;
  const sizes = [...new Set(tableSizes)].join(", ").replace(/, (?=\d+$)/, " or ");
  const ownRules = Object.entries(rules ?? {}).map(
    ([name, value]) => `  - ${code(`${name}: ${spell(value)}`)}`,
  );
  return [
    `- Tables have ${sizes} seats.${house.length > 0 ? ` The tournament also seats ${listed(house.map(code))}.` : ""}`,
    `- ${limitsOf(course)}`,
    `- ${faultsOf(course)}`,
    ...(ownRules.length > 0
      ? ["- The tournament has these settings of the rules. Qualification may vary them.", ...ownRules]
      : []),
  ].join("\n");
}

export const code = (text: string): string => `\`${text.replaceAll("`", "'")}\``;
