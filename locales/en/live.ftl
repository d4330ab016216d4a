### The live table.

button-live = 🎴 Open the game
live-invitation = You can watch this match live. You will not see anyone's hand.
live-your-turn = <b>Your turn</b>
live-pause = Pause
live-leave = Leave the table
live-stop = Stop the match

live-unsigned = I cannot tell who you are. Open the table with its button in the bot's chat. If that does not help, restart Telegram, or play with the buttons in the chat.
live-expired = This page's sign-in is over a day old. Play with the buttons in the chat, or restart Telegram and tap “Open the game” again.
live-no-table = This table has closed, or is not your group's.
live-too-many = You have the app open too many times. Close one of its windows.
live-malformed = This page is out of date. Close it and tap “Open the game” again.
live-again = Reconnecting…
live-forgotten = Your data has been erased.

## The page's own words.

live-page-title = Kartishki
live-page-connecting = Connecting…
live-page-reconnecting = Connection lost. Reconnecting…
live-page-move-lost = Your move did not reach the table. Please make it again.
live-page-offline = No connection. Wait a little, or play with the buttons in the chat.
live-page-outside = The app opens from Telegram: tap its button in the bot's chat.
live-page-too-old = The app needs a newer system than this device has. Play with the buttons in the bot's chat.
live-page-double-tap = { too-soon }
live-page-changed = The table changed under your finger. Have a look, and tap again.
live-page-watching = You are watching
live-page-score = Score
live-page-last = Last play
live-page-nothing-yet = Nothing yet.
live-page-rules = Rules
live-page-advice = Advice
live-page-react = React
live-page-close = Close
live-page-to-chat = Back to the chat
live-page-to-home = Home
live-page-menu = Menu
live-page-sound = Sound
live-page-say = Say
live-page-remark = Say to the table…
live-page-cancel = Cancel
live-page-sure-stop = Stop the match before its end? If other people are playing, they are asked too.
live-page-sure-leave = Leave the table? A computer will play on for you. If you are still in the game and do not come back, you are placed last.
live-page-ours = Us
live-page-theirs = Them
live-page-stock = stock
live-page-discard = discard
live-page-tricks = Tricks
live-page-hand = Your cards
live-page-amount = Size of the bet
live-page-trump = { trump }
live-page-joker = joker
live-page-face-down = face-down card
# From the two up, and then in the order ♠ ♣ ♦ ♥. A card's name is its rank and its suit.
live-page-indices = 2, 3, 4, 5, 6, 7, 8, 9, { rank-T }, { rank-J }, { rank-Q }, { rank-K }, { rank-A }
live-page-ranks = two, three, four, five, six, seven, eight, nine, ten, jack, queen, king, ace
live-page-suits = of spades, of clubs, of diamonds, of hearts
