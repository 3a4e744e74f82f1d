// Both sides of the door: a browser that waits for a seat or only plays the sound, and the table that decides.

import { h } from "../core/dom.js";
import { isMaster } from "../core/state.js";
import { phrase, text } from "../core/words.js";
import { act } from "../transport/actions.js";
import { button, name, names, note, panel, primary, spoken } from "./elements.js";
import { askFirst } from "./overlays.js";
import { askToLeave } from "./seats.js";

/** @import { Anyone, DoorView, SeatedView, Visit } from "../core/types.js" */

/**
 * Whose agreement a request for a seat still needs.
 * @param {Anyone} view
 * @param {Visit} visit
 */
function owed({ master, seats }, { name: player, owed, agreed }) {
  const others = seats.filter((seat) => seat.phone && ![master, player, ...agreed].includes(seat.name));
  if (owed.others > others.length) return text(player === master ? "page.door.nobody-can" : "page.door.after-the-game");
  if (!owed.master) return text("page.door.owed-others", { count: owed.others });
  return phrase(owed.others ? "page.door.owed-both" : "page.door.owed-master", { name: name(master) });
}

/** @param {DoorView} view */
function asking(view) {
  const { you, visit } = view;
  return [
    h("h1", null, phrase("page.door.asking", { name: name(you) })),
    note(text("page.door.show-this")),
    h("p", { class: "timer" }, visit.code),
    note(owed(view, visit)),
  ];
}

/** @param {DoorView} view */
function speaker({ you, master, sound, narration }) {
  const advice = sound === you ? "page.door.has-the-sound" : "page.door.ask-for-the-sound";
  return [
    h("h1", null, name(you)),
    note(phrase(advice, { name: name(master), device: name(you) })),
    narration && spoken(narration),
  ];
}

/** @param {DoorView} view */
const late = ({ you }) => [
  h("h1", null, text("page.door.late")),
  note(phrase("page.door.next-game", { name: name(you) })),
];

/** @param {DoorView} view */
export function doorScreen(view) {
  return [
    note(text("page.door.room", { room: view.room })),
    { seat: asking, sound: speaker, "next-game": late }[view.visit.wish](view),
    button(text("page.door.leave"), view.sound === view.you ? askToLeave : () => act("leave"), { class: "quiet" }),
  ];
}

/**
 * @param {SeatedView} view
 * @param {Visit} visit
 */
function seatRequest(view, visit) {
  const { name: player, code, agreed } = visit;
  const counts = !agreed.includes(view.you) && (isMaster(view) || visit.owed.others > 0);
  const agree = () => askFirst(text("page.door.confirm-agree", { name: player, code }), () => act("agree", { code }));
  const buttons = [
    isMaster(view) && button(text("page.door.turn-away"), () => act("turn-away", { code })),
    counts && primary(text("page.door.agree"), agree),
  ];
  return h(
    "div",
    { class: "notice request", key: code, role: "status" },
    h("p", null, phrase("page.door.request", { name: name(player), code }), " ", owed(view, visit)),
    h("div", { class: "row" }, buttons),
  );
}

/** @param {SeatedView} view */
export const seatRequests = (view) =>
  view.door.filter((visit) => visit.wish === "seat").map((visit) => seatRequest(view, visit));

/**
 * While the Game Master is away, the others can hand the role on.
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
