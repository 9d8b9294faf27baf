import { deleteProperty, getOwnPropertyDescriptor, getPrototypeOf, ownKeys } from "./captured.js";

/** Every object that a player can reach without having made it, found from the globals and from `roots`. */
export function reachableObjects(roots: readonly object[]): Set<object> {
  return objectsUnder([globalThis, ...roots, ...samples()], { withPrototypes: true });
}

/** The roots, and all that their properties lead to. It runs no getter. */
export function objectsUnder(roots: readonly unknown[], { withPrototypes = false } = {}): Set<object> {
  const found = new Set<object>();
  const visit = (value: unknown): void => {
    if ((typeof value === "object" && value !== null) || typeof value === "function") found.add(value);
  };
  roots.forEach(visit);
  // A Set's iterator also yields what is added on the way.
  for (const owner of found) {
    if (withPrototypes) visit(getPrototypeOf(owner));
    for (const key of ownKeys(owner)) {
      const property: Partial<Record<"value" | "get" | "set", unknown>> =
        getOwnPropertyDescriptor(owner, key) ?? {};
      visit(property.value);
      visit(property.get);
      visit(property.set);
    }
  }
  return found;
}

/** Values that lead to the built-ins that no global names. */
function samples(): unknown[] {
  return [
    [].values(),
    ""[Symbol.iterator](),
    "".matchAll(/(?:)/g),
    new Map().values(),
    new Set().values(),
    function* () {},
    async function () {},
    async function* () {},
    // Newer releases of V8 give all errors the same accessors for `stack`.
    new Error(),
    callSite(),
  ];
}

function callSite(): unknown {
  Error.prepareStackTrace = (_error, sites) => sites[0];
  const site: unknown = new Error().stack;
  deleteProperty(Error, "prepareStackTrace");
  return site;
}
