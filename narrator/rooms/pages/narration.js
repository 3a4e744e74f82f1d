// Following the narration's clock, and on the Game Master's device, playing it.

import { act, serverNow, setLocal, state } from "./session.js";

const FRESH_SECONDS = 2.5; // within this, play from the cue itself rather than skip a word to catch up
const LAG_SECONDS = 0.8; // must be less than the quiet at the end of a narration
const audio = Object.assign(new Audio(), { preload: "auto" });
const tabs = new BroadcastChannel("narration");
let following = "";
let blocked = false;
let elsewhere = false; // a newer tab of this browser has the sound

export const soundBlocked = () => Boolean(state.view.narration.audio) && (blocked || elsewhere);

export function position() {
  const { position, since } = state.view.narration;
  return since === null ? position : position + serverNow() - since;
}

export const line = () => state.view.narration.lines.findLast(([start]) => start <= position())?.[1] ?? "";

function due() {
  const narration = state.view?.narration;
  return Boolean(narration?.audio) && narration.since !== null && !elsewhere && position() < narration.length;
}

// After a reload, a phone call or a failed download, the sound needs a tap. The night must not go on unheard.
function silenced() {
  if (!due() || blocked) return;
  blocked = true;
  if (state.view.phase === "narration") act("pause");
  setLocal({});
}

export function syncAudio() {
  const narration = state.view?.narration;
  const wanted = narration?.audio ? `${narration.audio} ${narration.position} ${narration.since} ${elsewhere}` : "";
  if (wanted === following) return;
  following = wanted;
  blocked = false;
  if (!due()) return audio.pause();
  if (!audio.src.endsWith(narration.audio) || audio.error) audio.src = narration.audio;
  const target = serverNow() - narration.since < FRESH_SECONDS ? narration.position : position();
  if (Math.abs(audio.currentTime - target) > 1) audio.currentTime = target;
  audio.play().catch((error) => error.name === "NotAllowedError" && silenced());
}

export function turnSoundOn() {
  tabs.postMessage("mine");
  elsewhere = false;
  following = "";
  setLocal({});
}

audio.onerror = silenced;
audio.onpause = () => audio.paused && !audio.ended && silenced();
audio.onplaying = () => {
  if (!due() || position() - audio.currentTime < LAG_SECONDS) return;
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

if ("mediaSession" in navigator) {
  navigator.mediaSession.metadata = new MediaMetadata({ title: "Werewolf Narrator" });
  navigator.mediaSession.setActionHandler("pause", () => act("pause"));
  navigator.mediaSession.setActionHandler("play", () => act("resume"));
}
