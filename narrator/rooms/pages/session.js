// This phone's seat: its token, its connection, and the view that the server last sent.

const NO_SEAT = 4001;
const REPLACED = 4002;
const SILENCE_MS = 25000;

export const state = { catalogue: null, view: null, online: false, error: "", local: {} };

let token = stored("token");
let socket = null;
let retry = null;
let watchdog = null;
let errorTimer = null;
let clockOffset = 0;
let listener = () => {};

export function stored(key, value) {
  try {
    if (value !== undefined) localStorage.setItem(key, value);
    return localStorage.getItem(key) ?? "";
  } catch {
    return value ?? ""; // storage is switched off, so the seat lasts only until a reload
  }
}

export const seated = () => Boolean(token);
export const isMaster = () => state.view.you === state.view.master;
export const serverNow = () => performance.now() / 1000 + clockOffset;

// What only this phone knows, such as a choice that is not yet confirmed. It is dropped when the phase changes.
export function setLocal(changes) {
  Object.assign(state.local, changes);
  listener();
}

function complain(message) {
  state.error = message;
  clearTimeout(errorTimer);
  if (message) errorTimer = setTimeout(() => complain(""), 6000);
  listener();
}

export async function request(path, body) {
  const options = { headers: { Authorization: `Bearer ${token}` } };
  if (body) Object.assign(options, { method: "POST", body: JSON.stringify(body) });
  try {
    const response = await fetch(`/api/${path}`, options);
    if (response.ok) return response;
    complain((await response.json()).error);
  } catch {
    complain("The host did not answer. Check the Wi-Fi, and try again.");
  }
  return null;
}

export async function act(action, details = {}) {
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  const done = await request("act", { ...details, action, id, step: state.view.step });
  if (done && state.error) complain("");
  return done;
}

export async function enter(path, body) {
  const response = await request(path, body);
  if (!response) return;
  token = stored("token", (await response.json()).token);
  stored("name", body.name);
  history.replaceState(null, "", "/");
  complain("");
  connect();
}

function receive({ now, view }) {
  clockOffset = now - performance.now() / 1000;
  if (view && view.step !== state.view?.step) {
    state.local = {};
    scrollTo(0, 0);
  }
  Object.assign(state, { view: view ?? state.view, online: true });
  listener();
}

function dropped(code) {
  state.online = false;
  clearTimeout(watchdog);
  if (code === NO_SEAT) {
    token = stored("token", "");
    Object.assign(state, { view: null, local: {} });
    complain("You are no longer in a room.");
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
  socket = new WebSocket(`ws://${location.host}/api/updates`);
  socket.onopen = (event) => event.target.send(token);
  socket.onclose = (event) => dropped(event.code);
  socket.onmessage = (event) => {
    watch();
    receive(JSON.parse(event.data));
  };
}

export async function start(onChange) {
  listener = onChange;
  while (!state.catalogue) {
    state.catalogue = await (await request("catalogue"))?.json();
    if (!state.catalogue) await new Promise((done) => setTimeout(done, 2000));
  }
  // A phone that was locked may hold a connection that looks open and is dead.
  document.addEventListener("visibilitychange", () => (document.hidden ? setLocal({ held: false }) : connect()));
  addEventListener("online", connect);
  connect();
  listener();
}
