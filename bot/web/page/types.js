// Generated from bot/web/protocol.py by `python -m tests.bot.web.test_protocol`. Do not edit.

/**
 * @typedef {Frame | Screen | Answer | Reaction | Refused | Echo} ToPage
 */

/**
 * @typedef {Hello | Beat | Go | Press | Drawn | Act | Do | Ask | Say | React} FromPage
 */

/**
 * What a control sends in an `Act`. The page never reads a stamp: `lasts` says how long it is good.
 * @typedef {object} Choice
 * @property {string} choice
 * @property {string} stamp
 * @property {"decision" | "claim" | "hand"} lasts
 */

/**
 * All that one reader's page shows. A socket numbers its frames from 1. A watcher has no seat or hand.
 * @typedef {object} Frame
 * @property {"table"} type
 * @property {number} frame
 * @property {string} table
 * @property {string} language
 * @property {number | null} seat
 * @property {number | null} mover
 * @property {Felt} felt
 * @property {Hand | null} hand
 * @property {Clock | null} clock
 * @property {string} status
 * @property {string} notes
 * @property {string} tip
 * @property {string} caption
 * @property {boolean} is_over
 * @property {Deed[]} [deeds]
 * @property {(string | null)[]} [photos]
 */

/**
 * Any screen but the table, drawn. It is sent again whenever it changes.
 * @typedef {object} Screen
 * @property {"screen"} type
 * @property {string} name
 * @property {string} at
 * @property {string} language
 * @property {string} html
 */

/**
 * @typedef {object} Answer
 * @property {string} [text]
 * @property {boolean} [alert]
 * @property {Sheet} [sheet]
 * @property {"answer"} type
 * @property {number} id
 * @property {boolean} ok
 */

/**
 * @typedef {object} Reaction
 * @property {"reaction"} type
 * @property {number} seat
 * @property {string} reaction
 */

/**
 * A socket's last message. If it `passes`, the page tries again. With a `version`, it reloads.
 * @typedef {object} Refused
 * @property {"refused"} type
 * @property {string} text
 * @property {boolean} passes
 * @property {string} [version]
 */

/**
 * The reply to a `Beat`.
 * @typedef {object} Echo
 * @property {"beat"} type
 */

/**
 * @typedef {object} Hello
 * @property {"hello"} type
 * @property {string} launch
 * @property {string} [at]
 */

/**
 * @typedef {object} Beat
 * @property {"beat"} type
 */

/**
 * Its answer is the screen at that address, or a table's first frame.
 * @typedef {object} Go
 * @property {"go"} type
 * @property {string} to
 */

/**
 * A button of a screen. Its subject is a game, a table or a setting.
 * @typedef {object} Press
 * @property {number} id
 * @property {"press"} type
 * @property {string} action
 * @property {string} subject
 * @property {string} argument
 */

/**
 * @typedef {object} Drawn
 * @property {"drawn"} type
 * @property {number} frame
 */

/**
 * @typedef {object} Act
 * @property {number} id
 * @property {"act"} type
 * @property {string} stamp
 * @property {string} choice
 */

/**
 * @typedef {object} Do
 * @property {number} id
 * @property {"do"} type
 * @property {"join" | "come-back" | "pause" | "resume" | "keep-open" | "stop" | "play-on" | "count-it" | "leave" | "absent" | "relieve" | "admit" | "decline"} deed
 * @property {string} [argument]
 */

/**
 * @typedef {object} Ask
 * @property {number} id
 * @property {"ask"} type
 * @property {"score" | "rules" | "advice"} panel
 */

/**
 * @typedef {object} Say
 * @property {number} id
 * @property {"say"} type
 * @property {string} text
 */

/**
 * @typedef {object} React
 * @property {number} id
 * @property {"react"} type
 * @property {number} reaction
 */

/**
 * The table from above, seats clockwise.
 * @typedef {object} Felt
 * @property {string} title
 * @property {string} subtitle
 * @property {Chair[]} chairs
 * @property {Face[]} centre
 * @property {string} centre_note
 * @property {string | null} trump
 * @property {string} trump_note
 * @property {string} past_note
 * @property {Face[]} past_cards
 * @property {Face | null} trump_card
 * @property {Revealed[]} showdown
 * @property {number} pile
 * @property {Sweep | null} sweep
 * @property {number | null} stock
 * @property {number} discard
 * @property {Tricks[]} pair_tricks
 * @property {number | null} pot
 * @property {number | null} dealer
 * @property {number | null} defender
 */

