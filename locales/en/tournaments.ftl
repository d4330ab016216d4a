### Tournaments.

tournament-title = 🏅 <b>Tournament: { $game }</b>
tournament-menu = Which game is the tournament in? Rounds and rules can be given too: <code>/tournament{ $at } khval rounds=4 clock=30</code>
typed-rounds = round, rounds
tournament-rounds = { $count } { $count ->
        [one] round
       *[other] rounds
    }
tournament-entrants = <b>Signed up: { $count }</b> (it takes { $least } to { $most })
tournament-how =
    For each round I seat everyone anew and deal. { $who } starts the tournament.
    <i>New to me? Tap “Open the bot” and then Start, or I cannot send you your cards.</i>
tournament-round = round { $number } of { $count }
tournament-break = round { $number } of { $count } is about to begin
tournament-finished = finished
tournament-stopped = stopped
tournament-called-off = called off
tournament-sits-out = <i>sitting out</i>
tournament-scoring = <i>A round gives 100 points for first place and 0 for last, and between them by the people beaten. A tie goes to more first places, and then to whoever met people who scored more, on average, in their other rounds.</i>
tournament-won = The cup goes to <b>{ $names }</b>
tournament-by-firsts = <i>Level on points: first places decided it.</i>
tournament-by-opposition = <i>Level on points and first places: the strength of those they met decided it.</i>
tournament-stop-question = Stop the tournament? There will be no cup, and unfinished matches will not be rated.
tournament-remove-question = Who should be removed from the tournament?
points-earned = tournament: +{ $count }

button-sign-up = Sign up
button-withdraw = Withdraw
button-remove-entrant = Remove a player
button-start-tournament = Start the tournament
button-stop-tournament = Stop the tournament

signed-up = You are in the tournament. Your cards will come by private message.
signed-up-late = You are in the tournament from the next round.
withdrawn = You are out of the tournament.
entrant-removed = They are out of the tournament.
you-were-removed = You have been taken off the list. If that is a mistake, sign up again.
you-sit-out = The computer finished that match for you, so you sit out the rounds to come. To come back, tap “Sign up”.
tournament-is-stopped = The tournament is stopped.
already-signed-up = You are in the tournament already.
not-signed-up = You are not in the tournament anyway.
last-round-is-on = The last round is being played, so it is too late to join.
tournament-full = The tournament has its { $count } people, and can take no more.
tournament-has-begun = The tournament has already begun.
tournament-closed = That tournament is over. To hold another: /tournament{ $at }
tournament-already-open = There is a tournament here already. To see it: /tournament{ $at }
tournament-table = That is a tournament's table, and has no queue. To join the tournament: /tournament{ $at }
too-many-of-your-tournaments = You have { $count } tournaments open already. Finish one of them first.
too-few-entrants = A tournament takes at least { $count } people.
too-few-reachable = It takes at least { $count } people whom I can send cards to. The others should tap “Open the bot” and then Start.
organiser-only = That is for whoever opened the tournament, or a group admin.
tournaments-are-for-groups = Tournaments are held in groups. Add me to yours, and send /tournament there.
bad-rounds = There can be 1 to { $count } rounds, as in <code>rounds=3</code>
tournament-needs-clock = A tournament needs a clock, or one player could hold everyone up. For instance: <code>clock=60</code>
