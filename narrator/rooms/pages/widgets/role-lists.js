// Lists of roles with their icons: the cards in the deck, and who had which at the end of a game.

import { h } from "../core/dom.js";
import { roleIcon, roleInfo, roleName } from "../core/roles.js";
import { text } from "../core/words.js";
import { caption } from "./elements.js";
import { name, seatOf } from "./player-names.js";

/** @import { CastMember, Child, MatchView, Room } from "../core/types.js" */

/**
 * Return a role's name, with the number of its cards in the deck if there are several.
 * @param {Room} view
 * @param {string} role
 */
export function roleWithCount(view, role) {
  const count = view.deck[role] ?? 0;
  return count > 1 ? text("page.deck.several", { role: roleName(view, role), count }) : roleName(view, role);
}

/** @param {Room} view */
export function deck(view) {
  const cards = Object.keys(view.deck).map((role) => {
    const title = roleWithCount(view, role);
    return h("li", null, roleIcon(view, role), caption(title, roleInfo(view, role)?.summary));
  });
  return h("ul", { class: "list" }, cards);
}

/**
 * @template {CastMember} Player
 * @param {MatchView} view
 * @param {Player[]} players
 * @param {(player: Player) => Child} describe
 */
export function cast(view, players, describe) {
  const rows = players.map((player) =>
    h(
      "li",
      null,
      h("span", { class: "seat" }, seatOf(view, player.name)),
      player.role && roleIcon(view, player.role),
      caption(name(player.name), describe(player)),
      h("span", { class: player.won ? "badge won" : "badge" }, text(player.won ? "page.end.won" : "page.end.lost")),
    ),
  );
  return h("ul", { class: "list cast", key: "cast" }, rows);
}
