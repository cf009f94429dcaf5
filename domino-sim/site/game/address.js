// The settings, which live in the address so that a link repeats them.

/** @import { Setup } from "./choices.js" */
/** @import { Notice } from "../screen/notice.js" */
import { closest } from "./spelling.js";
import { recall, remember } from "./storage.js";

export const PACES = { slow: 1600, normal: 900, fast: 400 };

/**
 * What each setting may be. The rules, the opponent and the seed are judged in choices.js.
 * @type {Map<string, RegExp>}
 */
const SETTINGS = new Map([
  ["rules", /^/],
  ["opponent", /^/],
  ["seed", /^/],
  ["lang", /^(en|es|pt)\b/i],
  ["pace", /^\d{1,5}$/],
]);

/** Words that may be taken for a setting, though they are spelled like none. */
const SYNONYMS = new Map([
  ["game", "rules"],
  ["level", "opponent"],
  ["language", "lang"],
  ["speed", "pace"],
]);

/** @type {(name: string, value: string | null) => string} */
const ifValid = (name, value) => (value && SETTINGS.get(name)?.test(value) ? value : "");

/** @type {(name: string) => string} */
const setting = (name) => ifValid(name, new URLSearchParams(location.search).get(name));

/** @type {(name: "lang" | "pace") => string} */
export const preference = (name) => setting(name) || ifValid(name, recall(name));

/** A link's language and pace are kept for later visits, but never in place of earlier ones. */
export function rememberPreferences() {
  for (const name of ["lang", "pace"].filter((each) => setting(each) && !recall(each))) {
    remember(name, setting(name));
  }
}

/** @type {() => Setup} */
export const setupInAddress = () => ({
  rules: setting("rules"),
  opponent: setting("opponent"),
  seed: setting("seed"),
});

/** How long the computer takes over a move, in milliseconds. */
export const pace = () => Number(preference("pace") || PACES.normal);

/** @type {(query: URLSearchParams) => void} */
function replaceQuery(query) {
  // These are safe in a query, and a spec is far easier to read with them.
  const readable = `${query}`.replace(/%3A|%3D|%2C/g, decodeURIComponent);
  history.replaceState(null, "", `?${readable}`);
}

/** @type {(name: "lang" | "pace", value: string) => void} */
export function savePreference(name, value) {
  remember(name, value);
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
 * Names what was meant as a setting and has no effect. Any other parameter is somebody else's:
 * sites add their own to the links that people share.
 * @param {string[]} ruleOptions which belong inside `rules`
 * @returns {Notice[]}
 */
export function misreadSettings(ruleOptions) {
  const misread = [...new URLSearchParams(location.search)].flatMap(([name, value]) => {
    const typed = value ? `${name}=${value}` : name;
    if (SETTINGS.has(name)) {
      return value === "" || value === setting(name) ? [] : { typed, meant: "" };
    }
    const meant = ruleOptions.includes(name)
      ? `rules=…:${typed}`
      : (SYNONYMS.get(name) ?? closest(name, [...SETTINGS.keys()]));
    return meant ? { typed, meant } : [];
  });
  /** @type {Notice["say"]} */
  const say = (words) => {
    const parts = misread.map(
      ({ typed, meant }) => words.quoted(typed) + (meant && ` (${words.didYouMean(meant)})`),
    );
    return words.notUnderstood(parts.join(", "));
  };
  return misread.length > 0 ? [{ say }] : [];
}
