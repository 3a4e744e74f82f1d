// Asks the server for advice, and keeps each answer with the question that it answers.
//
// The only way to read an answer is to give the question again. An answer can therefore never be shown for other
// settings, another language, or a room that has played since.

import { catalogue, setState, state } from "../core/state.js";
import { request } from "../transport/connection.js";

/** @import { Advice, LobbyView } from "../core/types.js" */

const POLL_MS = 200;
const RETRY_MS = 1000;
const WORTH_RETRYING = ["no-answer", "stale"];

/** @type {Map<string, { question: string, answer: Advice }>} The latest question of each kind. */
const latest = new Map();

/**
 * Return a key for all that advice depends on.
 * @param {LobbyView} view
 * @param {string} stamp The settings' stamp, if not the present one.
 */
export const circumstances = ({ room, step, master, settings }, stamp = settings.stamp) =>
  JSON.stringify([room, step, master, stamp, catalogue().language]);

/**
 * Send one request. Return null if it was lost, or if the settings changed before it arrived.
 * @param {object} body
 * @returns {Promise<Advice | null>}
 */
async function send(body) {
  const response = await request("advice", { body });
  if (response instanceof Response) return response.json().catch(() => null);
  return WORTH_RETRYING.includes(response.code) ? null : response;
}

/**
 * Return the advice so far, and start to ask for it if this is a new question. The page is redrawn as it comes in.
 * @param {LobbyView} view
 * @param {string} kind
 * @param {object} [details]
 * @returns {Advice}
 */
export function adviceFor(view, kind, details) {
  const about = circumstances(view);
  const question = JSON.stringify([about, details]);
  const known = latest.get(kind);
  if (known?.question === question) return known.answer;

  const entry = { question, answer: /** @type {Advice} */ ({ progress: 0 }) };
  latest.set(kind, entry);
  const poll = async () => {
    if (latest.get(kind) !== entry) return;
    if (state.view?.phase !== "lobby" || circumstances(state.view) !== about) return void latest.delete(kind);
    const answer = await send({ kind, stamp: view.settings.stamp, ...details });
    entry.answer = answer ?? entry.answer;
    if (entry.answer.progress !== undefined) setTimeout(poll, answer ? POLL_MS : RETRY_MS);
    setState({});
  };
  poll();
  return entry.answer;
}
