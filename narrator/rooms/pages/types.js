// The shapes that the scripts share. Only the type checker reads this file.

// Building a page

/**
 * @typedef {HTMLElementTagNameMap & Pick<SVGElementTagNameMap, "svg" | "path">} Tags
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>} Attributes
 * @typedef {{ tag: keyof Tags, attributes: Attributes, children: Drawn[] }} Tree
 * @typedef {Tree | string | number} Drawn
 * @typedef {Drawn | false | null | undefined | Child[]} Child Lists are flattened, and what is empty is left out.
 */

/**
 * @template {keyof Tags} Tag
 * @typedef {Attributes & {
 *   [Name in keyof HTMLElementEventMap as `on${Name}`]?:
 *     (event: HTMLElementEventMap[Name] & { currentTarget: Tags[Tag] }) => unknown
 * }} AttributesOf
 */

/** @typedef {`page.${string}`} TextKey */

// The catalogue: what is the same in every room

/**
 * @typedef {"one-night" | "village"} Game
 * @typedef {[value: string, label: string]} Choice
 */

/**
 * @typedef {object} Role
 * @property {string} name
 * @property {string} summary
 * @property {boolean} pairs Whether it is added two at a time.
 * @property {string} [box] Only in a game that has boxes.
 * @property {number} [most] How many its box holds.
 * @property {string} [icon] For a house role, the built-in role whose icon it borrows, or "".
 */

/**
 * @typedef {object} Rule
 * @property {string} key
 * @property {string} label
 * @property {Choice[]} choices Empty for a rule that is on or off.
 */

/**
 * @typedef {object} Preset
 * @property {string} name
 * @property {Game} game
 * @property {number} players
 * @property {boolean} starter One of the game's starter sets, which are listed from the smallest up.
 * @property {boolean} own Given by the host on the command line.
 */

/**
 * @typedef {object} Catalogue
 * @property {Record<TextKey, string>} texts
 * @property {Record<Game, string>} games
 * @property {Record<Game, { note: string, realCards: boolean }>} about
 * @property {Record<Game, Record<string, Role>>} roles
 * @property {Record<Game, [id: string, title: string][]>} boxes
 * @property {Record<Game, Rule[]>} rules
 * @property {Preset[]} presets
 * @property {{ ambience: string[] }} choices
 * @property {Record<string, string>} languages
 * @property {string} address
 * @property {number} longestName
 */

// The view: what the server tells one player

/**
 * @typedef {object} Room
 * @property {string} room
 * @property {string} you
 * @property {string} master
 * @property {number} step Counts phases, so that the server can refuse a tap meant for an earlier one.
 * @property {boolean} starting
 * @property {Game} game
 * @property {Record<string, number>} deck
 * @property {Record<string, Role>} roles The room's house roles.
 * @property {{ name: string, phone: boolean }[]} seats
 */

/**
 * @typedef {object} Settings
 * @property {number} players
 * @property {string} discussion
 * @property {string} style
 * @property {string} ambience
 * @property {string} language
 * @property {Record<string, boolean | string>} rules
 * @property {Record<string, string>} pauses
 * @property {[call: string, label: string, usual: string][]} calls
 * @property {[heading: string, text: string][]} layout
 */

/** @typedef {Room & { phase: "lobby", settings: Settings, faults: string[] }} LobbyView */

/**
 * @typedef {object} Narration All times are in seconds.
 * @property {number} length
 * @property {number} position
 * @property {number | null} since When it was at `position`, by the server's clock. Null while paused.
 * @property {string | null} audio Only for the Game Master.
 * @property {[start: number, text: string][]} lines
 * @property {[call: string, start: number, end: number][]} calls
 * @property {[start: number, end: number] | null} countdown
 */

/**
 * @typedef {"repeat" | "next" | "shorter" | "longer" | "vote"} Control
 * @typedef {Room & { paused: boolean, narration: Narration, controls: Control[] }} Match
 * @typedef {{ name: string, role: string, won: boolean }} CastMember
 */

/**
 * @typedef {object} Question
 * @property {string} name
 * @property {string} prompt
 * @property {Choice[]} options
 * @property {number} after How many answers came before it.
 */

/**
 * @typedef {object} Interview
 * @property {Record<string, Question>} questions By the player whom each is about.
 * @property {string[]} waiting
 * @property {string[]} conflicts
 * @property {Record<string, string>} [cards] Each player's card, when they cannot all be right.
 */

/**
 * @typedef {object} Verdict
 * @property {(CastMember & { title: string, voters: string[], dead: boolean })[]} cast
 * @property {string[]} reasons
 * @property {string[]} story
 * @property {string[]} notes
 * @property {[place: string, dealt: string, atDawn: string][]} cards
 */

/**
 * @typedef {Match & { game: "one-night", players: { name: string }[] }} OneNight
 * @typedef {{ calls: [call: string, title: string][], callRoles: Record<string, string> }} Calls
 * @typedef {OneNight & Calls & { phase: "narration" }} NarrationView
 * @typedef {OneNight & Interview & { phase: "votes" | "cards" }} AskingView
 * @typedef {OneNight & Interview & { phase: "verdict", end: Verdict }} VerdictView
 * @typedef {NarrationView | AskingView | VerdictView} OneNightView
 */

/**
 * @typedef {object} Village
 * @property {"village"} game
 * @property {number} day
 * @property {{ name: string, alive: boolean }[]} players
 * @property {string[]} tied
 * @property {string[]} waiting
 * @property {string[]} log
 */

/**
 * @typedef {object} Secrets
 * @property {string} role
 * @property {string} title
 * @property {string[]} knowledge
 * @property {string[]} tonight
 * @property {boolean} confirmed
 * @property {string | null} pick
 */

/**
 * @typedef {object} Ending
 * @property {string} headline
 * @property {string} result
 * @property {(CastMember & { fate: string })[]} cast
 * @property {string[]} story
 */

/**
 * @typedef {Match & Village & { phase: "roles" | "dusk" | "night" | "day" | "vote", me: Secrets }} PlayView
 * @typedef {Match & Village & { phase: "over", end: Ending }} OverView
 * @typedef {PlayView | OverView} VillageView
 */

/**
 * @typedef {OneNightView | VillageView} MatchView
 * @typedef {LobbyView | MatchView} View
 */

// This phone

/**
 * @typedef {object} Local
 * @property {"create" | "join" | ""} [form]
 * @property {string} [room]
 * @property {string} [name]
 * @property {boolean} [busy]
 * @property {string} [subject] The player being answered for.
 * @property {boolean} [held] Whether the card is held.
 * @property {string | null} [target]
 * @property {boolean} [skip]
 */

/**
 * @typedef {object} State
 * @property {Catalogue | null} catalogue
 * @property {View | null} view
 * @property {boolean} online
 * @property {string} error
 * @property {Local} local
 */

export {};
