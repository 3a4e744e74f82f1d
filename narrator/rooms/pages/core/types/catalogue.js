// The catalogue: what the server sends that is the same in every room.

/** @import { TextKey } from "./elements.js" */

/**
 * @typedef {"one-night" | "village"} Game
 * @typedef {[value: string, label: string]} Choice
 */

/**
 * @typedef {object} Role
 * @property {string} name
 * @property {string} summary
 * @property {boolean} pairs Whether its cards are added two at a time.
 * @property {string} [box] Only in a game that has boxes.
 * @property {number} [most] How many of its cards the box holds.
 * @property {string} [icon] For a house role, the built-in role whose icon it borrows, or "".
 */

/**
 * @typedef {object} Rule
 * @property {string} key
 * @property {string} label
 * @property {Choice[]} choices Empty for a rule that is on or off.
 * @property {string} note A note on how the printed rules do it, or "".
 */

/**
 * @typedef {object} Preset
 * @property {string} name
 * @property {string} title Its name in the page's language, without its size.
 * @property {Game} game
 * @property {number} players
 * @property {string} about A description. It is empty for the host's own sets.
 * @property {boolean} starter Whether it is a starter set. Those are listed from the smallest up.
 * @property {boolean} own Whether the host gave it on the command line.
 */

/**
 * @typedef {object} Catalogue
 * @property {Record<TextKey, string>} texts
 * @property {Record<Game, string>} games
 * @property {Record<Game, { note: string, realCards: boolean }>} about
 * @property {Record<Game, Record<string, Role>>} roles
 * @property {Record<Game, [id: string, title: string][]>} boxes
 * @property {string[]} unowned The boxes that the host's computer has been told to leave out.
 * @property {boolean} unownedSaid Whether the host's computer has been told which boxes are owned.
 * @property {Record<Game, Rule[]>} rules
 * @property {Record<Game, { models: Choice[], teams: { id: string, name: string, creature: string }[] }>} house
 * @property {Record<Game, Record<string, Choice[]>>} aliases The other names that a role can be called by.
 * @property {Preset[]} presets
 * @property {{ ambience: string[] }} choices
 * @property {number[]} speeds The speeds that the voice can have.
 * @property {number[]} volumes The background sound's, in percent.
 * @property {Record<string, string>} languages The names of the languages that a room can speak, by code or by file.
 * @property {Record<string, string>} pageLanguages The same for those that a phone can show, by code.
 * @property {string} language The code of the language that this catalogue is in.
 * @property {string} address Where other players can reach the server.
 * @property {number} longestName
 * @property {number} longestRoleName
 * @property {number} longestLine
 * @property {number} longestSpelling
 */

export {};
