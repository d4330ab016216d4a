### The bot itself: hello, help, menus, settings and what can go wrong anywhere.
### `$at` is the bot's name after a command in a group, and empty in a DM.

language-name = English
welcome = Hello! I am Kartishki, and I deal cards. Pick a game to play against the computer right here.
about-short = Durak, Khval, Belka, I Doubt It, Believe It or Not, Raspisnoy poker and Hold'em, right in your group.
about =
    I am Kartishki, and I deal cards in family and office chats. I know Durak, Khval, Belka, I Doubt It, Believe It or Not, four kinds of Raspisnoy poker, and Hold'em with 36 or 52 cards.

    The table is in the group, your cards come by private message, and moves are buttons. If you are short of players, a computer sits in.
hello =
    Hello! I deal cards: the table will be here, and everyone gets their own hand by private message. Computers take any empty seats.

    What shall we play? You can also open a table with /new{ $at }.
menu = What shall we play?
menu-game = <b>{ $game }</b> 👥 { $players } · { $time }
menu-begin = New here? Start with Durak, which is quick to learn.
help =
    /new{ $at } — open a table, or at once: <code>/new khval clock=20</code>
    /invite{ $at } — play with a friend by a link, with no group
    /join{ $at }, /leave{ $at } — sit down, get up
    /addbot{ $at }, /deal{ $at } — seat a computer, deal
    /table{ $at }, /hand{ $at } — show the table or your hand again
    /tables{ $at } — every table, and who sits where
    /score{ $at } — the score so far
    /pause{ $at }, /resume{ $at } — take a break, play on
    /stop{ $at } — end the match
    /stats{ $at } — ratings and records
    /history{ $at } — the last matches
    /review{ $at } — go over your last match
    /tournament{ $at } — a tournament
    /rules{ $at } — the rules
    /settings{ $at } — language, and how the table and your hand look
    /export{ $at } — the record of your last match
    /forget{ $at } — erase your data

command-new = Open a table
command-invite = Play with a friend
command-join = Take a seat, or take yours back
command-addbot = Seat a computer
command-deal = Deal the cards
command-tables = Open tables
command-history = The last matches
command-review = Go over your last match
command-tournament = Hold a tournament
command-table = Show the table again
command-hand = Send my hand again
command-score = The score so far
command-stats = Ratings and records
command-rules = The rules of the games
command-pause = Pause the match
command-resume = Play on after a pause
command-leave = Leave the table
command-stop = End the match
command-settings = Settings
command-export = The record of my last match
command-forget = Erase my data
command-help = What the bot can do
# Words for which each command is offered, beside its own name.
command-new-typed = play, game, newgame
command-invite-typed = friend, friends
command-join-typed = sit
command-addbot-typed = computer
command-deal-typed = begin
command-tables-typed = lobbies
command-history-typed = matches
command-review-typed = analysis
command-tournament-typed = championship
command-table-typed = board
command-hand-typed = cards
command-score-typed = points
command-stats-typed = statistics, rating, leaderboard, top
command-rules-typed = rule
command-pause-typed = break
command-resume-typed = continue, unpause
command-leave-typed = quit, exit
command-stop-typed = end, cancel, finish
command-settings-typed = options, language
command-export-typed = record
command-forget-typed = erase
command-help-typed = commands, menu

button-add-to-group = ➕ Add to a group
button-start-bot = ✉️ Open the bot
button-close = Close
button-back = ‹ Back
button-more = More ›

