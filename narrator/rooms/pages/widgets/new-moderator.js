// Moving the moderator's screen, which shows every secret, to another phone.

import { h } from "../core/dom.js";
import { setState } from "../core/state.js";
import { phrase, text } from "../core/words.js";
import { act } from "../transport/actions.js";
import { ballot, present } from "./ballot.js";
import { button, folded, note, panel, primary } from "./elements.js";
import { hostCode } from "./host-code.js";
import { askFirst } from "./overlays.js";
import { name } from "./player-names.js";

/** @import { MatchView, ScreenVote, SeatedView } from "../core/types.js" */

let isHandedOver = false; // whether this phone, which belongs to a player, is in the moderator's hands

/** @param {string} name */
const moveTo = (name) => askFirst(text("page.new-moderator.confirm", { name }), () => act("move-screen", { name }));

/**
 * Say how the moderator can get their screen back. If their own phone is here, they need no other device.
 * @param {SeatedView} view
 * @param {number} count
 */
function waysBack(view, count) {
  const moderator = name(view.moderator);
  if (view.lender && present(view).includes(view.moderator)) {
    const key = view.hostCode ? "page.new-moderator.how-back-with-code" : "page.new-moderator.how-back";
    return phrase(key, { name: name(view.lender), moderator, count });
  }
  const key = view.hostCode ? "page.new-moderator.how-with-code" : "page.new-moderator.how";
  return phrase(key, { name: moderator, count });
}

/**
 * Draw the panel in which the players choose a phone for a moderator whose own is away.
 * @param {SeatedView} view
 * @param {ScreenVote} vote
 */
export function missingModerator(view, { votes, needed }) {
  return panel(
    text("page.new-moderator.title"),
    h("p", null, waysBack(view, needed)),
    present(view).length >= needed && ballot(view, votes, moveTo),
    hostCode(view),
  );
}

/**
 * Draw the menu with which a moderator moves to another phone, as when their own is about to die.
 * @param {SeatedView} view
 */
export function anotherPhone(view) {
  const others = present(view).filter((player) => player !== view.you);
  const buttons = others.map((player) => button(name(player), () => moveTo(player)));
  const menu = folded(text("page.new-moderator.move"), h("div", { class: "choices many" }, buttons));
  return "desk" in view && !("end" in view) && others.length > 0 && menu;
}

/**
 * Draw a cover over the moderator's screen when it comes to a player's phone, until they have handed that over.
 * @param {MatchView} view
 */
export function screenCover(view) {
  const isLent = "desk" in view && !("end" in view) && view.players.some((player) => player.name === view.you);
  isHandedOver &&= "desk" in view;
  if (!isLent || isHandedOver) return null;
  const uncover = () => {
    isHandedOver = true;
    setState({});
  };
  return [
    h("h1", { class: "long" }, text("page.new-moderator.cover")),
    note(text("page.new-moderator.hand-it-over")),
    primary(text("page.new-moderator.uncover"), () => askFirst(text("page.new-moderator.confirm-uncover"), uncover)),
  ];
}
