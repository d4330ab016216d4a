### The strong player's advice in the trick games. Each must fit a pop-up of 200 characters.

advice-only-card = 💡 { $card }: it is your only move.
advice-any-card = 💡 { $card }: all your moves come to the same now.

advice-kept = { $kept ->
        [mother] the mother ({ $cards })
       *[card] { $cards }
    }
advice-points = points
advice-pairs =
    💡 { $card }: { $reason ->
        [sure] your opponents cannot beat it
        [bank] your opponents cannot beat it, so its { advice-points } go to your pair
        [draw] it draws trumps: whoever has any must play one
        [draw-sure] it draws trumps, and your opponents cannot beat it
        [draw-keeping] it draws trumps, while you keep { advice-kept }
        [partner-ruffs] your partner is out of this suit, and may have a trump to take it with
        [force] an opponent is out of this suit, and would have to spend a trump to take it
        [master] nobody else has a higher card of this suit, so only a trump can take it
        [lure] it lures out the higher cards of this suit: the others have { $higher }
        [void] it is your last of this suit, which you can then trump
        [beat] it beats everything on the table, so the trick is yours for now
        [beat-keeping] it beats everything on the table, and you keep { advice-kept } for later
        [ruff] you are out of the suit, and can go for the trick with a trump
        [feed] your partner’s card is the best so far, so add { advice-points }
        [partner] your partner’s card is the best so far, so there is no need to beat it
        [keep] let this trick go, and save { advice-kept } for another
        [hope] your partner has yet to play, and you are counting on them for the trick
        [dear] it gives up { advice-points }, but you keep { advice-kept }
        [least] you must put { advice-points } in, and no card that you may play is worth less
       *[cheap] it gives away no card { advice-points }
    }.
    I reckon your pair will take about { $count } of the 120.
