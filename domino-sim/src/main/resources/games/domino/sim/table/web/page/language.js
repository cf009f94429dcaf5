import { english } from "./english.js";
import { portuguese } from "./portuguese.js";
import { saveSettings, setting } from "./tab.js";

/** The words of the language in the address, or else of the browser's first that the page has. */
export function text() {
  const wanted = [setting("lang") ?? "", ...navigator.languages].find((tag) =>
    /^(en|pt)\b/i.test(tag),
  );
  return wanted?.toLowerCase().startsWith("pt") ? portuguese : english;
}

export function switchLanguage() {
  saveSettings({ lang: text() === english ? "pt" : "en" });
}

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
