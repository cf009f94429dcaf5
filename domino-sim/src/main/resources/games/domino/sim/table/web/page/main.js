// Joins the parts: turns clicks into requests, and the server's answers into the page.

/** @import { Action, Game } from "./api.js" */
/** @import { Moment } from "./tray.js" */
import { changeGame, createGame, fetchChoices, fetchGame, fetchHint, Refusal } from "./api.js";
import { showBoard } from "./board.js";
import { openHelp, openSetup } from "./dialogs.js";
import { button, byId, find, write } from "./dom.js";
import { showFelt } from "./felt.js";
import { keepFocus, onKey } from "./keyboard.js";
import { showLabels, switchLanguage, text } from "./language.js";
import { endOf, movesOf } from "./notation.js";
import { claim, forgetGame, ownGame, pace, setting } from "./tab.js";
import { showTray } from "./tray.js";

const GONE = 404;
const CONFLICT = 409;
const main = find("main", HTMLElement);

/** @type {Moment | null} */
let moment = null;

/**
 * The exchange with the server that is under way. One that has been replaced is ignored.
 * @type {AbortController | null}
 */
let exchange = null;

function renderBoard() {
  if (moment) {
    const moves = moment.choosing ? movesOf(moment.game.view.legalMoves, moment.choosing) : [];
    showBoard(
      moment.game.view,
      moves.flatMap((move) => endOf(move) ?? []),
    );
  }
}

/** @type {(next: Moment | null) => void} */
function render(next) {
  moment = next;
  main.hidden = !moment;
  button("help").disabled = !moment;
  if (moment) {
    showFelt(moment.game);
    showTray(moment);
    renderBoard();
    keepFocus();
  }
}

/** @type {(message: string, canRetry?: boolean) => void} */
function notify(message, canRetry = false) {
  byId("notice").hidden = !message;
  byId("retry").hidden = !canRetry;
  write("notice-text", message);
}

/** @type {(failure: unknown) => void} */
function report(failure) {
  render(moment);
  if (failure instanceof Refusal) {
    const { command, message } = failure;
    notify(command ? text().terminalOnly(command) : text().refused(message), moment !== null);
  } else {
    notify(text().unreachable, true);
  }
}

/**
 * Runs an exchange in place of any other, and keeps the page busy meanwhile.
 * @type {(work: (signal: AbortSignal) => Promise<void>) => Promise<void>}
 */
async function run(work) {
  exchange?.abort();
  const own = new AbortController();
  exchange = own;
  // Not aria-busy, which would keep a screen reader from telling the computer's moves.
  main.dataset.busy = "true";
  notify("");
  try {
    await work(own.signal);
  } catch (failure) {
    if (own.signal.aborted) {
      return;
    }
    if (failure instanceof Refusal && [GONE, CONFLICT].includes(failure.status)) {
      return resume();
    }
    report(failure);
  }
  if (exchange === own) {
    exchange = null;
    main.dataset.busy = "false";
  }
}

/**
 * Shows a game, and then each of the computer's moves. It thinks during the pause.
 * @type {(game: Game, signal: AbortSignal) => Promise<void>}
 */
async function follow(game, signal) {
  signal.throwIfAborted();
  render({ game, choosing: null, hint: [] });
  if (!game.view.outcome && game.view.turn !== game.view.seat) {
    const pause = new Promise((done) => setTimeout(done, pace()));
    const [next] = await Promise.all([changeGame(game, "step"), pause]);
    await follow(next, signal);
  }
}

/** @type {(id: string) => Promise<Game | null>} */
const fetchIfKept = (id) =>
  fetchGame(id).catch((failure) => {
    if (failure instanceof Refusal && failure.status === GONE) {
      notify(text().gameLost);
      return null;
    }
    throw failure;
  });

/** Goes on with this tab's game, or starts the one that the address asks for. */
function resume() {
  return run(async (signal) => {
    const id = await ownGame();
    let game = id ? await fetchIfKept(id) : null;
    if (!game) {
      const [rules, opponent, seed] = [setting("rules"), setting("opponent"), setting("seed")];
      game = await createGame({ rules, opponent, seed });
      signal.throwIfAborted();
      await claim(game.id);
    }
    await follow(game, signal);
  });
}

/** @type {(action: Action, move?: string) => void} */
function act(action, move) {
  const game = moment?.game;
  if (game && !exchange) {
    run(async (signal) => follow(await changeGame(game, action, move), signal));
  }
}

function askForHint() {
  const asked = moment;
  if (asked && !exchange) {
    run(async (signal) => {
      write("prompt", text().thinking);
      const { estimates } = await fetchHint(asked.game);
      signal.throwIfAborted();
      render({ ...asked, hint: estimates });
    });
  }
}

/** @type {(event: Event, attribute: string) => string | null | undefined} */
const clicked = ({ target }, attribute) =>
  target instanceof Element ? target.closest(`[${attribute}]`)?.getAttribute(attribute) : null;

/** @type {(event: Event) => void} */
function onTile(event) {
  const tile = clicked(event, "data-tile");
  if (tile && moment && !exchange) {
    const moves = movesOf(moment.game.view.legalMoves, tile);
    if (moves.length === 1) {
      act("move", moves[0]);
    } else if (moves.length > 1) {
      render({ ...moment, choosing: tile === moment.choosing ? null : tile });
    }
  }
}

/** @type {(event: Event) => void} */
function onEnd(event) {
  const end = clicked(event, "data-end");
  if (end && moment?.choosing) {
    act("move", moment.choosing + end);
  } else if (end === "" && moment) {
    render({ ...moment, choosing: null });
  }
}

byId("hand").onclick = onTile;
byId("ends").onclick = onEnd;
byId("markers").onclick = onEnd;
byId("draw").onclick = () => act("move", "draw");
byId("pass").onclick = () => act("move", "pass");
byId("undo").onclick = () => act("undo");
byId("hint").onclick = askForHint;
// The second half of a double click on the last move must not sweep the result away.
byId("next").onclick = (event) => event.detail > 1 || act("next");
byId("retry").onclick = resume;
byId("help").onclick = () => moment && openHelp(moment.game.options);
byId("language").onclick = () => {
  switchLanguage();
  showLabels();
  render(moment);
};
byId("new-game").onclick = () =>
  fetchChoices().then((choices) => {
    openSetup(choices, moment?.game, () => {
      forgetGame();
      resume();
    });
  }, report);
document.onkeydown = onKey;
new ResizeObserver(renderBoard).observe(byId("board"));

showLabels();
render(null);
resume();
