// Pieces that several screens share.

import { h } from "./dom.js";
import { line, position } from "./narration.js";
import { roleIcon, roleInfo, roleName } from "./roles.js";
import { act, isMaster } from "./session.js";
import { phrase, text } from "./words.js";

/** @import { AttributesOf, CastMember, Child, Control, Match, MatchView, Narration } from "./types.js" */
/** @import { Room, TextKey, Tree, View } from "./types.js" */

/** @type {Record<Control, TextKey>} */
const CONTROLS = {
  repeat: "page.controls.repeat",
  next: "page.controls.next",
  shorter: "page.controls.shorter",
  longer: "page.controls.longer",
  vote: "page.controls.vote",
};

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

/** @type {(label: Child, onclick: () => unknown, attributes?: AttributesOf<"button">) => Tree} */
export const button = (label, onclick, attributes) => h("button", { type: "button", onclick, ...attributes }, label);

/** @type {typeof button} */
export const primary = (label, onclick, attributes) => button(label, onclick, { class: "primary", ...attributes });

/** @param {string} player */
export const name = (player) => h("bdi", null, player);

/** @param {Child[]} items */
const listed = (items) => items.map((item, index) => [index > 0 && `${text("page.list.separator")} `, item]);

/** @param {string[]} players */
export const names = (players) => listed(players.map(name));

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

/**
 * @param {Narration} narration
 * @param {number} end
 */
export function timer(narration, end, start = 0) {
  const left = Math.max(0, Math.ceil(end - Math.max(start, position(narration))));
  const clock = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  return h("p", { class: `timer ${left <= 10 ? "late" : ""}`, role: "timer", key: "timer" }, clock);
}

/**
 * @param {string[]} players
 * @param {TextKey} [key]
 */
export function waitingFor(players, key = "page.game.waiting") {
  const who = players.length > 0 && phrase(key, { names: names(players), count: players.length });
  return h("p", { class: "note", key: "waiting", "aria-live": "polite" }, who);
}

/**
 * @param {Match} view
 * @param {Control[]} wanted
 */
export function controls(view, ...wanted) {
  const offered = wanted.filter((control) => view.controls.includes(control));
  const buttons = offered.map((control) =>
    button(text(CONTROLS[control]), () => act("control", { control }), { key: control }),
  );
  const label = text("page.controls.label");
  return buttons.length > 0 && h("div", { class: "row", key: "controls", role: "group", "aria-label": label }, buttons);
}

/** @type {(title: Child, detail: Child) => Tree} */
const caption = (title, detail) => h("div", null, h("b", null, title), h("small", null, detail));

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
 * @param {Room} view
 * @param {Player[]} players
 * @param {(player: Player) => Child} describe
 */
export function cast(view, players, describe) {
  const rows = players.map((player) =>
    h(
      "li",
      null,
      roleIcon(view, player.role),
      caption(name(player.name), describe(player)),
      h("span", { class: player.won ? "badge won" : "badge" }, text(player.won ? "page.end.won" : "page.end.lost")),
    ),
  );
  return h("ul", { class: "list", key: "cast" }, rows);
}

/** @param {Room} view */
export function rematch(view) {
  if (!isMaster(view)) return note(text("page.end.master-can-rematch"));
  return h(
    "div",
    { class: "row", key: "rematch" },
    primary(text("page.end.rematch"), () => act("start")),
    button(text("page.end.change-settings"), () => act("lobby")),
  );
}

/**
 * What the Game Master can do to a seat. The order can change only in the lobby.
 * @param {View} view
 * @param {Room["seats"][number]} seat
 * @param {number} index
 */
function seatTools(view, { name, phone }, index) {
  /** @type {(sign: string, key: TextKey, onclick: () => unknown) => Tree} */
  const tool = (sign, key, onclick) => {
    const label = text(key, { name });
    return button(sign, onclick, { class: "tool", "aria-label": label, title: label });
  };
  /** @type {(question: TextKey, action: string) => () => unknown} */
  const ask = (question, action) => () => confirm(text(question, { name })) && act(action, { name });
  const movable = view.phase === "lobby" && view.seats.length > 1;
  const other = name !== view.you;
  return [
    movable && tool("↑", "page.seats.move-up", () => act("move", { name, to: index - 1 })),
    other && phone && tool("★", "page.seats.hand-over", ask("page.seats.confirm-hand-over", "hand-over")),
    other && tool("✕", "page.seats.remove", ask("page.seats.confirm-remove", "remove")),
  ];
}

/** @param {View} view */
export function seats(view) {
  const rows = view.seats.map((seat, index) => {
    const tags = [
      seat.name === view.master && text("page.seats.master"),
      seat.name === view.you && text("page.seats.you"),
      !seat.phone && text("page.seats.no-phone"),
    ];
    const about = caption(name(seat.name), listed(tags.filter(Boolean)));
    return h(
      "li",
      null,
      h("span", { class: "seat" }, index + 1),
      about,
      isMaster(view) && seatTools(view, seat, index),
    );
  });
  return h("ol", { class: "list" }, rows);
}

export function leave() {
  const onclick = () => confirm(text("page.room.confirm-leave")) && act("leave");
  return button(text("page.room.leave"), onclick, { class: "quiet", key: "leave" });
}
