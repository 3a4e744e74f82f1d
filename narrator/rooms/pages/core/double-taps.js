// Makes a double tap count as one. Otherwise the second tap would press whatever the first had put under the finger.

const SHIELD_MS = 500;

/**
 * After a tap on a button or a menu, cover the spot with an invisible shield for a moment, and until the server answers.
 * A button with `data-taps="many"` is meant to be tapped quickly, so its shield waits only for the server.
 * A button with `data-taps="free"` gets no shield, because another tap can undo whatever it does.
 * @param {() => Promise<unknown>} allAnswered
 */
export function shieldTaps(allAnswered) {
  /** @type {Set<Element>} */
  const resting = new Set();

  /** @param {MouseEvent} event */
  function tapped(event) {
    const button = event.target instanceof Element && event.target.closest("button, summary");
    if (!(button instanceof HTMLElement) || button.dataset.taps === "free") return;
    const byKey = event.detail === 0;
    if (byKey && resting.has(button) && Reflect.get(button, "type") !== "submit")
      return event.stopImmediatePropagation();
    const shield = Object.assign(document.createElement("div"), { className: "shield", onclick: () => {} });
    Object.assign(shield.style, { left: `${event.clientX}px`, top: `${event.clientY}px` });
    if (byKey) resting.add(button);
    else document.body.append(shield);
    const lower = async () => {
      await allAnswered();
      shield.remove();
      resting.delete(button);
    };
    setTimeout(lower, button.dataset.taps === "many" ? 0 : SHIELD_MS);
  }

  addEventListener("click", tapped, { capture: true });
}
