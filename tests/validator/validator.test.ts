import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { sevens } from "../support/built-in.js";
import { submissionAt } from "../../validator/intake/submission.js";
import { Validator, validatorLaunch } from "../../validator/validator.js";
import { workingBubblewrap } from "../../sandbox/process/bubblewrap.js";
import { file } from "../support/files.js";
import { CORRECT } from "../support/players.js";
import { descendantsOf, until } from "../support/processes.js";

/** Each statement has TypeScript build a union of 10,000 types. */
const HARD_ON_THE_CHECKER = `${CORRECT}type D = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 8 | 9 | "x";\n${Array.from(
  { length: 5000 },
  (_, n) => `let v${n}: \`${n}-\${D}\${D}\${D}\${D}\` = "${n}-0000";`,
).join("\n")}`;

const validateBy = (validator: Validator, source: string) =>
  validator.validate({ submission: submissionAt(file("T11.ts", source)), contract: sevens.contract });

test.each([
  ["time", { stepCpuMs: 3000, residentMb: 8000 }, /3 s of CPU time/],
  ["memory", { stepCpuMs: 600_000, residentMb: 400 }, /400 MB/],
])(
  "a submission that takes too much %s is refused, and the next is served",
  async (_name, budget, message) => {
    const validator = new Validator(budget);
    onTestFinished(() => validator.close());
    expect((await validateBy(validator, HARD_ON_THE_CHECKER)).diagnostics).toMatchObject([
      { code: "too-large", message },
    ]);
    expect((await validateBy(validator, CORRECT)).accepted).toBeDefined();
  },
);

describe("in one process", () => {
  const validator = new Validator();
  const validate = (source: string) => validateBy(validator, source);
  afterAll(() => validator.close());

  test("nesting that overflows the compiler's stack is refused, and leaves the compiler whole", async () => {
    const nested = `${CORRECT}const deep = ${"(".repeat(50_000)}1${")".repeat(50_000)};`;
    expect(await validate(nested)).toMatchObject({
      team: "T11",
      diagnostics: [{ code: "too-large", message: /nested/ }],
    });
    expect(await validate(CORRECT)).toMatchObject({ diagnostics: [], accepted: expect.anything() });
  });

  test("one team's global declarations do not reach the next", async () => {
    const use = `${CORRECT}hand.last();`;
    expect(
      (await validate(`declare global { interface Array<T> { last(): T } }\n${use}`)).accepted,
    ).toBeDefined();
    expect((await validate(use)).diagnostics).toMatchObject([{ code: "type", message: /last/ }]);
  });
});

test("the validator is launched as a worker is, and may read only itself and its two compilers", () => {
  const { args, isWrapped } = validatorLaunch();
  expect(isWrapped).toBe(workingBubblewrap() !== undefined);
  expect(args).toContainEqual(/^--(experimental-)?permission$/);
  expect(args.filter((arg) => /^--allow-(fs|child|worker)/.test(arg))).toEqual([
    /read=.*validator\.cjs$/,
    /read=.*typescript$/,
    /read=.*esbuild\.wasm$/,
    /read=.*alpine-release$/,
  ]);
});

test("a validator that keeps crashing is the host's failure, after three tries, and no verdict", async () => {
  // Under bubblewrap it is process 1, which ignores a signal that it does not handle.
  vi.stubEnv("CARDROOM_BUBBLEWRAP", "off");
  const validator = new Validator();
  onTestFinished(() => validator.close());
  const submission = submissionAt(file("T11.ts", CORRECT));
  let crashes = 0;
  async function crash(): Promise<never> {
    const own = ({ args }) =>
      args[0] === process.execPath && args.some((arg) => arg.endsWith("validator.cjs"));
    process.kill((await until(() => descendantsOf(process.pid).find(own))).pid, "SIGSEGV");
    crashes++;
    return new Promise(() => undefined);
  }
  const request = {
    submission: { ...submission, tree: { ...submission.tree, read: crash } },
    contract: sevens.contract,
  };
  await expect(validator.validate(request)).rejects.toMatchObject({
    code: "host",
    message: /validator failed 3 times/,
  });
  expect(crashes).toBe(3);
});
