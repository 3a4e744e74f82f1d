// Playing the narration, on the one device that does, and telling the host how far it has got.
//
// The host's clock follows these reports, so only the audio's own time counts as playing: `play()` may neither start
// nor fail. Between narrations the same element loops the bed, since a locked phone suspends a page that is silent.

import { setState, state } from "../core/state.js";
import { act } from "./actions.js";
import { keepInTouch, request, seatToken } from "./connection.js";

/** @import { Narration } from "../core/types.js" */

/**
 * @typedef {object} Take One unbroken stretch of playing, which the host has asked for.
 * @property {string} id
 * @property {number} from
 * @property {number} length
 * @property {number} at How far it has been heard.
 * @property {"playing" | "ended" | "stopped"} state
 * @property {number} stallsAt When it counts as stopped, unless it has moved on.
 * @property {number | null} unansweredSince When the oldest report with no answer was sent.
 * @property {number} [nudgedAt] Where it last stalled.
 * @property {boolean} wanted Whether the host still wants reports on it.
 */

const REPORT_MS = 1000;
const LOAD_MS = 7000;
const STALL_MS = 4000;
const NUDGE_MS = 1500;
const UNANSWERED_MS = 4000; // by then the host is about to pause the game, and this device must not go on alone

const audio = Object.assign(new Audio(), { preload: "auto" });
const tabs = new BroadcastChannel("narration");
/** @type {Take | null} */
let take = null;
let reportAt = 0;
let bedTriedAt = -Infinity;
let halted = false; // by the browser or the phone, so that only a tap can start it
let elsewhere = false; // a newer tab with this seat has the sound

/** The narration, if this device is the one to play it. */
function mine() {
  const { view } = state;
  return view && "narration" in view && view.narration?.audio ? view.narration : null;
}

export const soundNeedsTap = () => Boolean(mine()?.bed) && (halted || elsewhere);

/**
 * @param {string} address
 * @param {boolean} loop
 */
function play(address, loop) {
  Object.assign(audio, { src: address, loop });
  const started = audio.src;
  audio.play()?.catch((/** @type {DOMException} */ error) => {
    if (error.name !== "AbortError" && audio.src === started) halt();
  });
}

/** @param {Narration} narration */
function begin({ take: id = "", audio: address, length, position, since }) {
  const stallsAt = performance.now() + LOAD_MS;
  take = { id, from: position, length, at: position, state: "playing", stallsAt, unansweredSince: null, wanted: true };
  reportAt = 0;
  halted = false;
  if (since === null) play(`${address}?from=${Math.round(position * 1000)}`, false);
  else halt(); // an earlier page began it, and nobody knows how much was heard since that page went
}

/** @param {Take["state"]} how */
function finish(how) {
  if (take?.state !== "playing") return;
  take.state = how;
  if (how === "ended") take.at = take.length;
  reportAt = 0;
  report();
}

function halt() {
  halted = true;
  finish("stopped");
  audio.pause();
  setState({});
}

async function report() {
  const sent = take;
  if (!sent?.wanted || performance.now() < reportAt) return;
  reportAt = performance.now() + REPORT_MS;
  sent.unansweredSince ??= performance.now();
  const body = { take: sent.id, milliseconds: Math.ceil(sent.at * 1000), playing: sent.state !== "stopped" };
  const answer = await request("playing", { body, keepalive: !body.playing });
  /** @type {{ goOn: boolean } | null} */
  const reply = answer instanceof Response ? await answer.json().catch(() => null) : null;
  if ("error" in answer && answer.status === 401) sent.wanted = false;
  if (!reply) return;
  sent.unansweredSince = null;
  if (reply.goOn) return;
  sent.wanted = false;
  if (sent.state === "playing") sent.state = "stopped";
  syncSound();
}

/**
 * WebKit can stall with its audio loaded, and a pause can free it. That is tried once for each stall.
 * @param {Take} take
 */
