// Each role's colour and line drawing, on a grid of 24.

import { h } from "./dom.js";
import { lookUp } from "./lookup.js";

/** @typedef {[colour: string, path: string]} Drawing */

/** @type {(x: number, y: number, r: number) => string} */
const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const WOLF = "M4 3l5 4h6l5-4 1 9-5 5-2 4h-4l-2-4-5-5zM11 17h2";
const EYE = "M2 12q10-12 20 0-10 12-20 0";
const SHIELD = "M12 2l8 3v7q0 7-8 10-8-3-8-10V5z";
const BALL = `${ring(12, 10, 7.5)}M7 16l-2 5h14l-2-5`;

/** @type {Drawing} */
const PLAIN = ["#8f96ae", "M7 2h10q2 0 2 2v16q0 2-2 2H7q-2 0-2-2V4q0-2 2-2zM12 8l3 4-3 4-3-4z"];

/** @type {Record<string, Drawing>} */
// biome-ignore format: one role to a line, which is how the Python tests read them
const ICONS = {
  "alpha-wolf": ["#e0563f", `${WOLF}M7 11l3 2M17 11l-3 2M9 4l3-2.5 3 2.5M12 7v3`],
  "apprentice-seer": ["#8fb4e8", "M5 14q7-8 14 0-7 8-14 0M12 14v.1M12 3v4M10 5h4"],
  "apprentice-tanner": ["#cfae86", "M8 7l4 1 4-1 2 3-2 2v4l2 3-3 1-3-1-3 1-3-1 2-3v-4l-2-2zM12 1v4M10 3h4"],
  "aura-seer": ["#62cfc9", `${ring(12, 12, 3) + ring(12, 12, 6.5)}M12 1v2M12 21v2M1 12h2M21 12h2M4 4l2 2M20 4l-2 2M4 20l2-2M20 20l-2-2`],
  beholder: ["#a6a0f2", `${ring(6.5, 15, 4.5) + ring(17.5, 15, 4.5)}M3 12l3-8h3l2 10h2l2-10h3l3 8`],
  bodyguard: ["#7fa3b8", `${SHIELD}M8 12l3 3 5-6`],
  copycat: ["#e6a4c4", "M5 3l4 4h6l4-4v11q0 7-7 7t-7-7zM9 12v1M15 12v1M11 16h2M1 15l5 1M23 15l-5 1"],
  curator: ["#c9b45e", "M8 2h8M9 2q1 4-2 6-5 6 2 14h6q7-8 2-14-3-2-2-6M6 12h12"],
  cursed: ["#9fb054", "M6 3q3 9-2 17M13 2q3 10-2 20M20 3q3 9-2 17"],
  doppelganger: ["#b9c0d6", `${ring(8, 8, 3.5)}M1 21q0-7 7-7t7 7M14 4.7a3.5 3.5 0 1 1 0 6.6M17 14q6 1 6 7`],
  "dream-wolf": ["#c47fa8", `${WOLF}M6.5 12q2 2 4 0M13.5 12q2 2 4 0`],
  drunk: ["#d9a441", "M5 7h11v14H5zM16 10h4v7h-4M5 7q-1-5 4-4 3-2 4 0 4-1 3 4M9 11v6M12 11v6"],
  "fortune-teller": ["#a98be8", `${BALL}M12 6v8M8 10h8`],
  hunter: ["#6fae72", "M5 3q17 0 16 16zM3 21L17 7M17 11V7h-4M3 17l4 4"],
  "incompetent-fortune-teller": ["#8f86ad", `${BALL}M13 2.5l-3 5 4 3-3 5`],
  insomniac: ["#7d8fe0", `${ring(12, 13, 8)}M12 8v5l3 2M3 6l4-3M21 6l-4-3M7 20l-2 2M17 20l2 2`],
  knight: ["#74b3d9", "M5 21V10q0-7 7-7t7 7v11l-7-2zM5 11h14M12 11v8M12 3V1M8 14v2M16 14v2"],
  madman: ["#e08a4a", "M12 12q2-1 2 1t-3 2-3-4 5-4 5 6-7 6-7-8 9-8q7 1 8 7"],
  mason: ["#bf8f73", "M2 5h20v15H2zM2 10h20M2 15h20M9 5v5M16 5v5M6 10v5M13 10v5M9 15v5M17 15v5"],
  medium: ["#69c4a5", "M5 22V10q0-8 7-8t7 8v12l-3.5-3-3.5 3-3.5-3zM9.5 9v2M14.5 9v2"],
  minion: ["#d9728a", "M12 2q8 6 8 20H4Q4 8 12 2zM12 9q4 2 4 8H8q0-6 4-8M10.5 14h.1M13.5 14h.1"],
  "mystic-wolf": ["#cc66c0", `${WOLF}M8.5 12q3.5-4 7 0-3.5 4-7 0M12 12v.1`],
  "paranormal-investigator": ["#5fb89a", `${ring(10, 10, 7)}M15 15l7 7M7 13V9.5q3-5 6 0V13l-3-1z`],
  prince: ["#e3c94f", "M3 7l5 5 4-8 4 8 5-5-2 13H5zM6 16.5h12"],
  revealer: ["#e8d59a", "M9 5q3-5 6 0M7 5h10l2 4-2 12H7L5 9zM12 10q4 5 0 7-4-2 0-7"],
  robber: ["#9aa5ad", "M2 9q5-3 10-1 5-2 10 1 0 7-6 7l-4-2-4 2q-6 0-6-7M6 11.5h3M15 11.5h3"],
  seer: ["#6f9ef0", `${EYE + ring(12, 12, 3)}M12 2v1.5M5 4l1 1.5M19 4l-1 1.5`],
  sentinel: ["#57b0c2", "M5 2v6l2 2v12h10V10l2-2V2h-3v3h-2.5V2h-3v3H8V2zM10.5 22v-5h3v5"],
  squire: ["#d98266", "M21 3v4L10 18l-4-4L17 3zM4 12l8 8M8 16l-5 5"],
  tanner: ["#b58a52", "M6 2l6 2 6-2 3 4-3 3v6l3 4-4 3-5-2-5 2-4-3 3-4V9L3 6zM12 8v8"],
  thing: ["#8cc65a", "M9 22l-5-8 2-1 3 2V4q1.5-3 3 0v6l7 2q2 4-2 10zM5 4L3 3M16 4l2-1"],
  troublemaker: ["#e69a6b", "M3 8h17l-4-4M20 8l-4 4M21 16H4l4-4M4 16l4 4"],
  "village-idiot": ["#c6cc62", `M5 20q1-7-2-9 5-2 6 3 0-6 3-9 3 3 3 9 1-5 6-3-3 2-2 9z${ring(12, 3.5, 1.5)}M5 17h14`],
  villager: ["#93bd86", "M2 12l10-9 10 9M5 10v11h14V10M10 21v-6h4v6M16 6V3h3v6"],
  werewolf: ["#e05f68", `${WOLF}M7 11l3 2M17 11l-3 2`],
  witch: ["#9a73d6", "M2 19q10 5 20 0l-5-2-3-12 4-3-7 2-4 13zM8 14q4 2 8 0"],
};

/**
 * The icon that a role borrows, or else its own, or else a plain card.
 * @param {string} role
 * @param {string} [borrowed]
 */
export function icon(role, borrowed = "") {
  const [colour, path] = lookUp(ICONS, borrowed) ?? lookUp(ICONS, role) ?? PLAIN;
  return h(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", stroke: colour, "aria-hidden": "true" },
    h("path", { d: path }),
  );
}
