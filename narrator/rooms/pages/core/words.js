// The page's texts. They are templates from the catalogue, and this module fills in their placeholders.
//
// `{name}` is replaced by a value. `{count:one|many}` picks a plural form for `count`, a number or a list's length.
// `{{` and `}}` stand for literal braces.

/** @import { Child, TextKey } from "./types.js" */

const MARK = /(\{\{|\}\}|\{[\w-]+(?::[^{}|]*(?:\|[^{}|]*)+)?\})/;
const CATEGORIES = ["zero", "one", "two", "few", "many", "other"]; // the order of a text's plural forms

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
 * Return the browser's list formatter for this language, or null if it has none.
 * @param {string} language
 */
function listFormat(language) {
  const locale = language === "en" ? "en-GB" : language; // like the server, en-GB has no comma before "and"
  try {
    return Intl.ListFormat.supportedLocalesOf(locale).length ? new Intl.ListFormat(locale) : null;
  } catch {
    return null;
  }
}

/**
 * Pick the plural form for `count`. Two forms are a singular and a plural in any language. If there are more, they
 * follow the language's plural categories.
 * @param {number} count
 * @param {string[]} choices
 */
function pluralForm(count, choices) {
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
  return pluralForm(Array.isArray(value) ? value.length : Number(value), choices.split("|"));
}

/**
 * Return a template's pieces, with its placeholders filled. An unknown key, or a placeholder with no value, is shown as
 * it is, because a mistake in a language file must not stop a game.
 * @template Value
 * @param {TextKey} key
 * @param {Record<string, Value>} values
 */
function fill(key, values) {
  const pieces = (templates[key] ?? key).split(MARK); // the placeholders are at the odd indexes
  return pieces.map((piece, index) => (index % 2 ? resolve(piece, values) : piece));
}

/**
 * Return a text as a string.
 * @param {TextKey} key
 * @param {Record<string, string | number>} [values]
 */
export const text = (key, values = {}) => fill(key, values).join("");

/**
 * Return a text as children for `h`. Use this when a value contains elements.
 * @param {TextKey} key
 * @param {Record<string, Child>} values
 * @returns {Child[]}
 */
export const phrase = (key, values) => fill(key, values);

/**
 * Join players into a list for a sentence, as in "Ada, Ben and Cleo".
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
 * Return a name for display. The server calls an empty seat "Player 3" in every language, so it is translated here.
 * @param {string} player
 * @returns {string}
 */
export function shownName(player) {
  const [, number] = /^Player (\d+)$/.exec(player) ?? [];
  return number ? text("page.seats.unnamed", { number }) : player;
}
