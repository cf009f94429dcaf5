import { load, type Match, type Move, type PlayerView } from "domino-core";

const domino = await load();
const match: Match = domino.Match.start("draw", 1n, { opener: 1 });
const view: PlayerView = match.view(1);
const move: Move = domino.choose("expert", view, 1);
domino.geometry(match.play(1, move).spectatorView(), 360, 480, 12);

// @ts-expect-error A spectator has no move to choose.
domino.choose("expert", match.spectatorView());
// @ts-expect-error A seed is no string.
domino.Match.start("draw", "1");
// @ts-expect-error A view is not to be changed.
view.hand.pop();
