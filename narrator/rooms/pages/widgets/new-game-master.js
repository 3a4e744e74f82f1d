// The panel in which the players choose a new Game Master while the current one is away.

import { h } from "../core/dom.js";
import { phrase, text } from "../core/words.js";
import { act } from "../transport/actions.js";
import { button, note, panel } from "./elements.js";
import { askFirst } from "./overlays.js";
import { name, names } from "./player-names.js";

/** @import { SeatedView } from "../core/types.js" */

/**
 * Draw the panel, or nothing if the Game Master is here.
 * @param {SeatedView} view
 */
export function succession({ master, you, away, seats, nominations, majority }) {
  if (you === master || !away.includes(master)) return null;
  const votes = Object.entries(nominations);
  const candidates = seats.filter((seat) => seat.phone && seat.name !== master && !away.includes(seat.name));
  const buttons = candidates.map(({ name: player }) => {
    const nominate = () => act("nominate", { name: player });
    return button(name(player), () => askFirst(text("page.seats.confirm-hand-over", { name: player }), nominate), {
      "aria-pressed": String(votes.some(([voter, nominee]) => voter === you && nominee === player)),
    });
  });
  const tally = candidates.map(({ name: player }) => {
    const voters = votes.filter(([, nominee]) => nominee === player).map(([voter]) => voter);
    return voters.length > 0 && note(phrase("page.succession.votes", { name: name(player), names: names(voters) }));
  });
  return panel(
    text("page.succession.title"),
    h("p", null, phrase("page.succession.how", { name: name(master), count: majority })),
    h("div", { class: "choices many" }, buttons),
    tally,
  );
}
