// Shows a message if the browser is too old for the other scripts. It runs first, and must work in any browser.
//
// The last of these to reach Safari was `inert`, in 15.5. It keeps a screen reader and the keyboard inside a dialog.

if (
  !("hasOwn" in Object && "findLast" in Array.prototype && "BroadcastChannel" in window) ||
  !("inert" in HTMLElement.prototype)
) {
  /** @type {HTMLElement} */ (document.getElementById("too-old")).hidden = false;
  /** @type {HTMLElement} */ (document.getElementById("app")).hidden = true;
}
