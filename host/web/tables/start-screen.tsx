import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { MAX_NAME_LENGTH, PEOPLES_ICONS } from "../../service/tables/identity.js";
import type { Listing, Menu } from "../../service/tables/messages.js";
import { Field, textOf } from "../service/form.js";
import type { Connection } from "./connection.js";
import { PlayerIcon } from "./icon.js";
import { showTerms } from "./waiting-room.js";

const MODES = {
  solo: ["Single player", "At once, against the computer"],
  create: ["New multi player game", "Others see it here, and join"],
  join: ["Join a game", "Take a place at a table that waits"],
} as const;

type Mode = keyof typeof MODES;
type PersonsIcon = (typeof PEOPLES_ICONS)[number];

interface Props {
  connection: Connection;
  menu: Menu;
  game: string;
  onGame: (game: string) => void;
  /** Told the game of the table that the person is about to join, while there is one. */
  onGameToJoin: (game: string | undefined) => void;
}

export function StartScreen({
  connection: { state, send, resume },
  menu,
  game,
  onGame,
  onGameToJoin,
}: Props): VNode {
  const [mode, setMode] = useState<Mode>("solo");
  const [chosenId, setChosenId] = useState<string>();
  const [name, setName] = useState(localStorage.getItem("cardroom-name") ?? "");
  const [icon, setIcon] = useState<PersonsIcon>(
    PEOPLES_ICONS.find((each) => each === localStorage.getItem("cardroom-icon")) ?? "sun",
  );
  const { tables = [], isFull = false } = state.lobby ?? {};
  // By its id, so that a change in the list can never turn the choice into another table.
  const chosen = tables.find((table) => table.id === chosenId && placesLeft(table) > 0);
  const { games } = menu;
  const offered = games.find((each) => each.name === game);
  const gameToJoin = mode === "join" ? (chosen ?? tables[0])?.game : undefined;
  useLayoutEffect(() => onGameToJoin(gameToJoin), [gameToJoin]);

  function submit(fields: FormData): void {
    localStorage.setItem("cardroom-name", name);
    localStorage.setItem("cardroom-icon", icon);
    if (mode === "join") return chosen && send({ type: "join", name, icon, table: chosen.id });
    const given = offered?.choices.filter(({ key }) => fields.has(`choice-${key}`)) ?? [];
    const choices = Object.fromEntries(
      given.map(({ key }) => [key, Number(textOf(fields, `choice-${key}`))]),
    );
    const [seats, opponent] = [Number(textOf(fields, "seats")), textOf(fields, "opponent")];
    send({ type: "create", name, icon, game, isSolo: mode === "solo", seats, choices, opponent });
  }

  return (
    <main class="page start stack">
      {state.seatsElsewhere?.map(({ key, openAs }) => (
        <div class="notice row">
          <p class="grows users-text">{`${openAs?.name} has a seat at a ${openAs?.title} table, in another window.`}</p>
          <button onClick={() => resume(key)}>Return to that seat</button>
        </div>
      ))}
      <form
        class="stack panel"
        onSubmit={(event) => (event.preventDefault(), submit(new FormData(event.currentTarget)))}
      >
        <fieldset class="cards">
          <legend>How to play</legend>
          {Object.entries(MODES).map(([value, [label, hint]]) => (
            <label>
              <input
                type="radio"
                name="mode"
                checked={mode === value}
                onChange={() => setMode(value as Mode)}
              />
              <strong>{label}</strong> <span class="muted">{hint}</span>
            </label>
          ))}
        </fieldset>
        <Field label="Your name">
          <input
            required
            maxLength={MAX_NAME_LENGTH}
            pattern=".*\S.*"
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </Field>
        <fieldset class="icons">
          <legend>Your icon</legend>
          {PEOPLES_ICONS.map((each) => (
            <label>
              <input type="radio" name="icon" checked={icon === each} onChange={() => setIcon(each)} />
              <PlayerIcon icon={each} />
            </label>
          ))}
        </fieldset>
        <fieldset class="row" disabled={mode === "join"}>
          <Field label="Game">
            <select value={game} onChange={(event) => onGame(event.currentTarget.value)}>
              {games.map((each) => (
                <option value={each.name}>{each.title}</option>
              ))}
            </select>
          </Field>
          {offered && (
            <GameFields
              key={game}
              game={offered}
              own={mode === "solo" && menu.own?.game === game ? menu.own.team : undefined}
            />
          )}
        </fieldset>
        {mode === "join" && <TableList tables={tables} chosen={chosen} onChoose={setChosenId} />}
        {isFull && mode !== "join" && (
          <p class="notice">All tables are taken. Join a game, or try again later.</p>
        )}
        <div class="row">
          <button class="main" disabled={!state.isConnected || (mode === "join" ? !chosen : isFull)}>
            {mode === "join" ? "Join Game" : "Next"}
          </button>
        </div>
      </form>
    </main>
  );
}

const placesLeft = ({ seats, people }: Listing): number => seats - people.length;

function GameFields({ game, own }: { game: Menu["games"][number]; own: string | undefined }): VNode {
  const [usualSize] = game.tableSizes;
  const [wanted, setWanted] = useState(game.opponents[0]);
  const opponent = wanted === "own" && own === undefined ? game.opponents[0] : wanted;
  // A team's own player plays by the course's rules.
  const isOwn = opponent === "own";
  return (
    <>
      {game.choices.map(({ key, label, recommended }) => (
        <Field label={label}>
          <input
            type="number"
            name={`choice-${key}`}
            disabled={isOwn}
            required
            list={`recommended-${key}`}
            defaultValue={recommended[0]}
          />
          <datalist id={`recommended-${key}`}>
            {recommended.map((value) => (
              <option value={value} />
            ))}
          </datalist>
        </Field>
      ))}
      {game.tableSizes.length === 1 ? (
        <input type="hidden" name="seats" value={usualSize} />
      ) : (
        <Field label="Seats">
          <select name="seats">
            {game.tableSizes
              .toSorted((a, b) => a - b)
              .map((size) => (
                <option selected={size === usualSize}>{size}</option>
              ))}
          </select>
        </Field>
      )}
      <Field label="Opponents">
        <select name="opponent" value={opponent} onChange={(event) => setWanted(event.currentTarget.value)}>
          {game.opponents.map((house) => (
            <option value={house}>{house}</option>
          ))}
          {own !== undefined && <option value="own">{`Our own player, ${own}`}</option>}
        </select>
      </Field>
    </>
  );
}

function TableList({
  tables,
  chosen,
  onChoose,
}: {
  tables: Listing[];
  chosen: Listing | undefined;
  onChoose: (id: string) => void;
}): VNode {
  return (
    <fieldset class="cards listings">
      <legend>Games that wait for players</legend>
      {tables.length === 0 && (
        <p class="muted">There is none now. One appears here as soon as it is created.</p>
      )}
      {tables.map((table) => (
        <label key={table.id}>
          <input
            type="radio"
            name="table"
            disabled={placesLeft(table) === 0}
            checked={table === chosen}
            onChange={() => onChoose(table.id)}
          />
          <strong class="users-text">{table.people[0]?.name}</strong>{" "}
          <span class="muted">{`${showTerms(table)} Places left: ${placesLeft(table)}.`}</span>
        </label>
      ))}
    </fieldset>
  );
}
