import type { CallRecord } from "../../engine/game.js";
import type { Seating, Sitter } from "./messages.js";
import type { Narrator } from "./narrator.js";
import type { Person } from "./person.js";
import type { Setting } from "./setting.js";

/** Who has played each seat, and since when, so that a page gives each move to the one who made it. */
export class SeatingRecord {
  private readonly left = new Set<Person>();
  private readonly faulted = new Set<number>();
  /** `untilCall` counts the calls of all seats. */
  private readonly earlier: Seating["earlier"] = [];

  constructor(
    private readonly setting: Setting,
    /** By seat. A program sits where there is nobody. */
    private readonly people: readonly (Person | undefined)[],
    private readonly narrator: Narrator,
  ) {}

  get sitters(): Sitter[] {
    const { opponent, ownTeam } = this.setting;
    const maker = ownTeam === undefined ? "Computer" : `${opponent.team}, copy`;
    let programs = 0;
    return this.people.map((person, index) => {
      if (person && !this.left.has(person)) return person.sitter;
      return {
        name: person ? `Computer for ${person.who.name}` : `${maker} ${++programs}`,
        icon: "computer",
        isAway: false,
        ...(this.faulted.has(index + 1) && { hasFaulted: true }),
      };
    });
  }

  /** It counts that seat's own calls, since the number of the others' is not its to know. */
  seenFrom(seat: number): Seating {
    const { narrator } = this;
    const earlier = this.earlier.map(({ untilCall, sitters }) => ({
      untilCall: narrator.toldTo(seat, narrator.calls.slice(0, untilCall)).length,
      sitters,
    }));
    return { sitters: this.sitters, earlier };
  }

  noteLeaving(person: Person): void {
    this.earlier.push({ untilCall: this.narrator.toldCount, sitters: this.sitters });
    this.left.add(person);
  }

  /** Takes a call that went to a stand-in. Says whether that fault is news. */
  noteStandIn(call: CallRecord): boolean {
    const { seat } = call;
    if (this.faulted.has(seat)) return false;
    this.earlier.push({ untilCall: this.narrator.calls.indexOf(call), sitters: this.sitters });
    this.faulted.add(seat);
    return true;
  }
}
