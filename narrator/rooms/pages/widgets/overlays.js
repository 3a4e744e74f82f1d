// The dialogs that open over a screen: a confirmation before an action that cannot be undone, and the guide.
//
// The browser's own `confirm` would stop this page's scripts, and with them its reports on the sound.
// Both dialogs make way for a role's question at night. If the role had to close one, that would show at dawn.

import { h } from "../core/dom.js";
import { setLocal, setState, state } from "../core/state.js";
import { text } from "../core/words.js";
import { askingNow } from "../transport/narration-clock.js";
import { button, primary } from "./elements.js";
import { deck } from "./role-lists.js";

/** @import { Room } from "../core/types.js" */

/**
 * Ask for confirmation, and call `yes` if it is given. The dialog closes when the phase changes or `applies` is false.
 * @param {string} question
 * @param {() => unknown} yes
 * @param {() => boolean} [applies]
 */
export const askFirst = (question, yes, applies = () => true) => setLocal({ asking: { question, yes, applies } });

export function question() {
  const { asking } = state.local;
  if (!asking?.applies() || askingNow()) return null;
  const close = () => setLocal({ asking: null });
  const agree = () => {
    close();
    asking.yes();
  };
  const attributes = { class: "panel", role: "alertdialog", "aria-modal": "true", "aria-label": asking.question };
  const answers = [button(text("page.ask.no"), close, { autofocus: true }), primary(text("page.ask.yes"), agree)];
  const box = h("div", attributes, h("p", null, asking.question), h("div", { class: "row" }, answers));
  return h("div", { class: "overlay", key: "question" }, box);
}

export const guideButton = () => button(text("page.guide.open"), () => setState({ guide: true }), { key: "guide" });

/** @param {Room} view */
export function guide(view) {
  const title = text("page.guide.open");
  const sheet = h(
    "div",
    { class: "panel", role: "dialog", "aria-modal": "true", "aria-label": title },
    h("h2", null, title),
    view.guide.map((sentence) => h("p", null, sentence)),
    h("h2", null, text("page.game.cards")),
    deck(view),
  );
  const close = primary(text("page.guide.close"), () => setState({ guide: false }), { autofocus: true });
  return state.guide && !askingNow() && h("div", { class: "overlay guide", key: "guide" }, sheet, close);
}

/** Close the topmost dialog, and return whether there was one. */
export function closeOverlay() {
  if (question()) setLocal({ asking: null });
  else if (state.guide) setState({ guide: false });
  else return false;
  return true;
}
