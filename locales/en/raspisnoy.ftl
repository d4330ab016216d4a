### Raspisnoy and its three variants. Their rules pages are at the end.

raspisnoy-forms = Raspisnoy ›
raspisnoy-name = Raspisnoy Poker
raspisnoy-aliases = raspisnoy, raspisnoy poker, raspisnoi
raspisnoy-blurb = Bid how many tricks you will take, then take exactly that many. The hands grow and shrink, and the match ends with dark, golden, misère and no-trump deals.
georgian-name = Georgian Poker
georgian-aliases = georgian, georgian poker, joker
georgian-blurb = Raspisnoy in 17 deals, eight of them of nine cards. An exact bid scores 50 a trick and 50 more, and nobody goes below zero.
rotating-name = Rotating Trumps
rotating-aliases = rotating, rotating trumps, rotating poker
rotating-blurb = Raspisnoy with no card turned up. The suits go round, ♠️ ♣️ ♦️ ♥️, and the one after the suit led becomes trump.
russian-name = Russian Poker
russian-aliases = russian, russian poker, domino
russian-blurb = A short Raspisnoy: six cards at most, and no joker. But a lead of 7♠️ can call for everyone’s highest card.

raspisnoy-deals = { $count } { $count ->
        [one] deal
       *[other] deals
    }
raspisnoy-score = { $count } { $count ->
        [one] point
       *[other] points
    }
raspisnoy-loss = { review-points-lost }
raspisnoy-gain = { $sign }{ $count } { $count ->
        [one] chip
       *[other] chips
    }
feat-bids-hit = Bids hit

## Options

raspisnoy-deck = Deck
raspisnoy-deck-about = How many cards it has, and which is the joker.
raspisnoy-deck-36-7s = 36 cards, 7♠️ is the joker
raspisnoy-deck-36-6s = 36 cards, 6♠️ is the joker
raspisnoy-deck-36 = 36 cards, no joker
raspisnoy-deck-54 = 52 cards and two jokers
raspisnoy-deck-52 = 52 cards, no jokers
raspisnoy-cap = Largest hand
raspisnoy-cap-about = How large the deals grow. Smaller ones make a shorter match.
raspisnoy-cap-none = hands up to the whole deck
raspisnoy-cap-none-short = as the deck allows
raspisnoy-cap-3 = hands up to 3 cards
raspisnoy-cap-3-short = 3 cards
raspisnoy-cap-5 = hands up to 5 cards
raspisnoy-cap-5-short = 5 cards
raspisnoy-cap-7 = hands up to 7 cards
raspisnoy-cap-7-short = 7 cards
raspisnoy-cap-9 = hands up to 9 cards
raspisnoy-cap-9-short = 9 cards
raspisnoy-specials = Special deals
raspisnoy-specials-about = Dark, golden, misère and no trump: each is dealt by everyone in turn, or just once.
raspisnoy-specials-full = special deals for each dealer
raspisnoy-specials-full-short = once per player
raspisnoy-specials-once = special deals once each
raspisnoy-specials-once-short = once each
raspisnoy-specials-off = no special deals
raspisnoy-trump = Trump
raspisnoy-trump-about = Whether the deals have a trump suit.
raspisnoy-trump-on = with trumps
raspisnoy-trump-off = no trumps
raspisnoy-follow = Following
raspisnoy-follow-about = Whether you may trump while you hold the suit led.
raspisnoy-follow-suit = must follow suit
raspisnoy-follow-either = follow suit or trump
raspisnoy-ruff = A led joker
raspisnoy-ruff-about = Whether a trump beats a high joker that was led.
raspisnoy-ruff-off = no trump beats a joker
raspisnoy-ruff-off-short = cannot be trumped
raspisnoy-ruff-on = a trump beats a led joker
raspisnoy-ruff-on-short = can be trumped
raspisnoy-miss = A missed bid
raspisnoy-miss-about = What a missed bid scores.
raspisnoy-miss-taken = a miss: 10 a trick taken
raspisnoy-miss-taken-short = 10 a trick taken
raspisnoy-miss-bid = a miss: 10 a trick bid
raspisnoy-miss-bid-short = 10 a trick bid
raspisnoy-rotation = New trump
raspisnoy-rotation-about = Once a deal, or with every lead.
raspisnoy-rotation-lead = a new trump each deal
raspisnoy-rotation-lead-short = each deal
raspisnoy-rotation-trick = a new trump each trick
raspisnoy-rotation-trick-short = each trick
raspisnoy-defence = 7♠️ in defence
raspisnoy-defence-about = Whether the 7♠️ may also be played high on another's lead.
raspisnoy-defence-off = no 7♠️ defence
raspisnoy-defence-on = with the 7♠️ defence
raspisnoy-cut = The cut
raspisnoy-cut-about = Whether the deck is cut before every deal.
raspisnoy-cut-off = no cut
raspisnoy-cut-on = a cut before each deal
raspisnoy-ante = Ante
raspisnoy-ante-about = The play chips that each player stakes on the match.
raspisnoy-ante-10 = ante of 10 chips
raspisnoy-ante-10-short = 10 chips
raspisnoy-ante-0 = no ante
raspisnoy-ante-0-short = none
raspisnoy-ante-50 = ante of 50 chips
raspisnoy-ante-50-short = 50 chips
raspisnoy-ante-100 = ante of 100 chips
raspisnoy-ante-100-short = 100 chips

