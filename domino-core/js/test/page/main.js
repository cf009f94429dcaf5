// Plays a round whose moves a worker chooses, and posts the save to the test's server.

import { load } from "domino-core";

async function play() {
  const domino = await load();
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  const choose = (view) =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = reject;
      worker.postMessage(view);
    });
  let match = domino.Match.start("draw", 77n);
  while (!match.isOver()) match = match.play(await choose(match.view()));
  const isRandom = !domino.Match.start("draw").equals(domino.Match.start("draw"));
  return { save: match.toString(), isRandom };
}

play()
  .catch((error) => ({ error: error.message }))
  .then((result) => fetch("/result", { method: "POST", body: JSON.stringify(result) }));
