import { objectsUnder } from "../intrinsics.js";
import type { Instantiate } from "../messages.js";
import { watch } from "../snapshot.js";
import type { Meter } from "./meter.js";

/** What a bundle's counted script evaluates to. */
export type CountedScript = (meter: Meter) => Instantiate & {
  /** Present if the module's functions and classes were made here and now, for all its instances. */
  once?: {
    /** Those of them that the player could change. */
    exposed: unknown[];
    /** Empties the module's variables. */
    reset(): void;
  };
};

/** A player's module on the counted clock. It serves game after game, for as long as none changes it. */
export class CountedModule {
  readonly instantiate: ReturnType<CountedScript>;
  private readonly isUnchanged: () => boolean;

  constructor(
    readonly script: CountedScript,
    meter: Meter,
    isWarm: boolean,
  ) {
    this.instantiate = script(meter);
    this.isUnchanged = watch(isWarm ? [...objectsUnder(this.instantiate.once?.exposed ?? [])] : []);
  }

  /** Ends a game, and says whether the module can serve another. */
  reset(): boolean {
    this.instantiate.once?.reset();
    return this.isUnchanged();
  }
}
