holdem-name = Hold'em
holdem-name-36 = Hold'em 6+
holdem-name-52 = Texas Hold'em
holdem-aliases = holdem, hold'em, hold’em, holdem 6+, hold'em 6+, texas, texas holdem, texas poker, poker holdem, holdem poker, short deck, shortdeck, 6+, poker with 36 cards, poker with 52 cards
holdem-blurb = Texas Hold'em with 36 or 52 cards, for play chips. Two cards are yours and five are shared: make the best hand, or make everyone fold.
holdem-deals = about { $count } { $count ->
        [one] hand
       *[other] hands
    }
holdem-score = { $count } { $count ->
        [one] chip
       *[other] chips
    }
holdem-loss = { holdem-score } on average
holdem-gain = { $sign }{ $count } in the match
feat-biggest-pot = Biggest pot

holdem-limit = Limit
holdem-limit-about = How much may be bet at once.
holdem-limit-no = no limit
holdem-limit-no-short = none
holdem-limit-pot = pot limit
holdem-limit-pot-short = pot
holdem-limit-fixed = fixed limit
holdem-limit-fixed-short = fixed
holdem-limit-no-typed = nolimit, unlimited
holdem-limit-fixed-typed = fixed
holdem-stack = Chips
holdem-stack-about = The chips that everyone gets.
holdem-stack-1000 = 1,000 chips each
holdem-stack-1000-short = 1,000
holdem-stack-200 = 200 chips each
holdem-stack-200-short = 200
holdem-stack-500 = 500 chips each
holdem-stack-500-short = 500
holdem-stack-2000 = 2,000 chips each
holdem-stack-2000-short = 2,000
holdem-blind = Blinds
holdem-blind-about = The forced bets that open each hand.
holdem-blind-20 = blinds 10/20
holdem-blind-20-short = 10/20
holdem-blind-10 = blinds 5/10
holdem-blind-10-short = 5/10
holdem-blind-50 = blinds 25/50
holdem-blind-50-short = 25/50
holdem-hands = Hands
holdem-hands-about = How many hands are played before the chips are counted.
holdem-hands-20 = 20 hands
holdem-hands-20-short = 20
holdem-hands-5 = 5 hands
holdem-hands-5-short = 5
holdem-hands-10 = 10 hands
holdem-hands-10-short = 10
holdem-hands-50 = 50 hands
holdem-hands-50-short = 50
holdem-hands-all = knockout, blinds rise
holdem-hands-all-short = knockout
holdem-hands-all-typed = knockout
holdem-growth = Rising blinds
holdem-growth-about = Whether the blinds double every ten hands.
holdem-growth-off = steady blinds
holdem-growth-on = rising blinds
holdem-growth-on-typed = blinds rise
holdem-straight = Higher hand
holdem-straight-about = A straight or trips, when there are 36 cards.
holdem-straight-low = trips beat a straight
holdem-straight-low-short = trips
holdem-straight-high = a straight beats trips
holdem-straight-high-short = straight
holdem-deck = Deck
holdem-deck-about = 36 cards seat six, and a flush beats a full house. 52 are ordinary Texas Hold'em, for up to nine.
holdem-deck-36 = 36 cards
holdem-deck-52 = 52 cards
holdem-deck-36-typed = 36, with 36 cards, shortdeck, short deck
holdem-deck-52-typed = 52, with 52 cards, texas, full deck, with a full deck
holdem-too-many-for-36 = A deck of 36 cards seats six at most, and there are { $count } players. One of 52 seats nine.
holdem-rebuy = Rebuys
holdem-rebuy-about = Whether a player who is out may take more chips, and latecomers may sit down during the match.
holdem-rebuy-off = no rebuys
holdem-rebuy-on = with rebuys
holdem-rebuy-off-typed = no rebuy, without rebuys, freezeout
holdem-rebuy-on-typed = rebuy, rebuys, with rebuy

## Hands. $pips is a rank, from 2 to 14.

holdem-rank = { $pips ->
        [11] jack
        [12] queen
        [13] king
        [14] ace
       *[other] { $pips }
    }
holdem-ranks = { $pips ->
        [2] twos
        [3] threes
        [4] fours
        [5] fives
        [6] sixes
        [7] sevens
        [8] eights
        [9] nines
        [10] tens
        [11] jacks
        [12] queens
        [13] kings
       *[14] aces
    }
