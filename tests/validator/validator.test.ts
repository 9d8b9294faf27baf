import { expect, onTestFinished, test } from "vitest";
import { sevens } from "../../host/games/sevens/index.js";
import { contractOf } from "../../host/players/kit.js";
import { Validator } from "../../validator/validator.js";
import { file } from "../support/files.js";
import { CORRECT } from "../support/players.js";

/** Each statement has TypeScript build a union of 10,000 types. */
const HARD_ON_THE_CHECKER = `${CORRECT}type D = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 8 | 9 | "x";\n${Array.from(
  { length: 5000 },
  (_, n) => `let v${n}: \`${n}-\${D}\${D}\${D}\${D}\` = "${n}-0000";`,
).join("\n")}`;

function validatorWith(budget?: { stepCpuMs: number; residentMb: number }) {
  const validator = new Validator(budget);
  onTestFinished(() => validator.close());
  return (source: string) =>
    validator.validate({ path: file("T11.ts", source), contract: contractOf(sevens) });
}

test.each([
  ["time", { stepCpuMs: 5000, residentMb: 8000 }, /5 s of CPU time/],
  ["memory", { stepCpuMs: 600_000, residentMb: 400 }, /400 MB/],
])(
  "a submission that takes too much %s is refused, and the next is served",
  async (_name, budget, message) => {
    const validate = validatorWith(budget);
    expect((await validate(HARD_ON_THE_CHECKER)).diagnostics).toMatchObject([{ code: "too-large", message }]);
    expect((await validate(CORRECT)).accepted).toBeDefined();
  },
);

test("nesting that overflows the compiler's stack is refused, and leaves the compiler whole", async () => {
  const validate = validatorWith();
  const nested = `${CORRECT}const deep = ${"(".repeat(50_000)}1${")".repeat(50_000)};`;
  expect(await validate(nested)).toMatchObject({
    team: "T11",
    diagnostics: [{ code: "too-large", message: /nested/ }],
  });
  expect(await validate(CORRECT)).toMatchObject({ diagnostics: [], accepted: expect.anything() });
});

test("one team's global declarations do not reach the next", async () => {
  const validate = validatorWith();
  const use = `${CORRECT}hand.last();`;
  expect(
    (await validate(`declare global { interface Array<T> { last(): T } }\n${use}`)).accepted,
  ).toBeDefined();
  expect((await validate(use)).diagnostics).toMatchObject([{ code: "type", message: /last/ }]);
});
