// Passes values to and from Bridge.java. Each side pushes them onto the other's stack piece by
// piece: a text after its characters, and a list or a map after its items.

/** @import { ErrorReason, Source } from "./api.js" */
import { error } from "./errors.js";
import { start } from "./wasm.js";

/**
 * @typedef {object} Stack
 * @property {() => void} nothing
 * @property {(bit: number) => void} truth
 * @property {(number: number) => void} number
 * @property {(number: bigint) => void} bigint
 * @property {(code: number) => void} character
 * @property {() => void} text
 * @property {(reference: object) => void} match
 * @property {(size: number) => void} list
 * @property {(size: number) => void} map
 */

/** @typedef {<T>(name: string, ...values: unknown[]) => T} Call */

/** Far deeper than a view. It ends a value that contains itself. */
const DEEPEST = 32;

/** Longer than any list in a view. It ends a sparse array with a huge length. */
const LONGEST = 100_000;

/**
 * Starts the core, and gives the function that calls it.
 *
 * @param {Source | undefined} source
 * @param {(call: Call) => object} newMatch makes the object that stands for a match in the core
 * @returns {Promise<Call>}
 */
export async function connect(source, newMatch) {
  /** @type {WeakMap<object, object>} */
  const references = new WeakMap();
  /** @type {unknown[]} */
  const answers = [];
  const exports = await start(
    source,
    receiver(answers, (reference) => {
      const match = newMatch(call);
      references.set(match, reference);
      return match;
    }),
  );
  const core = /** @type {Stack & { call: () => number }} */ (exports);

  /**
   * @param {unknown} value
   * @param {number} depth
   */
  function send(value, depth) {
    if (typeof value === "string") {
      for (let n = 0; n < value.length; n++) core.character(value.charCodeAt(n));
      core.text();
    } else if (typeof value === "number") {
      core.number(value);
    } else if (typeof value === "boolean") {
      core.truth(Number(value));
    } else if (typeof value === "bigint") {
      if (value < -(2n ** 63n) || value >= 2n ** 64n) {
        throw error("bad-argument", `${value}n does not fit in 64 bits`);
      }
      core.bigint(value);
    } else if (value === undefined || value === null) {
      core.nothing();
    } else if (typeof value === "object") {
      sendObject(value, depth + 1);
    } else {
      throw error("bad-argument", `an argument is, or holds, a ${typeof value}`);
    }
  }

  /**
   * @param {object} value
   * @param {number} depth
   */
  function sendObject(value, depth) {
    const reference = references.get(value);
    if (reference) {
      core.match(reference);
    } else if (depth > DEEPEST || (Array.isArray(value) && value.length > LONGEST)) {
      throw error("bad-argument", "an argument is too large, or contains itself");
    } else if (Array.isArray(value)) {
      for (const item of value) send(item, depth);
      core.list(value.length);
    } else {
      const entries = Object.entries(value);
      for (const keyOrValue of entries.flat()) send(keyOrValue, depth);
      core.map(entries.length);
    }
  }

  /**
   * @template T
   * @param {string} name
   * @param {...unknown} values
   * @returns {T}
   */
  function call(name, ...values) {
    send([name, ...values], 0);
    if (run()) return /** @type {T} */ (answers.pop());
    const refusal = /** @type {{ reason: ErrorReason, message: string }} */ (answers.pop());
    throw error(refusal.reason, refusal.message);
  }

  function run() {
    try {
      return core.call();
    } catch (cause) {
      // Where the JVM would throw for a null or a bad index, WebAssembly traps.
      throw error("internal", `domino-core failed: ${cause}`, { cause });
    }
  }

  return call;
}

/**
 * @param {unknown[]} stack
 * @param {(reference: object) => object} wrap
 * @returns {Stack}
 */
function receiver(stack, wrap) {
  /** @param {number} count */
  const pop = (count) => stack.splice(stack.length - count);
  let characters = "";
  return {
    nothing: () => stack.push(undefined),
    truth: (bit) => stack.push(bit !== 0),
    number: (number) => stack.push(number),
    bigint: (number) => stack.push(number),
    character(code) {
      characters += String.fromCharCode(code);
    },
    text() {
      stack.push(characters);
      characters = "";
    },
    match: (reference) => stack.push(wrap(reference)),
    list: (size) => stack.push(pop(size)),
    map(size) {
      const keysAndValues = pop(2 * size);
      /** @type {Record<string, unknown>} */
      const map = {};
      for (let n = 0; n < 2 * size; n += 2) {
        const value = keysAndValues[n + 1];
        if (value !== undefined) map[String(keysAndValues[n])] = value;
      }
      stack.push(map);
    },
  };
}
