// Runs before the other scripts, in any browser at all, to say so if they cannot run in it.

if (!("hasOwn" in Object && "findLast" in Array.prototype && "BroadcastChannel" in window)) {
  /** @type {HTMLElement} */ (document.getElementById("too-old")).hidden = false;
  /** @type {HTMLElement} */ (document.getElementById("app")).hidden = true;
}
