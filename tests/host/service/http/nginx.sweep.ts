// The staff guide's proxy, as it is printed there, in a real nginx before a real `cardroom serve`.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { WebSocket } from "ws";
import { MAX_ARCHIVE_BYTES } from "../../../../validator/limits.js";
import { launchBrowser, openPage, press, sees, skipsBrowser } from "../../../support/browser.js";
import { file, newPath, zip } from "../../../support/files.js";
import { skipsNginx, startNginx } from "../../../support/nginx.js";
import { CORRECT } from "../../../support/players.js";
import { cardroom, startServer } from "../../../support/processes.js";
import { clientOf, STAFF } from "../../../support/service.js";

describe.skipIf(skipsNginx || skipsBrowser)("behind nginx with TLS", () => {
  let server: Awaited<ReturnType<typeof startServer>>;
  let proxy: Awaited<ReturnType<typeof startNginx>>;
  let browser: Browser;
  let token: string;

  beforeAll(async () => {
    server = await startServer(["--data", newPath(), "--trust-proxy"], { CARDROOM_STAFF_TOKEN: STAFF });
    [proxy, browser] = await Promise.all([startNginx(server.url), launchBrowser()]);
    const direct = clientOf(server.url);
    await direct.enrol("T11");
    token = direct.teams.T11;
  });
  afterAll(() => Promise.all([browser?.close(), proxy?.stop(), server?.stop("SIGTERM")]));

  const signIn = (trouble: string[]) =>
    openPage(browser, `${proxy.url}#token=${token}`, trouble, { ignoreHTTPSErrors: true });

  /** A player beside so many bytes that no zip can shrink. */
  const zipWith = (bytes: number) =>
    file("T11.zip", zip({ "T11.ts": CORRECT, "notes.bin": randomBytes(bytes) }, 0));

  const submit = (path: string) =>
    cardroom(["submit", path, "--server", proxy.url, "--json"], {
      env: { CARDROOM_TOKEN: token, NODE_EXTRA_CA_CERTS: proxy.certificate },
    });

  test("a link signs in, with a cookie that is Secure", async () => {
    const trouble: string[] = [];
    const page = await signIn(trouble);
    await sees(page, "Open the workbench");
    expect(await page.context().cookies()).toMatchObject([
      { name: "cardroom", secure: true, httpOnly: true },
    ]);
    await page.reload();
    await sees(page, "Open the workbench");
    expect(trouble).toEqual([]);
  });

  test("an upload just within Cardroom's limit gets through, and qualifies", async () => {
    const { status, stdout, stderr } = await submit(zipWith(MAX_ARCHIVE_BYTES - 10_000));
    expect([status, stdout && JSON.parse(stdout).status], stderr).toEqual([0, "qualified"]);
  });

  test.each([
    ["Cardroom's limit", 10_000, /^error: An upload may have 20 MB/m],
    ["the proxy's too", 2 ** 21, /too large for the web server in front of Cardroom/],
  ])("one beyond %s is refused in words", async (_, excess, words) => {
    expect(await submit(zipWith(MAX_ARCHIVE_BYTES + excess))).toMatchObject({ status: 2, stderr: words });
  });

  test("a live table deals, and takes a move, over the WebSocket", async () => {
    const trouble: string[] = [];
    const page = await signIn(trouble);
    await sees(page, "Open the workbench");
    const opening = page.waitForEvent("websocket");
    await page.goto(`${proxy.url}tables`);
    expect((await opening).url()).toBe(`${proxy.url.replace("https", "wss")}api/tables/socket`);
    await page.getByLabel("Your name").fill("Player One");
    await page.getByLabel("Game").and(page.locator("select")).selectOption("Sevens");
    await page.getByLabel("Seats").selectOption("2");
    await press(page, "Next");
    await page.locator(".own button:enabled").first().click();
    await page.getByRole("list", { name: "Plays" }).locator("li").nth(1).waitFor();
    expect(trouble).toEqual([]);
  });

  test("the proxy passes the host on, so that another site's page gets no table with the cookie", async () => {
    const socket = new WebSocket(`${proxy.url.replace("https", "wss")}api/tables/socket`, {
      ca: proxy.pem,
      headers: { cookie: `cardroom=${token}`, origin: "https://other.example.org" },
    });
    expect((await once(socket, "close"))[0]).toBe(1008);
  });
});
