### The strong player's advice in the trick games. Each must fit a pop-up of 200 characters.

advice-only-card = 💡 { $card }: it is your only move.
advice-any-card = 💡 { $card }: all your moves come to the same now.

advice-pairs =
    💡 { $card }: { $reason ->
        [sure] your opponents cannot beat it
        [master] nobody has a higher card of this suit
        [trump] a trump lead draws the others’ trumps
        [beat] it beats everything on the table
        [ruff] you are out of the suit, and can trump
        [feed] your partner’s card is the best so far, so add points
        [partner] your partner’s card is the best so far anyway
        [cheap] it gives away no card points
        [least] no card that you may play is worth less
       *[other] it did better than the other moves
    }.
    I reckon your pair will take about { $count } of the 120.
