### /stats

all-games = Все игры
period-week = за 7 дней
period-month = за 30 дней
period-all = за всё время
period-week-typed = week, неделя, неделю
period-month-typed = month, месяц
period-all-typed = all, всё, все, всего
period-fillers = за, время, игры, эту, этот
button-week = Неделя
button-month = Месяц
button-all = Всё время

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
stats-legend = <i>🤖 — тренировки: против компьютера или с советами. В рейтинг они не идут.</i>
stats-record = 🏅 { $feat }: { $names } — { $count }
stats-best-pair = 🤝 Лучшая пара: { $names } — { stats-games }
stats-ratings = <b>Рейтинги</b>
stats-chart = Ваш рейтинг
