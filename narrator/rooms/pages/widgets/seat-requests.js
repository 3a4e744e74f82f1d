// Requests from a new browser to take over a player's seat, as shown to the players who must agree.

import { h } from "../core/dom.js";
import { isMaster } from "../core/state.js";
import { phrase, text } from "../core/words.js";
import { act } from "../transport/actions.js";
import { button, primary } from "./elements.js";
import { askFirst } from "./overlays.js";
import { name } from "./player-names.js";

/** @import { Anyone, SeatedView, Visit } from "../core/types.js" */

/**
 * Return a sentence that says who must still agree to a request for a seat.
 * @param {Anyone} view
 * @param {Visit} visit
 */
export function missingAgreement({ master, seats, away }, { name: player, owed, agreed, leads }) {
  const others = seats.filter((seat) => seat.phone && ![player, ...agreed].includes(seat.name));
  if (leads && owed.others > others.filter((seat) => !away.includes(seat.name)).length)
    return text("page.door.needs-host-code");
  if (!leads && owed.others > others.filter((seat) => seat.name !== master).length)
    return text("page.door.after-the-game");
  if (!owed.master) return text("page.door.owed-others", { count: owed.others });
  return phrase(owed.others ? "page.door.owed-both" : "page.door.owed-master", { name: name(master) });
}

/**
 * @param {SeatedView} view
 * @param {Visit} visit
 */
function seatRequest(view, visit) {
  const { name: player, code, agreed } = visit;
  const counts = !agreed.includes(view.you) && (isMaster(view) || visit.owed.others > 0);
  const hasSecrets = view.phase !== "lobby" && !("end" in view) && [view.moderator, view.lender].includes(player);
  const question = hasSecrets ? "page.door.confirm-moderator" : "page.door.confirm-agree";
  const agree = () => askFirst(text(question, { name: player, code }), () => act("agree", { code }));
  const buttons = [
    isMaster(view) && button(text("page.door.turn-away"), () => act("turn-away", { code })),
    counts && primary(text("page.door.agree"), agree),
  ];
  return h(
    "div",
    { class: "notice request", key: code, role: "status" },
    h("p", null, phrase("page.door.request", { name: name(player), code }), " ", missingAgreement(view, visit)),
    h("div", { class: "row" }, buttons),
  );
}

/** @param {SeatedView} view */
export const seatRequests = (view) =>
  view.door.filter((visit) => visit.wish === "seat").map((visit) => seatRequest(view, visit));
