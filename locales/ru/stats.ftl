### /stats

all-games = Все игры
period-week = за 7 дней
period-month = за 30 дней
period-all = за всё время
period-today = итоги вечера
period-of-season = сезон: { $month }
period-today-typed = today, сегодня, вечер, вечера
period-season-typed = season, сезон
months-typed = январе, феврале, марте, апреле, мае, июне, июле, августе, сентябре, октябре, ноябре, декабре
period-week-typed = week, неделя, неделю
period-month-typed = month, месяц
period-all-typed = all, всё, все, всего
period-fillers = за, время, игры, эту, этот, в, года, итоги
button-week = Неделя
button-month = Месяц
button-all = Всё время
button-today = Вечер
button-season = Сезон

stats-heading = 📊 <b>{ $title }</b>
stats-own-heading = 📊 <b>Ваши результаты</b> · { $title }
stats-empty = Сыгранных партий пока нет.
stats-games = { $games } { $games ->
        [one] партия
        [few] партии
       *[many] партий
    }, { $wins } { $wins ->
        [one] победа
        [few] победы
       *[many] побед
    }
stats-streak = 🔥 { $count } подряд
stats-best-streak = лучшая серия: { $count }
stats-practice = 🤖 { $tally }
stats-legend = <i>🤖 — партии без рейтинга, в том числе с компьютером и с советами.</i>
stats-record = { $feat }: { $names } — { $count }
stats-best-pair = 🤝 Лучшая пара: { $names } — { stats-games }
stats-ratings = <b>Рейтинги</b>
stats-chart = Ваш рейтинг

stats-points = { $count } { $count ->
        [one] балл
        [few] балла
       *[many] баллов
    }
stats-points-legend = <i>За первое место — 100 баллов, за последнее — 0, остальным — поровну за каждого, кого обошли. Вечер кончается в 5:00.</i>
stats-season-legend = <i>Чемпион месяца — тот, у кого больше побед в партиях на рейтинг. При равенстве решают баллы за места.</i>
stats-provisional = <i>≈ — рейтинг примерный, пока не сыграно { $count } партий.</i>
stats-honours-legend = <i>👑 — чемпион месяца, { $cup } — кубок турнира.</i>
stats-own-seasons = 👑 Чемпион месяца: { $months }
stats-own-cups = Кубков: { $count }
stats-rivals = <b>Личные встречи</b> (победы : поражения)
stats-rivalry = { $name } — <b>{ $ahead } : { $behind }</b>{ $level ->
        [0] {""}
       *[other] , ничьих: { $level }
    }
season-champion = 👑 Сезон окончен: { $month }. { $count ->
        [1] Чемпион
       *[other] Чемпионы
    } — <b>{ $names }</b>! { stats-games }.
button-season-board = Таблица сезона

## /history

history-heading = 📜 <b>Последние партии</b>
history-not-counted = <i>не засчитана</i>
history-unreadable = Запись этой партии повреждена, и показать её итог я не могу.
button-record = 📄 Запись
button-void = Не засчитывать
button-void-confirm = Да, не засчитывать
button-void-agree = Поддерживаю
void-question = Не засчитывать эту партию? Рейтинги, серии и рекорды станут такими, будто её не было, и вернуть её будет нельзя. Нужно решение администратора или согласие всех её игроков.
void-proposal = Эту партию предлагают не засчитывать. Нужно согласие всех её игроков. Ждём: { $names }.
void-takes-points = 🏅 Турнирные баллы за неё тоже пропадут.
title-crown = 👑 Корона за { $month }
title-cup = 🏅 Кубок турнира
title-nobody = никто
title-change = { $title } { $tense ->
        [future] сменит
       *[past] меняет
    } владельца: { $before } → <b>{ $after }</b>
voided = Партия не засчитана.
voided-by-admin = Партия не засчитана: решение администратора ({ $name }). Рейтинги пересчитаны так, будто её не было.
voided-by-all = Партия не засчитана с согласия всех её игроков. Рейтинги пересчитаны так, будто её не было.
void-not-allowed = Это могут сделать игроки той партии или администратор группы.
void-takes-admin = Кто-то из игроков этой партии стёр свои данные и согласиться уже не может. Не засчитать её может только администратор группы.
already-not-counted = Эта партия и так не засчитана.
void-impossible = Эту партию сыграли в прежней версии бота, и для точного пересчёта рейтингов не хватает данных. Оставляю всё как есть.
forget-copies = В резервных копиях бота эти данные пролежат ещё { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    }. Если копию восстановят, я сотру их снова.
