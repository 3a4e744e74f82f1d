// The screen of a browser with no seat. It is asking for one, waiting for the next game, or only playing the sound.

import { h } from "../core/dom.js";
import { phrase, text } from "../core/words.js";
import { act } from "../transport/actions.js";
import { button, note, spoken } from "../widgets/elements.js";
import { hostCode } from "../widgets/host-code.js";
import { name } from "../widgets/player-names.js";
import { missingAgreement } from "../widgets/seat-requests.js";
import { askToLeave } from "../widgets/seats.js";

/** @import { DoorView } from "../core/types.js" */

/** @param {DoorView} view */
function asking(view) {
  const { you, visit } = view;
  return [
    h("h1", null, phrase("page.door.asking", { name: name(you) })),
    note(text("page.door.show-this")),
    h("p", { class: "timer" }, visit.code),
    hostCode(view) ?? note(missingAgreement(view, visit)),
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
