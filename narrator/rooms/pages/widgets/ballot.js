// The buttons with which the players vote for one of themselves to take over from someone who is away.

import { h } from "../core/dom.js";
import { phrase } from "../core/words.js";
import { button, note } from "./elements.js";
import { name, names } from "./player-names.js";

/** @import { SeatedView } from "../core/types.js" */

/**
 * Return the players who have a phone and are not away.
 * @param {SeatedView} view
 */
export const present = ({ seats, away }) =>
  seats.filter((seat) => seat.phone && !away.includes(seat.name)).map((seat) => seat.name);

/**
 * Draw a button for each player who is present, and the votes so far.
 * @param {SeatedView} view
 * @param {Record<string, string>} byVoter
 * @param {(player: string) => unknown} vote
 */
export function ballot(view, byVoter, vote) {
  const votes = Object.entries(byVoter);
  const buttons = present(view).map((player) =>
    button(name(player), () => vote(player), {
      "aria-pressed": String(votes.some(([voter, nominee]) => voter === view.you && nominee === player)),
    }),
  );
  const tally = present(view).map((player) => {
    const voters = votes.filter(([, nominee]) => nominee === player).map(([voter]) => voter);
    return voters.length > 0 && note(phrase("page.succession.votes", { name: name(player), names: names(voters) }));
  });
  return [h("div", { class: "choices many" }, buttons), tally];
}
