// Imported from an ES module, the compiler's 9 MB are first scanned for export names, which triples its start-up.
// eslint-disable-next-line @typescript-eslint/no-require-imports
import ts = require("typescript");

export = ts;