## The deal

raspisnoy-deal = Deal { $number } of { $count }
raspisnoy-cards = { $count } { $count ->
        [one] card
       *[other] cards
    } each
raspisnoy-kind = { $kind ->
        [dark] Dark
        [golden] Golden
        [misere] Misère
        [blind] Blind
        [least] Minimum
        [most] Maximum
       *[notrump] No trump
    }
raspisnoy-kind-short = { $kind ->
        [dark] Drk
        [golden] Gld
        [misere] Mis
        [blind] Bld
        [least] Min
        [most] Max
       *[notrump] NT
    }
raspisnoy-kind-line = <b>{ raspisnoy-kind }</b>: { $kind ->
        [dark] bid before you see your cards
        [golden] no bids, +20 a trick
        [misere] no bids, −10 a trick
        [blind] the others’ bids are secret until scored
        [least] no bids, −10 a trick
        [most] no bids, +10 a trick
       *[notrump] bids and scores as usual
    }
raspisnoy-no-trump = No trump
raspisnoy-trump-hidden = The trump is not shown yet
raspisnoy-trump-of-trick = Trump in this trick { $suit }
raspisnoy-trump-by-trick = Trump follows the lead: ♠️→♣️→♦️→♥️→♠️
raspisnoy-turned = { $where ->
        [dealer] the dealer’s card
       *[stock] turned up
    } { $label }
raspisnoy-felt-trump = { $why ->
        [hidden] trump not shown
        [trick] trump by the lead
       *[none] no trump
    }
raspisnoy-felt-dealers-card = dealer’s card
raspisnoy-dealer = dealer
raspisnoy-players-bids = <i>Bid/taken (points)</i>
raspisnoy-players-tricks = <i>Taken (points)</i>
raspisnoy-balance = { $total } of { $count } bid{ $state ->
        [over] : overbid by { $gap }
        [under] : underbid by { $gap }
       *[open] {""}
    }
raspisnoy-cut-shows = { $who } cuts: { $card }
raspisnoy-cut-wipes = { $who } cuts: { $card }! A total of { $total } is wiped
raspisnoy-demand-crown = 👑 Highest cards: everyone plays their highest rank, whatever its suit.
raspisnoy-demand-high = 🃏 The high joker demands your highest { $suit }{ $ruffing ->
        [yes] , or with none a trump.
       *[no] .
    }
raspisnoy-demand-low = 🃏 The joker counts as the lowest { $suit }: follow as usual{ $ruffing ->
        [yes] , or with none play a trump.
       *[no] .
    }
raspisnoy-last-deal = Last deal: { $gains }
raspisnoy-reckoning = Last deal: <b>{ $points }</b>. Bid { $bid }, took { $taken }: { $how ->
        [pass] a pass that holds scores 5
        [over] too many, 1 a trick
        [short] too few, −10 for each one short
        [georgian] exact, 50 a trick and 50 more
        [taken] a miss, 10 for each trick taken
        [bid] a miss, 10 for each trick bid
       *[exact] exact, 10 a trick
    }.
raspisnoy-reckoning-tricks = Last deal: <b>{ $points }</b>. { $count ->
        [0] No tricks
        [one] One trick at { $price }
       *[other] { $count } tricks at { $price } each
    }.

