import { objectsUnder } from "../intrinsics.js";
import type { GameMessage, Instantiate } from "../messages.js";
import { watch } from "../snapshot.js";
import type { Meter } from "./meter.js";

type Parameters = GameMessage["parameters"];

interface Module extends Instantiate {
  /** Present if its functions and classes have been made already, for all its instances. */
  once?: {
    /** Those of them that the player could change. */
    exposed: unknown[];
    /** Empties the module's variables. */
    reset(): void;
  };
}

/** What a bundle's counted script evaluates to. */
export type CountedScript = (meter: Meter) => (parameters: Parameters) => Module;

/** A player's module on the counted clock. It serves game after game, for as long as none changes it. */
export class CountedModule {
  readonly instantiate: Module;
  private readonly parameters: Parameters;
  private readonly isUnchanged: () => boolean;

  constructor(
    private readonly script: CountedScript,
    parameters: Parameters,
    meter: Meter,
    isWarm: boolean,
  ) {
    this.parameters = { ...parameters };
    this.instantiate = script(meter)(parameters);
    this.isUnchanged = watch(isWarm ? [...objectsUnder(this.instantiate.once?.exposed ?? [])] : []);
  }

  isFor(script: unknown, parameters: Parameters): boolean {
    for (const name in parameters) if (parameters[name] !== this.parameters[name]) return false;
    return script === this.script;
  }

  /** Ends a game, and says whether the module can serve another. */
  reset(): boolean {
    this.instantiate.once?.reset();
    return this.isUnchanged();
  }
}
