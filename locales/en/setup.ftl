### `kartishki setup`. These are plain text, for a terminal.

setup-language = English: type en
setup-language-typed = 2, en, e, eng, english
setup-yes-typed = yes, y
setup-no-typed = no, n, -
setup-usually-yes = (yes or no; Enter is yes)
setup-usually-no = (yes or no; Enter is no)
setup-running = The bot is already running on this machine. It goes on while you answer.

setup-token = Paste the bot's token. @BotFather gives it in Telegram, for the command /newbot.
setup-token-again = There is a token already. Press Enter to keep it, or paste a new one.
setup-token-malformed = That is not a token. One looks like 123456789:AAH4x… Copy the whole of it.
setup-token-wrong = Telegram does not accept this token: it is cut short or revoked. @BotFather shows the present one for /token.
setup-unreachable = Telegram cannot be reached ({ $why }). Either the network is down, or Telegram is blocked here.
setup-proxy =
    Type a proxy's address, such as socks5://user:password@host:1080.
    Enter tries again, "-" tries with no proxy, and Ctrl+C quits.
setup-proxy-malformed = A proxy's address starts with socks5:// or http://, and ends with a port. An MTProto proxy will not do for a bot. In a password write #, / and ? as %23, %2F and %3F.
setup-bot-found = The token works: the bot is @{ $bot }.
setup-rival = Another copy of the bot is running with this token, and two cannot run at once. Stop it, or get a new token from @BotFather with /revoke.
setup-go-on = Go on anyway?

setup-owner =
    The bot tells its owner of faults, and sends them backups.
    Press Enter for a link by which it will know you. Or type your numeric id, or "-" to skip this.
setup-owner-by-id =
    The owner cannot be learned by a link while the bot runs, or gets its messages by webhook. To get the link, stop it (on a server: sudo systemctl stop kartishki) and run setup again.
    Or type your numeric Telegram id, or press Enter to skip this.
setup-owner-again = The owner is already set, with the id { $id }. Change that?
setup-owner-malformed = An id is all digits. A username or a phone number will not do.
setup-owner-link =
    Open this link in Telegram and press Start. Do not pass it on. I will wait for five minutes.
    { $link }
setup-owner-found = The owner is { $name } (id { $id }).
setup-owner-unknown = The owner has not been learned. The bot works without one, and you can run this again later.

setup-app =
    Besides play in the chat there is a Mini App: a card table inside Telegram.
    It needs a server with a public IP address, but no domain. Turn it on?
setup-app-again = The Mini App is at { $address }. Change its address, or turn it off?
setup-address-or-own = Press Enter for the free name { $name }, or type your own domain. "-" does without the app.
setup-address = Type your domain, or the server's public IP address, which your host's panel shows. "-" does without the app.
setup-address-malformed = It takes a domain, such as cards.example.org, or a public IP address. One like 192.168.1.5 cannot be reached from the internet.
setup-app-at = The app's address: { $address }
setup-port-taken = Port { $port } cannot be used: most likely another program has it.
setup-port-move = Move to port { $port }, which is free?
setup-port-moved = The bot will use port { $port }.

setup-saved = The settings are saved in { $file }.
setup-unchanged = The settings in { $file } are as they were.
setup-unsaved = { $file } could not be written: { $why }. The settings are as they were.
setup-overridden = { $name } in the environment wins over the file. Unset it, or the new value will have no effect.
setup-stopped = Setup has stopped, and nothing was changed. You can start it again.
setup-start = To start the bot: make run, or kartishki run. Now a check:
setup-restart = New settings take effect when the bot is restarted. Now a check:

### deploy/host.sh reads these before Python is ready, so each is one line, and has no variable but $detail.

host-needs-root = This needs root: put sudo before the command.
host-needs-systemd = This needs Debian or Ubuntu with systemd. Elsewhere, start the bot with make run.
host-needs-python = Python 3.11 or later is needed. Debian 12, Ubuntu 24.04 and later ones have it.
host-busy = An install or an update is already under way in another window.
host-not-installed = The bot is not installed yet. Run: sudo make install
host-building = Installing the program. This takes a few minutes.
host-interrupted = Interrupted, and nothing was changed. You can run the same command again.
host-not-built = The program could not be installed, for the reason above. An earlier bot is untouched.
host-not-fetched = The new release could not be fetched, for the reason above. The bot is untouched.
host-no-upstream = This folder has nowhere to fetch from, so what it holds is installed.
host-latest = This release is already installed.
host-not-backed-up = The backup has failed, so the release stays as it was.
host-starting = Starting the bot, and checking that it stays up.
host-not-up = The bot has not come up. The end of its log, above, says why.
host-stopped = The bot is stopped. To start it: sudo systemctl restart kartishki
host-rolled-back = The earlier release and its data are put back.
host-not-rolled-back = The earlier release is put back, but its data could not be. Run: sudo make restore FILE={ $detail }
host-port-taken = Another program has port { $detail }, so HTTPS is not set up. Free the port, or turn the Mini App off, by running sudo make install again.
host-own-proxy = HTTPS for { $detail } is left alone, as it is set up by hand: see docs/operating.md.
host-caddy-failed = Caddy has refused the new settings, for the reason above, and they are undone.
host-needs-file = Name the copy, as in: sudo make restore FILE=../copy.db
host-no-such-file = There is no file { $detail }. Check the path after FILE=.
host-not-restored = { $detail } was not restored, for the reason above. The data is as it was.
host-restored = The copy is restored, and the bot is running.
host-ailing = The check has found trouble: see the FAIL lines above. To repeat it: sudo make doctor
host-done = Done: the bot is running.
