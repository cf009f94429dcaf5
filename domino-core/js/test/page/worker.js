import { load } from "domino-core";

addEventListener("message", ({ data: view }) => {
  load()
    .then((domino) => postMessage(domino.choose("learned", view, 1n)))
    .catch(reportError);
});
