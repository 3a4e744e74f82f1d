// Works out how far the narration has got by now, from the position and the time that the server last sent.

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

/**
 * Return the seconds that are left of the discussion.
 * @param {Narration} narration
 */
export function secondsLeft(narration) {
  const [start, end] = narration.countdown ?? [0, 0];
  return Math.max(0, end - Math.max(start, position(narration)));
}
