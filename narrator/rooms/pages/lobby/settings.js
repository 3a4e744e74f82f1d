// The lobby's settings. A time that the server refuses stays in its field with the reason, and disables Start.

import { h } from "../core/dom.js";
import { lookUp } from "../core/lookup.js";
import { roleName } from "../core/roles.js";
import { catalogue, setLocal, showError, state } from "../core/state.js";
import { text } from "../core/words.js";
import { act, allAnswered, attempt } from "../transport/actions.js";
import { request } from "../transport/connection.js";
import { button, folded, saveFile, select } from "../widgets/elements.js";
import { askFirst } from "../widgets/overlays.js";
import { openForm } from "./house-roles.js";
import { sendFile } from "./send-file.js";

/** @import { Choice, LobbyView, Rule, Settings, TextKey, Tree } from "../core/types.js" */

/** @type {Record<string, TextKey>} */
const AMBIENCES = {
  night: "page.ambience.night",
  rain: "page.ambience.rain",
  fire: "page.ambience.fire",
  none: "page.ambience.none",
};
const DISCUSSION = "discussion";
const EVERY_ROLE = "default";
const MOST_FILE_BYTES = 65536; // more than the server takes, so it refuses a file that is cut short here

/** @param {Record<string, unknown>} changes */
const change = (changes) => act("settings", { changes });

/** @param {Settings} settings */
const everyPause = ({ calls, morePauses }) => [...calls, ...morePauses];

/**
 * Return the server's reasons for refusing the times that were typed, in the fields that are still shown.
 * A house role that is half typed is a reason too, since starting a game would lose it.
 * @param {LobbyView} view
 */
export function refusedTimes(view) {
  const fields = [DISCUSSION, EVERY_ROLE, ...everyPause(view.settings).map(([call]) => call)];
  const unfinished = openForm(view)?.name ? [text("page.house.unfinished")] : [];
  return [...fields.flatMap((key) => lookUp(state.local.times ?? {}, key)?.refusal || []), ...unfinished];
}

/**
 * Send what is still being typed, and call `next` if the server accepts it all.
 * On an iPhone, a tap on a button does not take the focus from a field, so this does.
 * @param {() => unknown} next
 */
export async function onceSettled(next) {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  await allAnswered();
  await new Promise((done) => setTimeout(done)); // let `sendTime` handle the answer first
  if (state.view?.phase === "lobby" && !refusedTimes(state.view).length) next();
}

/**
 * Check whether a field was edited after a refusal. If the same text is typed again, the browser fires no `change`,
 * so the field is sent on `blur` instead.
 * @param {string} key
 */
const isUnsent = (key) => lookUp(state.local.times ?? {}, key)?.refusal === "";

/** @type {(key: string, typed: string, refusal?: string) => void} */
const keepTyped = (key, typed, refusal = "") =>
  setLocal({ times: { ...state.local.times, [key]: { typed, refusal } } });

/**
 * @param {string} key
 * @param {string} typed
 */
async function sendTime(key, typed) {
  keepTyped(key, typed);
  const changes = key === DISCUSSION ? { discussion: typed } : { pauses: { [key]: typed } };
  const refusal = await attempt("settings", { changes });
  if (refusal) return keepTyped(key, typed, refusal.error);
  setLocal({ times: Object.fromEntries(Object.entries(state.local.times ?? {}).filter(([other]) => other !== key)) });
}

/**
 * @param {string} key
 * @param {string} label
 * @param {string} value
 * @param {string} placeholder
 */
function time(key, label, value, placeholder) {
  const { typed = value, refusal = "" } = lookUp(state.local.times ?? {}, key) ?? {};
  const input = h("input", {
    value: typed,
    placeholder,
    onchange: (event) => sendTime(key, event.currentTarget.value.trim()),
    onblur: (event) => isUnsent(key) && sendTime(key, event.currentTarget.value.trim()),
    oninput: (event) => refusal && keepTyped(key, event.currentTarget.value),
    autocapitalize: "off",
    "aria-invalid": refusal && "true",
  });
  return [h("label", { class: "setting", key }, label, input), refusal && h("p", { class: "fault" }, refusal)];
}

/** @type {(key: string, label: string, checked: boolean, choose: (on: boolean) => unknown) => Tree} */
function checkbox(key, label, checked, choose) {
  const box = h("input", { type: "checkbox", checked, onchange: (event) => choose(event.currentTarget.checked) });
  return h("label", { class: "setting", key }, label, box);
}

/**
 * @param {Rule} rule
 * @param {Settings} settings
 */
function ruleSetting({ key, label: usual, choices }, { rules, ruleLabels }) {
  const label = lookUp(ruleLabels, key) ?? usual;
  /** @param {string | boolean} value */
  const choose = (value) => change({ rules: { [key]: value } });
  if (choices.length) return select(label, String(rules[key]), choices, choose);
  return checkbox(key, label, Boolean(rules[key]), choose);
}

/**
 * Draw the choices that some cards bring: of an extra card, and of the items in a list.
 * @param {Settings} settings
 */
