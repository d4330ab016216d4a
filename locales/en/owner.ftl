### What the bot's owner is told, and /status.

owner-fault = ⚠️ A fault has closed a table: <code>{ $detail }</code>. The bot's log has the details.
owner-backup = ⚠️ The backup has failed: <code>{ $detail }</code>. I will try again in an hour.
owner-store = ⚠️ The database refuses changes, so moves are refused: <code>{ $detail }</code>
owner-webhook = ⚠️ Someone took my webhook away, and I have set it again. Check for a second copy of the bot with the same token.

owner-uptime = Uptime: <b>{ $time }</b>
owner-tables = Open tables: <b>{ $count }</b>, of which in play: <b>{ $matches }</b>
owner-lag = Messages lag by: <b>{ $time }</b>
owner-last-backup = Last backup: <b>{ $time }</b> ago
owner-no-backup-yet = There is no backup yet.
owner-no-backups = No backups are made: BACKUP_DIR is not set.
owner-store-ailing = ⚠️ The database refuses changes.
owner-stillest = <b>Still for longest</b> (a closed table is not rated):
owner-table-moved = A move has been made there since, so I have not closed it.
owner-table-locked = That table does not respond. Restart the bot: no move will be lost.
button-close-table = ✖️ Close table { $number }
button-refresh = Refresh
