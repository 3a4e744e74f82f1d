// The panel with tonight's score, which is shown between games.

import { h } from "../core/dom.js";
import { text } from "../core/words.js";
import { panel } from "./elements.js";
import { name } from "./player-names.js";

/** @import { Room } from "../core/types.js" */

/** @param {Room} view */
export function score({ score = [] }) {
  const chips = score.map(({ name: player, wins, games }) =>
    h("li", null, name(player), h("b", null, text("page.score.wins", { wins, games }))),
  );
  return score.length > 0 && panel(text("page.score.title"), h("ul", { class: "chips score" }, chips));
}
