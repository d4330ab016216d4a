## The people and the group that a visitor finds. The first person is the admin.

playground-people = Alice, Ben, Clara, Dan, Emma, Fred
playground-group = Family
playground-members = { $count ->
    [one] { $count } member
   *[other] { $count } members
}

## The page.

playground-page-title = Kartishki · playground
playground-page-bot = Kartishki
playground-page-hint = Three taps: a game → “Deal” → your cards in the DM
playground-page-acting = You are
playground-page-add = Add a person
playground-page-name = Name
playground-page-confirm = Add
playground-page-cancel = Cancel
playground-page-share = Send it to whom?
playground-page-group = Group
playground-page-dm = DM
playground-page-dm-of = bot · DM with
playground-page-bot-mark = bot
playground-page-turn = Their turn
playground-page-empty = Your cards will appear here
playground-page-not-started = The bot cannot write here until you start it
playground-page-start = Start
playground-page-message = Message
playground-page-send = Send
playground-page-commands = Commands
playground-page-ok = OK
playground-page-app = Kartishki
playground-page-allow-question = Allow the bot to message you?
playground-page-allow = Allow
playground-page-back = ‹ Back
playground-page-no-answer = The bot did not answer
playground-page-failed = That did not work. Try again
playground-page-offline = No connection. Is kartishki demo running?
