// Asks the worker, which does all the thinking, so that the page never freezes.

/** @import { Questions } from "./worker.js" */
import { wasm } from "./engine.js";

/** @type {{worker: Worker, failed: Promise<never>} | null} */
let running = null;

/** Starts the worker, unless it runs. One that has failed is replaced. */
export function wakeComputer() {
  if (!running) {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    /** @type {Promise<never>} */
    const failed = new Promise((_, fail) => {
      worker.onerror = ({ message }) => fail(new Error(message ?? "the worker did not load"));
    });
    failed.catch(() => {
      worker.terminate();
      running = null;
    });
    worker.postMessage({ wasm });
    running = { worker, failed };
  }
  return running;
}

/**
 * @template {keyof Questions} Name
 * @param {Name} name
 * @param {Parameters<Questions[Name]>} details
 * @returns {Promise<ReturnType<Questions[Name]>>}
 */
export function ask(name, ...details) {
  const { worker, failed } = wakeComputer();
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ name, details }, [port2]);
  const answer = new Promise((answered) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      answered(data);
    };
  });
  return Promise.race([answer, failed]);
}
