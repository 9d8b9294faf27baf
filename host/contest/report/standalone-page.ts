import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { builtFile } from "../../../sandbox/built-files.js";
import type { View } from "../../../validator/game/types.js";

interface Extras {
  /** A game's own. */
  view?: View | undefined;
  /** Where else a reader without JavaScript can look. */
  withoutScript: string;
}

/** One file that loads nothing, and whose policy lets no script run but its own. Users' text is only in the data. */
export function standalonePage(
  bundle: "report" | "copying",
  data: object,
  { view, withoutScript }: Extras,
): string {
  const script = (view?.script ?? "") + readFileSync(builtFile(`web/${bundle}.js`), "utf8");
  const style = readFileSync(builtFile(`web/${bundle}.css`), "utf8") + (view?.style ?? "");
  const allow = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  const policy = `default-src 'none'; script-src ${allow(script)}; style-src ${allow(style)}; base-uri 'none'`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Cardroom</title>
<style>${style}</style>
</head>
<body>
<noscript>This report needs JavaScript. ${withoutScript}</noscript>
<script type="application/json" id="report">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>
<script>${script}</script>
</body>
</html>
`;
}
