// The lesson on what is new, which both games may open with.

import { h } from "../core/dom.js";
import { text } from "../core/words.js";
import { position } from "../transport/narration-clock.js";
import { button, spoken } from "./elements.js";
import { steer } from "./game-master-controls.js";

/** @import { MatchView } from "../core/types.js" */

/** @param {MatchView} view */
export const isTeaching = ({ narration }) => position(narration) < narration.lessonEnd;

/**
 * While the lesson lasts, draw the Game Master's button that skips it, and its words if the screen has no other caption.
 * @param {MatchView} view
 */
export function lesson(view) {
  if (!isTeaching(view)) return null;
  const skip = view.controls.includes("next") && button(text("page.controls.skip-lesson"), () => steer("next"));
  return h("div", { class: "stack", key: "lesson" }, skip, view.game === "village" && spoken(view.narration));
}
