// Players' names and seat numbers, as they appear in sentences and on buttons.

import { h } from "../core/dom.js";
import { withSeats } from "../core/seat-numbers.js";
import { joined, phrase, shownName } from "../core/words.js";

/** @import { MatchView, TextKey, Tree } from "../core/types.js" */

/**
 * Return a player's seat number, or 0 if they are not playing. The narrator may call players by this number.
 * @param {MatchView} view
 * @param {string} player
 */
export const seatOf = (view, player) => view.players.findIndex(({ name }) => name === player) + 1;

/** @type {(view: MatchView, player: string) => Tree} */
export const seatNumber = (view, player) =>
  h("small", { class: "number", "aria-hidden": "true" }, seatOf(view, player));

/**
 * Add seat numbers to the names in a sentence, if the voice calls players by number rather than by name.
 * @param {MatchView} view
 * @param {string} sentence
 */
export function announced({ byNumber, players }, sentence) {
  const seated = players.map((player) => player.name);
  return byNumber ? withSeats(sentence, seated) : sentence;
}

/** @param {string} player */
export const name = (player) => h("bdi", null, shownName(player));

/** @param {string[]} players */
export const names = (players) => joined(players, name);

/**
 * @param {MatchView} view
 * @param {TextKey} [key]
 */
export function waitingFor({ waiting, away }, key = "page.game.waiting") {
  const marked = joined(waiting, (player) =>
    away.includes(player) ? phrase("page.game.away-player", { name: name(player) }) : name(player),
  );
  const who = waiting.length > 0 && phrase(key, { names: marked, count: waiting.length });
  return h("p", { class: "note waiting", key: "waiting", "aria-live": "polite" }, who);
}
