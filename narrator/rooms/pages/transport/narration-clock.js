// Works out how far the narration has got by now, from the position and the time that the server last sent.

import { state } from "../core/state.js";
import { serverNow } from "./connection.js";

/** @import { Narration } from "../core/types.js" */

/** @param {Narration} narration */
export const position = ({ position, since }) => (since === null ? position : position + serverNow() - since);

/**
 * @template Value
 * @param {Narration} narration
 * @param {[start: number, value: Value][]} timed
 */
const latest = (narration, timed) => timed.findLast(([start]) => start <= position(narration))?.[1];

/** @param {Narration} narration */
export const line = (narration) => latest(narration, narration.lines) ?? "";

/** @param {Narration} narration */
export const part = (narration) => latest(narration, narration.parts) ?? "lesson";

/** Return the narration if a role's question has this device's screen. It has it from its pause until its call ends. */
export function askingNow() {
  const { view } = state;
  const narration = view && "narration" in view && !view.paused ? view.narration : null;
  return narration?.asks && position(narration) >= narration.asks.pause[0] ? narration : null;
}

/**
 * Return the seconds that are left of the discussion.
 * @param {Narration} narration
 */
export function secondsLeft(narration) {
  const [start, end] = narration.countdown ?? [0, 0];
  return Math.max(0, end - Math.max(start, position(narration)));
}
