// Team 12 plays the card that lies closest above a stack with room, since few others can slip in before it.
import { type Card, HighestFace, MaxStackHeight, type Stack } from "NimmtParam";

const hand = new Map<number, Card>();

function gapTo(face: number, stacks: Stack[]): number {
  let gap = HighestFace;
  let hasRoom = false;
  for (const stack of stacks) {
    const distance = face - stack[stack.length - 1].face;
    if (distance > 0 && distance < gap) {
      gap = distance;
      hasRoom = stack.length < MaxStackHeight;
    }
  }
  // A card that takes a stack comes last. Of those, a high one has the best hope that another takes it first.
  return hasRoom ? gap : 2 * HighestFace - face;
}

function bulls(stack: Stack): number {
  let total = 0;
  for (const card of stack) total += card.bulls;
  return total;
}

export function StartRound(Hand: Card[]): void {
  for (const card of Hand) hand.set(card.face, card);
}

export function TakeTurn(Stacks: Stack[]): Card {
  const [card] = [...hand.values()].sort((a, b) => gapTo(a.face, Stacks) - gapTo(b.face, Stacks));
  hand.delete(card.face);
  return card;
}

export function ChooseStack(Stacks: Stack[]): Stack {
  return Stacks.sort((a, b) => bulls(a) - bulls(b))[0];
}
