### Tables, whatever the game: the lobby, the frame round a match, and the result.

## The lobby

the-table = the table
table-number = Table { $number }
round-number = round { $number }
about-days = ≈ { $count } { $count ->
        [one] day
       *[other] days
    }
term-rated-on = rated
term-rated-on-typed = for rating
term-rated-off = unrated
starts-at = 🕗 Starts on { $day } at { $time } ({ $zone }). I will call everyone at the table then.
lobby-roll-call = 🔔 It is time! I will deal once everyone has tapped “I am here”.
roll-call = 🔔 Time to play! Are you here?
roll-called = I am calling the others, and will deal once they have all answered.
call-new = 🔔 { $who } is gathering a table.
call-again = 🔁 { $who } asks for another match.
stage-lobby = gathering: { $count } of { $most }
stage-playing = playing
and-more = And { $count } more
clock = Clock
clock-about = The time for a move. When it runs out, the computer moves for the player.
clock-on = { $time } a move
clock-off = no clock
clock-off-typed = no timer
state-on = yes
state-off = no
term-advice = Advice
term-advice-about = The computer suggests a move when you ask.
term-rated = Rated
term-rated-about = Ratings change only against other people, and with advice off.
term-level = Computers
term-level-about = The easier ones suit a first match.
about-minutes = ≈ { $count } min
about-hours = ≈ { $count } h
term-advice-on = advice is on
term-advice-off = advice is off
term-level-strong = strong computers
term-level-strong-short = strong
term-level-strong-typed = hard
term-level-simple = easier computers
term-level-simple-short = easier
term-level-simple-typed = easy, easier
lobby-advice = 💡 With advice: this match is not rated
lobby-rematch = 🔁 I will deal once everyone is back: { $ready } of { $count } so far
lobby-partners-only = Only computers are against you: this match is not rated
lobby-seats = <b>Seated: { $count } of { $most }</b>
lobby-seat = • { $who }
lobby-seat-on-way = • { $who } — ⏳ not here yet
lobby-seat-strong = • { $who }
lobby-seat-simple = • { $who } (easier)
lobby-missing = <i>Deal now, and I will add { $count ->
        [one] a computer
       *[other] { $count } computers
    }.</i>
lobby-pairs = Pairs: { $first } vs { $second }
lobby-press-start = ⏳ Waiting for everyone to open the bot. Tap “Open the bot” and press Start there, or I cannot send you your cards.
lobby-rules-prompt = <b>Tap a rule to change it.</b>
lobby-seats-prompt = <b>Whose seat should be freed?</b>
lobby-deal-prompt = <b>Not here yet: { $names }. Shall we wait?</b>
fair-deal = <blockquote expandable>🔒 A fair deal: <code>{ $fingerprint }</code></blockquote>
invitation = You are seated. Your cards will come here as soon as they are dealt.
lobby-closed = { $reason ->
        [expired] The table is closed: the game never started.
        [deserted] The table is closed: everyone has left.
        [shut-out] The table is closed: I cannot write to the group.
       *[other] The table is closed.
    }

button-join = Take a seat
button-stand = Get up
button-addbot = 🤖 + computer
button-free = Free a seat
button-house-rules = ⚙️ House rules
button-how-to-play = 📖 How to play
button-pairs = 🔄 Change pairs
button-quick = Quick game
button-full = Full rules
button-deal = Deal
button-deal-anyway = Deal without them
button-wait = Wait
button-done = Done
button-queue = 🙋 Queue
button-another = ➕ New table
button-ready = ✋ I am here
button-accept = I am in
button-call-me = 🔔 Call me

seated = You are seated.
press-start-to-sit = The seat is yours. Open a chat with me and press Start, so that I can send you your cards.
computer-seated = A computer sits down.
seat-freed = The seat is free.
you-left = You have left the table.
you-left-match = You have left the match, and the computer plays your cards. To come back: /join{ $at }
you-were-freed = Your seat at this table has been freed.
you-gave-way = A player from the last match has come back, and the seat was theirs. You are first in the queue for the next match.
pairs-changed = The pairs have changed.
deal-without = Not here yet: { $names }. To go ahead, tap “Deal without them” or send /deal{ $at } again.
dealt = The cards are dealt: see your private chat with me.
dealt-here = The cards are dealt.
booked = You have a seat in the next match. I will write when its table opens.
dealt-without-you = This match began without you, but you have a seat in the next.

