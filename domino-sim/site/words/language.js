import { preference } from "../game/address.js";
import { english } from "./english.js";
import { portuguese } from "./portuguese.js";
import { spanish } from "./spanish.js";

/** By their value in the address. */
export const LANGUAGES = new Map([
  ["en", english],
  ["es", spanish],
  ["pt", portuguese],
]);

/** The words of the language that was asked for, or else of the browser's first that the page has. */
export const text = () =>
  [preference("lang"), ...navigator.languages]
    .map((tag) => LANGUAGES.get(tag.toLowerCase().split(/\b/)[0] ?? ""))
    .find(Boolean) ?? english;

/** @type {(items: string[]) => string} */
export const listOf = (items) => new Intl.ListFormat(text().code).format(items);

/** Fills in the fixed words of index.html. */
export function showLabels() {
  /** @type {Record<string, string>} */
  const labels = text().labels;
  document.documentElement.lang = text().code;
  document.title = text().labels.title;
  for (const element of document.querySelectorAll("[data-label]")) {
    element.textContent = labels[element.getAttribute("data-label") ?? ""] ?? "";
  }
  for (const element of document.querySelectorAll("[data-aria-label]")) {
    element.ariaLabel = labels[element.getAttribute("data-aria-label") ?? ""] ?? "";
  }
}
