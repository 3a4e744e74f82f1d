// This phone's seat: its token, its connection, and the view that the server last sent.

import { setTexts, text } from "./words.js";

/** @import { Catalogue, Local, Room, State, View } from "./types.js" */

const NO_SEAT = 4001;
const REPLACED = 4002;
const SILENCE_MS = 25000;

/** @type {State} */
export const state = { catalogue: null, view: null, online: false, error: "", local: {} };

let token = stored("token");
/** @type {WebSocket | null} */
let socket = null;
let retry = 0;
let watchdog = 0;
let errorTimer = 0;
let clockOffset = 0;
let listener = () => {};

/**
 * @param {string} key
 * @param {string} [value]
 */
export function stored(key, value) {
  try {
    if (value !== undefined) localStorage.setItem(key, value);
    return localStorage.getItem(key) ?? "";
  } catch {
    return value ?? ""; // storage is switched off, so the seat lasts only until a reload
  }
}

/** No screen is drawn until the catalogue has come. */
export const catalogue = () => /** @type {Catalogue} */ (state.catalogue);
export const seated = () => Boolean(token);
export const serverNow = () => performance.now() / 1000 + clockOffset;

/** @param {Room} view */
export const isMaster = (view) => view.you === view.master;

/**
 * What only this phone knows, such as a choice that is not yet confirmed. It is dropped when the phase changes.
 * @param {Local} changes
 */
export function setLocal(changes) {
  Object.assign(state.local, changes);
  listener();
}

/** @param {string} message */
function complain(message) {
  state.error = message;
  clearTimeout(errorTimer);
  if (message) errorTimer = setTimeout(() => complain(""), 6000);
  listener();
}

/**
 * @param {string} path
 * @param {Record<string, unknown>} [body]
 */
export async function request(path, body) {
  const options = { headers: { Authorization: `Bearer ${token}` } };
  if (body) Object.assign(options, { method: "POST", body: JSON.stringify(body) });
  try {
    const response = await fetch(`/api/${path}`, options);
    if (response.ok) return response;
    /** @type {{ error: string }} */
    const refusal = await response.json();
    complain(refusal.error);
  } catch {
    complain(text("page.error.no-answer"));
  }
  return null;
}

/**
 * @param {string} action
 * @param {Record<string, unknown>} [details]
 */
export async function act(action, details = {}) {
  if (!state.view) return null;
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  const done = await request("act", { ...details, action, id, step: state.view.step });
  if (done && state.error) complain("");
  return done;
}

/**
 * @param {"create" | "join"} path
 * @param {Record<string, FormDataEntryValue>} answers
 */
export async function enter(path, answers) {
  const response = await request(path, answers);
  if (!response) return;
  /** @type {{ token: string }} */
  const seat = await response.json();
  token = stored("token", seat.token);
  stored("name", String(answers.name));
  history.replaceState(null, "", "/");
  complain("");
  connect();
}

/** @param {{ now: number, view?: View }} message */
function receive({ now, view }) {
  clockOffset = now - performance.now() / 1000;
  if (view && view.step !== state.view?.step) {
    state.local = {};
    scrollTo(0, 0);
  }
  state.view = view ?? state.view;
  state.online = true;
  listener();
}

/** @param {number} code */
function dropped(code) {
  state.online = false;
  clearTimeout(watchdog);
  if (code === NO_SEAT) {
    token = stored("token", "");
    state.view = null;
    state.local = {};
    complain(text("page.error.no-seat"));
  } else if (code !== REPLACED) retry = setTimeout(connect, 1000);
  listener();
}

function connect() {
  clearTimeout(retry);
  if (socket) Object.assign(socket, { onclose: null, onmessage: null }).close();
  if (!token) return;
  const watch = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(connect, SILENCE_MS);
  };
  watch();
  const opened = new WebSocket(`ws://${location.host}/api/updates`);
  opened.onopen = () => opened.send(token);
  opened.onclose = (event) => dropped(event.code);
  opened.onmessage = (event) => {
    watch();
    receive(JSON.parse(event.data));
  };
  socket = opened;
}

/**
 * Tries until the host answers.
 * @param {() => void} onFailure
 */
export async function loadCatalogue(onFailure) {
  while (!state.catalogue) {
    state.catalogue = await fetch("/api/catalogue")
      .then((response) => (response.ok ? response.json() : null))
      .catch(() => null);
    if (state.catalogue) setTexts(state.catalogue.texts);
    else {
      onFailure();
      await new Promise((done) => setTimeout(done, 2000));
    }
  }
}

/** @param {() => void} onChange */
export function start(onChange) {
  listener = onChange;
  // A phone that was locked may hold a connection that looks open and is dead.
  document.addEventListener("visibilitychange", () => (document.hidden ? setLocal({ held: false }) : connect()));
  addEventListener("online", connect);
  connect();
  listener();
}
