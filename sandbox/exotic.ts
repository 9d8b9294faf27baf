/** A value in a player's answer that JSON cannot hold, such as a promise. */
interface Exotic {
  $exotic: string;
}

const REVIVED = new Map<string, unknown>([
  ["undefined", undefined],
  ["NaN", NaN],
  ["Infinity", Infinity],
  ["-Infinity", -Infinity],
]);

function isExotic(value: unknown): value is Exotic {
  return typeof (value as Partial<Exotic> | null | undefined)?.$exotic === "string";
}

/** Parses the runtime's JSON. `undefined` and the odd numbers come back as themselves. */
export function parseWithExotics(text: string): unknown {
  if (!text.includes('"$exotic"')) return JSON.parse(text);
  return JSON.parse(text, (_key, value: unknown) =>
    isExotic(value) && REVIVED.has(value.$exotic) ? REVIVED.get(value.$exotic) : value,
  );
}
