// The entry point of the validator's process.
import { serveParent } from "../sandbox/process/child.js";
import { markStep } from "../sandbox/process/mark.js";
import type { Validation, ValidationRequest } from "./types.js";
import { validate } from "./validate.js";

serveParent<ValidationRequest, Validation>(() => (request) => {
  markStep();
  return validate(request);
});
