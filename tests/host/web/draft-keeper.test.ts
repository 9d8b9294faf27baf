import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { type Edit, withEdit } from "../../../host/service/course/workbench/draft.js";
import { DraftKeeper } from "../../../host/web/service/workbench/draft-keeper.js";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const NAMES = ["a.ts", "b.ts"];

/** The draft's own rules, behind a network that the test can cut on the way there or back. */
function network() {
  const state = {
    draft: { version: 0, modules: NAMES.map((name) => ({ name, text: "", revision: name })) },
    loses: "nothing",
    save(edits: Edit[]) {
      if (state.loses === "request") return Promise.reject(new Error("cut"));
      const { version, modules } = state.draft;
      state.draft = { version: version + 1, modules: edits.reduce(withEdit, modules) };
      return state.loses === "reply" ? Promise.reject(new Error("cut")) : Promise.resolve(state.draft);
    },
    mayPass: () => true,
    open(unsaved: Edit[] = []) {
      const keeper = new DraftKeeper(state, unsaved);
      keeper.receive(state.draft);
      return keeper;
    },
  };
  return state;
}

function type(keeper: DraftKeeper, name: string, word: string) {
  const [{ text, revision }] = keeper.textsOf(name);
  keeper.write({ name, text: `${text} ${word}` }, [revision]);
}

const steps = (people: number) =>
  fc.array(
    fc.record({
      who: fc.nat(people - 1),
      does: fc.constantFrom("type", "type", "save", "look", "reload"),
      name: fc.constantFrom(...NAMES),
      loses: fc.constantFrom("nothing", "nothing", "request", "reply"),
    }),
    { maxLength: 40, size: "max" },
  );

async function afterSteps(list) {
  const server = network();
  const keepers = [server.open(), server.open()];
  const typed: string[] = [];
  for (const [index, { who, does, name, loses }] of list.entries()) {
    server.loses = loses;
    if (does === "type") type(keepers[who], name, typed[typed.push(`w${index}`) - 1]);
    if (does === "save") await keepers[who].save().catch(() => undefined);
    if (does === "look") keepers[who].receive(server.draft);
    if (does === "reload") keepers[who] = server.open(keepers[who].unsaved);
  }
  server.loses = "nothing";
  for (const keeper of keepers) await keeper.save();
  return { typed, modules: server.draft.modules };
}

test("whatever two teammates and the network do, every word that was typed is in the draft", async () => {
  await fc.assert(
    fc.asyncProperty(steps(2), async (list) => {
      const { typed, modules } = await afterSteps(list);
      expect(modules.flatMap(({ text }) => text.split(" "))).toEqual(expect.arrayContaining(typed));
    }),
  );
});

test("somebody who works alone never has a conflict", async () => {
  await fc.assert(
    fc.asyncProperty(steps(1), async (list) => {
      expect((await afterSteps(list)).modules.map(({ name }) => name)).toEqual(NAMES);
    }),
  );
});

test("it tries again by itself once the network is back", async () => {
  const server = network();
  const keeper = server.open();
  server.loses = "request";
  type(keeper, "a.ts", "word");
  await vi.advanceTimersByTimeAsync(5000);
  expect(keeper.problem).toBe("cut");
  server.loses = "nothing";
  await vi.advanceTimersByTimeAsync(5000);
  expect([keeper.problem, keeper.unsaved, server.draft.modules[0].text]).toEqual([undefined, [], " word"]);
});
