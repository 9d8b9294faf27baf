import { expect, test } from "vitest";
import { causeOfExit } from "../../sandbox/process/death.js";

const STACK = "TypeError: x\n    at run (/srv/cardroom/dist/worker.cjs:1:1)";

test.each([
  [
    "Node's heap",
    null,
    "SIGABRT",
    "\nFATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory",
    "memory",
  ],
  ["a huge array", null, "SIGTRAP", "#\n# Fatal JavaScript invalid size error 169220804", "memory"],
  ["an isolate's heap, under bubblewrap", 134, null, "MarkCompactCollector\nis_heap_oom = 1", "memory"],
  ["a crash under a path with oom in it", null, "SIGSEGV", STACK, "crash"],
  ["an exception in Cardroom", 1, null, STACK, "bug"],
  ["an exception that speaks of memory", 1, null, "Error: the test ran out of memory", "bug"],
  ["the kernel's kill, under bubblewrap", 137, null, "", "outside"],
  ["Ctrl-C on Windows", 0xc000013a, null, "", "outside"],
  ["an access violation on Windows", 0xc0000005, null, "", "crash"],
  ["an isolate's heap on Windows", 0xc0000409, null, "MarkCompactCollector\r\nis_heap_oom = 1\r\n", "memory"],
])("%s", (_name, code, signal, stderr, cause) => {
  expect(causeOfExit(code, signal, stderr)).toBe(cause);
});
