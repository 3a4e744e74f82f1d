// Following the narration's clock, and on the Game Master's device, playing it.

import { act, serverNow, setLocal, state } from "./session.js";

const FRESH_SECONDS = 2.5; // within this, play from the cue itself rather than skip a word to catch up
const audio = Object.assign(new Audio(), { preload: "auto" });
let following = "";
let blocked = false;

export const soundBlocked = () => blocked;

export function position() {
  const { position, since } = state.view.narration;
  return since === null ? position : position + serverNow() - since;
}

export const line = () => state.view.narration.lines.findLast(([start]) => start <= position())?.[1] ?? "";

export function syncAudio() {
  const narration = state.view?.narration;
  const wanted = narration?.audio ? `${narration.audio} ${narration.position} ${narration.since}` : "";
  if (wanted === following) return;
  following = wanted;
  blocked = false;
  if (!wanted || narration.since === null || position() >= narration.length) return audio.pause();
  if (!audio.src.endsWith(narration.audio) || audio.error) audio.src = narration.audio;
  const target = serverNow() - narration.since < FRESH_SECONDS ? narration.position : position();
  if (Math.abs(audio.currentTime - target) > 1) audio.currentTime = target;
  audio.play().catch((error) => {
    if (error.name !== "NotAllowedError") return;
    blocked = true; // a browser plays nothing after a reload until it is tapped
    if (state.view.phase === "narration") act("pause"); // the night must not go on unheard
    setLocal({});
  });
}

export function turnSoundOn() {
  following = "";
  setLocal({});
}

// Safari lets an element play later only if it was first loaded during a tap.
addEventListener("click", () => audio.src || audio.load(), { capture: true });
document.head.append(audio);

if ("mediaSession" in navigator) {
  navigator.mediaSession.metadata = new MediaMetadata({ title: "Werewolf Narrator" });
  navigator.mediaSession.setActionHandler("pause", () => act("pause"));
  navigator.mediaSession.setActionHandler("play", () => act("resume"));
}