/**
 * The reader's own part of a frame. Its `stamp` is that of the seat's present decision.
 * @typedef {object} Hand
 * @property {Held[]} cards
 * @property {Action[][]} actions
 * @property {Action[]} premoves
 * @property {string} ahead_stamp
 * @property {Dial | null} dial
 * @property {Deed[]} deeds
 * @property {string} stamp
 * @property {number} moves_made
 * @property {boolean} is_awaited
 * @property {boolean} has_advice
 * @property {boolean} confirms_moves
 * @property {boolean} large_cards
 * @property {boolean} four_colours
 */

/**
 * @typedef {object} Clock
 * @property {number} seat
 * @property {number} seconds
 * @property {number} left
 * @property {boolean} runs
 */

/**
 * A button that sends a `Do`: it changes the table, and is no move.
 * @typedef {object} Deed
 * @property {"join" | "come-back" | "pause" | "resume" | "keep-open" | "stop" | "play-on" | "count-it" | "leave" | "absent" | "relieve" | "admit" | "decline"} deed
 * @property {string} label
 * @property {string} [argument]
 * @property {boolean} [is_asked]
 */

/**
 * A score sheet: a column for each player, a row for each deal.
 * @typedef {object} Sheet
 * @property {string} title
 * @property {string[]} names
 * @property {Row[]} rows
 * @property {string[]} totals
 * @property {string} legend
 */

/**
 * One seat at the felt.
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
 * @property {number} tricks
 */

/**
 * A card, named as in records, or with no `card` face down. Those of one `heap` lie on each other.
 * @typedef {object} Face
 * @property {string} [card]
 * @property {boolean} [joker]
 * @property {boolean} [lit]
 * @property {boolean} [trump]
 * @property {string} [tag]
 * @property {number} [heap]
 * @property {number} [worth]
 * @property {string} [cover]
 */

/**
 * One seat's cards at a showdown.
 * @typedef {object} Revealed
 * @property {number} seat
 * @property {Face[]} cards
 * @property {string} note
 * @property {boolean} won
 */

/**
 * The cards that last left the table, as they lay, for a window that can show them going.
 * @typedef {object} Sweep
 * @property {"trick" | "showdown" | "heaps" | "reveal" | "note"} kind
 * @property {string} note
 * @property {number | null} taker
 * @property {Face[][]} by_seat
 * @property {Face[]} centre
 * @property {number} number
 * @property {number[]} paid
 */

/**
 * Those that a pair has taken, face down.
 * @typedef {object} Tricks
 * @property {number} count
 * @property {string} note
 */

/**
 * A card in the reader's hand, less its false flags. If it lasts for the `hand`, a tap only picks it.
 * @typedef {object} Held
 * @property {string} [card]
 * @property {boolean} [joker]
 * @property {boolean} [lit]
 * @property {boolean} [trump]
 * @property {string} [tag]
 * @property {number} [heap]
 * @property {number} [worth]
 * @property {string} [cover]
 * @property {string} choice
 * @property {string} stamp
 * @property {"decision" | "claim" | "hand"} lasts
 * @property {string} [ahead]
 * @property {boolean} [playable]
 * @property {boolean} [picked]
 * @property {boolean} [dimmed]
 */

/**
 * @typedef {object} Action
 * @property {string} choice
 * @property {string} stamp
 * @property {"decision" | "claim" | "hand"} lasts
 * @property {string} label
 * @property {"primary" | "success" | "danger" | null} style
 */

/**
 * A number for a slider. Its choice is `verb` and the number, and gives a draft.
 * @typedef {object} Dial
 * @property {string} verb
 * @property {number} least
 * @property {number} most
 * @property {number} step
 * @property {number} value
 * @property {string} move
 * @property {Record<string, number>} steps
 * @property {Record<string, number>} stops
 */

/**
 * @typedef {object} Row
 * @property {string} label
 * @property {Cell[]} cells
 * @property {boolean} current
 */

/**
 * @typedef {object} Cell
 * @property {string} detail
 * @property {string} total
 * @property {boolean | null} good
 */

export {};
