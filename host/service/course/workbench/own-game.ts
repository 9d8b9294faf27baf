import { at, ofSeat } from "../../../base/lists.js";
import { show } from "../../../base/show.js";
import { teamsOf } from "../../../contest/qualification/suite.js";
import { reportPlayed, type SingleGame } from "../../../contest/single-game.js";
import { answeredCalls } from "../../../engine/answers.js";
import type { Game } from "../../../engine/game.js";
import type { Transcript } from "../../../engine/transcript.js";
import type { PlayedGame, SeatLog } from "../../../runner/types.js";
import { gameForSeats } from "../tournaments/secrecy.js";
import type { Move, OwnGame } from "./types.js";

export function ownGameOf(single: SingleGame, played: PlayedGame, seat: number): OwnGame {
  const { game } = single.conditions;
  const report = gameForSeats(game, reportPlayed(single, teamsOf(single.fixture), played), [seat]);

  return {
    report,
    seat,
    moves: movesOf(game, report.transcript, seat, ofSeat(played.logs, seat)),
  };
}

function movesOf(
  { package: { signatures } }: Game,
  transcript: Transcript,
  seat: number,
  log: SeatLog,
): Move[] {
  const answered = answeredCalls(transcript).filter(({ standIn }) => !standIn);
  const questions = transcript.calls.filter(
    (call) => call.seat === seat && !call.standIn && signatures[call.routine]?.answer,
  );
  const { moves = [] } = log;
  return moves.map(({ usedMs, firstLine }, index) => {
    const move = { usedMs, console: log.console.slice(firstLine, moves[index + 1]?.firstLine) };
    if (index >= questions.length) return move;
    const call = at(questions, index);
    return {
      ...move,
      question: `${call.routine}(${call.args.map(show).join(", ")})`,
      answer: "result" in call ? show(call.result) : undefined,
      answerNumber: answered.indexOf(call) + 1 || undefined,
    };
  });
}
