// What this page knows: the catalogue, the view that the server last sent, and what is only its own.

/** @import { Anyone, Catalogue, Local, State } from "./types.js" */

const ERROR_MS = 6000;

/** @type {State} */
export const state = {
  catalogue: null,
  view: null,
  link: "up",
  error: "",
  farewell: "",
  invited: new URLSearchParams(location.search).get("room") ?? "",
  guide: false,
  local: {},
};

let errorTimer = 0;
let listener = () => {};

/** No screen is drawn until the catalogue has come. */
export const catalogue = () => /** @type {Catalogue} */ (state.catalogue);

/** @param {Anyone} view */
export const isMaster = (view) => view.you === view.master;

/** @param {() => void} onChange */
export function onChange(onChange) {
  listener = onChange;
}

/** @param {Partial<State>} changes */
export function setState(changes) {
  Object.assign(state, changes);
  listener();
}

/**
 * What only this phone knows, such as a choice that is not yet confirmed. It is dropped when the phase changes.
 * @param {Local} changes
 */
export const setLocal = (changes) => setState({ local: { ...state.local, ...changes } });

/** @param {string} error */
export function complain(error) {
  clearTimeout(errorTimer);
  if (error) errorTimer = setTimeout(() => complain(""), ERROR_MS);
  setState({ error });
}