holdem-of-ranks = of { holdem-ranks }
holdem-up-to = { holdem-rank }-high
holdem-made-high-card = { holdem-rank } high
holdem-made-pair = a pair { holdem-of-ranks }
holdem-made-two-pair = two pair, { $first } and { $second }
holdem-made-straight = { holdem-up-to } straight
holdem-made-three = three { holdem-ranks }
holdem-made-full-house = full house, { $first } over { $second }
holdem-made-flush = { holdem-up-to } flush
holdem-made-four = four { holdem-ranks }
holdem-made-straight-flush = { holdem-up-to } straight flush
holdem-made-royal-flush = royal flush
holdem-category = { $category ->
        [pair] a pair
        [two-pair] two pair
        [straight] straight
        [three] trips
        [full-house] full house
        [flush] flush
        [four] quads
        [straight-flush] straight flush
       *[high-card] high card
    }
holdem-kickers = , { $count ->
        [1] kicker
       *[other] kickers
    } { $ranks }
holdem-ranking =
    From the top:
    Royal flush
    Straight flush
    Four of a kind
    Flush (!)
    Full house
    { $straight ->
        [high]
            Straight
            Three of a kind
       *[low]
            Three of a kind (!)
            Straight
    }
    Two pair
    Pair
    High card

    A-6-7-8-9 is the lowest straight.
holdem-ranking-52 =
    From the top:
    Royal flush
    Straight flush
    Four of a kind
    Full house
    Flush
    Straight
    Three of a kind
    Two pair
    Pair
    High card

    A-2-3-4-5 is the lowest straight.

## The table

holdem-hand = Hand { $number }
holdem-hand-of = Hand { $number } of { $hands }
holdem-blinds = blinds { $small }/{ $big }
holdem-blinds-rise = The blinds double for hand { $number }.
holdem-chips = { $chips }
holdem-badge = dealer
holdem-seat-out = out
holdem-seat-fold = folded
holdem-seat-check = check
holdem-seat-blind = blind { $chips }
holdem-seat-call = call { $chips }
holdem-seat-bet = bet { $chips }
holdem-seat-raise = raise to { $chips }
holdem-seat-all-in = { $chips ->
        [0] all-in
       *[other] all-in { $chips }
    }
holdem-street = { $street ->
       *[0] Pre-flop: no shared cards yet
        [1] Flop: { $cards }
        [2] Turn: { $cards }
        [3] River: { $cards }
    }
holdem-pot = Pot <b>{ $chips }</b>
holdem-only-pot = Pot
holdem-main-pot = Main pot
holdem-side-pot = { $number ->
        [1] First side pot
        [2] Second side pot
        [3] Third side pot
        [4] Fourth side pot
        [5] Fifth side pot
        [6] Sixth side pot
        [7] Seventh side pot
        [8] Eighth side pot
       *[0] Side pot
    }
holdem-pot-for = { $pot } of { $chips }: { $names }
holdem-pot-of = { $pot } of { $chips }
holdem-you-hold = You hold <b>{ $cards }</b> — { $hand }
holdem-you-folded = You folded { $cards }
holdem-you-are-out = You are out of chips.
holdem-you-end-with = You have { holdem-score }.
holdem-to-call = <b>{ $chips }</b> to call (you have { $stack })
holdem-score-line = { $who }: <b>{ $chips }</b>{ $sign ->
        [1] {" "}(+{ $gain })
        [-1] {" "}(−{ $gain })
       *[0] {""}
    }

## Results

holdem-showdown = Hand { $number }, showdown
holdem-board = Board: { $cards }
holdem-shown = { $who }: { $cards } — { $hand }
holdem-pot-won = { $pot } of { $chips } goes to <b>{ $winners }</b>
holdem-pot-split = { $pot } of { $chips } is split by <b>{ $winners }</b>
holdem-busted = { $names } { $count ->
        [1] is
       *[other] are
    } out
holdem-takes = { $who } takes { $chips }
holdem-result = Hand { $number }: { $won }
holdem-won-with = { $winners } — { $how }
holdem-unseen = no showdown
holdem-last-pot = Last pot: { $won }
holdem-ended-by-chips = One player has every chip after hand { $count }.
holdem-ended-by-hands = All { $count } hands have been played.
holdem-biggest-pot = The biggest pot was { $chips }: { $winners }.
holdem-story-button = { $who } deals
holdem-story-move = { $who }: { $move }

