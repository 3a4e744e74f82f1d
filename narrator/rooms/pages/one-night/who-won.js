// The Game Master's ways to end a round of One Night without the referee: naming the winners, or skipping the result.

import { h } from "../core/dom.js";
import { setLocal, state } from "../core/state.js";
import { stored } from "../core/storage.js";
import { text } from "../core/words.js";
import { act } from "../transport/actions.js";
import { button, note, primary } from "../widgets/elements.js";
import { soundIsAway, unlessWarned } from "../widgets/game-master-controls.js";
import { name, seatNumber } from "../widgets/player-names.js";

/** @import { AskingView, DeclaredView } from "../core/types.js" */

const REFEREE = "referee";

let way = stored("way"); // whether the Game Master last named the winners or asked the referee, which is offered again

/** @param {string} chosen */
function choose(chosen) {
  way = stored("way", chosen);
  setLocal({ subject: undefined });
}

/** Check whether to show the "Who won?" form. While an answer is being corrected, the referee's form shows instead. */
export const isDeclaring = () => way !== REFEREE && !state.local.subject;

export function ways() {
  const declaring = isDeclaring();
  return h(
    "div",
    { class: "row", key: "ways" },
    button(text("page.who-won.title"), () => choose(""), { "aria-pressed": String(declaring) }),
    button(text("page.who-won.referee"), () => choose(REFEREE), { "aria-pressed": String(!declaring) }),
  );
}

/**
 * @param {AskingView | DeclaredView} view
 * @param {string[]} before The players who are ticked at first.
 */
export function whoWon(view, before) {
  const winners = state.local.winners ?? before;
  const seats = view.players.map(({ name: player }) => {
    const won = winners.includes(player);
    const tick = () => setLocal({ winners: won ? winners.filter((other) => other !== player) : [...winners, player] });
    return button([seatNumber(view, player), name(player)], tick, { "aria-pressed": String(won) });
  });
  const close = () => setLocal({ winners: null });
  const confirm = async () => (await act("declare", { winners })) && close();
  const options = { key: "confirm", disabled: view.paused };
  const isCorrection = view.phase === "declared";
  return [
    h("h1", null, text("page.who-won.title")),
    !isCorrection && note(text(view.voteCalled ? "page.who-won.advice" : "page.who-won.when-ready")),
    h("div", { class: "choices many", key: "winners", role: "group", "aria-label": text("page.who-won.title") }, seats),
    winners.length
      ? primary(text("page.who-won.confirm", { count: winners.length }), confirm, options)
      : button(text("page.who-won.nobody"), confirm, { ...options, class: "quiet" }),
    isCorrection && button(text("page.ask.no"), close, { class: "quiet" }),
  ];
}

/** @param {string[]} winners */
export function corrections(winners) {
  const takeBack = () => {
    choose(REFEREE);
    act("take-back");
  };
  return h(
    "div",
    { class: "row", key: "corrections" },
    button(text("page.who-won.correct"), () => setLocal({ winners })),
    button(text("page.who-won.take-back"), () => unlessWarned([text("page.who-won.confirm-take-back")], takeBack)),
  );
}

/**
 * Draw the buttons that skip the result. They ask first if answers would be lost, or if no vote was called and the
 * table may still be talking.
 * @param {AskingView} view
 */
export function skipping(view) {
  const isBegun =
    view.phase === "cards" || view.waiting.length < view.players.length || Boolean(state.local.winners?.length);
  const loss = (isBegun || !view.voteCalled) && text("page.who-won.confirm-skip");
  const again = () => unlessWarned([soundIsAway(view), loss], () => act("skip", { again: true }));
  const toLobby = () => unlessWarned([loss], () => act("skip"));
  return h(
    "div",
    { class: "row", key: "skip" },
    button(text("page.who-won.skip-to-next"), again, { class: "quiet" }),
    button(text("page.who-won.skip-to-settings"), toLobby, { class: "quiet" }),
  );
}
