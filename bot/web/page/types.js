// What the server sends, as `bot/web/` builds it. Texts may hold <b> and <i>, and are escaped.

/**
 * @typedef {object} Face With no `card` it lies face down.
 * @property {string} [card] As in records.
 * @property {boolean} [joker]
 * @property {boolean} [lit]
 * @property {string} [tag]
 * @property {number} [heap] In the centre, from 1: cards of one heap lie on each other.
 *
 * @typedef {{ choice: string, stamp: string }} Choice
 * @typedef {Face & Choice & Record<"playable" | "picked" | "dimmed" | "trump" | "toggles", boolean>} Held
 * @typedef {Choice & { label: string, style: string | null }} Action
 *
 * @typedef {object} Dial
 * @property {string} verb With a number, the choice that drafts it.
 * @property {string} move With a number, the choice that plays it.
 * @property {number} least
 * @property {number} most
 * @property {number} step Of the slider.
 * @property {number} value
 * @property {Record<string, number>} steps By choice, how far its button moves the number.
 * @property {Record<string, number>} stops By choice, the number that its button sets.
 *
 * @typedef {object} Hand
 * @property {Held[]} cards
 * @property {Action[][]} actions
 * @property {Dial | null} dial
 * @property {{ deed: string, label: string }[]} deeds What is done to the table, and is no move.
 * @property {string} stamp Of the seat's present decision.
 * @property {number} moves_made
 * @property {boolean} is_awaited
 * @property {boolean} has_advice
 * @property {boolean} large_cards
 * @property {boolean} four_colours
 *
 * @typedef {object} Chair
 * @property {string} name
 * @property {string} note
 * @property {string} badge
 * @property {Face[]} cards
 * @property {string} bet
 * @property {boolean} on_turn
 * @property {boolean} dimmed
 * @property {number | null} pair
 * @property {number} holds
 *
 * @typedef {{ note: string, taker: number | null, by_seat: Face[][], centre: Face[] }} Sweep
 *
 * @typedef {object} Felt
 * @property {string} title
 * @property {string} subtitle
 * @property {Chair[]} chairs
 * @property {Face[]} centre
 * @property {string} centre_note
 * @property {number} pile
 * @property {string | null} trump
 * @property {string} trump_note
 * @property {Face | null} trump_card
 * @property {string} past_note
 * @property {Face[]} past_cards
 * @property {{ seat: number, cards: Face[], note: string, won: boolean }[]} showdown
 * @property {Sweep | null} sweep
 *
 * @typedef {{ seat: number, seconds: number, left: number, runs: boolean }} Clock
 *
 * @typedef {object} Frame
 * @property {"table"} type
 * @property {number} frame
 * @property {string} table
 * @property {string} language
 * @property {number | null} seat A watcher has none.
 * @property {number | null} mover
 * @property {Felt} felt
 * @property {Hand | null} hand
 * @property {Clock | null} clock
 * @property {string} status
 * @property {string} notes
 * @property {string} caption
 * @property {string | null} result
 *
 * @typedef {{ detail: string, total: string, good: boolean | null }} Cell
 * @typedef {{ names: string[], rows: { label: string, cells: Cell[], current: boolean }[], totals: string[] }} Sheet
 * @typedef {{ type: "answer", id: number, ok: boolean, text?: string, alert?: boolean, sheet?: Sheet }} Answer
 * @typedef {{ type: "reaction", seat: number, reaction: string }} Reaction
 * @typedef {{ type: "refused", text: string, passes: boolean, version?: string }} Refused
 * @typedef {Frame | Answer | Reaction | Refused | { type: "beat" }} Incoming
 */

export {};
