import type { ModuleContract } from "../types.js";
import type { PlayerInterface } from "./types.js";

export function contractOf(
  { parameterModule, declarations, signatures, constants }: PlayerInterface,
  embeddedConstants: ModuleContract["embeddedConstants"] = {},
): ModuleContract {
  const [routines, parameters] = [Object.keys(signatures), Object.keys(constants)];
  return { routines, parameterModule, declarations, parameters, embeddedConstants };
}
