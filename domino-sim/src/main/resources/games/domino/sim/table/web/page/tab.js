// What belongs to one tab: its settings are in the address, and its game in the history entry.
// Both outlive a reload.

/** How long a reloaded page waits for the page before it to let go of the game. */
const HANDOVER_MS = 1000;

/** @type {{id: string, release: () => void} | null} */
let held = null;

/** @type {(name: string) => string | null} */
export const setting = (name) => new URLSearchParams(location.search).get(name) || null;

/**
 * An empty value removes a setting.
 * @type {(settings: Record<string, string>) => void}
 */
export function saveSettings(settings) {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(settings)) {
    if (value) {
      address.searchParams.set(name, value);
    } else {
      address.searchParams.delete(name);
    }
  }
  history.replaceState(history.state, "", address);
}

/**
 * Makes a game this tab's own, unless another tab has it. A duplicated tab inherits the history
 * entry, and only the lock tells it from a reloaded one.
 * @type {(id: string) => Promise<boolean>}
 */
export function claim(id) {
  history.replaceState({ id }, "");
  if (held?.id === id) {
    return Promise.resolve(true);
  }
  held?.release();
  held = null;
  return new Promise((answer) => {
    /** @type {() => Promise<void>} */
    const hold = () =>
      new Promise((release) => {
        held = { id, release };
        answer(true);
      });
    navigator.locks
      .request(id, { signal: AbortSignal.timeout(HANDOVER_MS) }, hold)
      .catch(() => answer(false));
  });
}

/** @type {() => Promise<string | null>} */
export async function ownGame() {
  const id = history.state?.id;
  return typeof id === "string" && (await claim(id)) ? id : null;
}

/** @type {() => void} */
export const forgetGame = () => history.replaceState(null, "");

export const PACES = { slow: 1600, normal: 900, fast: 400 };

/** How long the computer takes over a move, in milliseconds. */
export const pace = () => Number(setting("pace")?.match(/^\d{1,5}$/)?.[0] ?? PACES.normal);
