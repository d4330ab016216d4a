### /stats

all-games = All games
period-week = last 7 days
period-month = last 30 days
period-all = all time
period-today = this evening
period-of-season = the season of { $month }
period-today-typed = today, tonight, evening
period-season-typed = season
months-typed = { months }
period-week-typed = week
period-month-typed = month
period-all-typed = all
period-fillers = time, last, this, for, games, in, of, the
button-week = Week
button-month = Month
button-all = All time
button-today = Evening
button-season = Season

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
stats-legend = <i>🤖 marks unrated matches, such as those against computers or with advice.</i>
stats-record = { $feat }: { $names } — { $count }
stats-best-pair = 🤝 Best pair: { $names } — { stats-games }
stats-ratings = <b>Ratings</b>
stats-chart = Your rating

stats-points = { $count } { $count ->
        [one] point
       *[other] points
    }
stats-points-legend = <i>First place gives 100, last place 0, and the others an equal share for each person they beat. The evening ends at 5:00.</i>
stats-season-legend = <i>The month's champion has the most rated wins, and if level, the most points for places.</i>
stats-provisional = <i>≈ marks a provisional rating, until { $count } matches.</i>
stats-honours-legend = <i>👑 is a month's champion, and { $cup } a tournament's cup.</i>
stats-own-seasons = 👑 Champion of { $months }
stats-own-cups = Cups: { $count }
stats-rivals = <b>Head to head</b> (wins : losses)
stats-rivalry = { $name } — <b>{ $ahead } : { $behind }</b>{ $level ->
        [0] {""}
       *[other] , level: { $level }
    }
season-champion = 👑 The season of { $month } is over. { $count ->
        [1] The champion is
       *[other] The champions are
    } <b>{ $names }</b>! { stats-games }.
button-season-board = The season's table

## /history

history-heading = 📜 <b>The last matches</b>
history-not-counted = <i>not counted</i>
history-unreadable = This match's record is damaged, so I cannot show its result.
button-record = 📄 Record
button-void = Do not count it
button-void-confirm = Yes, void it
button-void-agree = I agree
void-question = Void this match? Ratings, streaks and records will be as if it had not been played, and it cannot be brought back. It takes an admin, or all who played in it.
void-proposal = There is a proposal not to count this match. All who played in it must agree. Waiting for: { $names }.
void-takes-points = 🏅 Its points in the tournament will go too.
title-crown = 👑 The crown for { $month }
title-cup = 🏅 The tournament's cup
title-nobody = nobody
title-change = { $title } { $tense ->
        [future] will change
       *[past] changes
    } hands: { $before } → <b>{ $after }</b>
voided = The match is voided.
voided-by-admin = An admin, { $name }, has voided this match. Ratings are now as if it had not been played.
voided-by-all = All who played have agreed to void this match. Ratings are now as if it had not been played.
void-not-allowed = That is for those who played in it, or a group admin.
void-takes-admin = One of its players has erased their data, and so cannot agree. Only a group admin can void it now.
already-not-counted = That match is not counted anyway.
void-impossible = That match was played under an earlier release, and too little was stored to work the ratings out exactly. I have changed nothing.
forget-copies = The bot's backups keep this data for { $count } more { $count ->
        [one] day
       *[other] days
    }. If one is restored, I erase it again.
