// Adds seat numbers to the names in a sentence, as in "Ada (1) wins".

import { text } from "./words.js";

/** @param {string} name */
const escapeForRegExp = (name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/**
 * Return the sentence with a seat number after each name. Only whole names match, and the longest match wins.
 * A name that already ends in its seat number, such as "Player 3", is left alone.
 * @param {string} sentence
 * @param {string[]} players The players' names, in seat order.
 */
export function withSeats(sentence, players) {
  const names = [...players].sort((a, b) => b.length - a.length).map(escapeForRegExp);
  const whole = new RegExp(`(^|[^\\p{L}\\p{N}])(${names.join("|")})(?![\\p{L}\\p{N}])`, "gu");
  return sentence.replace(whole, (found, before, name) => {
    const seat = players.indexOf(name) + 1;
    return name.endsWith(` ${seat}`) ? found : before + text("page.seats.numbered", { name, seat });
  });
}