lobby-already-open = A table is already open here. Sit down with /join{ $at }, see it with /table{ $at }, or close it with /stop{ $at }.
table-already-open = A match is already going on here. See it with /table{ $at }, or end it with /stop{ $at }.
too-many-tables-here = There are { $count } tables here already, and no room for more. To see them and join a queue: /tables{ $at }
lobby-full = There is no seat left. You can queue for the next match, or open another table.
lobby-has-room = There is a seat at this table: sit down.
bad-time = I cannot read the time “{ $value }”. Write it like this: <code>at=20:00</code>
too-many-of-your-tables = You have { $count } tables open already. Close one with /stop{ $at }, or ask someone else to open this one.
bad-clock = The clock takes from 5 seconds to a day, or can be off: <code>clock=30</code>, <code>clock=5 min</code>, <code>clock=off</code>
unknown-level = There are two kinds of computer: /addbot{ $at } strong and /addbot{ $at } simple.
sit-first = Only those at the table can do that. Take a seat first: /join{ $at }
already-seated = You are already seated.
already-dealt = The cards are already dealt.
table-full = No seat is free: this table has { $most }.
seat-already-free = That seat is already free.
link-outdated = That table has closed. Open a new one in the group, or play the computer here: /new
link-not-yours = That table is only for members of its group. If you are one, tap “Take a seat” there.
members-only = That is only for members of the group.
not-your-question = These buttons are for the person who asked. Send the same command yourself.
only-for-yourself = /{ $command } acts only on whoever sends it, so I have done nothing. If you mean yourself, send it on its own. For others there are the buttons “Free a seat”, “Remove a player” and “Player is away”.
working = This will take a little while. I will write when it is done.

## A match

status-your-turn = 👉 <b>Your turn</b>
status-hurry = { status-your-turn } ⏳ { $time } left
status-held = ⏳ <b>Move accepted</b>
status-turn = <b>{ $who }</b> to play
status-forced = No choice, so I play it for you
status-paused = ⏸ Paused
status-stopping = ✋ Stopped
status-abandoned = ⏸ Everyone is away, and the table waits
tip = 🎓 <i>{ $tip }</i>
draw-for-dealer = <i>{ $who } deals, by the draw</i>
stands-for = <i>{ $number } is { $name }</i>
confirm-move = ❓ You chose <b>{ $move }</b>. Confirm the move.
held-move-cancelled = ↩️ Your move was cancelled: a doubt came before it.
you-missed = ⌛ The computer moved for you. Miss one more, and it will finish the match for you.
you-are-away = 🤖 The computer is playing for you: tap “Come back”.
away-seats = 🤖 The computer stands in for { $names }
seat-overdue = ⌛ { $who } has not moved for a day.
seat-cut-off = 📵 { $who } cannot see their turn: Telegram is holding my messages back for about { $time } more. The clock is stopped. They can have the computer make this move, and it will not count as missed.
stop-asked = ✋ { $names } { $count ->
        [1] wants
       *[other] want
    } to stop. Unless someone objects, I will close the table in { $pace ->
        [slow] a day
       *[live] two minutes
    }.
booked-count = Waiting for the next match: { $count }
stop-stakes = The match will be rated as it stands, unless every player asks to stop.
stop-stakes-soon = The match would not be rated yet. If its first deal is over by then, it will be rated on the score, unless everyone asks to stop.
stop-carried = ✋ The match is stopped. { $pace ->
        [slow] A day
       *[live] Two minutes
    } after the first request it will be rated on the present score, unless everyone agrees to leave it unrated. Waiting for: { $names }.
closing-soon = ⏳ Nobody has moved in this match for a long time. I will close it in { $time }.
closing-stakes = It will then be rated on the present score.
slow-pause = ⏳ The next move waits up to an hour for everyone to believe or doubt.
score-heading = 📋 { $game }
move-held = ⏳ Your move waits for the pause to end: others may still doubt.

