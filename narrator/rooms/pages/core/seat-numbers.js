// Putting seat numbers beside the names in a sentence.

import { text } from "./words.js";

/** @param {string} name */
const literal = (name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/**
 * Only whole names count, and the longest that fits. One that ends in its own number, as an empty seat's does, is left.
 * @param {string} sentence
 * @param {string[]} players In seat order.
 */
export function withSeats(sentence, players) {
  const names = [...players].sort((a, b) => b.length - a.length).map(literal);
  const whole = new RegExp(`(^|[^\\p{L}\\p{N}])(${names.join("|")})(?![\\p{L}\\p{N}])`, "gu");
  return sentence.replace(whole, (found, before, name) => {
    const seat = players.indexOf(name) + 1;
    return name.endsWith(` ${seat}`) ? found : before + text("page.seats.numbered", { name, seat });
  });
}
