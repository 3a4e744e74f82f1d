// The page's wording: templates from the catalogue, with their blanks filled.
//
// `{name}` is a blank. `{count:one|many}` picks by whether `count`, a number or a list's length, is 1.
// `{{` and `}}` are braces.

/** @import { Child, TextKey } from "./types.js" */

const MARK = /(\{\{|\}\}|\{[\w-]+(?::[^{}|]*\|[^{}|]*)?\})/;

/** @type {Record<TextKey, string>} */
let templates = {};

/** @param {Record<TextKey, string>} texts */
export function setTexts(texts) {
  templates = texts;
}

/**
 * @template Value
 * @param {string} mark
 * @param {Record<string, Value>} values
 */
function resolve(mark, values) {
  if (mark === "{{" || mark === "}}") return mark[0];
  const [, name = "", one, many] = /^\{([\w-]+)(?::(.*)\|(.*))?\}$/s.exec(mark) ?? [];
  if (!Object.hasOwn(values, name)) return mark;
  const value = values[name];
  if (one === undefined) return value;
  return (Array.isArray(value) ? value.length : value) === 1 ? one : many;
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
