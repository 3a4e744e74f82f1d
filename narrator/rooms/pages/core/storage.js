// Values that survive a reload. Each tab keeps its own seat's token, and a new tab gets the one that was last used.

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
export const stored = (key, value) => access("localStorage", key, value);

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
