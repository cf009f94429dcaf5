// What went wrong. A notice is kept unworded, so that it follows a change of language.

/** @import { Words } from "../words/english.js" */
import { text } from "../words/language.js";
import { byId, make } from "./dom.js";

/**
 * @typedef {object} Notice
 * @property {(words: Words) => string} say
 * @property {string} [detail] in English
 * @property {{label: "retry" | "goThere", run: () => void}} [remedy]
 */

/** @type {Notice[]} */
let notices = [];

/**
 * The library's own reason is in English, so in another language it is folded away.
 * @type {(notice: Notice) => HTMLElement}
 */
export function worded({ say, detail }) {
  const words = text();
  if (!detail) {
    return make("div", {}, say(words));
  }
  const reason = make("p", { lang: "en" }, detail);
  const folded = () => make("details", {}, make("summary", {}, words.labels.detail), reason);
  return make("div", {}, say(words), words.code === "en" ? reason : folded());
}

export function showNotices() {
  const remedy = notices.find((notice) => notice.remedy)?.remedy;
  byId("notice").hidden = notices.length === 0;
  byId("notice-text").replaceChildren(...notices.map(worded));
  byId("remedy").hidden = !remedy;
  byId("remedy").textContent = remedy ? text().labels[remedy.label] : "";
  byId("remedy").onclick = () => remedy?.run();
}

/** @type {(notice: Notice) => void} */
export function notify(notice) {
  notices = [...notices.filter(({ say }) => say(text()) !== notice.say(text())), notice];
  showNotices();
}

export function clearNotices() {
  notices = [];
  showNotices();
}
