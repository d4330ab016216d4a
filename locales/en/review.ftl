### The review: a person's costliest moves in an ended match.

button-review = 🔎 Review
nothing-to-review = There is nothing to review yet: play a match first.
review-after-match = You can have a review once the match is over.
review-not-yours = Only those who played this match have a review of it.
review-one-at-a-time = I am still going over another match of yours. Ask again when that is done.
review-busy = Many reviews are waiting just now. Try again in a few minutes.

review-title = 🔎 <b>Review</b>
review-waiting = Your match is in the queue for a review.
review-working =
    Going over your moves…
    { $bar } { $percent }%
review-failed = The review was interrupted. Tap Review or send /review again.
review-no-moves = There is nothing to review: this match has no move that I know you chose yourself.
review-clean =
    I found no mistake in your { $count } { $count ->
        [one] move
       *[other] moves
    }.
    I judge only by what you could see, and leave out differences within my own margin of error.

review-page = { $found ->
        [1] the only mistake
        [2] { review-place }
        [3] { review-place }
       *[other] { review-place } ({ $found } in all)
    }
review-place = mistake { $number } of { $shown }
review-played = Played: <b>{ $move }</b>. The cost: { $cost }.
review-better = This was better:
review-fraction = { $whole }.{ $tenths }
review-points-lost = { $amount } points on average
review-chance-lost = about { $percent }% of the chance to win

## In the terminal

review-story-none = Review: no mistake found.
review-story-move = Review, move { $number }: { $who }