## The hand

raspisnoy-ask-cut = <b>How many cards will you lift?</b> If 7♠️ lies under them, your total becomes 0.
raspisnoy-ask-bid = <b>How many tricks do you bid?</b>
raspisnoy-ask-dealers-bid = <b>How many tricks do you bid?</b> As dealer you may not { $bid ->
        [0] pass
       *[other] bid { $bid }
    }.
raspisnoy-ask-joker-briefly = <b>Name the joker’s suit:</b> ⬆️ high demands its highest cards, ⬇️ low counts as its lowest.
raspisnoy-ask-joker-following = <b>How do you play the joker?</b> High beats everything on the table; low cannot win.
raspisnoy-ask-joker-leading =
    <b>How do you lead the joker, and in which suit?</b>
    ⬆️ High takes the trick and demands the highest cards of that suit. ⬇️ Low counts as its lowest card.
raspisnoy-ruff-warning = A trump beats a high joker that names a plain suit.
raspisnoy-ask-crown = <b>How do you lead 7♠️?</b> Call for the highest cards, and everyone gives up theirs while you take the trick.
raspisnoy-ask-defence = <b>How do you play 7♠️?</b> Played high, it takes the trick.
raspisnoy-need = { $count ->
        [0] You want no more tricks.
        [one] You need 1 more trick.
       *[other] You need { $count } more tricks.
    }
raspisnoy-bid-lost = { $how ->
        [over] Your bid is lost: too many tricks.
       *[short] Your bid is lost: too few tricks are left.
    }
raspisnoy-pass = Pass
raspisnoy-back = ↩️ Back
raspisnoy-way = { $way ->
        [high] ⬆️ High
        [low] ⬇️ Low
        [crown] 👑 Highest cards
        [defence] 👑 Play it high
       *[plain] As a plain card
    }
raspisnoy-how-toast = Choose how to play this card
raspisnoy-bid-toast = Your bid: { $bid }
raspisnoy-no-cards-yet = { $phase ->
        [cut] The cards are dealt after the cut.
       *[bid] A dark deal: the cards are shown once everyone has bid.
    }

## Refusals

raspisnoy-wrong-phase = { $phase ->
        [cut] The deck must be cut first.
        [bid] It is time to bid.
       *[play] It is time to play a card.
    }
raspisnoy-cut-range = A cut lifts { $least } to { $most } cards.
raspisnoy-bid-range = A bid runs from 0 to { $count }.
raspisnoy-bid-forbidden = The dealer may not { $bid ->
        [0] pass
       *[other] bid { $bid }
    }: the bids would equal the number of tricks ({ $count }), and somebody has to miss.
raspisnoy-must-follow = You must follow suit { $suit }.
raspisnoy-must-follow-or-trump = You must follow suit { $suit } or play a trump.
raspisnoy-must-trump = With no { $suit } in hand you must play a trump.
raspisnoy-must-play-top = The joker demands your highest { $suit }, which is { $card }.
raspisnoy-must-play-top-rank = The lead calls for your highest card: { $cards }.
raspisnoy-declare-following = A joker must be declared high or low. It names a suit only when led.
raspisnoy-declare-leading = A led joker must be declared high or low, and name a suit.
raspisnoy-no-high-trumps = In this game a high joker may not name the trump suit.
raspisnoy-not-a-joker = { $card } is no joker, and takes no declaration.
raspisnoy-crown-only-high = 7♠️ is never low, and names no suit.
raspisnoy-no-defence = Without the 7♠️ defence it can be high only when led.

## The sheet, the result and the story

raspisnoy-legend = bid/taken and total
raspisnoy-legend-cut = { $mark } wiped by a cut
raspisnoy-ahead = To come: { $deals }
raspisnoy-skipped = The first deals ({ $count }) do not fit in a message.
raspisnoy-margin = { $count ->
        [0] First place is shared.
       *[other] Won by { raspisnoy-score }.
    }
raspisnoy-most-exact = Most bids hit: { $names }, { $hits } of { $count }.
raspisnoy-story-bid = { $who } { $bid ->
        [secret] bids in secret
       *[other] bids { $bid }
    }
raspisnoy-story-trick = { $who } takes the trick.

## Advice: each must fit a pop-up of 200 characters

