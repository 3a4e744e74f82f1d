// The lobby's advice: the odds, a warning if the deck is lopsided, and a suggested deck.
// The server needs time for each, so the page polls until the answer is ready.

import { h } from "../core/dom.js";
import { roleName } from "../core/roles.js";
import { catalogue, setState, state } from "../core/state.js";
import { text } from "../core/words.js";
import { act } from "../transport/actions.js";
import { request } from "../transport/connection.js";
import { button, folded, note, select } from "../widgets/elements.js";
import { unownedIfSaid } from "./card-picker.js";

/** @import { Advice, Choice, LobbyView } from "../core/types.js" */

const ASK_AGAIN_MS = 200;
const MOST_PLAYERS = 20;

/** @type {Record<string, { key: string, answer: Advice }>} The latest request of each kind. */
const asked = {};
/** @type {Set<string>} The roles that a suggestion must keep. */
const pinned = new Set();
let showsOdds = false;
/** @type {number | null} */
let chosenSize = null;
let lastSuggestion = { key: "", why: "" };

/** @param {LobbyView} view */
const deckKey = ({ game, deck, settings }) => JSON.stringify([game, Object.entries(deck).sort(), settings.rules]);

/**
 * @param {LobbyView} view
 * @param {string} kind
 * @param {object} [details]
 * @returns {Promise<Advice | null>} The answer, or null if a newer request or a change in the lobby has overtaken it.
 */
async function ask(view, kind, details) {
  const entry = { key: deckKey(view), answer: /** @type {Advice} */ ({ progress: 0 }) };
  asked[kind] = entry;
  while (asked[kind] === entry && state.view?.phase === "lobby" && deckKey(state.view) === entry.key) {
    const response = await request("advice", { body: { kind, ...details } });
    entry.answer = response instanceof Response ? await response.json().catch(() => ({})) : response;
    setState({});
    if (entry.answer.progress === undefined) return entry.answer;
    await new Promise((done) => setTimeout(done, ASK_AGAIN_MS));
  }
  if (asked[kind] === entry) delete asked[kind];
  return null;
}

/**
 * Return the advice of this kind so far, and ask the server for it if the cards or rules have changed.
 * @param {LobbyView} view
 * @param {string} kind
 */
function adviceSoFar(view, kind) {
  if (!view.settings.layout.length) return null; // these cards cannot be played
  if (asked[kind]?.key !== deckKey(view)) ask(view, kind);
  return asked[kind]?.answer ?? null;
}

/** @param {number} share */
const bar = (share) => h("div", { class: "bar", "aria-hidden": "true" }, h("progress", { value: share, max: 1 }));

/** @type {(label: string, share: number) => ReturnType<typeof h>} */
const progressBar = (label, share) => h("div", { class: "share", role: "status" }, h("span", null, label), bar(share));

/** @param {LobbyView} view */
function odds(view) {
  const answer = adviceSoFar(view, "odds");
  if (!answer || answer.error) return note(answer?.error ?? text("page.advice.no-game"));
  if (!answer.charts) return progressBar(text("page.advice.simulating"), answer.progress ?? 0);
  const charts = answer.charts.map(([heading, shares]) => [
    h("b", null, heading),
    shares.map(([label, share, figure]) =>
      h("div", { class: "share" }, h("span", null, label), bar(share), h("span", null, figure)),
    ),
  ]);
  return h("div", { class: "odds", key: "odds" }, charts, h("small", null, answer.notes?.join(" ")));
}

/** @param {LobbyView} view */
function size({ seats, moderator, settings }) {
  const seated = seats.length - (moderator ? 1 : 0);
  return chosenSize ?? (seated >= 3 ? seated : Math.max(3, settings.players));
}

/** @param {LobbyView} view */
async function suggest(view) {
  const keep = [...pinned];
  const answer = await ask(view, "suggestion", {
    players: size(view),
    lacking: unownedIfSaid(),
    keep,
    id: Math.random(),
  });
  if (!answer?.cards) return;
  /** @type {Record<string, number>} */
  const deck = Object.create(null);
  for (const card of answer.cards) deck[card] = (deck[card] ?? 0) + 1;
  lastSuggestion = { key: deckKey({ ...view, deck }), why: answer.why ?? "" };
  act("cards", { cards: answer.cards });
}

/** @param {LobbyView} view */
function suggestionOptions(view) {
  const sizes = Array.from({ length: MOST_PLAYERS - 2 }, (_, index) => String(index + 3));
  const choices = sizes.map((count) => /** @type {Choice} */ ([count, count]));
  const resize = (/** @type {string} */ count) => {
    chosenSize = Number(count);
    setState({});
  };
  const pins = Object.keys(view.deck).map((role) => {
    const toggle = () => {
      if (!pinned.delete(role)) pinned.add(role);
      setState({});
    };
    return button(roleName(view, role), toggle, { "aria-pressed": String(pinned.has(role)), "data-taps": "free" });
  });
  const hasBoxes = catalogue().boxes[view.game].length > 0;
  return folded(
    text("page.advice.wishes"),
    select(text("page.advice.players"), String(size(view)), choices, resize),
    note(text("page.advice.keep"), " ", hasBoxes && text("page.advice.boxes")),
    h("div", { class: "choices many" }, pins),
  );
}

/**
 * Draw the advice above the card picker. Its status line keeps its height, so that no card moves under a finger.
 * @param {LobbyView} view
 */
export function advice(view) {
  const suggestion = asked.suggestion?.key === deckKey(view) ? asked.suggestion.answer : {};
  const isBusy = suggestion.progress !== undefined;
  const balance = adviceSoFar(view, "balance");
  const warning = suggestion.error ?? balance?.warning;
  const fair = balance?.warning === null && text("page.advice.fair");
  const toggleOdds = () => {
    showsOdds = !showsOdds;
    if (asked.odds?.answer.error) delete asked.odds;
    setState({});
  };
  const news = isBusy
    ? progressBar(text("page.advice.trying"), suggestion.progress ?? 0)
    : (warning ?? (lastSuggestion.key === deckKey(view) ? lastSuggestion.why : fair));
  return [
    h(
      "div",
      { class: "row", key: "advice" },
      button(text("page.advice.suggest", { count: size(view) }), () => suggest(view), { disabled: isBusy }),
      button(text("page.advice.odds"), toggleOdds, { "aria-pressed": String(showsOdds) }),
    ),
    h("div", { class: warning ? "verdict fault" : "verdict", key: "verdict", "aria-live": "polite" }, news),
    showsOdds && odds(view),
    suggestionOptions(view),
  ];
}