## Buttons

holdem-fold = Fold
holdem-check = Check
holdem-check-or-fold = Check/fold
holdem-call = Call { $chips }
holdem-call-all-in = Call { $chips }, all-in
holdem-bet = Bet { $chips }
holdem-raise = Raise to { $chips }
holdem-all-in = All-in { $chips }
holdem-size-half = ½ pot
holdem-size-pot = Pot
holdem-size-all-in = All-in
holdem-sized = { $chips } chosen. Tap the button with the amount to bet it.
holdem-are-you-sure = Bet all your remaining chips ({ $chips })?
holdem-sure = Yes, all-in
holdem-back = Back
holdem-ranking-button = Hand ranking

## Rebuys

holdem-rebuy-chips = Rebuy { $chips }
holdem-take-chips = Take { $chips }
holdem-stand = Stand up
holdem-buy-ahead = Rebuy if I bust
holdem-seat-buying = in next hand
holdem-entered = The chips are yours: you play from the next hand.
holdem-stood = You take no more chips.
holdem-may-buy = You have { $count } { $count ->
        [1] rebuy
       *[other] rebuys
    } left.
holdem-will-you-buy = Rebuy, or stand up? { holdem-may-buy }
holdem-deciding = One player has every chip. { $who } is deciding whether to rebuy.
holdem-buys = buys: { $count }
holdem-by-gains = Places go by winnings, less the chips bought.
holdem-no-rebuys = This table has no rebuys.
holdem-has-chips = You can rebuy only once you have lost your chips.
holdem-buy-is-waiting = The chips are yours already: they come with the next hand.
holdem-no-buys-left = Nobody may take chips more than three times during a match.
holdem-too-late-to-buy = This is the last hand: it is too late to take chips.
holdem-buy-or-stand = The hand is over: now you can only rebuy or stand up.
holdem-not-asked-to-stand = You can stand up only when you are asked whether to rebuy.
holdem-advice-buy = 💡 Rebuy. You cannot win without chips, and only what you lose of them counts against you.
holdem-advice-stand = 💡 Do not rebuy: the new chips would not pay two big blinds.

## Refusals

holdem-cannot-check = No check here: it is { $chips } to call, or else fold.
holdem-check-is-free = There is nothing to call: a check stays in for free.
holdem-bet-exactly = The only bet allowed now is { $chips }.
holdem-bet-between = A bet must now be from { $least } to { $most }.
holdem-too-short-to-raise = Too few chips to raise: call or fold.
holdem-nobody-to-raise = No raise: nobody has the chips to answer one.
holdem-capped = This street has had its five bets: no more raises.
holdem-not-reopened = No raise: since your last move there has only been a short all-in.
holdem-size-changed = The amount is now { $chips }. Tap again once the button shows it.

## Advice. $chance is the chance to win, against the hands that the betting suggests.

holdem-chance = Your chance is about { $chance }%
holdem-advice-fold = 💡 Fold. { holdem-chance }, and a call needs { $odds }% to pay.
holdem-advice-fold-early = 💡 Fold. { holdem-chance }, but the betting is not over, and a call works out not to pay.
holdem-advice-call = 💡 Call { $chips }. { holdem-chance }, and a call needs only { $odds }% to pay.
holdem-advice-call-thin = 💡 Call { $chips }. { holdem-chance }, but with all that is still to be won, a call does no worse than a fold.
holdem-advice-check = 💡 Check. { holdem-chance }: stay in for free and keep the pot small.
holdem-advice-wager = { $kind ->
        [all-in] Go all-in
        [raise] Raise to { $chips }
       *[bet] Bet { $chips }
    }
holdem-advice-value = 💡 { holdem-advice-wager }. { holdem-chance }, better than an even share: make the others pay.
holdem-advice-bluff = 💡 { holdem-advice-wager }, partly as a bluff. { holdem-chance }, but everyone should fold about { $folds }% of the time.
holdem-advice-build = 💡 { holdem-advice-wager }. { holdem-chance }, and this works out about as well as a quieter move, or better.

## Rules

holdem-rules-1 =
    Everyone gets two private cards, and five shared ones come out in stages.
    Between stages you check, bet, call, raise or fold.
    The best five-card hand takes the pot, or else the last player who has not folded.
    With 36 cards a flush beats a full house; with 52 the ranking is the ordinary one.
    Whoever gains the most chips wins. They are play chips only.