raspisnoy-advice-cut = 💡 Cut anywhere: the chance of 7♠️ is always 1 in 36.
raspisnoy-advice-wager = { $bid ->
        [0] Pass
       *[other] Bid { $bid }
    }
raspisnoy-advice-only-bid = 💡 { raspisnoy-advice-wager }: the dealer may make no other bid now.
raspisnoy-advice-outlook = { $aim ->
        [made] You will make your bid.
        [likely] You will almost surely make your bid.
        [unlikely] You are unlikely to make your bid.
        [bid] The chance of making your bid is about { $chance }%.
       *[tricks] I reckon your tricks will come to about { $count }.
    }
raspisnoy-advice-bid =
    💡 { raspisnoy-advice-wager }: { $reason ->
        [pass] the aim is to take no trick, and the chief danger is { $cards }
        [tame] the aim is to take no trick, and you hold no ordinary high card
        [count] you are counting above all on { $cards }
       *[dark] the cards are unseen, and over random deals this bid pays best
    }.
    { raspisnoy-advice-outlook }
raspisnoy-advice-play =
    💡 { $card }{ $way ->
        [high] {" "}played high
        [low] {" "}played low
        [lead-high] {" "}as the highest { $suit }
        [lead-low] {" "}as the lowest { $suit }
        [crown] , calling for the highest cards
       *[plain] {""}
    }: { $reason ->
        [sure] the trick is certain to be yours
        [draw] it draws trumps from whoever has any
        [draw-sure] it draws trumps, and the trick is certain to be yours
        [demand] it calls for the others’ highest cards of that suit
        [master] nobody else has a higher card of this suit
        [lowest] nobody has a lower card of this suit, which helps to lose the lead
        [exit] to lose the lead: the others may have higher cards of this suit (up to { $higher })
        [lure] it may win, or lure out a higher card of this suit: the others have { $higher } at most
        [beat] it beats everything on the table, so the trick is yours for now
        [ruff] a trump beats everything on the table, so the trick is yours for now
        [cornered] you do not need the trick, but every move of yours beats the table
        [spoil] you do not need the trick, but this may keep it from a rival
        [shed] the trick goes to someone else, and you are rid of a more dangerous card
        [duck] you do not need this trick, and it goes to someone else
        [wait] let this trick go, and save { $cards } for later
        [trim] the trick goes to someone else, and without this card you risk fewer overtricks
        [spare] the trick goes to someone else, and you keep { $cards }
       *[lost] this trick goes to someone else
    }.
    { raspisnoy-advice-outlook }

## Rules that the four games share

-raspisnoy-tricks =
    <b>A trick</b>
    One player leads a card, and each in turn adds one. Those cards are a trick, and whoever played the strongest takes it. A deal has as many tricks as a hand has cards.

    <b>The order of the cards</b>
    Ace, king, queen, jack, ten and so on down. The trump is a suit whose every card beats all the other suits.
-raspisnoy-pack =
    <b>The pack</b>
    Usually 36 cards, six to ace, with 7♠️ serving as the joker. A table may make 6♠️ the joker, take 52 cards with two real jokers, or play without any.
-raspisnoy-play =
    <b>Bids</b>
    From the dealer’s left, each player bids from zero (a pass) up to the size of the hand. The dealer bids last, and may not make the bids add up to the number of tricks: somebody has to miss.

    <b>Play</b>
    The player left of the dealer leads, and after that whoever took the last trick. Follow suit; with none, play a trump; with neither, any card. The highest trump wins, or with none the highest card of the suit led.
-raspisnoy-turned =
    <b>Trump</b>
    The card after the last one dealt is turned up for trump. When the whole deck is dealt, the dealer shows their last card and keeps it.
-raspisnoy-points =
    <b>Scoring</b>
    Exactly the bid: 10 a trick, or 5 for a pass.
    More: 1 for each trick taken.
    Fewer: minus 10 for each trick short.

    <b>Example</b>
    You bid 3. Three tricks score +30, four +4, and one −20.
