// Pieces that several screens share.

import { h } from "../core/dom.js";
import { roleIcon, roleInfo, roleName } from "../core/roles.js";
import { withSeats } from "../core/seat-numbers.js";
import { joined, phrase, shownName, text } from "../core/words.js";
import { line } from "../transport/narration-clock.js";

/** @import { AttributesOf, CastMember, Child, Choice, MatchView, Narration, Room, TextKey, Tree } from "../core/types.js" */

/**
 * In a sentence from the server, a name in a right-to-left script must not pull its neighbours along with it.
 * @param {string} sentence
 */
export const prose = (sentence) => sentence.replace(/[\u0590-\u08ff]+( [\u0590-\u08ff]+)*/g, "\u2068$&\u2069");

/**
 * The narrator may speak of players by seat number, so the number goes with the name.
 * @param {MatchView} view
 * @param {string} player
 */
export const seatOf = (view, player) => view.players.findIndex(({ name }) => name === player) + 1;

/** @type {(view: MatchView, player: string) => Tree} */
export const seatNumber = (view, player) =>
  h("small", { class: "number", "aria-hidden": "true" }, seatOf(view, player));

/**
 * A name or a sentence, with each player's seat beside their name if the voice knows them only by that.
 * @param {MatchView} view
 * @param {string} sentence
 */
export function announced({ byNumber, players }, sentence) {
  const seated = players.map((player) => player.name);
  return byNumber ? withSeats(sentence, seated) : sentence;
}

/** @type {(label: Child, onclick: () => unknown, attributes?: AttributesOf<"button">) => Tree} */
export const button = (label, onclick, attributes) => h("button", { type: "button", onclick, ...attributes }, label);

/** @type {typeof button} */
export const primary = (label, onclick, attributes) => button(label, onclick, { class: "primary", ...attributes });

/** @param {string} player */
export const name = (player) => h("bdi", null, shownName(player));

/** @param {Child[]} items */
export const listed = (items) => items.map((item, index) => [index > 0 && `${text("page.list.separator")} `, item]);

/** @param {string[]} players */
export const names = (players) => joined(players, name);

/** @param {Child[]} children */
export const note = (...children) => h("p", { class: "note" }, children);

/** @type {(title: string, ...children: Child[]) => Tree} */
export const panel = (title, ...children) =>
  h("section", { class: "panel", key: title }, h("h2", null, title), children);

/** @type {(title: string, ...children: Child[]) => Tree} */
export const folded = (title, ...children) => h("details", { key: title }, h("summary", null, title), children);

/** @param {string[]} sentences */
export function story(sentences) {
  const items = sentences.map((sentence) => h("li", null, prose(sentence)));
  return h("ol", { class: "story" }, items);
}

/** @param {Narration} narration */
export const spoken = (narration) => h("p", { class: "spoken", key: "spoken" }, line(narration));

/** @param {number} seconds */
export function timer(seconds) {
  const left = Math.max(0, Math.ceil(seconds));
  const clock = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  return h("p", { class: `timer ${left <= 10 ? "late" : ""}`, role: "timer", key: "timer" }, clock);
}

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

/**
 * @param {string} label
 * @param {string} value
 * @param {Choice[]} choices
 * @param {(value: string) => unknown} choose
 */
export function select(label, value, choices, choose) {
  const items = choices.map(([value, label]) => h("option", { value }, label));
  const menu = h(
    "select",
    { value, "aria-label": label, onchange: (event) => choose(event.currentTarget.value) },
    items,
  );
  const isWide = choices.some(([, option]) => option.length > 17); // for the space beside its label
  return h("label", { class: isWide ? "setting wide" : "setting", key: label }, label, menu);
}

/** @type {(title: Child, detail: Child) => Tree} */
export const caption = (title, detail) => h("div", null, h("b", null, title), h("small", null, detail));

/** @param {Room} view */
export function deck(view) {
  const cards = Object.entries(view.deck).map(([role, count]) => {
    const title = count > 1 ? text("page.deck.several", { role: roleName(view, role), count }) : roleName(view, role);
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
