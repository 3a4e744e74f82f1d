// A player's card in Village. Its face shows only while it is held.
//
// From a neighbor's chair every face must look the same. So it has one size and no picture, and its text has no
// shape: the secrets run on into the rules, which everyone knows, and those fill the card.

import { h } from "../core/dom.js";
import { setLocal, state } from "../core/state.js";
import { text } from "../core/words.js";
import { prose } from "../widgets/elements.js";

/** @import { AttributesOf, PlayView } from "../core/types.js" */

/** @type {(held: boolean) => (event: Event) => void} */
const hold = (held) => (event) => {
  if (event instanceof KeyboardEvent) {
    if (![" ", "Enter"].includes(event.key)) return;
    event.preventDefault();
  }
  setLocal({ held });
};

/** @type {AttributesOf<"button">} */
const HOLDING = {
  type: "button",
  "data-taps": "free",
  onpointerdown: hold(true),
  onkeydown: hold(true),
  onpointerup: hold(false),
  onpointercancel: hold(false),
  onpointerleave: hold(false),
  onkeyup: hold(false),
  onblur: hold(false),
  oncontextmenu: (event) => event.preventDefault(),
  // A screen reader cannot hold: its click, which comes with no pointer, turns the card over and back.
  onclick: (event) => event.detail === 0 && setLocal({ held: !state.local.held }),
};

/** @param {PlayView} view */
function face({ me, guide }) {
  const secrets = [text("page.village.you-are", { role: me.title }), ...me.tonight, ...me.knowledge];
  const filling = [text("page.village.for-everyone"), ...guide, ...guide, ...guide].join(" ");
  const sentences = secrets.map((sentence) => h("p", null, prose(sentence)));
  return h("div", { class: "secret" }, h("div", { "data-filling": filling }, sentences));
}

/** @param {PlayView} view */
export function card(view) {
  return h(
    "div",
    { class: "card", key: "card" },
    h("button", HOLDING, text("page.village.hold")),
    h("div", { "aria-live": "assertive" }, state.local.held && face(view)),
  );
}
