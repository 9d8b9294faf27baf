import { getOwnPropertyDescriptor, getPrototypeOf, is, isExtensible, ownKeys } from "./captured.js";

type Property = Partial<
  Record<"value" | "get" | "set" | "writable" | "enumerable" | "configurable", unknown>
>;

interface Snapshot {
  owner: object;
  prototype: object | null;
  keys: PropertyKey[];
  properties: Property[];
}

/** Returns a check that the objects are still as they are now. It runs no code of the player's. */
export function watch(objects: readonly object[]): () => boolean {
  const snapshots = objects.map(snapshotOf);
  return () => {
    // No iterator and no array method, here or below: the player may have replaced them.
    for (let index = 0; index < snapshots.length; index++) {
      if (!isUnchanged(snapshots[index] as Snapshot)) return false;
    }
    return true;
  };
}

function snapshotOf(owner: object): Snapshot {
  const keys = ownKeys(owner);
  const properties = keys.map((key): Property => getOwnPropertyDescriptor(owner, key) ?? {});
  return { owner, prototype: getPrototypeOf(owner), keys, properties };
}

function isUnchanged({ owner, prototype, keys, properties }: Snapshot): boolean {
  const keysNow = ownKeys(owner);
  if (keysNow.length !== keys.length || getPrototypeOf(owner) !== prototype || !isExtensible(owner))
    return false;
  for (let index = 0; index < keys.length; index++) if (keysNow[index] !== keys[index]) return false;

  for (let index = 0; index < keys.length; index++) {
    const was = properties[index] as Property;
    const now = getOwnPropertyDescriptor(owner, keys[index] as PropertyKey) as Property;
    const hasSameContent = is(now.value, was.value) && now.get === was.get && now.set === was.set;
    const hasSameFlags =
      now.writable === was.writable &&
      now.enumerable === was.enumerable &&
      now.configurable === was.configurable;
    if (!hasSameContent || !hasSameFlags) return false;
  }
  return true;
}
