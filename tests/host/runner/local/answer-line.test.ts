import { beforeAll, describe, expect, test } from "vitest";
import { conditionsOf as conditionsFor, parseSettings } from "../../../../host/contest/settings/settings.js";
import { GAMES } from "../../../support/built-in.js";
import { playerOf } from "../../../../host/players/player.js";
import { InProcessWorker } from "../../../../host/runner/local/in-process-worker.js";
import { playOne } from "../../../../host/runner/play-one.js";
import { submissionAt } from "../../../../validator/intake/submission.js";
import { file, folder } from "../../../support/files.js";
import { inserting, lineOf, replacing, validated } from "../../../support/players.js";
import { inProcessValidator } from "../../../support/pool.js";
import { conditionsOf, useWorker } from "../../../support/workers.js";
import { reusingWorker } from "../../../support/test-worker.js";

const { worker } = useWorker(reusingWorker);

/** Each is a `PlayCard` that answers wrongly. `@1` marks the line to blame, and `@2` and so on those that led there. */
const WAYS = {
  "one of several returns": `function () {
    if (!yes) return wrong;
    for (const card of [1, 2]) {
      if (card === 2) return wrong; // @1
    }
    return wrong;
  }`,
  "a return without a value": `() => {
    if (yes)
      return; // @1
    else return wrong;
  }`,
  "falling off the end": `function () { // @1
    if (!yes) return wrong;
    nothing();
  }`,
  "an arrow's expression": `() =>
    ({ ...wrong }) // @1`,
  "a branch of a condition": `() => {
    return !yes
      ? { ...wrong }
      : { ...wrong, more: 1 }; // @1
  }`,
  "a literal in a branch": `() => {
    return !yes // @1
      ? wrong
      : null;
  }`,
  "a fallback": `() => {
    return nothing() ??
      wrong; // @1
  }`,
  "a helper": `() => {
    function helper(_first: unknown) {
      return wrong; // @1
    }
    return helper(same(wrong)); // @2
  }`,
  "a helper that falls off its end": `() => {
    const helper = () => { // @1
      nothing();
    };
    return yes ? helper?.() : 0; // @2
  }`,
  "a value that a helper made, changed since": `() => {
    const play = same(wrong);
    play.Reward = 5;
    return play; // @1
  }`,
  "a built-in that changes a helper's value": `() => {
    return Object.assign(same(wrong), same({}), same(wrong)); // @1
  }`,
  "a built-in after a function that returned the same": `() => {
    const take = [].pop.bind([]);
    nothing();
    return take(); // @1
  }`,
  "a reduce": `() => {
    return [wrong, wrong].reduce( // @1
      (best) => best,
    );
  }`,
  "a bound method": `(() => {
    class Strategy {
      #play = wrong;
      choose() {
        return this.#play; // @1
      }
    }
    const strategy = new Strategy();
    return strategy.choose.bind(strategy);
  })()`,
  "a method that falls off its end": `(() => {
    class Strategy {
      other() {}
      static choose() { // @1
        nothing();
      }
    }
    return Strategy.choose;
  })()`,
  "a factory": `((make: () => unknown) => (...args: []) => {
    return make.apply(undefined, args); // @2
  })(() => {
    return wrong; // @1
  })`,
  "a return before a finally": `() => {
    try {
      return wrong; // @1
    } finally {
      same(wrong);
    }
  }`,
  "a return in a finally": `() => {
    try {
      return wrong;
    } finally {
      return wrong; // @1
    }
  }`,
  "a recursion": `function down(depth = 1): unknown {
    if (depth === 0) return wrong; // @1
    return down(depth - 1); // @2
  }`,
  "a catch": `() => {
    try {
      return same(wrong).no.such;
    } catch {
      return wrong; // @1
    }
  }`,
  "a return that ends a generator": `() => {
    function* moves() {
      try {
        yield wrong;
      } finally {
        nothing();
      }
    }
    for (const move of moves()) return move; // @1
  }`,
  "an answer with a getter": `() => {
    return { // @1
      get Reward() {
        return 0;
      },
    };
  }`,
  "an async function": `async () => { // @1
    return same(wrong);
  }`,
  "an async function that waits": `async function () { // @1
    await same(1);
    return wrong;
  }`,
  "a line that the clock and chance pick": `() => {
    let turns = 0;
    for (const end = performance.now() + 3; performance.now() < end; ) turns += same(1);
    return { ...wrong, CardSuit: \`\${turns} \${Math.random()} \${cardroom.timeLeft().moveMs}\` }; // @1
  }`,
  "a player that has spoilt the built-ins": `() => {
    Object.is = () => false;
    Object.defineProperty(Array.prototype, 0, { set() {} });
    return wrong; // @1
  }`,
};

/** Each would have a wrong line, if it had any. */
const WITHOUT_LINE = {
  "a routine that is a built-in": "[].pop.bind([])",
  "an answer that differs when it is traced": "function self(): string { return `${String(self).length}`; }",
  "a player that throws when it is traced": `function self() {
    if (/tr[a]cer/.test(String(self))) throw new Error("seen");
    return wrong;
  }`,
};

