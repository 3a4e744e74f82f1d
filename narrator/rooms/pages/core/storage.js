// Values that survive a reload. Each tab keeps its own seat's token, and a new tab gets the one that was last used.
//
// Safari erases them after seven days without a visit. A room does not last that long, but preferences should, so the
// server keeps a copy of those in a cookie, and puts it into the page.

const PREFERENCES = ["name", "language", "unowned", "way"];

const copied = globalThis.document?.querySelector("meta[name=preferences]")?.getAttribute("content") ?? "";
let onPreference = () => {};

/**
 * Store `value` if it is given, and return the stored value.
 * @param {"localStorage" | "sessionStorage"} where
 * @param {string} key
 * @param {string} [value]
 */
function access(where, key, value) {
  try {
    if (value !== undefined) window[where].setItem(key, value);
    return window[where].getItem(key) ?? "";
  } catch {
    return value ?? ""; // storage is switched off, so the seat lasts only until a reload
  }
}

/**
 * @param {string} key
 * @param {string} [value]
 */
export function stored(key, value) {
  const now = access("localStorage", key, value);
  if (value !== undefined && PREFERENCES.includes(key)) onPreference();
  return now;
}

const hasPreferences = () => PREFERENCES.some((key) => stored(key));

if (!hasPreferences()) for (const key of PREFERENCES) stored(key, new URLSearchParams(copied).get(key) ?? "");

/**
 * Pass all the preferences to `keep` at once, which renews the copy, and again whenever one changes.
 * @param {(text: string) => unknown} keep
 */
export function copyPreferences(keep) {
  const text = () => String(new URLSearchParams(PREFERENCES.map((key) => [key, stored(key)])));
  onPreference = () => void (hasPreferences() && keep(text()));
  onPreference();
}

/**
 * Store the token with which this tab is trying to enter a room, if it is given, and return the stored one.
 * @param {string} [token]
 */
export const enteringWith = (token) => access("sessionStorage", "entering", token);

export const lastToken = () => access("sessionStorage", "token") || stored("token");

/** @param {string} token */
export function keepToken(token) {
  access("sessionStorage", "token", token);
  stored("token", token);
}

/** @param {string} token */
export function forgetToken(token) {
  access("sessionStorage", "token", "");
  if (stored("token") === token) stored("token", "");
}
