import { describe, expect, test } from "vitest";
import { press, sees, skipsBrowser } from "../../support/browser.js";
import { HIGHEST, ownGame, showing } from "../../support/own-game.js";

import { editorOf, FAULT, useWorkbench, write } from "./workbench-page.js";

describe.skipIf(skipsBrowser)("the workbench", () => {
  const { begin, walkFromStarter } = useWorkbench();

  test("takes a new student from the starter to an entered player", async () =>
    walkFromStarter({
      game: await ownGame(),
      routine: "Start",
      faulty: showing(`(() => { ${FAULT} return hand[0]; })()`),
      good: showing(`console.log("thinking"), Math.max(...hand)`),
      verdict: /The draft is better/,
    }));

  test("loses nothing to a cut network, a reload or a teammate, and fits a phone", async () => {
    const { course, open } = await begin({ game: await ownGame() });
    const [one, other] = [await open({ viewport: { width: 390, height: 800 } }), await open()];
    await one.route("**/draft/edits", (route) => route.abort());
    await write(one, `${HIGHEST}// mine`);
    await sees(one, "Not saved.");
    await write(other, `${HIGHEST}// theirs`);
    await sees(one, /Two of you changed T11.ts/);
    await one.reload();
    await one.unrouteAll();

    await other.getByRole("region", { name: "Conflict" }).getByText("// mine").waitFor();
    await sees(one, /Two of you changed T11.ts/);
    expect(await one.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await press(one, "Keep the text in the editor");
    await editorOf(other).getByText("// mine").waitFor();
    expect((await course.get("T11", "/api/teams/T11/draft")).earlier).toHaveLength(1);

    await other.getByText("Add, rename or delete a module").click();
    await other.getByLabel("New module").fill("T11Search");
    await press(other, "Add");
    await one.getByRole("button", { name: "T11Search.ts", exact: true }).waitFor();
  });
});
