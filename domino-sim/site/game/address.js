// The settings, which live in the address so that a link or a reload repeats them.

/** @import { Setup } from "./api.js" */
/** @import { Notice } from "../screen/notice.js" */
import { closest } from "./spelling.js";

export const PACES = { slow: 1600, normal: 900, fast: 400 };

/**
 * What each setting may be. The server judges the rules, the opponent and the seed.
 * @type {Map<string, RegExp>}
 */
const SETTINGS = new Map([
  ["rules", /^/],
  ["opponent", /^/],
  ["seed", /^/],
  ["lang", /^(en|es|pt)\b/i],
  ["pace", /^\d{1,5}$/],
]);

/** @type {(name: string) => string} */
export function setting(name) {
  const value = new URLSearchParams(location.search).get(name) ?? "";
  return SETTINGS.get(name)?.test(value) ? value : "";
}

/** @type {() => Setup} */
export const setupInAddress = () => ({
  rules: setting("rules"),
  opponent: setting("opponent"),
  seed: setting("seed"),
});

/** How long the computer takes over a move, in milliseconds. */
export const pace = () => Number(setting("pace") || PACES.normal);

/** @type {(query: URLSearchParams) => void} */
function replaceQuery(query) {
  // These are safe in a query, and a spec is far easier to read with them.
  const readable = `${query}`.replace(/%3A|%3D|%2C/g, decodeURIComponent);
  history.replaceState(history.state, "", `?${readable}`);
}

/** @type {(name: string, value: string) => void} */
export function saveSetting(name, value) {
  const query = new URLSearchParams(location.search);
  query.set(name, value);
  replaceQuery(query);
}

/**
 * Writes the address afresh, without anything that was not understood.
 * @type {(setup: Setup) => void}
 */
export function saveSetup(setup) {
  const all = Object.entries({ ...setup, lang: setting("lang"), pace: setting("pace") });
  replaceQuery(new URLSearchParams(all.filter(([, value]) => value)));
}

/**
 * Names whatever the address holds that has no effect.
 * @type {() => Notice | null}
 */
export function misreadSettings() {
  const misread = [...new URLSearchParams(location.search)].filter(
    ([name, value]) => !SETTINGS.has(name) || (value !== "" && value !== setting(name)),
  );
  if (misread.length === 0) {
    return null;
  }
  return {
    say: (words) => {
      const parts = misread.map(([name, value]) => {
        const meant = SETTINGS.has(name) ? undefined : closest(name, [...SETTINGS.keys()]);
        const part = words.quoted(value ? `${name}=${value}` : name);
        return meant ? `${part} (${words.didYouMean(meant)})` : part;
      });
      return words.notUnderstood(parts.join(", "));
    },
  };
}
