// The screen on which a role answers the narrator's question at night, on the device that has the sound.
// Afterwards nothing on the device shows whether anyone answered.

import { h } from "../core/dom.js";
import { setLocal, state } from "../core/state.js";
import { text } from "../core/words.js";
import { attempt } from "../transport/actions.js";
import { askingNow, position } from "../transport/narration-clock.js";
import { button, note, spoken } from "../widgets/elements.js";

/** @param {string} value */
async function answer(value) {
  const { step } = state.view ?? {};
  const refusal = await attempt("reply", { value }); // a refusal is not shown: it could be seen at dawn
  if (!refusal && state.view?.step === step) setLocal({ reply: value });
}

/**
 * Draw the question as the whole screen during the pause for an answer, and return null if none has been asked.
 * The screen then stays empty until the call ends, or a late tap could press Repeat and so give the role away.
 */
export function reply() {
  const narration = askingNow();
  if (!narration?.asks) return null;
  const { prompt, options, pause } = narration.asks;
  if (position(narration) >= pause[1]) return spoken(narration);
  const buttons = options.map(([value, label]) =>
    button(label, () => answer(value), { "aria-pressed": String(value === state.local.reply), "data-taps": "free" }),
  );
  return [
    h("h1", { class: "long" }, prompt),
    h("div", { class: "choices reply", key: "reply" }, buttons),
    note(text("page.one-night.reply")),
  ];
}
