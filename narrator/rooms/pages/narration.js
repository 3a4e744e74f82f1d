// Following the narration's clock, and on the Game Master's device, playing it.

import { act, serverNow, setLocal, state } from "./session.js";

/** @import { Narration } from "./types.js" */

const FRESH_SECONDS = 2.5; // within this, play from the cue itself rather than skip a word to catch up
const LAG_SECONDS = 0.8; // must be less than the quiet at the end of a narration
const audio = Object.assign(new Audio(), { preload: "auto" });
const tabs = new BroadcastChannel("narration");
let following = "";
let blocked = false;
let elsewhere = false; // a newer tab of this browser has the sound

const current = () => (state.view && state.view.phase !== "lobby" ? state.view.narration : null);

/** @param {Narration} narration */
export const soundBlocked = (narration) => Boolean(narration.audio) && (blocked || elsewhere);

/** @param {Narration} narration */
export const position = ({ position, since }) => (since === null ? position : position + serverNow() - since);

/** @param {Narration} narration */
export const line = (narration) => narration.lines.findLast(([start]) => start <= position(narration))?.[1] ?? "";

/** The narration, if this device should be playing it now. */
function due() {
  const narration = current();
  if (!narration?.audio || narration.since === null || elsewhere || position(narration) >= narration.length)
    return null;
  return { ...narration, audio: narration.audio, since: narration.since };
}

// After a reload, a phone call or a failed download, the sound needs a tap. The night must not go on unheard.
function silenced() {
  if (!due() || blocked) return;
  blocked = true;
  if (state.view?.phase === "narration") act("pause");
  setLocal({});
}

export function syncAudio() {
  const narration = current();
  const wanted = narration?.audio ? `${narration.audio} ${narration.position} ${narration.since} ${elsewhere}` : "";
  if (wanted === following) return;
  following = wanted;
  blocked = false;
  const playing = due();
  if (!playing) return audio.pause();
  if (!audio.src.endsWith(playing.audio) || audio.error) audio.src = playing.audio;
  const target = serverNow() - playing.since < FRESH_SECONDS ? playing.position : position(playing);
  if (Math.abs(audio.currentTime - target) > 1) audio.currentTime = target;
  audio.play().catch((/** @type {DOMException} */ error) => error.name === "NotAllowedError" && silenced());
}

export function turnSoundOn() {
  tabs.postMessage("mine");
  elsewhere = false;
  following = "";
  setLocal({});
}

/**
 * Lets the lock screen and a headset pause the game.
 * @param {string} title
 */
export function offerMediaControls(title) {
  if (!("mediaSession" in navigator)) return;
  navigator.mediaSession.metadata = new MediaMetadata({ title });
  navigator.mediaSession.setActionHandler("pause", () => act("pause"));
  navigator.mediaSession.setActionHandler("play", () => act("resume"));
}

audio.onerror = silenced;
audio.onpause = () => audio.paused && !audio.ended && silenced();
audio.onplaying = () => {
  const playing = due();
  if (!playing || position(playing) - audio.currentTime < LAG_SECONDS) return;
  act("heard", { audio: audio.src, milliseconds: Math.ceil(audio.currentTime * 1000) });
};
tabs.onmessage = () => {
  elsewhere = true;
  setLocal({});
};
tabs.postMessage("mine");

// Safari lets an element play later only if it was first loaded during a tap.
addEventListener("click", () => audio.src || audio.load(), { capture: true });
document.head.append(audio);
