// The tab's exchanges with the server, one at a time.

/** @import { Action, Game, Setup } from "./api.js" */
/** @import { Moment } from "../screen/screen.js" */
import { pace, saveSetup, setupInAddress } from "./address.js";
import { changeGame, createGame, fetchGame, fetchHint, fetchReview, Refusal } from "./api.js";
import { find, wait } from "../screen/dom.js";
import { explain, notify } from "../screen/notice.js";
import { amend, moment, show } from "../screen/screen.js";
import { claim, ownGame } from "./tab.js";

const GONE = 404;
const CONFLICT = 409;

/** How long a result is shown before it can be left, in milliseconds. */
const SETTLING = 700;

/**
 * The exchange that is under way. One that has been replaced is ignored.
 * @type {AbortController | null}
 */
let exchange = null;

export const isBusy = () => exchange !== null;

/**
 * Runs an exchange in place of any other, and keeps the page busy meanwhile.
 * @type {(work: (signal: AbortSignal) => Promise<void>) => Promise<void>}
 */
async function run(work) {
  exchange?.abort();
  const own = new AbortController();
  exchange = own;
  // Not aria-busy, which would keep a screen reader from telling the computer's moves.
  const { dataset } = find("main", HTMLElement);
  dataset.busy = "true";
  try {
    await work(own.signal);
  } catch (failure) {
    if (own.signal.aborted) {
      return;
    }
    if (failure instanceof Refusal && [GONE, CONFLICT].includes(failure.status)) {
      return resume();
    }
    amend({ thinking: false, stalled: true });
    const isFinal = failure instanceof Refusal && failure.setting !== undefined;
    notify(await explain(failure, setupInAddress()), !isFinal);
  }
  if (exchange === own) {
    exchange = null;
    dataset.busy = "false";
  }
}

/**
 * Points take longer to read, and a turn that goes on needs less time.
 * @type {(game: Game) => number}
 */
function pauseAfter({ view }) {
  const last = view.history.at(-1);
  return pace() * (last?.breakdown ? 1.8 : last?.seat === view.turn ? 0.6 : 1);
}

/**
 * Shows a game, and then each of the computer's moves. It thinks during the pause.
 * @type {(game: Game, signal: AbortSignal) => Promise<void>}
 */
async function follow(game, signal) {
  signal.throwIfAborted();
  const { outcome, turn, seat } = game.view;
  show({ game, hint: [], settling: Boolean(outcome) });
  if (outcome) {
    await wait(SETTLING);
    signal.throwIfAborted();
    amend({ settling: false });
  } else if (turn !== seat) {
    const [next] = await Promise.all([changeGame(game, "step"), wait(pauseAfter(game))]);
    await follow(next, signal);
  }
}

/** @type {(id: string) => Promise<Game | null>} */
const fetchIfKept = (id) =>
  fetchGame(id).catch((failure) => {
    if (failure instanceof Refusal && failure.status === GONE) {
      notify({ say: (words) => words.gameLost });
      return null;
    }
    throw failure;
  });

/** Goes on with this tab's game, or starts the one that the address asks for. */
export function resume() {
  return run(async (signal) => {
    const id = await ownGame();
    let game = id ? await fetchIfKept(id) : null;
    if (!game) {
      game = await createGame(setupInAddress());
      signal.throwIfAborted();
      claim(game.id);
    }
    await follow(game, signal);
  });
}

/**
 * Puts a game that the server has already dealt in place of the tab's own.
 * @type {(game: Game, setup: Setup) => void}
 */
export function switchTo(game, setup) {
  saveSetup(setup);
  claim(game.id);
  notify(null);
  run((signal) => follow(game, signal));
}

/** @type {(work: (game: Game, signal: AbortSignal) => Promise<void>) => void} */
function whenIdle(work) {
  const game = moment?.game;
  if (game && !exchange) {
    notify(null);
    run((signal) => work(game, signal));
  }
}

/** @type {(action: Action, move?: string) => void} */
export const act = (action, move) =>
  whenIdle(async (game, signal) => follow(await changeGame(game, action, move), signal));

/** @type {(question: (game: Game) => Promise<Partial<Moment>>) => void} */
const ask = (question) =>
  whenIdle(async (game, signal) => {
    amend({ thinking: true, stalled: false });
    const answer = await question(game);
    signal.throwIfAborted();
    amend({ ...answer, thinking: false });
  });

export const askForHint = () =>
  ask(async (game) => {
    const { estimates } = await fetchHint(game);
    return { hint: estimates.filter(({ move }) => game.moves.includes(move)) };
  });

export const askForReview = () =>
  ask(async (game) => ({ review: { ...(await fetchReview(game)), at: 0 } }));