button-score = 📋 Score
button-advice = 💡 Advice
button-rules = 📖 Rules
button-peek = 👀 My cards
button-to-hand = ✉️ Go and play
button-book = 🙋 Deal me in next
button-come-back = Come back
button-resume = ▶️ Resume
button-play-on = Play on
button-stop = Stop
button-count-it = Rate it
button-not-rated = Leave it unrated
button-proxy = 🤖 Move for me
button-confirm-move = ✅ Confirm
button-cancel-move = Cancel
button-relieve = 🤖 Give the seat to the computer

welcome-back = Welcome back!
playing-on = Playing on.
seat-relieved = The computer has taken the seat.
moved-by-proxy = The computer has moved for you.
table-stopped = The table is closed.
stop-counted = Your vote is counted. We are waiting for the others.
paused = ⏸ Paused. To play on: /resume{ $at }

table-closed = That table has closed. To open a new one: /new{ $at }
not-dealt-yet = The cards are not dealt yet. To deal: /deal{ $at }
not-playing = You are not in this match. To book a seat in the next: /join{ $at }
not-seated = You are not at the table anyway.
already-left = The computer is already playing for you. To come back: /join{ $at }
already-playing = You are already playing. To get your hand again: /hand{ $at }
already-booked = You already have a seat in the next match.
queue-full = The queue for the next match is full.
already-paused = The table is already paused. To play on: /resume{ $at }
not-paused = The match is not paused.
table-is-paused = The table is paused. Tap “Resume”.
table-is-stopping = The match is already stopped. All that is left is whether it is rated.
players-only = Only those who are still in the game can do that.
come-back-first = The computer is playing for you. Tap “Come back” first.
stop-not-allowed = Only the table's players or an admin of the group can close it.
stop-already-asked = Your vote is already counted. We are waiting for the others.
nobody-is-stopping = Nobody is asking to stop any more.
too-soon = That looked like a double tap. If you meant a new move, tap again.
challenged-first = Too late: { $who } was first.
claim-closed = Too late: those cards can no longer be doubted.
move-already-held = Your move is already waiting for the pause to end.
no-advice-here = This table plays without advice.
advice-on-turn = You can ask for advice on your turn.

## A seat changing hands

absence-votes = 💤 { $who } is not moving. For handing the seat to the computer: { $count } of { $needed }.
applicant = 🪑 { $name } asks for the seat that { $who } left. Waiting for a yes from: { $names }.
button-absent = 💤 Player is away
button-take-over = 🪑 Take over from { $who }
button-admit = Let them in
button-decline = No
applied = I am asking the players. If they all agree I will send you the cards. You will not be rated for this match.
answer-taken = Got your answer.
not-admitted = The players would rather finish as they are.
your-seat-was-taken = Another player has taken the seat that you left.
others-only = That is for the other players or a group admin to decide.
too-soon-to-be-absent = Give them at least { $time } to think.
one-seat-each = Nobody may have two seats in one match.
seat-not-vacant = That seat is no longer free.
applicant-waiting = The players have yet to answer an earlier request.
result-substitute = <i>{ $who } took over from { $name }. The leaver is placed last, and the substitute is not counted.</i>

## The end

ending-finished = The match is over.
ending-agreed = The match was stopped.
ending-stopped = The match was stopped.
ending-expired = The match is closed: nobody moved for a week.
heat-expired = The match is closed: nobody is moving, and the tournament is waiting.
ending-deserted = The match is closed: no people are left at the table.
ending-fault = Sorry, something broke on my side, and I had to close this table. Ratings are not affected.
ending-operator = The bot's owner has closed this table. Ratings are not affected.
result-won = Won by <b>{ $names }</b>
result-first = First place: <b>{ $names }</b>
result-draw = A draw
result-ratings = Ratings: { $changes }
result-not-counted = <i>This match does not count in the stats.</i>
result-practice = <i>A practice match: ratings do not change.</i>
result-deserters = <i>Placed last, for leaving or missing moves: { $names }.</i>
podium-stopped = An unfinished match
chips = chips { $chips }
rating = rating { $rating }
button-again = 🔁 Play again
button-set-up = ⚙️ Set up
result-series = Series: <b>{ $score }</b> ({ $names })