function extras({ extraCards, extraLists }) {
  const lists = extraLists.map(([key, label, chosen, items]) => {
    /** @type {(item: string, on: boolean) => unknown} */
    const choose = (item, on) =>
      change({ [key]: [...chosen.filter((other) => other !== item), ...(on ? [item] : [])] });
    const boxes = items.map(([item, name]) => checkbox(item, name, chosen.includes(item), (on) => choose(item, on)));
    return folded(label, boxes);
  });
  return [
    extraCards.map(([key, label, card, cards]) => select(label, card, cards, (card) => change({ [key]: card }))),
    lists,
  ];
}

/**
 * Draw a menu of names for each role in the deck that has other names.
 * @param {LobbyView} view
 */
function aliases(view) {
  const menus = Object.entries(catalogue().aliases[view.game]).flatMap(([role, others]) => {
    const usual = lookUp(catalogue().roles[view.game], role)?.name ?? roleName(view, role);
    if (!lookUp(view.deck, role) || lookUp(view.settings.houseRoles, role)) return [];
    const alias = lookUp(view.settings.called, role) ?? "";
    const shown = others.some(([other]) => other === alias) ? alias : "";
    return select(text("page.settings.name-for", { role: usual }), shown, [["", usual], ...others], (name) =>
      change({ called: { [role]: name } }),
    );
  });
  return menus.length > 0 && folded(text("page.settings.names"), menus);
}

async function saveRoleSet() {
  const answer = await request("role-set");
  if (!(answer instanceof Response)) return showError(answer.error);
  saveFile("role-set.yaml", await answer.blob());
}

/**
 * Return a file's text, or if it is not in UTF-8, its bytes for the server to decode.
 * @param {Blob} file
 */
async function contents(file) {
  const text = await file.text();
  if (!text.includes("\uFFFD") && !text.includes("\0")) return { text };
  return { base64: btoa([...new Uint8Array(await file.arrayBuffer())].map((b) => String.fromCharCode(b)).join("")) };
}

/**
 * Ask whether a saved role set should replace the room's, and send it if so. A refusal stays below the button.
 * @param {HTMLInputElement} input
 */
async function openRoleSet(input) {
  const [file] = input.files ?? [];
  if (!file) return;
  const read = { name: file.name, ...(await contents(file.slice(0, MOST_FILE_BYTES))) };
  input.value = ""; // so that the same file can be chosen again
  askFirst(text("page.settings.confirm-open", { name: file.name }), () =>
    sendFile(read, (refusal) => {
      if (!refusal) return setLocal({ unopened: "", times: {} });
      const isTooLarge = refusal.code === "too-large";
      setLocal({ unopened: isTooLarge ? text("page.settings.too-large", { name: file.name }) : refusal.error });
    }),
  );
}

function files() {
  const input = h("input", {
    type: "file",
    id: "saved-set",
    hidden: true,
    onchange: (event) => openRoleSet(event.currentTarget),
  });
  return [
    button(text("page.settings.save"), () => onceSettled(saveRoleSet), { key: "save" }),
    button(text("page.settings.open"), () => document.getElementById("saved-set")?.click(), { key: "open" }),
    h("span", { hidden: true, key: "file" }, input),
    state.local.unopened && h("p", { class: "fault", role: "alert" }, state.local.unopened),
  ];
}

/** @param {LobbyView} view */
export function settingsForm(view) {
  const { game, settings } = view;
  const { discussion, style, speed, ambience, volume, rustles, language, pauses } = settings;
  const calls = everyPause(settings);
  const { choices, speeds, volumes, languages, rules } = catalogue();
  /** @type {Choice[]} */
  const levels = [...new Set([...volumes, volume])].map((percent) => [
    String(percent),
    text("page.settings.percent", { percent }),
  ]);
  /** @type {Choice[]} */
  const styles = [
    ["full", text("page.settings.style-full")],
    ["brief", text("page.settings.style-brief")],
    ["quick", text("page.settings.style-quick")],
  ];
  /** @type {Choice[]} */
  const paces = speeds.map((speed) => [String(speed), text("page.settings.times", { speed })]);
  /** @type {Choice[]} */
  const beds = choices.ambience.map((bed) => {
    const key = lookUp(AMBIENCES, bed);
    return [bed, key ? text(key) : bed];
  });
  /** @param {Settings["calls"][number]} call */
  const pause = ([call, label, usual]) => time(call, label, lookUp(pauses, call) ?? "", usual);
  return [
    time(DISCUSSION, text("page.settings.discussion"), discussion, "5m"),
    select(text("page.settings.style"), style, styles, (style) => change({ style })),
    select(text("page.settings.speed"), String(speed), paces, (speed) => change({ speed: Number(speed) })),
    rules[game].map((rule) => [ruleSetting(rule, settings), rule.note && h("small", { class: "hint" }, rule.note)]),
    extras(settings),
    select(text("page.settings.ambience"), ambience, beds, (ambience) => change({ ambience })),
    select(text("page.settings.volume"), String(volume), levels, (level) => change({ ambience_volume: Number(level) })),
    checkbox("rustles", text("page.settings.rustles"), rustles, (rustles) => change({ rustles })),
    select(text("page.settings.language"), language, Object.entries(languages), (language) => change({ language })),
    folded(text("page.settings.pauses"), pause([EVERY_ROLE, text("page.settings.every-role"), ""]), calls.map(pause)),
    aliases(view),
    files(),
  ];
}