-raspisnoy-joker =
    <b>The joker</b>
    It has no suit and no rank, even when it is 7♠️ or 6♠️. You may play it at any time, declaring it high or low.

    <b>In following,</b> high takes the trick and low cannot. Of two high jokers the later wins.

    <b>When led,</b> it names a suit.
    ⬆️ High: everyone plays their highest card of that suit, or with none a trump. The joker wins; a table may let a trump beat it when it names a plain suit.
    ⬇️ Low: it counts as the lowest card of the suit, and wins only if nobody plays that suit, a trump or a high joker.
-raspisnoy-ladder =
    <b>The deals</b>
    One card each, then two, and so on as far as the deck or the table’s limit allows. Everyone deals the largest hand once, and the hands then shrink back to one card.

    The special deals follow, with the largest hand. Each is played once per player, so that everyone deals it; a table may play each just once, or none.
    <b>Dark</b>: bid before seeing the cards or the trump.
    <b>Golden</b>: no bids, +20 a trick.
    <b>Misère</b>: no bids, −10 a trick.
    <b>No trump</b>: the joker still works.

## Rules

raspisnoy-rules-1 =
    In each deal you bid how many tricks you will take.
    Follow suit; with none, play a trump; with neither, anything.
    An exact bid scores 10 a trick, too many 1 a trick, and each trick short costs 10.
    A joker is the highest card or the lowest, as you choose.
    The highest total after the last deal wins.
raspisnoy-rules-2 =
    { -raspisnoy-tricks }

    { -raspisnoy-pack }
raspisnoy-rules-3 =
    { -raspisnoy-turned } If it is a joker, there is no trump.

    { -raspisnoy-play }
raspisnoy-rules-4 = { -raspisnoy-joker }
raspisnoy-rules-5 =
    { -raspisnoy-points }

    { -raspisnoy-ladder }
raspisnoy-rules-6 =
    <b>Our rulings</b>
    Some things we chose ourselves, by common practice: the size of the largest hand; the special deals’ size, trumps and scores; showing the dealer’s card; and the details of the joker.

    Some tables allow “the suit or a trump”, and others demand the suit. We demand it, but a table may allow a trump as well.

georgian-rules-1 =
    In each of 17 deals you bid how many tricks you will take.
    Follow suit; with none, play a trump; with neither, anything.
    An exact bid scores 50 a trick and 50 more, and a miss 10 a trick.
    A joker is the highest card or the lowest, as you choose.
    The highest total after the last deal wins.
georgian-rules-2 =
    { -raspisnoy-tricks }

    { -raspisnoy-pack }
georgian-rules-3 =
    { -raspisnoy-turned } If it is a joker, there is no trump.

    { -raspisnoy-play }
georgian-rules-4 = { -raspisnoy-joker }
georgian-rules-5 =
    <b>The deals</b>
    The first has 8 cards (7 for five players, 6 for six). Then come four of 9; then 8, 7 and down to 1; then four more of 9. There are no special deals.

    <b>Example</b>
    You bid 3. Three tricks score 200, four 40, and one 10. A pass that holds scores 50.
georgian-rules-6 =
    <b>Our rulings</b>
    A miss is paid by the tricks taken, as it is in Georgia; a table may pay by the tricks bid. A deck too small for nine cards each gives way to the one with two jokers, where 7♠️ and 6♠️ are ordinary. We chose the first deal for two, three and five players; the joker and the trump are as in our Raspisnoy.

rotating-rules-1 =
    In each deal you bid how many tricks you will take.
    No card is turned up: the trump comes after the suit led, in the ring ♠️ ♣️ ♦️ ♥️.
    Follow suit; with none, play a trump; with neither, anything.
    An exact bid scores 10 a trick, too many 1 a trick, and each trick short costs 10.
    The highest total after the last deal wins.
rotating-rules-2 =
    { -raspisnoy-tricks }

    { -raspisnoy-pack }
rotating-rules-3 =
    <b>Trump</b>
    The suits form a ring: ♠️ ♣️ ♦️ ♥️ and ♠️ again. A table chooses one of two ways.

    <b>Each deal:</b> the trump is the suit after the first lead of the deal before. If that was ♣️, the trump is now ♦️. The first deal has ♠️.

    <b>Each trick:</b> the trump is the suit after the one led to that trick.

    A joker counts as a lead of the suit that it names. A high joker may not name the deal’s trump.
rotating-rules-4 = { -raspisnoy-play }
rotating-rules-5 = { -raspisnoy-joker }
rotating-rules-6 =
    { -raspisnoy-points }

    { -raspisnoy-ladder }
