// Which game is this tab's. Its id is in the history entry, which outlives a reload.
//
// A duplicated tab inherits that entry, and should get a game of its own. So a tab holds a lock on
// its game, and speaks up when another asks for it. Only that answer makes a tab give a game up:
// silence may be a slow device, and sharing a game is better than losing it.

import { wait } from "../screen/dom.js";

/** How long a page waits for either the lock or an answer, in milliseconds. */
const HANDOVER = 2500;

const tabs = new BroadcastChannel("games");

/** @type {{id: string, release: AbortController} | null} */
let own = null;

tabs.addEventListener("message", ({ data }) => {
  if (own && data.wanted === own.id) {
    tabs.postMessage({ taken: own.id });
  }
});
addEventListener("pagehide", () => {
  own?.release.abort();
  own = null;
});
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

/**
 * Resolves once the lock is held, and holds it until the signal.
 * @type {(id: string, signal: AbortSignal) => Promise<void>}
 */
const lock = (id, signal) =>
  new Promise((locked) => {
    const hold = () => {
      locked();
      return new Promise((release) => signal.addEventListener("abort", release));
    };
    navigator.locks.request(id, { signal }, hold).catch(() => {});
  });

/** @type {(id: string, signal: AbortSignal) => Promise<void>} */
const takenElsewhere = (id, signal) =>
  new Promise((taken) => {
    tabs.addEventListener("message", ({ data }) => data.taken === id && taken(), { signal });
    tabs.postMessage({ wanted: id });
  });

/** @type {(id: string) => void} */
export function claim(id) {
  history.replaceState({ id }, "");
  own?.release.abort();
  own = { id, release: new AbortController() };
  lock(id, own.release.signal);
}

/** @type {() => Promise<string | null>} */
export async function ownGame() {
  const id = history.state?.id;
  if (typeof id !== "string" || own?.id === id) {
    return own?.id ?? null;
  }
  const asking = new AbortController();
  const isTaken = await Promise.race([
    lock(id, asking.signal).then(() => false),
    takenElsewhere(id, asking.signal).then(() => true),
    wait(HANDOVER).then(() => false),
  ]);
  asking.abort();
  if (isTaken) {
    return null;
  }
  claim(id);
  return id;
}
