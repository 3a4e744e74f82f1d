// The page's wording: templates from the catalogue, with their blanks filled.
//
// `{name}` is a blank. `{count:one|many}` picks a plural for `count`, a number or a list's length.
// `{{` and `}}` are braces.

/** @import { Child, TextKey } from "./types.js" */

const MARK = /(\{\{|\}\}|\{[\w-]+(?::[^{}|]*(?:\|[^{}|]*)+)?\})/;
const CATEGORIES = ["zero", "one", "two", "few", "many", "other"]; // in the order in which a text lists its wordings

/** @type {Record<TextKey, string>} */
let templates = {};
let plurals = new Intl.PluralRules("en");
/** @type {Intl.ListFormat | null} */
let lists = null;

/** @param {Record<TextKey, string>} texts */
export function setTexts(texts, language = "en") {
  templates = texts;
  try {
    plurals = new Intl.PluralRules([language, "en"]);
  } catch {
    plurals = new Intl.PluralRules("en"); // a language file may have any code
  }
  lists = listFormat(language);
}

/**
 * Null if the browser has none for the language.
 * @param {string} language
 */
function listFormat(language) {
  const locale = language === "en" ? "en-GB" : language; // which has no comma before "and", like the host's texts
  try {
    return Intl.ListFormat.supportedLocalesOf(locale).length ? new Intl.ListFormat(locale) : null;
  } catch {
    return null;
  }
}

/**
 * Two choices are a singular and a plural in any language. More follow its categories.
 * @param {number} count
 * @param {string[]} choices
 */
function counted(count, choices) {
  const category = plurals.select(count);
  if (choices.length === 2) return choices[count === 1 || category === "one" ? 0 : 1];
  /** @type {string[]} */
  const own = plurals.resolvedOptions().pluralCategories;
  return choices[CATEGORIES.filter((each) => own.includes(each)).indexOf(category)] ?? choices.at(-1);
}

/**
 * @template Value
 * @param {string} mark
 * @param {Record<string, Value>} values
 */
function resolve(mark, values) {
  if (mark === "{{" || mark === "}}") return mark[0];
  const [, name = "", choices] = /^\{([\w-]+)(?::(.*))?\}$/s.exec(mark) ?? [];
  if (!Object.hasOwn(values, name)) return mark;
  const value = values[name];
  if (choices === undefined) return typeof value === "string" ? shownName(value) : value;
  return counted(Array.isArray(value) ? value.length : Number(value), choices.split("|"));
}

/**
 * A key with no template, or a mark with no value, is shown as it is: a slip in the wording must not stop a game.
 * @template Value
 * @param {TextKey} key
 * @param {Record<string, Value>} values
 */
function fill(key, values) {
  const pieces = (templates[key] ?? key).split(MARK); // the marks are at the odd places
  return pieces.map((piece, index) => (index % 2 ? resolve(piece, values) : piece));
}

/**
 * A text as a string.
 * @param {TextKey} key
 * @param {Record<string, string | number>} [values]
 */
export const text = (key, values = {}) => fill(key, values).join("");

/**
 * A text as children for `h`, for when a value is made of elements.
 * @param {TextKey} key
 * @param {Record<string, Child>} values
 * @returns {Child[]}
 */
export const phrase = (key, values) => fill(key, values);

/**
 * Players as a list in a sentence, as in "Ada, Ben and Cleo".
 * @template Shown
 * @param {string[]} players
 * @param {(player: string) => Shown} show
 * @returns {(Shown | string)[]}
 */
export function joined(players, show) {
  const shown = players.map(show);
  if (!lists) return shown.flatMap((each, index) => (index ? [`${text("page.list.separator")} `, each] : [each]));
  const parts = lists.formatToParts(players.map(shownName));
  return parts.map(({ type, value }) => (type === "element" && shown.shift()) || value);
}

/**
 * A seat that nobody has taken has the same name in every language, and is translated only where it is shown.
 * @param {string} player
 * @returns {string}
 */
export function shownName(player) {
  const [, number] = /^Player (\d+)$/.exec(player) ?? [];
  return number ? text("page.seats.unnamed", { number }) : player;
}
