### What the bot's owner is told, and /status.

owner-fault = ⚠️ A fault has closed a table: <code>{ $detail }</code>. The bot's log has the details.
owner-backup = ⚠️ The backup has failed: <code>{ $detail }</code>. I will try again in an hour.
owner-empty = ⚠️ The database is empty, but the backups' folder has copies of another that has matches. DATABASE_PATH may have a typo. I leave those copies alone. <code>{ $detail }</code>
owner-clock = ⚠️ The server's clock is wrong: <code>{ $detail }</code>. Until you set it right, I go by Telegram's.
owner-store = ⚠️ The database refuses changes, so moves are refused: <code>{ $detail }</code>
owner-webhook = ⚠️ Someone took my webhook away, and I have set it again. Check for a second copy of the bot with the same token.
owner-webapp = ⚠️ Telegram refuses the button “Open the game”, so hands go without it: <code>{ $detail }</code>. Mend WEBAPP_URL and restart the bot.

owner-uptime = Uptime: <b>{ $time }</b>
owner-tables = Open tables: <b>{ $count }</b>, of which in play: <b>{ $matches }</b>
owner-lag = Messages lag by: <b>{ $time }</b>
owner-last-backup = Last backup: <b>{ $time }</b> ago
owner-no-backup-yet = There is no backup yet.
owner-no-backups = Backups are switched off: BACKUP_DIR=off.
owner-store-ailing = ⚠️ The database refuses changes.
owner-stillest = <b>Still for longest</b> (a closed table is not rated):
owner-table-moved = A move has been made there since, so I have not closed it.
owner-table-locked = That table does not respond. Restart the bot: no move will be lost.
button-close-table = ✖️ Close table { $number }
button-refresh = Refresh

owner-copy = A checked copy of the database. It holds the cards of running matches, so do not pass it on. docs/operating.md says how to restore it.
owner-copy-coming = I am making the copy, and will send it to you privately.
owner-copy-busy = A copy is already on its way.
owner-copy-failed = The copy could not be made: <code>{ $detail }</code>
owner-copy-unsent = Telegram has not taken the file. Check that you have not blocked the bot, and send /backup again in a while.
owner-copy-too-large = Even packed, the copy is over 50 MB, which Telegram does not take from a bot. Fetch a daily copy from the server, or make a new one: <code>kartishki backup FILE</code>.