const ALL = Object.entries({ ...WAYS, ...WITHOUT_LINE });
const SUBMODULE = `const yes: boolean = true;
const wrong: any = { CardSymbol: "?", CardSuit: "?", ScoreValue: 0, TableScore: 0, Reward: 0 };
const same = (value: any) => value;
function nothing(): any {}
export let PlayCard: any = nothing;
export function choose(way: number) { PlayCard = ways[way]; }
const ways: any[] = [
${ALL.map(([, code], way) => `${code.replace(/@(\d)/g, `@${way}.$1.`)}\n,`).join("\n")}
];`;
const MAIN = replacing(
  "{ prizes = [a, b, c]; }",
  "{ choose(a); }",
  replacing(
    "export function PlayCard",
    'import { choose } from "./T11Ways";\nexport { PlayCard } from "./T11Ways";\nfunction unused',
  ),
);

async function playerFrom(files: Record<string, string>) {
  const { accepted, diagnostics } = await validated(folder(files));
  return playerOf("T11", accepted?.bundle ?? expect.fail(JSON.stringify(diagnostics)), "");
}

async function faultOf(player, settings: object) {
  const { outcome } = await playOne(worker, conditionsOf(settings), { seed: "s", players: [player, null] });
  return outcome.faults[0].fault;
}

describe.each(["cpu", "counted"])("on the %s clock", (clock) => {
  let player;
  beforeAll(async () => void (player = await playerFrom({ "T11.ts": MAIN, "T11Ways.ts": SUBMODULE })));
  const wayOf = (name: string) => ALL.findIndex(([other]) => other === name);
  const settingsFor = (name: string) => ({ limits: { clock }, rules: { rewards: [wayOf(name), 0, 0] } });

  test.each(Object.keys(WAYS))("%s has its line", async (name) => {
    const lines = [1, 2].map((depth) => lineOf(SUBMODULE, `@${wayOf(name)}.${depth}.`)).filter(Boolean);
    const fault = await faultOf(player, settingsFor(name));
    expect(fault).toMatchObject({ routine: "PlayCard", file: "T11Ways.ts", line: lines[0] });
    expect(fault.trace?.map((frame) => Number(frame.split(":").at(-1)))).toEqual(lines);
  });

  test.each(Object.keys(WITHOUT_LINE))("%s keeps its fault, with no line", async (name) => {
    const fault = await faultOf(player, settingsFor(name));
    expect(fault).toMatchObject({ routine: "PlayCard", kind: expect.stringMatching(/-play$/) });
    expect(fault).not.toHaveProperty("line");
  });

  test("the fault is the same in a warm context, and without a sandbox", async () => {
    const settings = settingsFor("a helper");
    const fixture = { seed: "s", players: [player, null] };
    const [plain] = await new InProcessWorker().playSome(conditionsOf(settings), [fixture]);
    const fault = await faultOf(player, settings);
    expect(await faultOf({ ...player, mode: "warm" }, settings)).toEqual(fault);
    expect(plain.outcome.faults[0].fault).toEqual(fault);
  });
});

test("a late wrong report shows the whole answer, and the student's names for the functions", async () => {
  const helper = `export function PlayCard(play: any, isLast: boolean) {
  if (!isLast) return play;
  return {
    ...play,
    TableScore: play.TableScore + 1,
  };
}`;
  const main = inserting(
    "answer",
    "if (me) return helper(play, hand.length === 0);",
    inserting("load", 'import { PlayCard as helper } from "./T11Report";'),
  );
  const player = await playerFrom({ "T11.ts": main, "T11Report.ts": helper.replaceAll("\n", "\r\n") });
  for (const clock of ["cpu", "counted"]) {
    const { kind, trace, frame } = await faultOf(player, { limits: { clock } });
    expect({ kind, trace }).toEqual({
      kind: "wrong-report",
      trace: ["PlayCard at T11Report.ts:3", `PlayCard at T11.ts:${lineOf(main, "return helper")}`],
    });
    expect(frame).toMatch(/> 3 \| {3}return \{\n[^]*TableScore \+ 1,\n.*\};$/);
  }
});

test.each(GAMES.map((game) => [game.name, game] as const))("a missing play in %s", async (_name, game) => {
  const { name } = game.routines.find(({ answers }) => answers);
  const source = game.package.starter.replace(
    new RegExp(`export function ${name}\\(.*\\{`),
    "$&\n  if (Math.random() < 2) return undefined as never;",
  );
  const submission = submissionAt(file("T11.ts", source));
  const { accepted } = await inProcessValidator.validate({ submission, contract: game.contract });
  const players = [null, playerOf("T11", accepted.bundle, ""), null, null];
  const conditions = conditionsFor(game, parseSettings(game, { limits: { clock: "counted" } }));
  const { outcome } = await playOne(worker, conditions, { seed: "s", players });
  expect(outcome.faults).toMatchObject([
    { fault: { kind: "no-play", routine: name, file: "T11.ts", line: lineOf(source, "as never") } },
  ]);
});
