### What the bluffing games share.

bluffing-deals = { $count ->
        [1] one deal
       *[other] { $count } deals
    }
bluffing-score = { $count ->
        [0] no cards
       *[other] { bluffing-cards }
    }
feat-bluffs-carried = Bluffs carried off
bluffing-cards = { $count } { $count ->
        [one] card
       *[other] cards
    }
bluffing-takes = { $who } takes { bluffing-cards }
bluffing-ranks = { $named ->
        [ace] aces
        [king] kings
        [queen] queens
        [jack] jacks
        [ten] tens
        [nine] nines
        [eight] eights
        [seven] sevens
        [six] sixes
        [five] fives
        [four] fours
        [three] threes
       *[two] twos
    }
bluffing-claim = { $size } { $size ->
        [one] { $named }
       *[other] { bluffing-ranks }
    }
bluffing-counts = Cards: { $counts }
bluffing-counts-heading = Cards in hand:
bluffing-count = { $who }: <b>{ $count }</b>
bluffing-count-own = you <b>{ $count }</b>
bluffing-held = You hold { bluffing-cards }
bluffing-pile = { $count ->
        [0] The pile is empty
       *[other] { bluffing-cards } in the pile
    }
bluffing-open-claim = 💬 { $who }: <b>“{ bluffing-claim }”</b>
bluffing-claim-note = { $who }: “{ bluffing-claim }”
bluffing-shown = { $who }: “{ bluffing-claim }” — { $cards }
bluffing-bluff = <b>A bluff!</b> { bluffing-takes }
bluffing-truth = <b>True!</b> { bluffing-takes }
bluffing-score-line = { $who }: <b>{ bluffing-cards }</b>
bluffing-prompt-ahead = You can tick cards ahead of your turn.
bluffing-prompt-pick = { $most ->
        [1] Tick your last card.
       *[other] Tick any 1 to { $most } cards.
    }
bluffing-prompt-name = Now tap the rank that you claim.
bluffing-picked = Picked: { $cards }
bluffing-none-picked = Nothing is picked
bluffing-page = Page { $number } of { $count }
bluffing-laid = Your claim: “{ bluffing-claim }”
bluffing-pick-first = First tick the cards that you want to lay.
bluffing-too-many-picked = A group has { $most } cards at most. Untick one first.
bluffing-group-size = A group has 1 to { $most } cards.
bluffing-card-repeated = The hand does not hold { $card } that many times.
bluffing-rank-not-in-pack = This deck has no “{ $rank }”: it starts at the sixes.
bluffing-advice-odds = I put the chance of a bluff at about { $percent }%
bluffing-move-laid = { $cards } as “{ $rank }”
bluffing-primer-bluff = You say “two kings”, and lay what you like
