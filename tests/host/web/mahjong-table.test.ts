// The table alone in Chromium, in positions that a random game seldom reaches.
import { join } from "node:path";
import { build } from "esbuild";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { launchBrowser, skipsBrowser } from "../../support/browser.js";
import { call, CHOWS, dealt, HAND, inform, KONGS, NAMES, offer, PASS, tilesOf } from "./mahjong-positions.js";

const PAGE = `
  import { h, render } from "preact";
  import "./base.css";
  import "./service/service.css";
  import "./tables/tables.css";
  import { Dialog } from "./tables/dialog.js";
  import { PlayerIcon } from "./tables/icon.js";
  import mahjongLive from "../games/mahjong/views/live.js";
  window.answers = [];
  window.show = ({ isResting, ...table }) => {
    const answer = (value) => {
      answers.push(value);
      show({ ...table, question: undefined });
    };
    const goOn = isResting ? () => answer("go on") : undefined;
    const sittersAt = (call) => (call < table.earlier?.untilCall ? table.earlier : table).sitters;
    const drawn = h(mahjongLive.Table, { ...table, sittersAt, answer, goOn, Dialog, PlayerIcon, options: h("p", null, "The options") });
    render([h("header", { class: "bar" }), drawn], document.body);
  };`;

describe.skipIf(skipsBrowser)("Mahjong's live table", () => {
  let browser, page;
  const errors = [];

  beforeAll(async () => {
    const { outputFiles } = await build({
      stdin: { contents: PAGE, resolveDir: join(import.meta.dirname, "../../../host/web") },
      bundle: true,
      write: false,
      outfile: "page.js",
    });
    const textOf = (ending) => outputFiles.find(({ path }) => path.endsWith(ending)).text;
    browser = await launchBrowser();
    page = await browser.newPage({ reducedMotion: "reduce" });
    page.on("pageerror", (error) => errors.push(error.message));
    await page.setContent("<!doctype html>");
    await page.addStyleTag({ content: textOf(".css") });
    await page.addScriptTag({ content: textOf(".js") });
  });
  beforeEach(() => page.setViewportSize({ width: 800, height: 600 }));
  afterEach(() => expect(errors).toEqual([]));
  afterAll(() => browser?.close());

  let questions = 0;
  const show = ({ question, ...table }) =>
    page.evaluate((props) => window.show(props), {
      seat: 1,
      sitters: NAMES.map((name, index) => ({ name, icon: "sun", isAway: index === 2 })),
      parameters: { ScoreLimit: 1000 },
      question: question && { ...question, id: ++questions },
      ...table,
    });
  /** Those given since the last look. */
  const answers = () => page.evaluate(() => window.answers.splice(0));
  const button = (name) => page.getByRole("button", { name, exact: true });
  const tile = (name) =>
    page.getByRole("group", { name: "Your tiles" }).getByRole("button", { name }).first();
  const actions = (selector) =>
    page
      .getByRole("group", { name: "Actions" })
      .locator(selector)
      .evaluateAll((all) => all.map((each) => each.ariaLabel));
  const enabled = () => actions("button:enabled");
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  test("has eight buttons, which are disabled with no question", async () => {
    await show({ calls: [] });
    expect((await actions("button:disabled")).join()).toBe(
      "Declare Kong,Pickup,Discard,Chow,Pung,Kong,Mahjong,Pass",
    );
    await press("ArrowLeft", "Enter", "s");
    expect(await answers()).toEqual([]);
  });

  test("asks which of several chows is meant, and takes no shortcut meanwhile", async () => {
    await show(CHOWS);
    expect(await enabled()).toEqual(["Pickup", "Chow", "Pass"]);
    await press("c", "s", "Escape");
    expect([await answers(), await page.getByRole("dialog").count()]).toEqual([[], 0]);

    await button("Chow").click();
    await button("Bamboos 4, Bamboos 5, Bamboos 6").click();
    expect([await answers(), await enabled()]).toEqual([[{ kind: "chow", lowest: "4B" }], []]);

    await show(CHOWS);
    await press("c", "Tab", "Tab", "Enter");
    expect(await answers()).toEqual([{ kind: "chow", lowest: "5B" }]);
  });

  test("closes the choice of chows when the time for its question is up", async () => {
    await show(CHOWS);
    await press("c");
    expect(await page.getByRole("dialog").count()).toBe(1);
    await show(CHOWS);
    expect(await page.getByRole("dialog").count()).toBe(0);
    await button("Pickup").click();
    expect(await answers()).toEqual([PASS]);
  });

  test("lets Declare Kong follow the selection, and extend a pung", async () => {
    await show(KONGS);
    expect(await enabled()).toEqual([]);
    await tile("Characters 5").click();
    expect(await enabled()).toEqual(["Declare Kong", "Discard"]);
    await tile("Bamboos 3").click();
    expect(await enabled()).toEqual(["Discard"]);
    await tile("Red Dragon").click();
    await button("Declare Kong").click();
    expect(await answers()).toEqual([{ kind: "kong", tile: "RD" }]);
  });

  test("offers to rob a kong", async () => {
    await show({ calls: [dealt(4, HAND)], question: offer(4, "5B", [{ kind: "mahjong" }], true) });
    expect(await page.getByText("Rob the kong? Player Four adds Bamboos 5").count()).toBe(1);
    expect(await enabled()).toEqual(["Mahjong", "Pass"]);
    await press("u", "Enter", "m");
    expect(await answers()).toEqual([{ kind: "mahjong" }]);
  });

  test("is played by keyboard", async () => {
    await show(KONGS);
    await press("ArrowRight", "ArrowRight", "g", "Control+d", "Alt+d", "Meta+d");
    expect(await answers()).toEqual([]);
    await press("Enter");
    expect(await answers()).toEqual([{ kind: "discard", tile: "4B" }]);

    await show({ calls: [...KONGS.calls, inform({ kind: "discard", seat: 1, tile: "4B" })] });
    await expect.poll(() => page.evaluate(() => document.activeElement.ariaLabel)).toBe("Your tiles");

    await show(KONGS);
    await press("ArrowLeft", "G");
    expect(await answers()).toEqual([{ kind: "kong", tile: "RD" }]);

    await page.getByRole("tab", { name: "Scores" }).focus();
    await press("ArrowRight");
    expect(await page.getByRole("tabpanel").getByRole("img", { name: "Bamboos 7" }).count()).toBe(1);
    await press("ArrowRight");
    expect(await page.getByRole("tabpanel", { name: "Options" }).innerText()).toBe("The options");
    expect(await page.getByRole("button", { pressed: true }).count()).toBe(0);
  });

  const groups = ["3B 4B 5B", "6B 7B 8B", "5C 5C 5C", "1D 2D 3D", "RD RD"].map((text) => ({
    kind: "chow",
    tiles: tilesOf(text),
  }));
  const win = {
    seat: 2,
    tile: "5B",
    source: "discard",
    from: 4,
    groups,
    points: [],
    doubles: [],
    limitHands: [],
    score: 100,
  };
  const points = [{ reason: "Going Mahjong", points: 20 }];

  test.each([
    [
      { win: { ...win, points, doubles: [{ reason: "One suit", doubles: 3 }] } },
      /Going Mahjong 20 points One suit 3 doubles Score 20 × 8, cut to the limit 100/,
    ],
    [
      { win: { ...win, limitHands: ["Earth's Blessing"] } },
      /Earth's Blessing limit hand .* <img src=x> \+400 407 .* Player Four \(East, ×2\) −200 −207/,
    ],
    [{ win: null, ending: "three-claims" }, /The hand is drawn Three players claimed one tile/],
  ])("shows the payout until Continue is pressed (%#)", async (ending, expected) => {
    const result = { payments: [-100, 400, -100, -200], scores: [-100, 407, -100, -207], ...ending };
    await show({ calls: [...CHOWS.calls, call("EndHand", result)], isResting: true });
    expect((await page.getByRole("dialog").innerText()).replaceAll(/\s+/g, " ")).toMatch(expected);
    await press("Enter");
    expect([await answers(), await page.locator("dialog, img").count()]).toEqual([["go on"], 0]);
  });

  test("gives each move to the one who made it, and marks the own score", async () => {
    const sitters = (last) => [...NAMES.slice(0, 3), last].map((name) => ({ name, icon: "sun" }));
    await show({
      calls: [...CHOWS.calls, inform({ kind: "discard", seat: 4, tile: "9D" })],
      sitters: sitters("Computer for Player Four"),
      earlier: { untilCall: 2, sitters: sitters("Player Four") },
    });
    expect(await page.getByRole("log").innerText()).toMatch(
      /3. Computer for Player Four discards[^]*2. Player Four discards/,
    );
    await page.getByRole("tab", { name: "Scores" }).click();
    expect(await page.getByRole("tabpanel").innerText()).toContain("Player One (you)");
  });

  /** The pairs of these that cover each other, and those that are not wholly within the window and the board. */
  const misplaced = (selector) =>
    page.evaluate((selector) => {
      scrollTo(0, 0);
      const boxOf = (element) => element.getBoundingClientRect();
      const all = [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
      const overlap = (a, b) =>
        Math.min(
          Math.min(a.right, b.right) - Math.max(a.left, b.left),
          Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
        );
      const isOff = (element) => {
        const [box, room] = [element, element.closest(".mj-board") ?? document.documentElement].map(boxOf);
        const bottom = element.closest(".mj-board") ? Math.min(room.bottom, innerHeight) : innerHeight;
        return box.left < room.left || box.right > room.right || box.top < room.top || box.bottom > bottom;
      };
      const nameOf = (element) => element.ariaLabel ?? element.getAttribute("class");
      return all.flatMap((element, index) => [
        ...(isOff(element) ? [`${nameOf(element)} is off`] : []),
        ...all
          .slice(0, index)
          .flatMap((other) =>
            overlap(boxOf(element), boxOf(other)) > 2 ? `${nameOf(element)} covers ${nameOf(other)}` : [],
          ),
      ]);
    }, selector);

  const SIZES = [
    [800, 600],
    [390, 664],
    [375, 553],
    [320, 454],
    [844, 340],
    [667, 331],
    [568, 270],
    [700, 560],
    [768, 950],
  ];

  test.each(SIZES)(
    "has its tiles and buttons together at %d by %d, with full hands and with four kongs each",
    async (width, height) => {
      await page.setViewportSize({ width, height });
      const kinds = tilesOf("1B 2B 3B 4B 1C 2C 3C 4C 1D 2D 3D 4D 1B 2B 3B 4B");
      const kongs = kinds.flatMap((kind, index) => {
        const seat = index < 12 ? 2 + (index % 3) : 1;
        return [
          inform({
            kind: "draw",
            seat,
            ...(seat === 1 && { tile: "4B" }),
            isLoose: true,
            liveTiles: 68 - index,
          }),
          inform({ kind: "kong", seat, tile: kind, isAdded: false }),
        ];
      });
      const fullHand = dealt(1, `${HAND} WD`);
      const fourOfEach = dealt(1, "1B 1B 1B 1B 2B 2B 2B 2B 3B 3B 3B 3B RD WD");
      for (const calls of [
        [fullHand],
        CHOWS.calls,
        [fullHand, ...kongs.slice(0, 24)],
        [fourOfEach, ...kongs],
      ]) {
        await show({ calls, question: offer(3, "5B", []) });
        expect(await misplaced(".mj-felt .mj-tile, .mj-plate, .mj-round, .mj-actions > *")).toEqual([]);
        expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(width);
      }
    },
  );

  test("shows the dead tiles on a phone that has room for them", async () => {
    await page.setViewportSize({ width: 390, height: 664 });
    const discards = Array.from({ length: 70 }, () => [
      inform({ kind: "draw", seat: 2, isLoose: false, liveTiles: 1 }),
      inform({ kind: "discard", seat: 2, tile: "9D" }),
    ]);
    await show({ calls: [dealt(4, HAND), ...discards.flat()] });
    expect(await page.getByLabel("Earlier discards").isVisible()).toBe(true);
    expect(await misplaced(".mj-within > .mj-tiles, .mj-seat, .mj-round")).toEqual([]);
  });

  test.each(SIZES.slice(1, 5))(
    "keeps Continue in view and off the payout at %d by %d",
    async (width, height) => {
      await page.setViewportSize({ width, height });
      const result = {
        win: { ...win, points: Array(8).fill(points[0]) },
        payments: [0, 0, 0, 0],
        scores: [0, 0, 0, 0],
      };
      await show({ calls: [...CHOWS.calls, call("EndHand", result)], isResting: true });
      expect(await misplaced("dialog > .stack, dialog button")).toEqual([]);
    },
  );
});
