import { freeze, getOwnPropertyDescriptor, getPrototypeOf, is, isExtensible, ownKeys } from "./captured.js";
import { reachableObjects } from "./intrinsics.js";

type Property = Partial<
  Record<"value" | "get" | "set" | "writable" | "enumerable" | "configurable", unknown>
>;

interface Snapshot {
  owner: object;
  prototype: object | null;
  keys: PropertyKey[];
  properties: Property[];
}

/**
 * These stay as they are, and are compared after each game. Frozen, the first three would make ordinary code
 * many times slower, and the others would refuse `this.name = …` in a player's own kind of error.
 * Object.prototype comes first: the descriptors of the rest inherit from it.
 */
function watchedObjects(): object[] {
  return [Object, Array, RegExp, Error, RangeError, TypeError].map(({ prototype }) => prototype as object);
}

/**
 * Leaves a game nowhere to put anything for the next one: all that a player can reach is frozen or watched.
 * Returns the check on what is watched. `shared` are the runtime's own objects that outlast a game.
 */
export function harden(shared: readonly object[]): () => boolean {
  const watched = watchedObjects();
  for (const object of reachableObjects(shared)) if (!watched.includes(object)) freeze(object);
  const snapshots = watched.map(snapshotOf);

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
