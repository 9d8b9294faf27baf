// The parts of a live table's page.
import type { Page } from "playwright-core";

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const dialog = (page: Page, name: string | RegExp) => page.getByRole("dialog", { name });
export const ownTiles = (page: Page) => page.getByRole("group", { name: "Your tiles" }).getByRole("button");

export const choose = (page: Page, label: string, option: string) =>
  page.getByLabel(label).and(page.locator("select")).selectOption(option);
export const plays = (page: Page) => page.getByRole("list", { name: "Plays" }).locator("li");
export const playable = (page: Page) => page.locator(".own button:enabled").first();
export const holds = (page: Page, cards: number) =>
  page.getByText(new RegExp(`\\(you\\).* ${cards} cards?$`)).waitFor();

/** Passes every claim and discards its first tile, until the payout window opens. */
export async function playHand(page: Page, act: { discard(): Promise<void>; pass(): Promise<void> }) {
  for (;;) {
    const next = page.locator("dialog[open], .mj-prompt:not(:empty)").last();
    const text = await next.innerText();
    if (text.includes("Continue")) return text;
    await (text.startsWith("Your turn") ? act.discard() : act.pass());
  }
}
