### /stats

all-games = All games
period-week = last 7 days
period-month = last 30 days
period-all = all time
period-week-typed = week
period-month-typed = month
period-all-typed = all
period-fillers = time, last, this, for, games
button-week = Week
button-month = Month
button-all = All time

stats-heading = 📊 <b>{ $title }</b>
stats-own-heading = 📊 <b>Your stats</b> · { $title }
stats-empty = No matches have been played yet.
stats-games = { $games } { $games ->
        [one] game
       *[other] games
    }, { $wins } { $wins ->
        [one] win
       *[other] wins
    }
stats-streak = 🔥 { $count } in a row
stats-best-streak = best streak: { $count }
stats-practice = 🤖 { $tally }
stats-legend = <i>🤖 is practice: against computers, or with advice. It is not rated.</i>
stats-record = 🏅 { $feat }: { $names } — { $count }
stats-best-pair = 🤝 Best pair: { $names } — { stats-games }
stats-ratings = <b>Ratings</b>
stats-chart = Your rating
