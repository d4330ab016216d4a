### What all games share: cards, tricks, refusals and records.

rank-T = 10
rank-J = J
rank-Q = Q
rank-K = K
rank-A = A
list-and = { $first } and { $last }
quoted = “{ $words }”

trump = trump
trump-is = Trump { $suit }
trick-on-table = On the table: { $plays }
trick-last = Last trick: { $plays }, to { $who }
trick-last-taker = Last trick to { $who }
trick-taker = { $who } takes it
trick-of-last-deal = The last deal ended: { $plays }, to { $who }
trick-of-last-deal-taker = The last deal’s final trick, to { $who }
card-played = Played { $card }
story-plays = { $who }: { $card }

## Refusals

not-your-turn = It is { $who }’s turn.
match-is-over = The match is over.
malformed-move = This game has no such move.
card-not-held = { $card } is not in the hand.
trick-must-follow-suit = You must follow suit { $suit }: { $cards }.
trick-jack-is-trump = A jack is a trump, not { $suit }. You must follow suit: { $cards }.
trick-must-follow-trump = A trump was led, so you must play one: { $cards }.
stale-tap = That button is out of date: the table has moved on.
already-moved = That button is out of date: you have already moved.
moved-by-clock = Too late: time ran out, and the computer moved for you.
unknown-option = This game has no option “{ $name }”. It has: { $known }.
unknown-value = “{ $value }” does not fit { $name }. It takes: { $known }.
unknown-term = This game has no option “{ $name }”. It has: { $terms }.
unknown-choice = The option { $term } takes only one of these: { $terms }.
wrong-seat-count = There are { $count } players, and the game takes { $least } to { $most }.
dealer-not-seated = The dealer ({ $dealer }) is not a seat: seats are numbered from 0.

## Presets and sides

lobby-presets = Form of the game
lobby-preset = <b>{ $name }</b>: { $about }
lobby-teams = Teams: { $first } ⚔️ { $second }
lobby-not-seated = ⚠️ { $reason } Free a seat or change the rules.
# A number before this word is the size of a deck, and no time of day.
typed-cards = card
button-teams = 🔄 Change teams

## Faults of a record

record-unreadable = The file cannot be read: { $cause }.
record-too-large = The file is over { $megabytes } MB, which no record is.
record-too-deep = The file is nested more deeply than any record.
record-not-text = The file is not UTF-8 text.
record-not-json = The file is not JSON: { $cause }.
record-not-object = A record must be a JSON object.
record-format = Format { $format } is unknown: only 1 is supported.
record-key-missing = The key “{ $name }” is missing.
record-key-type = The key “{ $name }” must hold { $kind ->
        [int] a whole number
        [str] a string
        [list] a list
       *[dict] an object
    }.
record-not-strings = Every value in “{ $name }” must be a string in quotes.
record-substitute = Each of “substitutes” must have a “seat” at this table, a “move” and a “name”.
record-unknown-game = The game “{ $name }” is unknown. There are: { $known }.
record-deck-missing = Deck { $number } is missing.
record-deck-wrong = Deck { $number } is not exactly this game’s { $count } cards.
record-secret-not-hex = The secret must be written in hexadecimal digits.
record-deck-not-from-secret = Deck { $number } does not follow from the secret.
record-dealer-not-from-secret = The first dealer does not follow from the secret.

## The story of a record

story-opening = { $game }: { $players }. { $who } deals.
story-substitute = { $name } takes over from { $who }
story-fingerprint = The decks and the dealer follow from the secret. Its fingerprint: { $fingerprint }
story-scores = Scores: { $scores }
story-winners = Won by { $winners }
story-unfinished = The match is not finished: it is { $who }’s turn.
story-refused = Move { $number } ({ $move }) is refused. { $reason }

## The picture on the first page of the rules

primer-order = From the highest card to the lowest
primer-trumps = Trumps from the highest, when { $suit } are trumps
primer-plain = Any other suit
