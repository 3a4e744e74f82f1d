// Choosing the cards in the lobby: tiles for a game that comes in boxes, and steppers for one that does not.

import { act } from "./actions.js";
import { h } from "./dom.js";
import { lookUp } from "./lookup.js";
import { button } from "./parts.js";
import { allRoles, roleIcon } from "./roles.js";
import { catalogue } from "./state.js";
import { text } from "./words.js";

/** @import { LobbyView, Role, Tree } from "./types.js" */

/**
 * @param {LobbyView} view
 * @param {[string, Role]} entry
 */
function stepper(view, [role, { name, pairs }]) {
  const count = lookUp(view.deck, role) ?? 0;
  const stride = pairs && count % 2 === 0 ? 2 : 1;
  /** @type {(sign: string, label: string, change: number) => Tree} */
  const step = (sign, label, change) =>
    button(sign, () => act("count", { role, change }), {
      class: "tool",
      "data-taps": "many",
      "aria-label": label,
      disabled: count + change < 0,
    });
  return h(
    "li",
    { class: count ? "" : "absent" },
    roleIcon(view, role),
    h("div", null, h("b", null, name)),
    step("−", text("page.lobby.one-fewer", { role: name }), -stride),
    h("span", { class: "count" }, count),
    step("+", text("page.lobby.one-more", { role: name }), stride),
  );
}

/**
 * A tap adds a card, or completes a pair, until the box has no more; the next tap takes them all out.
 * @param {LobbyView} view
 * @param {[string, Role]} entry
 */
function tile(view, [role, { name, pairs, most = 1 }]) {
  const count = lookUp(view.deck, role) ?? 0;
  const change = count >= most ? -count : pairs && count % 2 === 0 ? 2 : 1;
  const label = [roleIcon(view, role), h("span", null, name), count > 0 && h("i", null, count)];
  return button(label, () => act("count", { role, change, from: count }), {
    class: "tile",
    "aria-pressed": String(count > 0),
    "aria-label": text("page.lobby.tile", { role: name, count }),
  });
}

/** @type {Set<string>} The boxes that have had a card in play. They open, and do not shut under a finger. */
const used = new Set();

/** @param {LobbyView} view */
export function picker(view) {
  const roles = Object.entries(allRoles(view));
  const boxes = catalogue().boxes[view.game];
  if (!boxes.length) {
    const steppers = roles.map((entry) => stepper(view, entry));
    return h("ul", { class: "list", key: "steppers" }, steppers);
  }
  return boxes.map(([box, title], index) => {
    const inBox = roles.filter(([, role]) => role.box === box);
    const tiles = inBox.map((entry) => tile(view, entry));
    const grid = h("div", { class: "tiles", key: box }, tiles);
    if (inBox.some(([role]) => lookUp(view.deck, role))) used.add(box);
    const fold = h("details", { key: box, open: used.has(box) }, h("summary", null, title), grid);
    return tiles.length > 0 && (index === 0 ? grid : fold);
  });
}
