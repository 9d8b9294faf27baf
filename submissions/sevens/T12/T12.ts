// Team 12 is greedy: it takes the best reward that its hand offers right now.
import * as MCPParam from "MCPParam";

class GreedyPlayer {
  id = 0;
  total = 0;
  rewards = { divisible: 0, digit: 0, both: 0 };
  readonly values = new Map<string, number[]>();
  readonly hand = new Set<{ symbol: string; suit: string }>();

  reward(total: number): number {
    const isDivisible = total % MCPParam.GameSpecialNum === 0;
    let hasDigit = false;
    for (let rest = Math.abs(total); rest > 0; rest = Math.floor(rest / MCPParam.GameNumRepBase)) {
      if (rest % MCPParam.GameNumRepBase === MCPParam.GameSpecialNum) hasDigit = true;
    }
    if (isDivisible) return hasDigit ? this.rewards.both : this.rewards.divisible;
    return hasDigit ? this.rewards.digit : 0;
  }

  play(): MCPParam.Play {
    const options = [...this.hand].flatMap((card) =>
      (this.values.get(card.symbol) ?? []).map((value) => ({
        card,
        value,
        reward: this.reward(this.total + value),
      })),
    );
    const [{ card, value, reward }] = options.sort((a, b) => b.reward - a.reward);
    this.hand.delete(card);
    this.total += value;
    return {
      CardSymbol: card.symbol,
      CardSuit: card.suit,
      ScoreValue: value,
      TableScore: this.total,
      Reward: reward,
    };
  }
}

const player = new GreedyPlayer();

export const InitGame = (_players: number, id: number): void => void (player.id = id);
export const InitScoreValues = (symbol: string, ...values: number[]): void =>
  void player.values.set(symbol, values);
export const InitSuitColor = (): void => undefined;
export const DealToPlayer = (symbol: string, suit: string): void => void player.hand.add({ symbol, suit });
export const DealToTable = (_symbol: string, _suit: string, value: number): void =>
  void (player.total += value);
export const PlayCard = (): MCPParam.Play => player.play();

export function InitRewardPoints(divisible: number, digit: number, both: number): void {
  player.rewards = { divisible, digit, both };
}

export function InformPlay(id: number, _symbol: string, _suit: string, value: number): void {
  if (id !== player.id) player.total += value;
}
