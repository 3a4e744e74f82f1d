// What a browser keeps over a reload. Each tab keeps its own seat, and a new tab gets the seat that was last used.

/**
 * @param {"localStorage" | "sessionStorage"} where
 * @param {string} key
 * @param {string} [value]
 */
function kept(where, key, value) {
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
export const stored = (key, value) => kept("localStorage", key, value);

export const lastToken = () => kept("sessionStorage", "token") || stored("token");

/** @param {string} token */
export function keepToken(token) {
  kept("sessionStorage", "token", token);
  stored("token", token);
}

/** @param {string} token */
export function forgetToken(token) {
  kept("sessionStorage", "token", "");
  if (stored("token") === token) stored("token", "");
}
