### The Mini App's screens round the table.

app-menu-button = 🎴 Play
app-back = Back
app-tab-home = Games
app-tab-stats = Ratings
app-tab-history = History
app-tab-rules = Rules
app-tab-settings = Settings

app-own-tables = Your tables
app-group-lobbies = Gathering in your groups
with-computer = with the computer
app-solo = With the computer
app-friends = With friends
app-set-up = Set up
app-unfinished = You have an unfinished match: { $game }
app-unfinished-about = You can play one match at a time against the computer.
app-go-on = Go back to it
app-start-anew = End it and start a new one

app-level-strong = strong computer
app-level-simple = easier computer
app-on-way = not here yet
app-host = host
app-you = you
app-add-computer = Seat a computer
app-free-question = Remove { $name } from the table?
app-terms = House rules
app-stand = Leave the table
app-fair-deal = 🔒 The decks are already shuffled
app-fair-deal-about = They cannot be swapped. Afterwards you can check that with the match's record (/export in the chat) and this SHA-256 fingerprint:
app-not-all-here = Not everyone is here yet. Tap “Deal” again if you would rather not wait.

app-sheet = Score sheet
app-waiting-for-others = Waiting for the others…
app-to-table = To the table
app-to-result = To the result
app-reviewing = Going over your moves…
app-played = You played
app-better = Better
app-cost = It cost { $cost }.

app-stats = Ratings and records
app-history = Past matches
app-mine = Mine
app-game = Game
app-played-games = Played
app-level-with = level: { $count }
app-rules = The rules
app-players = Players: { $players }

app-language = Language
app-sound = Sound
app-in-chat = In the bot's chat
app-pictures = Cards as a picture
app-pictures-about = Otherwise they come as text.
app-quiet-hours = Quiet hours
app-quiet-hours-about = Messages arrive without a sound.
app-zone = Time zone
app-zone-about = For another, use the command /settings.
app-own-data = For the record of your last match send the bot /export, and to erase your data, /forget.

## In place of the chat's words of the same name, which speak of commands.

app-instead-table-already-open = You already have a match against the computer. It is waiting on the main screen.
app-instead-lobby-already-open = Another table has to be dealt or closed first. It is on the main screen.
app-instead-table-closed = This table has closed.
app-instead-already-playing = You are playing already. Your match is on the main screen.
app-instead-already-paused = The table is already paused.
app-instead-sit-first = Only those at the table can do that.
app-instead-too-many-of-your-tables = You have { $count } tables open already. Close one of them first.
app-instead-too-many-tables-here = The group has { $count } tables already, and no room for more.
