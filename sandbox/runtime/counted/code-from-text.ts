import { defineBuiltIn, defineProperty, getPrototypeOf } from "../captured.js";

const RealEvalError = EvalError;

/** Code that is made from text has not been through the compiler, so its steps would not be counted. */
export function forbidCodeFromText(): void {
  defineBuiltIn(globalThis, "eval", refusing("eval"));
  for (const sample of [function () {}, function* () {}, async function () {}, async function* () {}]) {
    const prototype = getPrototypeOf(sample) as { constructor: { name: string } };
    // With its prototype, so that `instanceof` still works.
    const constructor = defineProperty(refusing(prototype.constructor.name), "prototype", {
      value: prototype,
    });
    defineProperty(prototype, "constructor", { value: constructor });
  }
  defineBuiltIn(globalThis, "Function", refusing.constructor);
}

function refusing(name: string): () => never {
  function refuse(): never {
    throw new RealEvalError(`${name} makes code from text, whose steps the counted clock cannot count`);
  }
  return defineProperty(refuse, "name", { value: name });
}
