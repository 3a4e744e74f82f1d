// The lobby's settings. A time that the server refuses stays in its field with the reason, and disables Start.

import { h } from "../core/dom.js";
import { lookUp } from "../core/lookup.js";
import { catalogue, setLocal, showError, state } from "../core/state.js";
import { text } from "../core/words.js";
import { act, allAnswered, attempt } from "../transport/actions.js";
import { request } from "../transport/connection.js";
import { button, folded, select } from "../widgets/elements.js";

/** @import { Choice, LobbyView, Rule, Settings, TextKey } from "../core/types.js" */

/** @type {Record<string, TextKey>} */
const AMBIENCES = {
  night: "page.ambience.night",
  rain: "page.ambience.rain",
  fire: "page.ambience.fire",
  none: "page.ambience.none",
};
const DISCUSSION = "discussion";
const EVERY_ROLE = "default";

/** @param {Partial<Settings>} changes */
const change = (changes) => act("settings", { changes });

/**
 * Return the server's reasons for refusing the times that were typed, in the fields that are still shown.
 * @param {LobbyView} view
 */
export function refusedTimes({ settings }) {
  const fields = [DISCUSSION, EVERY_ROLE, ...settings.calls.map(([call]) => call)];
  return fields.flatMap((key) => lookUp(state.local.times ?? {}, key)?.refusal || []);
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

/**
 * @param {Rule} rule
 * @param {Settings} settings
 */
function ruleSetting({ key, label: usual, choices }, { rules, ruleLabels }) {
  const label = lookUp(ruleLabels, key) ?? usual;
  /** @param {string | boolean} value */
  const choose = (value) => change({ rules: { [key]: value } });
  if (choices.length) return select(label, String(rules[key]), choices, choose);
  const box = h("input", {
    type: "checkbox",
    checked: rules[key],
    onchange: (event) => choose(event.currentTarget.checked),
  });
  return h("label", { class: "setting", key }, label, box);
}

async function saveRoleSet() {
  const answer = await request("role-set");
  if (!(answer instanceof Response)) return showError(answer.error);
  const href = URL.createObjectURL(await answer.blob());
  Object.assign(document.createElement("a"), { href, download: "role-set.yaml" }).click();
}

/** @param {LobbyView} view */
export function settingsForm({ game, settings }) {
  const { discussion, style, speed, ambience, language, pauses, calls } = settings;
  const { choices, speeds, languages, rules } = catalogue();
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
    select(text("page.settings.ambience"), ambience, beds, (ambience) => change({ ambience })),
    select(text("page.settings.language"), language, Object.entries(languages), (language) => change({ language })),
    folded(text("page.settings.pauses"), pause([EVERY_ROLE, text("page.settings.every-role"), ""]), calls.map(pause)),
    button(text("page.settings.save"), () => onceSettled(saveRoleSet), { key: "save" }),
  ];
}
