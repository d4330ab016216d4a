verish-name = Believe It or Not
verish-aliases = verish, verish ne verish, verish-ne-verish, veryu ne veryu, believe it or not, believe, russian bluff
verish-blurb = For a whole round everyone lays “the same rank” face down. Add cards of your own, or say whether you believe the last ones. Guess wrong and the pile is yours. The first with no cards wins.
verish-deals = { bluffing-deals }
verish-score = { bluffing-score }
feat-right-answers = Right answers

verish-deck = Deck
verish-deck-about = From the sixes or from the twos. The larger deck makes a longer game.
verish-deck-36 = 36 cards
verish-deck-52 = 52 cards
verish-deck-36-typed = 36, with 36 cards, short deck
verish-deck-52-typed = 52, with 52 cards, full deck
verish-end = End of the game
verish-end-about = Play until only one player is left with cards, or stop as soon as anyone is out.
verish-end-last = until one is left
verish-end-first = until one is out
verish-end-last-typed = to the last, to the end
verish-end-first-typed = first out

## Screens

verish-answer = { $answer ->
        [believe] “I believe it”
       *[doubt] “I don't believe it”
    }
verish-answered = 🔍 { $who }: { verish-answer }
verish-pile-leaves = <b>True!</b> The pile leaves the game
verish-new-round = A new round
verish-last-round = <i>In the last round:</i>
verish-fours = Fours gone: { $ranks }
verish-fours-made = The pile makes four of a kind: { $ranks }
verish-out = Already out: { $names }
verish-goes-out = { $who } is out
verish-place = place { $place }
verish-score-line = { $who }: <b>{ $note }</b>
verish-right-answers = right answers: { $count }
verish-rounds = Rounds played: { $count }
verish-limit-near = Rounds until the game ends: { $count }
verish-limit-reached = { $count } rounds have been played, which is the limit. Those still in are placed by their cards.
verish-first-out = { $who } is the first out.
verish-loser = { $count ->
        [0] { $who } loses, having laid the last cards too late.
       *[other] { $who } loses, with { bluffing-cards } left.
    }

verish-prompt-answer = { $most ->
        [1] Do you believe it? Or tick your card and add it.
       *[other] Do you believe it? Or tick up to { $most } cards to add.
    }
verish-prompt-add = Tap “Add”, or answer.
verish-prompt-last-chance = Those are your rival's last cards: only “I don't” can stop them.
verish-button-believe = 👌 I believe it
verish-button-doubt = 🤨 I don't
verish-button-add = Add as { bluffing-ranks }

## Refusals

verish-nothing-to-answer = The pile is empty, so there is nothing to answer. Lay cards and name them.
verish-same-rank = Everyone names “{ $rank }” in this round.
verish-rank-has-left = All four of “{ $rank }” have left the game. Name another rank.

## Advice

verish-advice-lay = 💡 Lay { $cards } and say “{ bluffing-claim }”.
verish-advice-out = { verish-advice-lay } It is true and it empties your hand, so you are out whatever the answer.
verish-advice-truth = { verish-advice-lay } It is true, so this move cannot bring the pile back to you.
verish-advice-bluff = { verish-advice-lay } It is a bluff that sheds awkward cards. I put the risk of a doubt at about { $percent }%.
verish-advice-believe = 💡 Believe it. { bluffing-advice-odds }. If you are right, the pile leaves the game and you open.
verish-advice-doubt = 💡 Don't believe it. { bluffing-advice-odds }. If you are right, your rival takes the pile and you open.
verish-advice-counted = 💡 Don't believe it: it must be a bluff. There are four of “{ $rank }”, and you hold { $known }, have put them on the pile or saw them leave.
verish-advice-last-chance = 💡 Don't believe it. Those are your rival's last cards, and any other move lets them go out.
verish-loss = about { $percent }% of the chance to go out before your rivals

## Rules

verish-rules-1 =
    The whole deck is dealt. Be the first to shed your cards.
    Lay 1–3 cards face down and name a rank, truly or not.
    The next player adds “more of the same”, or believes you, or doesn't.
    A wrong guess takes the pile. A right one opens, and the pile leaves or goes to the liar.
    Four of a kind leave a hand by themselves.
verish-rules-2 =
    <b>A round</b>
    The player left of the dealer opens, by laying any one to three cards and naming a rank, say queens. For the rest of the round everyone lays “queens”. Nobody may pass, or answer out of turn.

    <b>An answer</b>
    An answer ends the round. Only the newest cards are turned over, and one wrong card makes them a bluff.

    • You believe, and it is true: the pile leaves the game, and you open.
    • You don't, and it is a bluff: the liar takes the pile, and you open.
    • You guess wrong: you take the pile, and the next player opens.

    <b>An example</b>
    Ann lays “2 queens”, and Bob adds another. Vera does not believe him. The card is 7♥️: a bluff, so Bob takes all three cards and Vera opens a new round.
verish-rules-3 =
    <b>Fours</b>
    Four cards of one rank in one hand are shown and leave the game, after the deal and whenever a pile is taken. The bot does it for you. That rank can no longer be named.

    <b>Going out</b>
    Laying your last cards does not put you out yet. If the next player does not believe you and catches a bluff, you take the pile. After any other move you are out. So is a player whose whole hand leaves as fours.

    <b>The end</b>
    The first player out wins. The others play on for places until one loser is left. With “until one is out” the game stops at once, and fewer cards earn a higher place.
verish-rules-4 =
    <b>Our rulings</b>
    Homes play it differently, and this is what we chose.

    • Every card is dealt, and none is set aside. Four aces leave like any other four.
    • A dealt hand made wholly of fours discards nothing at the deal.
    • A group has 1 to 3 cards, and an answer turns all of them over.
    • Believing is an answer too, and it can be wrong.
    • When one answer puts two players out, the one who laid the cards is first.
    • The 100th answer ends the game. Those still in are placed by their cards.

## Tips, each of three lines on a phone at most, and the picture of the rules' first page

verish-tip-answer = Say whether you believe it, and the last cards are shown. If you are wrong, you take the whole pile.
verish-tip-open = Be the first to get rid of your cards. Pick up to three, and name them with a button, truly or not.
verish-tip-last-cards = Laying your last cards is not enough: if the next player catches you bluffing, the pile comes back to you.
verish-tip-add = If you would rather not guess, add up to three cards under the same name. Then the next player has to decide.
verish-tip-fours = Four cards of a rank leave your hand by themselves, and that rank cannot be named again.
verish-primer-four = Four of a rank leave your hand by themselves
verish-primer = Be the first to go out. Whoever guesses wrong, or is caught bluffing, takes the pile.
