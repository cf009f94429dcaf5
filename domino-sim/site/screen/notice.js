// What went wrong. A notice is kept unworded, so that it follows a change of language.

/** @import { Choices, Setup } from "../game/api.js" */
/** @import { Words } from "../words/english.js" */
import { fetchChoices, Refusal } from "../game/api.js";
import { byId, make } from "./dom.js";
import { text } from "../words/language.js";
import { closest } from "../game/spelling.js";

/** @typedef {{say: (words: Words) => string, detail?: string}} Notice the detail is in English */

/** @type {Notice | null} */
let current = null;

/**
 * @param {"rules" | "opponent"} setting
 * @param {string} spec
 * @param {Choices | null} choices
 * @param {string} detail
 * @returns {Notice}
 */
function badSpec(setting, spec, choices, detail) {
  const name = (spec.split(":")[0] ?? "").trim();
  const known = (setting === "rules" ? choices?.rules : choices?.opponents) ?? [name.toLowerCase()];
  if (known.includes(name.toLowerCase())) {
    return { say: (words) => words.badOptions[setting](words.quoted(spec)), detail };
  }
  const meant = closest(name, known);
  return {
    say: (words) =>
      words.unknown[setting](words.quoted(name) + (meant ? ` (${words.didYouMean(meant)})` : "")),
  };
}

/**
 * @param {unknown} failure
 * @param {Setup} [setup] what was asked for, if it was a new game
 * @returns {Promise<Notice>}
 */
export async function explain(failure, setup) {
  if (!(failure instanceof Refusal)) {
    return { say: (words) => words.unreachable };
  }
  const { setting, status, message } = failure;
  if (!setting || !setup) {
    return { say: (words) => words.refused(status), detail: message };
  }
  return setting === "seed"
    ? { say: (words) => words.badSeed(words.quoted(setup.seed)) }
    : badSpec(setting, setup[setting], await fetchChoices().catch(() => null), message);
}

/**
 * The library's own reason is in English, so in another language it is folded away.
 * @type {(notice: Notice) => (HTMLElement | string)[]}
 */
export function worded({ say, detail }) {
  const words = text();
  if (!detail) {
    return [say(words)];
  }
  const reason = make("p", { lang: "en" }, detail);
  const summary = make("summary", {}, words.labels.detail);
  return [say(words), words.code === "en" ? reason : make("details", {}, summary, reason)];
}

export function showNotice() {
  byId("notice").hidden = !current;
  byId("notice-text").replaceChildren(...(current ? worded(current) : []));
}

/** @type {(notice: Notice | null, canRetry?: boolean) => void} */
export function notify(notice, canRetry = false) {
  current = notice;
  byId("retry").hidden = !canRetry;
  byId("dismiss").hidden = canRetry;
  showNotice();
}