rotating-rules-7 =
    <b>Our rulings</b>
    We chose the sizes of the hands, the special deals’ scores and the details of the joker, by common practice. Tables differ on when the trump turns, so both ways are offered.

russian-rules-1 =
    In each deal, of one to six cards, you bid how many tricks you will take.
    Follow suit; with none, play a trump; with neither, anything.
    An exact bid scores 10 a trick, too many 1 a trick, and each trick short costs 10.
    A lead of 7♠️ may call for everyone’s highest card, and takes the trick.
    The highest total wins, and takes the ante of play chips.
russian-rules-2 =
    { -raspisnoy-tricks }

    <b>The pack</b>
    36 cards, six to ace, and no joker.

    <b>Other names</b>
    The game is also called “Domino”, and sometimes “poker with 36 cards”, though it has no poker hands. For those, with 36 cards, see our Hold'em.
russian-rules-3 =
    { -raspisnoy-turned }

    { -raspisnoy-play }
russian-rules-4 =
    { -raspisnoy-points }

    <b>The deals</b>
    From 1 card to 5, then 6 once for each player, then from 5 to 1. Four deals of 6 follow:
    <b>No trump</b>.
    <b>Blind</b>: the others’ bids are secret until scored.
    <b>Minimum</b>: no bids, −10 a trick.
    <b>Maximum</b>: no bids, +10 a trick.
russian-rules-5 =
    <b>7♠️</b>
    It is an ordinary spade, but it may be led calling for the highest cards 👑. Everyone then plays their highest rank, whatever its suit, and 7♠️ wins.

    <b>If the table wishes</b>
    The defence: 7♠️ may also be played high in following, whatever else you hold.
    The cut: before each deal the player right of the dealer cuts. Cutting to 7♠️ makes their total 0, even from below zero.
russian-rules-6 =
    <b>Our rulings</b>
    The call may be made on any lead. In the blind deal the dealer may bid anything. The no-trump deal has six cards, and minimum and maximum have no bids. The cut has a deck of its own, and we chose who makes it. The ante goes to the winner, and is split in a tie.

## Tips, each of three lines on a phone at most, and the picture of the rules' first page

raspisnoy-tip-aim = Everyone plays a card, and the strongest takes that trick. Guess how many you will take: an exact bid scores most. “Pass” is none.
raspisnoy-tip-dealer = You are dealing, so you bid last. The bids may not add up to the number of tricks: somebody has to miss.
raspisnoy-tip-trick = { $trumps ->
        [none] This table has no trumps. The highest card of the suit that was led takes a trick. Aces are high.
       *[other] The highest trump ★ takes a trick, or else the highest card of the suit that was led. Aces are high.
    }
raspisnoy-tip-points = An exact bid scores 10 a trick, and a pass that holds 5. Too many score only 1 each, and each trick short costs 10.
raspisnoy-tip-joker = The { $card } is a joker. Play it at any time: high ↑ to take the trick, or low ↓ to lose it. Whoever leads it names a suit.
raspisnoy-tip-crown = You hold the 7♠️. Lead it high, and everyone must give up their highest card while you take the trick.
raspisnoy-tip-follow = { $duty ->
        [free] Play a card of the suit that was led. With none, play anything.
        [either] Play a card of the suit that was led, or a trump. With neither, play anything.
       *[suit] Play a card of the suit that was led. With none you must trump, and with no trump either, play anything.
    }
raspisnoy-tip-plates = Under each name are the bid, the tricks and the score. “2/1 · 30” means two bid, one taken, and 30 points.
raspisnoy-tip-rotation = { $trumps ->
        [lead] No trump is turned up here. It is the suit after the last deal’s first lead, in the circle ♠️ ♣️ ♦️ ♥️.
       *[trick] No trump is turned up here. It is the suit after the one that was led, in the circle ♠️ ♣️ ♦️ ♥️.
    }
raspisnoy-tip-match = The match has { $count } deals, of changing sizes. Whoever has the most points at the end wins.
raspisnoy-primer-trick = The highest trump takes the trick, here ♥️
raspisnoy-primer-no-trump = The highest of the suit led takes the trick
raspisnoy-primer-joker = A joker: highest or lowest, as you say
raspisnoy-primer = Bid how many tricks you will take, and take exactly that many.