holdem-rules-2 =
    <b>Hands</b> with 36 cards, from the top
    1. Royal flush: 10 J Q K A of one suit.
    2. Straight flush: five in a row of one suit.
    3. Four of a kind.
    4. Flush: five of one suit.
    5. Full house: three of a kind and a pair.
    6. Three of a kind, or trips.
    7. Straight: five in a row.
    8. Two pair.
    9. Pair.
    10. High card.

    Your hand is the best five of seven cards: your two and the five shared. A-6-7-8-9 is the lowest straight. Between like hands the rest of the five, the kickers, decide; suits never do. A table may choose to put a straight above trips.

    This form is known as “6+”, or “poker with 36 cards”.

    <b>With 52 cards</b> a full house beats a flush, a straight beats trips, and A-2-3-4-5 is the lowest straight.
holdem-rules-3 =
    <b>A hand</b>
    The two players left of the dealer 🔘 post the small and the big blind. There are four streets of betting: pre-flop, the flop (three shared cards), the turn (a fourth) and the river (a fifth). Pre-flop starts left of the big blind, the others left of the dealer.

    <b>Moves</b>
    Check: stay in when there is nothing to match.
    Call: match the bet.
    Bet or raise: put the price up. The amount on the button is your total for this street, blind included.
    Fold: give up your cards.
    All-in: bet every chip that you have.

    <b>Example</b>
    The board is K♥️ 9♥️ 9♠️ 7♥️ 6♣️. Anna's K♠️ K♦️ make a full house, and Boris's A♥️ 10♥️ a flush. With 36 cards Boris takes the pot, and with 52 Anna does.
holdem-rules-4 =
    <b>Limits</b>
    No limit: bet from a big blind up to all your chips, and raise by at least the last raise.
    Pot limit: the same, but raise by no more than the pot with your call in it.
    Fixed limit: each bet is one big blind, or two on the turn and river; five bets a street at most.

    <b>The match</b>
    It lasts a set number of hands, or until one player has every chip. A player without chips is out, unless there are rebuys. Rising blinds double every ten hands; in a knockout they always rise.

    If your time runs out, you check if you can and fold if you cannot.
holdem-rules-5 =
    <b>House rules</b>
    <b>52 cards.</b> Ordinary Texas Hold'em, for up to nine.

    <b>Rebuys</b>
    • A player without chips may take the starting stack again, and plays from the next hand. That is allowed three times, but not during the last hand.
    • Latecomers take a free chair with /join. Their first chips count as one of the three.
    • When one player has every chip, those just knocked out are asked in turn: rebuy or stand up. Running out of time is standing up. If nobody buys, the match is over.
    • Places go by winnings: the final chips less all those given. Someone who was never dealt in has no place.
holdem-rules-6 =
    <b>Our rulings</b>
    On the details of betting we follow the World Series of Poker.
    • With two players the dealer posts the small blind, and nobody has the big one twice running.
    • You cannot fold when you could check.
    • An all-in short of a full raise does not let those who have acted raise again. In fixed limit it counts as a bet from half a bet up.
    • An all-in player wins from each rival no more than they put in; the rest is a side pot. An uncalled bet comes back.
    • At a showdown every hand still in is shown. Equal hands split the pot, and odd chips go one each from the dealer's left.
    • Of two players who are out, the one who lasted longer is ahead, or within one hand the one who began it with more.

## Tips, each of three lines on a phone at most, and the picture of the rules' first page

holdem-tip-aim = Two cards are yours, and five more will be dealt for everyone. The pot goes to the best hand, or to the last one who has not folded.
holdem-tip-side-pot = A player who is all in wins no more from each rival than they put in. The rest is a side pot, for the others.
holdem-tip-call = To call is to match the bet, and to raise is to bet more. If you fold, you are out of this hand and lose nothing more.
holdem-tip-check = There is nothing to match. Check to pass the turn and stay in for nothing.
holdem-tip-short-deck = With 36 cards a flush beats a full house, and the ace stands in for the five in the straight A 6 7 8 9.
holdem-tip-showdown = This is the last round of betting. Then everyone who is still in shows their cards.
holdem-tip-blinds = Each hand two players, in turn, bet blind. Whoever gains the most chips over the match wins it.
holdem-primer = Hands, from the best down. Make yours from your two cards and the five on the board.
