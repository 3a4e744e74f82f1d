// The panel in which the players choose a new Game Master while the current one is away.

import { h } from "../core/dom.js";
import { phrase, text } from "../core/words.js";
import { act } from "../transport/actions.js";
import { ballot, present } from "./ballot.js";
import { panel } from "./elements.js";
import { hostCode } from "./host-code.js";
import { missingModerator } from "./new-moderator.js";
import { askFirst } from "./overlays.js";
import { name } from "./player-names.js";

/** @import { SeatedView } from "../core/types.js" */

/** @param {string} name */
const nominate = (name) => askFirst(text("page.seats.confirm-hand-over", { name }), () => act("nominate", { name }));

/**
 * Draw the panel, or nothing if the Game Master is here. A missing moderator comes first.
 * @param {SeatedView} view
 */
export function succession(view) {
  const { master, you, away, nominations, majority, screenVote } = view;
  if (screenVote) return missingModerator(view, screenVote);
  if (you === master || !away.includes(master)) return null;
  const how = view.hostCode ? "page.succession.how-with-code" : "page.succession.how";
  return panel(
    text("page.succession.title"),
    h("p", null, phrase(how, { name: name(master), count: majority })),
    present(view).length >= majority && ballot(view, nominations, nominate),
    hostCode(view),
  );
}
