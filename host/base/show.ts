const MAX_LENGTH = 200;

/** A player's reply as a programmer would write it, kept short for a fault's message. */
export function show(value: unknown): string {
  const text = spell(value);
  return text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH)}…` : text;
}

/** The sandbox's words for a value that JSON cannot hold, such as "a promise". */
export function exoticKind(value: unknown): string | undefined {
  const kind = (value as { $exotic?: unknown } | null | undefined)?.$exotic;
  return typeof kind === "string" ? kind : undefined;
}

/** The same in full. */
export function spell(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return `[${value.map(spell).join(", ")}]`;
  const members = Object.entries(value).map(([name, member]) => `${name}: ${spell(member)}`);
  return exoticKind(value) ?? (members.length === 0 ? "{}" : `{ ${members.join(", ")} }`);
}

const MAX_LISTED = 8;

/** Slow to make. */
let listFormat: Intl.ListFormat | undefined;

/** Such as "A, B and C", or "A, B and 12 more". */
export function listed(items: readonly string[], most = MAX_LISTED): string {
  const more = items.length > most ? [`${items.length - most} more`] : [];
  return (listFormat ??= new Intl.ListFormat("en-GB")).format([...items.slice(0, most), ...more]);
}

export const plural = (count: number, noun: string): string =>
  `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;

/** To three digits, since a light move takes a few thousandths. */
export const showMs = (ms: number): string =>
  `${ms.toLocaleString("en-US", ms < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 })} ms`;

export function showDuration(ms: number): string {
  const seconds = ms / 1000;
  if (seconds < 90) return `${Math.round(seconds)} s`;
  if (seconds < 90 * 60) return `${Math.round(seconds / 60)} min`;
  return `${(seconds / 3600).toFixed(1)} h`;
}

/** Rounded down, so that 100% means all. */
export const showPercent = (share: number): string => `${Math.floor(share * 100 + 1e-9)}%`;
