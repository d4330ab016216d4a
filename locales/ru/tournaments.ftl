### Tournaments.

tournament-title = 🏅 <b>Турнир: { $game }</b>
tournament-menu = Во что играем на турнире? Число туров и правила можно задать так: <code>/tournament{ $at } хвал 4 тура таймер=30</code>
typed-rounds = тур, тура, туров, раунд, раунда, раундов
tournament-rounds = { $count } { $count ->
        [one] тур
        [few] тура
       *[many] туров
    }
tournament-entrants = <b>Записались: { $count }</b> (нужно от { $least } до { $most })
tournament-how =
    В каждом туре я пересажу всех заново и сам раздам карты. Начинает турнир { $who }.
    <i>Впервые со мной? Нажмите «Открыть бота», а там «Старт», иначе я не смогу прислать вам карты.</i>
tournament-round = тур { $number } из { $count }
tournament-break = скоро тур { $number } из { $count }
tournament-finished = окончен
tournament-stopped = остановлен
tournament-called-off = отменён
tournament-sits-out = <i>пропускает</i>
tournament-scoring = <i>В каждом туре за первое место — 100 баллов, за последнее — 0, остальным — поровну за каждого, кого обошли. При равенстве выше тот, у кого больше первых мест, а затем тот, чьи соперники в среднем больше набрали в других турах.</i>
tournament-won = Кубок: <b>{ $names }</b>
tournament-by-firsts = <i>Баллов поровну: решило число первых мест.</i>
tournament-by-opposition = <i>Баллов и первых мест поровну: решила сила соперников.</i>
tournament-stop-question = Остановить турнир? Кубка не будет, а недоигранные партии не пойдут в рейтинг.
tournament-remove-question = Кого убрать из турнира?
points-earned = в турнир: +{ $count }

button-sign-up = Участвую
button-withdraw = Выйти
button-remove-entrant = Убрать игрока
button-start-tournament = Начать турнир
button-stop-tournament = Остановить турнир

signed-up = Вы в турнире. Карты придут в личные сообщения.
signed-up-late = Вы в турнире со следующего тура.
withdrawn = Вы больше не в турнире.
entrant-removed = Игрок больше не в турнире.
you-were-removed = Вас убрали из списка участников. Если это ошибка, запишитесь снова.
you-sit-out = Эту партию за вас доиграл компьютер, поэтому следующие туры вы пропускаете. Чтобы вернуться, нажмите «Участвую».
tournament-is-stopped = Турнир остановлен.
already-signed-up = Вы уже в турнире.
not-signed-up = Вы и так не в турнире.
last-round-is-on = Идёт последний тур: вступать уже поздно.
tournament-full = В турнире уже { $count } человек, больше нельзя.
tournament-has-begun = Турнир уже идёт.
tournament-closed = Этот турнир уже закончился. Устроить новый: /tournament{ $at }
tournament-already-open = Здесь уже есть турнир. Показать его: /tournament{ $at }
tournament-table = Это стол турнира, и очереди к нему нет. Вступить в турнир: /tournament{ $at }
too-many-of-your-tournaments = У вас уже открыто { $count } турнира. Сначала закончите один из них.
too-few-entrants = Для турнира нужно хотя бы { $count } человека.
too-few-reachable = Нужно хотя бы { $count } человека, которым я могу прислать карты. Пусть остальные нажмут «Открыть бота», а там «Старт».
organiser-only = Это может сделать организатор турнира или администратор группы.
tournaments-are-for-groups = Турниры проходят в группах. Добавьте меня в свою и напишите там /tournament.
bad-rounds = Туров может быть от 1 до { $count }, например: <code>3 тура</code>
tournament-needs-clock = В турнире нужен таймер, иначе один игрок задержит всех. Например: <code>таймер=60</code>
