// Plays a player's name in the lobby, as the narrator will say it.

import { state } from "../core/state.js";

const LEAD_IN_MS = 1800; // the quiet at the start of the file, in which a speaker wakes
const STAYS_AWAKE_MS = 15000;

const audio = new Audio();
let wanted = ""; // the player whose name is to be played as soon as the server has made it
let playedAt = -Infinity;

/** @param {string} player */
export const isAwaited = (player) => player === wanted;

/** Allow a name to be played later. A page may start sound only during a tap, so this must be called in one. */
export function unlockNames() {
  if (!audio.src) audio.load();
}

/** @param {string} player */
export function playName(player) {
  wanted = player;
  syncNames();
}

/** Play the name that was asked for once it is ready, and fall silent when a game starts. */
export function syncNames() {
  const { view } = state;
  if (view?.phase !== "lobby") audio.pause();
  const spoken = view?.phase === "lobby" ? view.spokenNames?.find(({ name }) => name === wanted) : undefined;
  if (spoken && !spoken.audio && !spoken.silent) return;
  wanted = "";
  if (!view || !spoken?.audio) return;
  const mayBeAsleep = view.sound === view.you && performance.now() - playedAt > STAYS_AWAKE_MS;
  playedAt = performance.now();
  audio.src = `${spoken.audio}?from=${mayBeAsleep ? 0 : LEAD_IN_MS}`;
  audio.play()?.catch(() => {}); // a second tap cuts the first short
}
