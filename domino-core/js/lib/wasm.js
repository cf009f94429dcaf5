// Finds, compiles and starts the WebAssembly.

/** @import { Source } from "./api.js" */
import { error } from "./errors.js";

/** A module with the two newest features that ours has: `(type (struct)) (func (try_table))`. */
const PROBE = Uint8Array.from(atob("AGFzbQEAAAABBgJfAGAAAAMCAQEKCAEGAB9AAAsL"), (c) =>
  c.charCodeAt(0),
);

/**
 * One of Node's own modules, or undefined elsewhere. An import would trouble bundlers.
 *
 * @param {string} name
 */
function nodeModule(name) {
  return Reflect.get(globalThis, "process")?.getBuiltinModule?.(name);
}

function isSupported() {
  if (!globalThis.WebAssembly) return false;
  // Earlier releases of Node 22 and 24 have `try_table`, but leave it switched off.
  if (!WebAssembly.validate(PROBE))
    nodeModule("v8")?.setFlagsFromString("--experimental-wasm-exnref");
  return WebAssembly.validate(PROBE);
}

/**
 * @param {Source | undefined} source
 * @param {WebAssembly.ModuleImports} domino the functions that Bridge.java imports
 * @returns {Promise<WebAssembly.Exports>}
 */
export async function start(source, domino) {
  if (!isSupported()) {
    throw error(
      "unsupported-runtime",
      "domino-core needs WebAssembly with garbage collection (WasmGC) and exception handling, " +
        "as in Node 22, Chrome 137, Firefox 131 and Safari 18.4",
    );
  }
  try {
    // Bundlers know this form of an address, and copy the file.
    const module = await compile(source ?? new URL("../dist/domino.wasm", import.meta.url));
    return await instantiate(module, domino);
  } catch (cause) {
    throw error("load-failed", `domino-core could not load its WebAssembly: ${cause}`, { cause });
  }
}

/** @param {Source} source */
async function compile(source) {
  if (source instanceof WebAssembly.Module) return source;
  const isAddress = typeof source === "string" || source instanceof URL;
  return WebAssembly.compile(isAddress ? await read(source) : source);
}

/**
 * @param {string | URL} address
 * @returns {Promise<BufferSource>}
 */
async function read(address) {
  // Node cannot fetch a file.
  const files = nodeModule("fs/promises");
  if (files && String(address).startsWith("file:")) return files.readFile(new URL(address));
  const response = await fetch(address);
  if (!response.ok) throw new Error(`status ${response.status} from ${address}`);
  return response.arrayBuffer();
}

/**
 * Gives the module all that it imports. TeaVM's own runtime would call `new Function`, which a
 * content security policy forbids, and import Node's modules, which bundlers refuse.
 *
 * @param {WebAssembly.Module} module
 * @param {WebAssembly.ModuleImports} domino
 */
async function instantiate(module, domino) {
  const [section] = WebAssembly.Module.customSections(module, "teavm.memoryRequirements");
  const { min: pages, dataSize } = JSON.parse(new TextDecoder().decode(section));
  const nothing = () => "";
  let isStarted = false;
  // TeaVM sets up Java's access to JavaScript's objects at the start. Nothing may use it later.
  const refuseLater = () => {
    if (isStarted) throw error("internal", "the core needs TeaVM's runtime");
    return nothing();
  };
  const { exports } = await WebAssembly.instantiate(module, {
    domino,
    crypto: { secureBits: () => crypto.getRandomValues(new BigInt64Array(1))[0] },
    env: { memory: new WebAssembly.Memory({ initial: pages, maximum: pages }) },
    teavmMemory: {
      heapOffset: Math.ceil(dataSize / 256) * 256,
      maxSize: pages * 65536,
      notifyHeapResized: nothing,
    },
    teavmMath: everyName((name) => Reflect.get(Math, name)),
    teavmDate: { currentTimeMillis: Date.now },
    // Strings, stack traces and this one call serve only to dress Java's exceptions as errors.
    teavmJso: everyName((name) => (name === "callFunction1" ? nothing : refuseLater)),
    teavm: { takeStackTrace: nothing, decorateException: nothing },
    "wasm:js-string": everyName(() => nothing),
  });
  isStarted = true;
  return exports;
}

/**
 * @param {(name: string | symbol) => WebAssembly.ImportValue} find
 * @returns {WebAssembly.ModuleImports}
 */
function everyName(find) {
  return new Proxy({}, { get: (_, name) => find(name) });
}