nameless = Player
computer-names = Robbie, Sprocket, Widget, Bolt, Gizmo, Pixel, Byte, Toggle, Rivet, Chip, Blot, Diode
seconds = { $count } s
minutes = { $count } min
hours = { $count } h
days = { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
a-day = a day
date = { $year }-{ $month }-{ $day }
day-of-month = { $day } { $month }
months = January, February, March, April, May, June, July, August, September, October, November, December
months-in-dates = { months }
typed-at = at
# The zones that /settings offers, and the language in which the Unicode CLDR names their cities.
time-zones = America/Los_Angeles, America/Denver, America/Chicago, America/New_York, America/Sao_Paulo, Europe/London, Europe/Berlin, Europe/Kyiv, Europe/Moscow, Asia/Dubai, Asia/Kolkata, Asia/Bangkok, Asia/Singapore, Asia/Tokyo, Australia/Sydney, UTC
city-names-language = en
zone-names =
    Europe/Moscow: MSK, Saint Petersburg, St Petersburg, Kazan, Nizhny Novgorod, Rostov-on-Don, Rostov, Krasnodar, Voronezh, Yaroslavl, Makhachkala, Naberezhnye Chelny, Ryazan, Penza, Lipetsk, Cheboksary, Tula, Stavropol, Kursk, Sochi, Tver, Murmansk
    Europe/Samara: Tolyatti, Izhevsk
    Asia/Yekaterinburg: Ekaterinburg, Chelyabinsk, Ufa, Perm, Tyumen, Orenburg, Magnitogorsk, Surgut
    Asia/Novokuznetsk: Kemerovo
    Asia/Irkutsk: Ulan-Ude
    Asia/Vladivostok: Khabarovsk
    Asia/Almaty: Astana
zone-fillers = time
zone-endings = {""}

## Rules

rules-menu = Which game's rules?
page-of = { $number } of { $count }
rules-at-table = <i>At this table: { $rules }</i>
sent-by-dm = See your private chat with me.

## Settings, export and forgetting

settings-group =
    <b>Group settings</b>
    The language, the look of the table and the time zone. Admins can change them.
settings-own =
    <b>Your settings</b>
    Your language, and how your hand looks at any table. Large cards and four colours show in the picture.
button-large-cards = Large cards
button-tips = Tips for a newcomer
button-four-colours = Four-colour pack
button-confirm-moves = Confirm each move
button-wants-calls = Call me to new tables
button-quiet-hours = 🌙 Quiet hours: { $hours }
button-zone = 🕗 Time zone: { $zone }
no-quiet-hours = none
settings-quiet = <b>Quiet hours.</b> My messages make no sound then. A table's clock still runs.
settings-zone = <b>What time is it where you are?</b> If your zone is not here, type it: <code>/settings{ $at } Europe/Lisbon</code> or <code>/settings{ $at } UTC+5</code>
unknown-zone = I do not know the zone “{ $name }”. Try <code>/settings{ $at } Europe/Lisbon</code> or <code>/settings{ $at } UTC+5</code>
will-call = I will call you to new tables, at most once an hour. To stop that: /settings in our private chat.
settings-saved = Saved.
button-language-auto = Same as the table
button-pictures = Pictures
button-text = Text
export-caption =
    { $game }: the record of the match. It shows every card, even those that were folded.
    The deal's fingerprint: <code>{ $fingerprint }</code>
nothing-to-export = You have not finished a match here yet.
forget-question = Erase your name, ratings and results in every group? This cannot be undone. If you are playing now, a computer will finish for you.
forget-not-yours = This button is for the person who asked. To erase your own data: /forget{ $at }
forgotten = Done: the name and the results are erased.
button-erase = Yes, erase

## Refusals

unknown-game = I know no game called “{ $name }”. Will one of these do?
unclear-words = I did not understand “{ $name }”. Choose the game with its button, or mend the command.
typed-asking =
    a, an, the, of, to, for, some, another, i, we, me, us, you, d, s, who, anyone, bot, hi, hey, ok, please, now, let, lets, can, could, shall, want, wants, wanna,
    would, like, up, how, about, do, play, playing, start, open, create, deal, show, rules, new, game, match, round, table, tournament
typed-with = with, a, my
typed-negations = no, not, never, without
typed-seconds = s, sec, secs, second, seconds
typed-minutes = m, min, mins, minute, minutes
typed-hours = h, hour, hours
options-need-game = Name the game first, as in <code>/new khval clock=20</code>
not-understood = I do not understand that. Moves are made with buttons, and /help{ $at } lists the commands.
did-you-mean = I did not quite get that. Did you mean this?
no-table-here = No table is open here. To open one: /new{ $at }
no-table-of-yours = You are not at a table. To play against the computer: /new
you-are-queued = You are in a table's queue, and I will write when there is a seat. To leave the queue: /leave
which-table = You are at several tables. Which one do you mean?
which-table-here = Which table do you mean?
press-start = First open a chat with me and press Start: until then I cannot write to you.
anonymous = That cannot be done as a group or a channel, since I cannot see who you are. Write as yourself, or use the buttons, which always work.
admins-only = Only the group's admins can do that.
cannot-check = I cannot check who you are in this group: Telegram will not say. Try again in a minute, or make me an admin.
chat-not-allowed = This is a private bot, and your group is not on its list. Its id, for the bot's owner: <code>{ $chat }</code>
private-games-not-allowed = This is a private bot: it is for those who have sat at a table in one of its groups, and for guests who play with them.
too-many-tables = All tables are taken. Try again a little later.
too-fast = Too fast. Wait a few seconds.
not-stored = That could not be saved: the bot has trouble with its disk. Nothing has changed, so try again a little later.
request-failed = Sorry, something broke on my side. Please try again.
