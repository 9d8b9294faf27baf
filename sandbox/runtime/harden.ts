import { defineProperty, freeze, getPrototypeOf } from "./captured.js";
import { reachableObjects } from "./intrinsics.js";
import { watch } from "./snapshot.js";

/**
 * These stay as they are, and are compared after each game. Frozen, the first three would make ordinary code
 * many times slower, and the others would refuse `this.name = …` in a player's own kind of error.
 * Object.prototype comes first: the descriptors of the rest inherit from it.
 */
function watchedObjects(typedArrays: readonly string[]): object[] {
  // Writing to a typed array with a frozen prototype is fifty times slower. Only those in use are worth comparing.
  const typed = typedArrays.map((name) => Reflect.get(globalThis, name) as Int8ArrayConstructor);
  const parent = typed.slice(0, 1).map((kind) => getPrototypeOf(kind) as Int8ArrayConstructor);
  return [Object, Array, RegExp, Error, RangeError, TypeError, ...typed, ...parent].map(
    ({ prototype }) => prototype as object,
  );
}

/**
 * Leaves a game nowhere to put anything for the next one: all that a player can reach is frozen or watched.
 * Returns a check that no game has left a trace. `shared` are the runtime's own objects that outlast a game.
 */
export function harden(shared: readonly object[], typedArrays: readonly string[]): () => boolean {
  const watched = watchedObjects(typedArrays);
  let hasUsedPromises = false;
  const hidden = onUseOfPromises(() => (hasUsedPromises = true));
  for (const object of reachableObjects([...shared, ...hidden]))
    if (!watched.includes(object)) freeze(object);
  const isUnchanged = watch(watched);
  return () => !hasUsedPromises && isUnchanged();
}

/**
 * A promise can swallow the TypeError with which a frozen object refuses a write, where no `catch` would note it.
 * These are all the ways to make one, to await one or to handle one. Returns what is now behind getters.
 */
function onUseOfPromises(notice: () => void): object[] {
  const ways = [
    [globalThis, "Promise"],
    [Promise.prototype, "constructor"],
    [Promise.prototype, "then"],
  ] as const;
  return ways.map(([owner, name]) => {
    const value = Reflect.get(owner, name) as object;
    void defineProperty(owner, name, { get: () => (notice(), value) });
    return value;
  });
}