function nudge(take) {
  if (take.nudgedAt === take.at || audio.paused || audio.readyState < audio.HAVE_CURRENT_DATA) return;
  take.nudgedAt = take.at;
  audio.pause();
  audio.play()?.catch(() => {}); // if it stays stalled, the game pauses
}

/** Called by the audio while it plays, and by a timer. */
export function watchSound() {
  const now = performance.now();
  if (take?.state !== "playing") return void report();
  const at = take.from + audio.currentTime;
  if (at > take.at && !audio.loop) {
    if (now > take.stallsAt) take.unansweredSince = null; // this page was suspended, and could take no answer
    Object.assign(take, { at, stallsAt: now + STALL_MS });
    report();
  } else if (now > take.stallsAt) halt();
  else if (now > take.stallsAt - STALL_MS + NUDGE_MS) nudge(take);
  if (now - (take.unansweredSince ?? now) > UNANSWERED_MS) {
    finish("stopped");
    syncSound();
  }
}

function optIn() {
  if (performance.now() < reportAt) return;
  reportAt = performance.now() + REPORT_MS;
  request("playing", { body: {} });
}

/** Brings the audio into line with the view. */
export function syncSound() {
  const { view } = state;
  if (view && !view.reporting) optIn();
  const narration = view?.reporting && !elsewhere ? mine() : null;
  const paused = view && "paused" in view && view.paused;
  if (narration && !paused && narration.take !== take?.id && narration.position < narration.length) begin(narration);
  // In a pause for want of reports, a take that is in fact still playing goes on: its next report settles that.
  if (!narration || narration.take !== take?.id || (paused && !view.unheard)) finish("stopped");
  if (take?.state === "playing") return;
  if (!narration?.bed || halted) audio.pause();
  else if (audio.paused || !audio.src.endsWith(narration.bed)) keepAwake(narration.bed);
}

/** @param {string} bed */
function keepAwake(bed) {
  if (audio.src.endsWith(bed) && performance.now() - bedTriedAt < LOAD_MS) return;
  bedTriedAt = performance.now();
  play(bed, true);
}

/** Only within a tap may a page start its sound. After that, the same element can play whatever it is given. */
function wake() {
  if (!audio.src) audio.load();
  if (!halted) return;
  halted = false;
  bedTriedAt = -Infinity;
  syncSound();
}

export function takeTheSound() {
  tabs.postMessage(seatToken());
  elsewhere = false;
  syncSound();
}

/**
 * The lock screen and a headset pause and resume the game. They cannot seek, which would skip calls.
 * @param {string} title
 */
function offerMediaControls(title) {
  if (!("mediaSession" in navigator)) return;
  const isPaused = () => state.view && "paused" in state.view && state.view.paused;
  navigator.mediaSession.metadata = new MediaMetadata({ title });
  navigator.mediaSession.setActionHandler("pause", () => {
    if (take?.state !== "playing" && !isPaused()) act("pause");
    halt();
  });
  navigator.mediaSession.setActionHandler("play", () => {
    wake();
    if (isPaused()) act("resume");
  });
  for (const seek of /** @type {const} */ (["seekto", "seekforward", "seekbackward"])) {
    navigator.mediaSession.setActionHandler(seek, () => {});
  }
}

/** @param {string} title */
export function startSound(title) {
  const isDue = () => take?.state === "playing" || (audio.loop && Boolean(mine()?.bed) && !elsewhere);
  audio.onerror = () => isDue() && halt();
  audio.onpause = () => audio.paused && !audio.ended && isDue() && halt();
  audio.onended = () => {
    finish("ended");
    syncSound();
  };
  audio.ontimeupdate = () => {
    watchSound();
    keepInTouch();
  };
  tabs.onmessage = ({ data }) => {
    elsewhere ||= Boolean(data) && data === seatToken();
    setState({});
  };
  addEventListener("click", wake, { capture: true });
  addEventListener("pagehide", halt);
  document.addEventListener("freeze", halt);
  document.head.append(audio);
  offerMediaControls(title);
  takeTheSound();
}
