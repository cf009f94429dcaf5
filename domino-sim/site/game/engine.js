// The package domino-core, which knows all the rules. The build copies it beside the page.

/** @import { Domino } from "domino-core" */
import { load } from "../domino-core/lib/index.js";

/**
 * It is there once `loading` has resolved.
 * @type {Domino}
 */
export let domino;

/**
 * The worker gets the same bytes, so that they are downloaded once.
 * @type {ArrayBuffer}
 */
export let wasm;

async function download() {
  const response = await fetch(new URL("../domino-core/dist/domino.wasm", import.meta.url));
  if (!response.ok) {
    throw new Error(`status ${response.status} from ${response.url}`);
  }
  wasm = await response.arrayBuffer();
  domino = await load(wasm);
}

export const loading = download();

/** @type {(failure: unknown) => boolean} */
export const isTooOld = (failure) =>
  failure instanceof Error && "reason" in failure && failure.reason === "unsupported-runtime";
