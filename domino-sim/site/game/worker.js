// The thinking, off the page's thread. The computer and hints get one seat's view, and no more.

/** @import { Domino, PlayerView } from "domino-core" */
import { load } from "../domino-core/lib/index.js";

/** @typedef {ReturnType<typeof questionsFor>} Questions */

/** @param {Domino} domino */
const questionsFor = (domino) => ({
  choose: domino.choose,
  hint: domino.hint,

  /** @type {(save: string, seat: number, seed: bigint) => import("./types.js").Review} */
  review(save, seat, seed) {
    /** @type {(choice: {view: PlayerView}) => boolean} */
    const wasOffered = ({ view }) => domino.distinctMoves(view).length > 1;
    const choices = domino.review(domino.Match.parse(save), seat, seed).choices.filter(wasOffered);
    return {
      choices: choices.length,
      wellPlayed: choices.every(({ isGood }) => isGood),
      mistakes: choices.filter(({ isMistake }) => isMistake),
    };
  },
});

// The first message brings the WebAssembly. A failure reaches the page as the worker's error.
addEventListener("message", ({ data: { wasm, name, details }, ports: [port] }) => {
  load(wasm)
    .then((domino) => port?.postMessage(Reflect.get(questionsFor(domino), name)(...details)))
    .catch(reportError);
});
