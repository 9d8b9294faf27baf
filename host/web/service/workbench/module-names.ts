import { belongsTo, isJsonName, moduleNameOf, sameName } from "../../../../validator/intake/names.js";
import type { Module } from "../../../service/course/workbench/draft.js";

export const namesOf = (modules: readonly Module[]): string[] => [
  ...new Set(modules.map(({ name }) => name)),
];

const fileOf = (name: string): string => name.slice(name.lastIndexOf("/") + 1);

/** The module that a diagnostic or a fault means. They give paths from the main module's folder. */
export function moduleAt(path: string, modules: readonly Module[], team: string): string {
  const main = modules.find(({ name }) => sameName(fileOf(name), `${team}.ts`))?.name ?? "";
  const steps = main.split("/").slice(0, -1);
  for (const step of path.split("/")) {
    if (step === "..") steps.pop();
    else steps.push(step);
  }
  return steps.join("/");
}

/** The name for a new module, as it was typed, with ".ts" if it has no ending. Throws what is wrong with it. */
export function newName(typed: string, modules: readonly Module[], team: string): string {
  const name = typed.includes(".") ? typed.trim() : `${typed.trim()}.ts`;
  const stem = moduleNameOf(fileOf(name));
  if (!/^([\p{L}\p{N}_-][\p{L}\p{N}_.-]{0,79}(\/|$)){1,5}$/u.test(name))
    throw new Error("A name may have letters, digits, - and _, and at most 80 of them.");
  if (stem === undefined && !isJsonName(name)) throw new Error("A module's name ends in .ts or .json.");
  if (stem !== undefined && !belongsTo(team, stem))
    throw new Error(`A module's name begins with your team's, as ${team}Search.ts does.`);
  if (modules.some((other) => sameName(other.name, name))) throw new Error(`The draft has ${name} already.`);
  return name;
}
