// The lobby's parts about the voice: downloading it, and hearing and respelling the players' names.

import { h } from "../core/dom.js";
import { lookUp } from "../core/lookup.js";
import { catalogue, isMaster, setLocal, setState, state } from "../core/state.js";
import { text } from "../core/words.js";
import { act } from "../transport/actions.js";
import { catchUp } from "../transport/connection.js";
import { isAwaited, playName, unlockNames } from "../transport/name-sound.js";
import { button, folded, note, primary, progress } from "../widgets/elements.js";
import { name } from "../widgets/player-names.js";

/** @import { AttributesOf, Child, Download, LobbyView, SpokenName, TextKey } from "../core/types.js" */

/** @type {Record<Download["reason"], TextKey>} */
const REASONS = { names: "page.voice.for-names", lines: "page.voice.for-lines", language: "page.voice.for-language" };

/** @param {boolean} wanted */
const answer = (wanted) => () => act("download", { wanted });

/**
 * Draw the question whether to download the voice, or how the download is going. Only the Game Master can answer.
 * @param {LobbyView} view
 */
export function downloadOffer(view) {
  const { download } = view;
  if (!download || download.state === "declined") return null;
  const { state, megabytes, share, reason } = download;
  /** @type {(...children: Child[]) => Child} */
  const box = (...children) => h("div", { class: "notice request", key: "download", role: "status" }, children);
  if (state === "running") return box(progress(text("page.voice.downloading", { megabytes }), share));
  const buttons = h(
    "div",
    { class: "row" },
    button(text("page.voice.decline"), answer(false)),
    primary(text(state === "failed" ? "page.voice.retry" : "page.voice.download"), answer(true)),
  );
  const why = h("p", null, text(REASONS[reason]), " ", text("page.voice.size", { megabytes }));
  const failure = h("p", { class: "fault" }, text("page.voice.failed"));
  return isMaster(view) && box(state === "failed" ? failure : why, buttons);
}

/**
 * Draw the button with which the Game Master takes back a no.
 * @param {LobbyView} view
 */
export function downloadAfterAll(view) {
  if (!isMaster(view) || view.download?.state !== "declined") return null;
  const { megabytes, reason } = view.download;
  const label = text("page.voice.after-all", { megabytes });
  const begin = async () => (await answer(true)()) && scrollTo(0, 0); // its progress is shown at the top
  return [reason !== "names" && note(text(REASONS[reason])), button(label, begin, { key: "download" })];
}

/** @param {string} player */
const typedFor = (player) => lookUp(state.local.spellings ?? {}, player);

/** @type {(player: string, typed: string | undefined) => void} */
const keepTyped = (player, typed) => setLocal({ spellings: { ...state.local.spellings, [player]: typed } });

/**
 * Send a respelling that has been typed, and return whether the room has it. One that is refused stays in its field.
 * @param {string} player
 */
async function save(player) {
  const spelling = typedFor(player);
  if (spelling === undefined) return true;
  if (!(await act("respell", { name: player, spelling }))) return false;
  await catchUp();
  if (typedFor(player) === spelling) keepTyped(player, undefined);
  return true;
}

/** @param {SpokenName} spoken */
function nameRow({ name: player, spelling, audio, silent }) {
  /** @type {AttributesOf<"form">["onsubmit"]} */
  const onsubmit = async (event) => {
    event.preventDefault();
    unlockNames();
    if (await save(player)) playName(player);
    setState({});
  };
  const field = h("input", {
    value: typedFor(player) ?? spelling,
    placeholder: player,
    "aria-label": text("page.voice.spelling", { name: player }),
    maxlength: catalogue().longestSpelling,
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
    oninput: (event) => keepTyped(player, event.currentTarget.value),
    onchange: () => save(player),
  });
  const label = text("page.voice.hear", { name: player });
  const sign = isAwaited(player) && !audio && !silent ? "…" : "▶\ufe0e";
  const hear = h("button", { class: "tool", "aria-label": label, title: label }, sign);
  const fault = silent && h("small", { class: "fault" }, text("page.voice.silent"));
  return h("form", { class: "spelling", key: player, onsubmit }, h("b", null, name(player)), field, hear, fault);
}

/**
 * Draw the names that this phone may hear and respell: all of them for the Game Master, and otherwise its owner's.
 * @param {LobbyView} view
 */
export function spokenNames(view) {
  const rows = (view.spokenNames ?? []).map(nameRow);
  const title = text(isMaster(view) ? "page.voice.names" : "page.voice.own-name");
  return rows.length > 0 && folded(title, note(text("page.voice.how")), rows);
}
