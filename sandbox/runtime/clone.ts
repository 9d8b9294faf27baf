import { deserialize, serialize } from "@ungap/structured-clone";
import { defineBuiltIn, isArray } from "./captured.js";

/** `onCopy` hears how many values and references each copy holds. */
export function installStructuredClone(onCopy: (values: number) => void): void {
  defineBuiltIn(globalThis, "structuredClone", (value: unknown): unknown => {
    const records = serialize(value);
    let values = records.length;
    for (let index = 0; index < records.length; index++) {
      const content: unknown = records[index]?.[1];
      if (isArray(content)) values += content.length;
    }
    onCopy(values);
    return deserialize(records) as unknown;
  });
}
