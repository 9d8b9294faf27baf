// `collusion` on real players in the sandbox. In Sevens, friends know each other only by their moves: five help T100,
// and one helps T106. Then come the honest sample classes of two games in which styles matter much.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cardroom, classOf, GREEDY, newFolder, report, tournament } from "./support.js";

function friend(isLeader, code) {
  const path = join(newFolder(), "C01.ts");
  const source = readFileSync("tests/bench/players/C01.ts", "utf8");
  writeFileSync(path, source.replace("= false", `= ${isLeader}`).replace("CODE = 0", `CODE = ${code}`));
  return path;
}

const HONEST = [GREEDY, ...["T11", "T12", "T13"].map((team) => `submissions/sevens/${team}/${team}.ts`)];
const PLANTED = ["T100 T101", "T100 T102", "T100 T103", "T100 T104", "T100 T105", "T106 T107"];

const ring = [friend(true, 0), ...Array(5).fill(friend(false, 0))];
const teams = classOf([...ring, friend(true, 1), friend(false, 1), ...HONEST, ...HONEST]);
const { out } = await tournament(teams, { deals: 5000, workers: 2 });
const { flags } = (await cardroom("collusion", out)).result;

for (const { team, other, difference } of flags)
  console.log(`${team} with ${other}: ${difference.value.toFixed(3)}`);
const pairs = [...new Set(flags.map(({ team, other }) => [team, other].sort().join(" ")))];
const found = pairs.filter((pair) => PLANTED.includes(pair)).length;
report(`${found} planted pairs are flagged`, PLANTED.length, found === PLANTED.length);
report(`${pairs.length - found} other pairs are flagged`, 0, pairs.length === found);

for (const [game, deals, plain] of [
  ["nimmt", 2000, "house:simple"],
  ["evolution", 1000, "house:silly"],
]) {
  const samples = ["T11", "T12", "T13", "T14"].map((team) => `submissions/${game}/${team}`);
  const run = await tournament(samples, { game, deals, workers: 2, house: ["house:random", plain] });
  const { result } = await cardroom("collusion", run.out);
  const figure = `${result.flags.length} flags in the sample class of ${game}, with a threshold of ${result.threshold.toFixed(3)}`;
  report(figure, 0, result.flags.length === 0);
}
