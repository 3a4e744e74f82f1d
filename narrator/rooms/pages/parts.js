// Pieces that several screens share.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { line, position } from "./narration.js";
import { act, isMaster, state } from "./session.js";

const CONTROLS = { repeat: "Repeat", next: "Next", shorter: "−30 s", longer: "+30 s", vote: "Vote now" };

// In a sentence from the server, a name in a right-to-left script must not pull its neighbours along with it.
export const prose = (text) => text.replace(/[\u0590-\u08ff]+( [\u0590-\u08ff]+)*/g, "\u2068$&\u2069");

// The narrator may speak of players by seat number, so the number goes with the name.
export const seatOf = (player) => state.view.players.findIndex(({ name }) => name === player) + 1;

export const button = (label, onclick, attributes = {}) => h("button", { type: "button", onclick, ...attributes }, label);
export const primary = (label, onclick, attributes = {}) => button(label, onclick, { class: "primary", ...attributes });
export const name = (text) => h("bdi", null, text);
export const names = (list) => list.map((text, index) => [index ? ", " : "", name(text)]);
export const note = (...children) => h("p", { class: "note" }, children);
export const panel = (title, ...children) => h("section", { class: "panel", key: title }, h("h2", null, title), children);
export const folded = (title, ...children) => h("details", { key: title }, h("summary", null, title), children);
export const story = (lines) => h("ol", { class: "story" }, lines.map((text) => h("li", null, prose(text))));
export const roleInfo = (role) => state.catalogue.roles[state.view.game][role];
export const spoken = () => h("p", { class: "spoken", key: "spoken" }, line());
export const capital = (text) => text[0].toUpperCase() + text.slice(1);
export const sentence = (text) => prose(`${capital(text)}.`);

export function timer(end, start = 0) {
  const left = Math.max(0, Math.ceil(end - Math.max(start, position())));
  const text = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  return h("p", { class: `timer ${left <= 10 ? "late" : ""}`, role: "timer", key: "timer" }, text);
}

export function waitingFor(label = "Waiting for ") {
  const { waiting } = state.view;
  return h("p", { class: "note", key: "waiting", "aria-live": "polite" }, waiting.length > 0 && [label, names(waiting)]);
}

export function controls(...wanted) {
  const offered = wanted.filter((control) => state.view.controls.includes(control));
  const buttons = offered.map((control) => button(CONTROLS[control], () => act("control", { control }), { key: control }));
  return buttons.length > 0 && h("div", { class: "row", key: "controls", role: "group", "aria-label": "Narration" }, buttons);
}

export function deck() {
  const cards = Object.entries(state.view.deck).map(([role, count]) =>
    h("li", null, icon(role), h("div", null, h("b", null, roleInfo(role).name, count > 1 && ` ×${count}`), h("small", null, roleInfo(role).summary))),
  );
  return h("ul", { class: "list" }, cards);
}

export function cast(players, describe) {
  const rows = players.map((player) =>
    h("li", null, icon(player.role), h("div", null, h("b", null, name(player.name)), h("small", null, describe(player))),
      h("span", { class: player.won ? "badge won" : "badge" }, player.won ? "Won" : "Lost")),
  );
  return h("ul", { class: "list", key: "cast" }, rows);
}

export function rematch() {
  if (!isMaster()) return note("The Game Master can start a rematch.");
  return h("div", { class: "row", key: "rematch" }, primary("Rematch", () => act("start")), button("Change settings", () => act("lobby")));
}

// Seats, with what the Game Master can do to them. Their order can change only in the lobby.
export function seats() {
  const { seats, master, you, phase } = state.view;
  const rows = seats.map((seat, index) => {
    const tool = (sign, label, onclick) => button(sign, onclick, { class: "tool", "aria-label": label, title: label });
    const ask = (question, action) => () => confirm(question) && act(action, { name: seat.name });
    const other = seat.name !== you;
    const tools = isMaster() && [
      phase === "lobby" && seats.length > 1 && tool("↑", `Move ${seat.name} up`, () => act("move", { name: seat.name, to: index - 1 })),
      other && seat.phone && tool("★", `Make ${seat.name} Game Master`, ask(`Make ${seat.name} the Game Master?`, "hand-over")),
      other && tool("✕", `Remove ${seat.name}`, ask(`Remove ${seat.name} from the room?`, "remove")),
    ];
    const about = [seat.name === master && "Game Master", !other && "you", !seat.phone && "no phone"].filter(Boolean);
    return h("li", null, h("span", { class: "seat" }, index + 1), h("div", null, h("b", null, name(seat.name)), h("small", null, about.join(", "))), tools);
  });
  return h("ol", { class: "list" }, rows);
}

export const leave = () => button("Leave room", () => confirm("Leave this room?") && act("leave"), { class: "quiet", key: "leave" });
