import { HostError } from "../../sandbox/host-error.js";

/** A bug in a game. */
export interface Mistake {
  message: string;
  /** From the game's folder. */
  file?: string | undefined;
  line?: number | undefined;
  /** Of the game in which it showed. */
  seed?: string | undefined;
}

export function showMistake({ message, file = "game.ts", line, seed }: Mistake): string {
  const when = seed === undefined ? "" : `, with the seed ${JSON.stringify(seed)}`;
  return `${line === undefined ? file : `${file}:${line}`}${when}: ${message}`;
}

/** The game itself has failed. Like any failure of the host, it is never charged to a team. */
export class GameError extends HostError {
  constructor(readonly mistake: Mistake) {
    super(`The game has a mistake, at ${showMistake(mistake)}`);
  }
}

/** What the host finds wrong with a game's doings. Its message is a whole sentence. `Game.guard` gives it a place. */
export class Objection extends Error {
  constructor(
    message: string,
    /** The function or the text in the game's code that is at fault, if the stack does not lead there. */
    readonly about?: unknown,
  ) {
    super(message);
  }
}

/** Adds to any mistake in `work` a sentence about what was being tried. */
export function noting<Result>(note: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof GameError) || note === "") throw error;
    throw new GameError({ ...error.mistake, message: `${error.mistake.message} (${note})` });
  }
}
