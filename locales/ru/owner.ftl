### What the bot's owner is told, and /status.

owner-fault = ⚠️ Стол закрыт из-за сбоя: <code>{ $detail }</code>. Подробности — в журнале бота.
owner-backup = ⚠️ Резервная копия не получилась: <code>{ $detail }</code>. Попробую снова через час.
owner-empty = ⚠️ База данных пуста, а рядом лежат копии другой базы с партиями. Похоже, в DATABASE_PATH опечатка. Эти копии я не трогаю. <code>{ $detail }</code>
owner-clock = ⚠️ На сервере неверные дата и время: <code>{ $detail }</code>. Пока вы их не поправите, я сверяюсь с Telegram.
owner-store = ⚠️ База данных не принимает изменений, поэтому ходы отклоняются: <code>{ $detail }</code>
owner-webhook = ⚠️ Кто-то снял мой вебхук. Я поставил его снова. Проверьте, не запущена ли вторая копия бота с тем же токеном.
owner-webapp = ⚠️ Telegram не принимает кнопку «Открыть игру», поэтому карты приходят без неё: <code>{ $detail }</code>. Исправьте WEBAPP_URL и перезапустите бота.

owner-uptime = Без перезапуска: <b>{ $time }</b>
owner-tables = Открытых столов: <b>{ $count }</b>, из них с партией: <b>{ $matches }</b>
owner-lag = Задержка сообщений: <b>{ $time }</b>
owner-last-backup = Резервная копия: <b>{ $time }</b> назад
owner-no-backup-yet = Резервной копии ещё нет.
owner-no-backups = Резервные копии отключены: BACKUP_DIR=off.
owner-store-ailing = ⚠️ База данных не принимает изменений.
owner-stillest = <b>Столы, где дольше всего не ходят</b> (если закрыть, партия не пойдёт в рейтинг):
owner-table-moved = За этим столом с тех пор сделали ход, так что я его не закрыл.
owner-table-locked = Этот стол не отвечает. Перезапустите бота: ни один ход не пропадёт.
button-close-table = ✖️ Закрыть стол { $number }
button-refresh = Обновить

owner-copy = Проверенная копия базы. В ней есть карты идущих партий, поэтому никому её не пересылайте. Чтобы восстановить, положите файл на сервер и выполните <code>sudo make restore FILE=путь</code> или <code>kartishki restore путь</code>.
owner-copy-coming = Готовлю копию, пришлю её вам в личные сообщения.
owner-copy-busy = Копия уже готовится, скоро пришлю.
owner-copy-failed = Копия не получилась: <code>{ $detail }</code>
owner-copy-unsent = Telegram не принял файл. Проверьте, что бот у вас не заблокирован, и повторите /backup чуть позже.
owner-copy-too-large = Даже в сжатом виде копия больше 50 МБ, а такие файлы Telegram от ботов не принимает. Заберите с сервера ежедневную копию или сделайте новую: <code>kartishki backup ФАЙЛ</code>.
