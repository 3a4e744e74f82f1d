// Shows a message if the browser is too old for the other scripts. It runs first, and must work in any browser.

if (!("hasOwn" in Object && "findLast" in Array.prototype && "BroadcastChannel" in window)) {
  /** @type {HTMLElement} */ (document.getElementById("too-old")).hidden = false;
  /** @type {HTMLElement} */ (document.getElementById("app")).hidden = true;
}
