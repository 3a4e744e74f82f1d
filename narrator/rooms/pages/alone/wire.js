// The way to the room on a phone alone. It has the same shape as the way to a server.

import { lookUp } from "../core/lookup.js";
import { text } from "../core/words.js";
import { file, site } from "./files.js";
import { collectGarbage } from "./memory.js";
import { begin, cancel, TOKEN, tell } from "./python.js";

/** @import { FromPython, LobbyView, Socket, SoundFile, TextKey, Wire } from "../core/types.js" */

const SWITCH_MS = 200; // by then a new file has taken the place of the last

/**
 * Return the catalogue and the first lobby that the site has in the first of these languages that it knows.
 * @param {string} wishes
 * @returns {Promise<{ catalogue: object, view: LobbyView }>}
 */
export async function madeInAdvance(wishes) {
  const tags = wishes.toLowerCase().split(",");
  const known = (/** @type {string=} */ tag) => site.languages.find((code) => code.toLowerCase() === tag);
  const code = tags.map((tag) => known(tag) ?? known(tag.split("-")[0])).find(Boolean) ?? "en";
  return JSON.parse(await (await file(`${site.base}catalogue-${code}.json`)).text());
}

/** @type {Record<string, TextKey>} Other words for the refusals that speak of a room or its Game Master. */
const REWORDED = { paused: "page.alone.paused", "name-taken": "page.alone.name-taken", full: "page.alone.full" };

/** @param {string} refusal */
function reworded(refusal) {
  const { code } = JSON.parse(refusal);
  const key = lookUp(REWORDED, code);
  return key ? JSON.stringify({ error: text(key), code }) : refusal;
}

/** @param {FromPython} message */
function response(message) {
  if (message.kind === "answer") {
    const { status, text: content } = message;
    return new Response((status ?? 0) >= 400 ? reworded(content ?? "{}") : content, { status });
  }
  const error =
    message.kind === "failed" ? text("page.alone.failed", { why: message.why }) : text("page.alone.unsaved");
  return new Response(JSON.stringify({ error, code: message.kind }), { status: 500 });
}

/** @type {Wire["request"]} */
async function request(path, { language, body = {} }) {
  if (path === "catalogue") return new Response(JSON.stringify((await madeInAdvance(language)).catalogue));
  const message = { kind: "request", path, token: TOKEN, language, body: JSON.stringify(body) };
  return response(await new Promise((resolve) => begin(message, resolve)));
}

/** @param {string} language */
function socket(language) {
  const id = begin({ kind: "subscribe", language }, (message) => {
    if (message.kind === "update") end.onmessage?.(new MessageEvent("message", { data: message.text }));
    else end.onclose?.(new CloseEvent("close"));
  });
  /** @type {Socket} */
  const end = {
    onopen: null,
    onmessage: null,
    onclose: null,
    send: (text) => tell({ kind: "say", id, text }),
    close: () => cancel(id),
  };
  queueMicrotask(() => end.onopen?.(new Event("open")));
  return end;
}

/** @param {string} src */
function discard(src) {
  URL.revokeObjectURL(src);
  collectGarbage();
  tell({ kind: "collect" });
}

/** Makes sound files of one kind. Each is whole before it plays, as a locked phone may stop Python but not a sound. */
class Mixing {
  #id = 0;
  #src = "";

  /**
   * Mix a track in place of the last one. The promise never settles if the track is over, or is not wanted any more.
   * @type {(address: string, from: number, waking: boolean, onProgress?: () => void) => Promise<SoundFile>}
   */
  mix(address, from, waking, onProgress) {
    cancel(this.#id);
    const key = address.replace(/^.*\/|\.wav$/g, "");
    /** @type {BlobPart[]} */
    const chunks = [];
    return new Promise((resolve) => {
      this.#id = begin({ kind: "audio", key, from: Math.round(from * 1000), waking }, (message) => {
        if (message.kind === "chunk") chunks.push(message.content);
        onProgress?.();
        if (message.kind !== "answer" || !message.content) return;
        const last = this.#src;
        setTimeout(() => discard(last), SWITCH_MS);
        this.#src = URL.createObjectURL(new Blob([message.content, ...chunks.splice(0)], { type: "audio/wav" }));
        resolve({ src: this.#src, from: message.from, to: message.to });
      });
    });
  }
}

const [beds, tracks] = [new Mixing(), new Mixing()];
/** @type {{ address: string, src: string | Promise<string> } | undefined} */
let latestBed;

/** @param {string} address */
function bed(address) {
  if (latestBed?.address === address) return latestBed.src;
  const mixed = beds.mix(address, 0, false).then(({ src }) => Object.assign(made, { src }).src);
  /** @type {NonNullable<typeof latestBed>} */
  const made = { address, src: mixed };
  latestBed = made;
  return mixed;
}

/** @type {Wire} */
export const toPython = {
  request,
  socket,
  bed,
  track: (address, from, onProgress) => tracks.mix(address, from, true, onProgress),
};
