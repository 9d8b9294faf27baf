// Four greedy players on one worker, against the plain use of isolated-vm and against no sandbox.
import { driveAsync } from "../../dist/host/engine/drivers.js";
import { referee } from "../../dist/host/engine/referee.js";
import { callsOf } from "../../dist/host/runner/fixture.js";
import { loadIsolatedVm } from "../../dist/sandbox/isolate/engine.js";
import { engineCandidates } from "../../dist/sandbox/worker-launch.js";
import { classOf, codeOf, gamesPerSecond, GREEDY, median, rateOf, report } from "./support.js";
import { playAmong, prepareFour, seatMaker } from "./unsandboxed.js";

const { ivm } = loadIsolatedVm(engineCandidates());
const code = await codeOf(GREEDY);
const makeSeat = seatMaker(code);
const teams = classOf(Array(4).fill(GREEDY));

/** A new isolate for each seat of each game, and one awaited call for each routine. */
async function playPlainly(seed) {
  const prepared = prepareFour(seed);
  const source = `const exported = ${code}(${JSON.stringify(prepared.setupFor(1).parameters)});
    (routine, ...args) => exported(routine)(...args)`;
  const isolates = [1, 2, 3, 4].map(() => new ivm.Isolate({ memoryLimit: 256 }));
  const seats = isolates.map((isolate) => {
    const player = isolate.createContextSync().evalSync(source, { reference: true });
    async function respond(request) {
      let answer;
      for (const { routine, args } of callsOf(request)) {
        answer = await player.apply(undefined, [routine, ...args], { timeout: 3000, result: { copy: true } });
      }
      return { answer };
    }
    return { respond };
  });
  await driveAsync(referee(prepared), seats);
  for (const isolate of isolates) isolate.dispose();
}

const rounds = [];
while (rounds.length < 3) {
  rounds.push({
    plain: await rateOf(playPlainly, 3),
    bare: await rateOf((seed) => playAmong([1, 2, 3, 4].map(makeSeat), seed), 3),
    cpu: await gamesPerSecond(teams, [100, 8100], { workers: 1, tableSizes: [4], clock: "cpu" }),
    counted: await gamesPerSecond(teams, [100, 8100], { workers: 1, tableSizes: [4] }),
  });
}
const rate = (name) => median(rounds.map((round) => round[name])).toFixed(0);
const ratio = (clock, name) => median(rounds.map((round) => round[clock] / round[name]));
console.log(
  `Games a second: Cardroom ${rate("counted")} on the counted clock and ${rate("cpu")} on the CPU's, ` +
    `the plain design ${rate("plain")}, no sandbox ${rate("bare")}.`,
);
const [overPlain, ofBare] = [ratio("cpu", "plain"), ratio("counted", "bare")];
report(`On the CPU clock, ${overPlain.toFixed(0)} times the plain design`, "50", overPlain >= 50);
console.log(`On the CPU clock, ${ratio("cpu", "bare").toFixed(2)} of the rate with no sandbox`);
report(`On the counted clock, ${ofBare.toFixed(2)} of the rate with no sandbox`, "1/3", ofBare >= 1 / 3);
