// What happens at the table, one thing at a time. Every change is stored before it is shown.

/** @import { Moment } from "../screen/screen.js" */
/** @import { Setup } from "./choices.js" */
/** @import { Entry } from "./storage.js" */
import { find, wait } from "../screen/dom.js";
import { clearNotices, notify } from "../screen/notice.js";
import { amend, moment, show } from "../screen/screen.js";
import { pace, saveSetup } from "./address.js";
import { gameToResume, savedGames } from "./saved.js";
import { adopt, discard, keep, playedElsewhere, tabsEntry } from "./storage.js";
import { Table } from "./table.js";

/** How long a result is shown before it can be left, in milliseconds. */
const SETTLING = 700;

/** @type {Table | undefined} */
let table;

/**
 * The work that is under way. Any that has been replaced is ignored.
 * @type {AbortController | null}
 */
let current = null;

/** Whether the last change was stored. Only the first failure in a row is told. */
let isKept = true;

export const isBusy = () => current !== null;

/** Whether turning to another game would lose this one. */
export const isUnsaved = () => !isKept && Boolean(table?.hasBegun());

/**
 * Does some work in place of any other, and keeps the page busy meanwhile.
 * @type {(work: (signal: AbortSignal) => Promise<void>) => Promise<void>}
 */
async function run(work) {
  current?.abort();
  const own = new AbortController();
  current = own;
  // Not aria-busy, which would keep a screen reader from telling the computer's moves.
  const { dataset } = find("main", HTMLElement);
  dataset.busy = "true";
  try {
    await work(own.signal);
  } catch (failure) {
    if (!own.signal.aborted) {
      amend({ thinking: false });
      const remedy = { label: /** @type {const} */ ("retry"), run: () => change(() => {}) };
      notify({ say: (words) => words.failed, detail: `${failure}`, remedy });
    }
  }
  if (current === own) {
    current = null;
    dataset.busy = "false";
  }
}

/** @type {(table: Table) => void} */
function store(table) {
  const wasKept = isKept;
  isKept = keep(table.toString());
  if (wasKept && !isKept) {
    notify({ say: (words) => words.notKept });
  }
}

/**
 * Points take longer to read, and a turn that goes on needs less time.
 * @type {(game: Moment["game"]) => number}
 */
function pauseAfter({ view }) {
  const last = view.history.at(-1);
  return pace() * (last?.breakdown || last?.withheld ? 1.8 : last?.seat === view.turn ? 0.6 : 1);
}

/**
 * Shows the table, and then each of the computer's moves. It thinks during the pause.
 * @type {(table: Table, signal: AbortSignal) => Promise<void>}
 */
async function follow(table, signal) {
  store(table);
  const game = table.game();
  const { outcome, turn, seat } = game.view;
  show({ game, hint: [], settling: Boolean(outcome) });
  if (outcome) {
    await wait(SETTLING);
    signal.throwIfAborted();
    amend({ settling: false });
  } else if (turn !== seat) {
    const [move] = await Promise.all([table.computersMove(), wait(pauseAfter(game))]);
    signal.throwIfAborted();
    table.play(move);
    await follow(table, signal);
  }
}

/** @type {(next: Table, entry?: Entry) => void} */
function sitAt(next, entry) {
  table = next;
  adopt(entry);
  run((signal) => follow(next, signal));
}

/**
 * Goes on with a saved game of these settings, or with none, of any. Else it deals one.
 * @type {(setup: Setup, isAskedFor: boolean) => void}
 */
export function resume(setup, isAskedFor) {
  const saved = gameToResume(isAskedFor ? setup : undefined);
  if (saved?.entry !== tabsEntry() && savedGames().some((each) => !each.table)) {
    notify({ say: (words) => words.unreadable });
  }
  sitAt(saved?.table ?? Table.deal(setup), saved?.entry);
  watchOtherTabs();
}

/**
 * Leaves the game on show among the saved ones, if it has anything to lose, and turns to another.
 * @type {(next: Table, entry?: Entry) => void}
 */
export function switchTo(next, entry) {
  if (table && !table.hasBegun() && !playedElsewhere()) {
    discard(tabsEntry().id);
  }
  clearNotices();
  saveSetup(next.setup);
  next.touch();
  sitAt(next, entry);
}

/** Offers the game as another tab has left it, if one has played on. */
export function watchOtherTabs() {
  const id = playedElsewhere()?.id;
  const goThere = () => {
    const saved = savedGames().find(({ entry }) => entry.id === id);
    clearNotices();
    if (saved?.table) {
      sitAt(saved.table, saved.entry);
    }
  };
  if (id) {
    notify({ say: (words) => words.playedElsewhere, remedy: { label: "goThere", run: goThere } });
  }
}

/** @type {(work: (table: Table, signal: AbortSignal) => Promise<void>) => void} */
function whenIdle(work) {
  const idle = current ? undefined : table;
  if (idle) {
    clearNotices();
    run((signal) => work(idle, signal));
  }
}

/** @type {(deed: (table: Table) => void) => void} */
export const change = (deed) =>
  whenIdle(async (table, signal) => {
    deed(table);
    table.touch();
    await follow(table, signal);
  });

/**
 * Puts a tile in another's place in the hand. The person may do so on anybody's turn.
 * @type {(tile: string, onto: string) => void}
 */
export function arrange(tile, onto) {
  if (table && moment && !moment.review) {
    const { game } = moment;
    const hand = game.hand.filter((each) => each !== tile);
    hand.splice(game.hand.indexOf(onto), 0, tile);
    table.arrange(hand);
    store(table);
    amend({ game: { ...game, hand } });
  }
}

/** @type {(question: (table: Table) => Promise<Partial<Moment>>) => void} */
const think = (question) =>
  whenIdle(async (table, signal) => {
    amend({ thinking: true, barred: undefined });
    const answer = await question(table);
    signal.throwIfAborted();
    amend({ ...answer, thinking: false });
  });

export const askForHint = () => think(async (table) => ({ hint: await table.hint() }));

export const askForReview = () =>
  think(async (table) => ({ review: { ...(await table.review()), at: 0 } }));
