/**
 * The page's one element for a selector.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(selector, type) {
  const found = document.querySelector(selector);
  if (!(found instanceof type)) {
    throw new Error(`the page has no ${type.name} at ${selector}`);
  }
  return found;
}

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => find(`#${id}`, HTMLElement);

/** @type {(id: string) => HTMLButtonElement} */
export const button = (id) => find(`#${id}`, HTMLButtonElement);

/**
 * A new element. Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

/**
 * Leaves unchanged text alone, so that a screen reader does not announce it again.
 * @type {(id: string, text: string) => void}
 */
export function write(id, text) {
  if (byId(id).textContent !== text) {
    byId(id).textContent = text;
  }
}

/**
 * As `write`, for elements.
 * @type {(id: string, children: HTMLElement[]) => void}
 */
export function fill(id, children) {
  if (byId(id).innerHTML !== children.map((child) => child.outerHTML).join("")) {
    byId(id).replaceChildren(...children);
  }
}

/** @type {(element: HTMLElement, variables: Record<string, string | number>) => void} */
export function setVariables(element, variables) {
  for (const [name, value] of Object.entries(variables)) {
    element.style.setProperty(`--${name}`, String(value));
  }
}

/** @type {(id: string) => HTMLDialogElement} */
export const dialog = (id) => find(`#${id}-dialog`, HTMLDialogElement);

/** @type {(milliseconds: number) => Promise<void>} */
export const wait = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
