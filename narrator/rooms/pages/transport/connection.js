// This page's token and its link to the host. Views come over a WebSocket, and are asked for while that is down.

import { complain, setState, state } from "../core/state.js";
import { forgetToken, keepToken, lastToken, stored } from "../core/storage.js";
import { setTexts, text } from "../core/words.js";

/** @import { Catalogue, Refusal, View } from "../core/types.js" */

const REPLACED = 4002; // by a newer tab
const POLL_MS = 1000;
const ANSWER_MS = 2000;
const RETRY_MS = 2000;
const PATIENCE_MS = 4000;
const SILENCE_MS = 12000; // two missed heartbeats

let token = lastToken();
/** @type {WebSocket | null} */
let socket = null;
let live = false; // whether the socket has brought anything
let polling = false;
let connectAt = 0;
let pollAt = 0;
let answeredAt = -Infinity;
let clockOffset = 0;
let language = stored("language") || navigator.languages.join(); // wishes, until the host has picked one

export const seatToken = () => token;
export const serverNow = () => performance.now() / 1000 + clockOffset;

/** @param {string} path */
const address = (path, wish = language) => `/api/${path}?language=${encodeURIComponent(wish)}`;

/**
 * @param {string} path
 * @param {{ body?: object, as?: string, patience?: number, keepalive?: boolean, wish?: string }} [options]
 * @returns {Promise<Response | Refusal>}
 */
export async function request(path, { body, as = token, patience = PATIENCE_MS, keepalive, wish } = {}) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), patience);
  try {
    const response = await fetch(address(path, wish), {
      headers: { Authorization: `Bearer ${as}` },
      signal: giveUp.signal,
      keepalive,
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    });
    return response.ok ? response : { ...(await response.json()), status: response.status };
  } catch {
    return { error: text("page.error.no-answer"), code: "no-answer", status: 0 };
  } finally {
    clearTimeout(timer);
  }
}

/** @param {{ now: number, view?: View }} message */
function receive({ now, view }) {
  clockOffset = now - performance.now() / 1000;
  if (view && (view.step !== state.view?.step || view.phase !== state.view.phase)) {
    const { subject, winners } = state.local;
    state.local = subject?.phase === view.phase ? { subject } : {};
    if (winners && view.phase === "cards") state.local.winners = winners; // the last vote came while they were ticked
    scrollTo(0, 0);
  }
  setState({ view: view ?? state.view, link: "up" });
}

/** @param {string} farewell Why, which stays on the screen. */
function signOut(farewell) {
  forgetToken(token);
  token = "";
  hangUp();
  setState({ view: null, local: {}, guide: false, link: "up", farewell });
}

async function poll() {
  const as = token;
  polling = true;
  const answer = await request("view");
  const message = answer instanceof Response && (await answer.json().catch(() => null));
  polling = false;
  pollAt = performance.now() + POLL_MS;
  if (live || as !== token || state.link === "replaced") return;
  if (message) receive(message);
  else if ("error" in answer && answer.status === 401) signOut(answer.code === "farewell.left" ? "" : answer.error);
  else setState({ link: "down" });
}

/** Asks for the view now, unless the socket will bring it. */
export function refresh() {
  pollAt = 0;
  keepInTouch();
}

/** Does whatever is due. It is called by a timer, and by the audio, since a locked phone may hold timers back. */
export function keepInTouch() {
  if (!token || state.link === "replaced") return;
  if (performance.now() >= connectAt) openSocket();
  if (!live && !polling && performance.now() >= pollAt) poll();
}

function hangUp() {
  if (socket) Object.assign(socket, { onopen: null, onclose: null, onmessage: null }).close();
  socket = null;
  live = false;
}

/** @param {CloseEvent} event */
function closed({ code }) {
  hangUp();
  connectAt = performance.now() + RETRY_MS;
  if (code === REPLACED) setState({ link: "replaced" });
  refresh();
}

/** @param {MessageEvent<string>} event */
function heard({ data }) {
  const now = performance.now();
  if (!live || now - answeredAt > ANSWER_MS) {
    socket?.send("here");
    answeredAt = now;
  }
  live = true;
  connectAt = now + SILENCE_MS;
  receive(JSON.parse(data));
}

function openSocket() {
  hangUp();
  connectAt = performance.now() + SILENCE_MS;
  try {
    socket = new WebSocket(`ws://${location.host}${address("updates")}`);
    Object.assign(socket, { onopen: () => socket?.send(token), onclose: closed, onmessage: heard });
  } catch {
    // A browser may refuse outright, and polling then carries the game.
  }
}

/** Starts afresh. A phone that was locked may hold a connection that looks open and is dead. */
export function connect(newToken = token) {
  if (newToken !== token) setState({ view: null, local: {}, farewell: "" });
  token = newToken;
  if (token) keepToken(token);
  if (state.link === "replaced") setState({ link: "up" });
  connectAt = 0;
  refresh();
}

/**
 * Says whether it came.
 * @param {string} wish
 */
async function fetchCatalogue(wish) {
  const answer = await request("catalogue", { patience: SILENCE_MS, wish });
  /** @type {Catalogue | null} */
  const catalogue = answer instanceof Response ? await answer.json().catch(() => null) : null;
  if (!catalogue) return false;
  state.catalogue = catalogue;
  language = catalogue.language;
  setTexts(catalogue.texts, language);
  document.documentElement.lang = language;
  document.title = text("page.app.title");
  return true;
}

/**
 * Without a reload, which would stop the sound.
 * @param {string} code
 */
export async function changeLanguage(code) {
  if (!(await fetchCatalogue(code))) return complain(text("page.error.no-answer"));
  stored("language", code);
  setState({ farewell: "", local: { ...state.local, refusal: "" } });
  connect();
}

/**
 * Tries until the host answers.
 * @param {() => void} onFailure
 */
export async function loadCatalogue(onFailure) {
  while (!(await fetchCatalogue(language))) {
    onFailure();
    await new Promise((done) => setTimeout(done, RETRY_MS));
  }
}
