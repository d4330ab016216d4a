durak-name = Durak
durak-aliases = durak, fool, podkidnoy, podkidnoi, perevodnoy, perevodnoi
durak-blurb = Beat off attacks and throw in cards until yours are gone. The last one holding any is the durak, the fool.
durak-deals = { $count } { $count ->
        [one] deal
       *[other] deals
    }
durak-marks = durak { $count ->
        [1] once
       *[other] { $count } times
    }
durak-losses = { $count } { $count ->
        [one] loss
       *[other] losses
    }
durak-score = { $count ->
        [0] no cards
        [one] { $count } card
       *[other] { $count } cards
    }
feat-escapes = Times not the durak
feat-durak = Times the durak
feat-durak-tally = durak: { $count }
feat-epaulettes = Epaulettes given

durak-transfer = Transfers
durak-transfer-about = Whether the defender may pass the attack on with a card of the same rank.
durak-transfer-off = no transfers
durak-transfer-on = with transfers
durak-transfer-show = show to transfer
durak-transfer-show-short = by show
durak-transfer-off-typed = podkidnoy, podkidnoi, without transfers
durak-transfer-on-typed = perevodnoy, perevodnoi, transfer, transfers
durak-transfer-show-typed = { durak-preset-proezdnoy-typed }
durak-throw = Throw-ins
durak-throw-about = Who may add cards for the defender to beat.
durak-throw-all = everyone throws in
durak-throw-all-short = everyone
durak-throw-neighbours = neighbours throw in
durak-throw-neighbours-short = adjacent
durak-throw-none = no throwing in
durak-throw-none-short = no
durak-throw-all-typed = everyone
durak-throw-neighbours-typed = neighbours, neighbors, neighbours only, neighbors only, with neighbours, with neighbors
durak-throw-none-typed = { durak-preset-prostoy-typed }, no throw ins, without throwing in
durak-deck = Deck
durak-deck-about = From the sixes, the nines or the twos.
durak-deck-36 = 36 cards
durak-deck-24 = 24 cards
durak-deck-52 = 52 cards
durak-deck-36-typed = with 36, with 36 cards, 36 card
durak-deck-24-typed = with 24, with 24 cards, 24 card, short deck, with a short deck
durak-deck-52-typed = with 52, with 52 cards, 52 card, full deck, with a full deck
durak-first = First bout
durak-first-about = How many cards a bout may have until one has been beaten off.
durak-first-5 = first bout: 5
durak-first-5-short = 5 cards
durak-first-6 = first bout: 6
durak-first-6-short = 6 cards
durak-first-5-typed = first bout of 5, first bout of five
durak-first-6-typed = first bout of 6, first bout of six
durak-teams = Teams
durak-teams-about = Two against two or three against three, with partners in every other seat.
durak-teams-off = no teams
durak-teams-on = in teams
durak-teams-off-typed = without teams, singles
durak-teams-on-typed = { durak-preset-teams-typed }
durak-series = Deals
durak-series-about = A series is won by whoever was the fool least often.
durak-series-1 = 1 deal
durak-series-1-short = 1
durak-series-3 = 3 deals
durak-series-3-short = 3
durak-series-5 = 5 deals
durak-series-5-short = 5
durak-series-10 = 10 deals
durak-series-10-short = 10
durak-series-1-typed = one deal, single deal
durak-series-3-typed = series, three deals, series of 3
durak-series-5-typed = five deals, series of 5
durak-series-10-typed = ten deals, series of 10
durak-lead = First lead
durak-lead-about = Who begins the next deal of a series: a neighbour of the durak, or the lowest trump.
durak-lead-under = lead to the durak
durak-lead-under-short = to the durak
durak-lead-from = lead after the durak
durak-lead-from-short = after the durak
durak-lead-trump = lowest trump leads
durak-lead-trump-short = lowest trump
durak-lead-under-typed = under the durak
durak-lead-from-typed = from under the durak
durak-lead-trump-typed = lowest trump
durak-preset = { lobby-presets }

durak-preset-podkidnoy = Throw-in
durak-preset-podkidnoy-about = cards are thrown in, and nobody transfers
durak-preset-podkidnoy-typed = podkidnoy, podkidnoi, throw in
durak-preset-perevodnoy = Transfer
durak-preset-perevodnoy-about = a card of the same rank passes the attack on
durak-preset-perevodnoy-typed = perevodnoy, perevodnoi, transfer
durak-preset-proezdnoy = Travel pass
durak-preset-proezdnoy-about = to transfer, a trump need only be shown
durak-preset-proezdnoy-typed = proezdnoy, proezdnoi, travel pass, with a travel pass, with travel pass
durak-preset-prostoy = Plain
durak-preset-prostoy-about = nobody throws in or transfers
durak-preset-prostoy-typed = prostoy, prostoi, plain, simple
durak-preset-teams = Two on two
durak-preset-teams-about = or with six players, three on three
durak-preset-teams-typed =
    teams, team, in teams, pairs, in pairs, partners, two on two, two against two, 2 on 2, 2 v 2, 2 vs 2,
    three on three, three against three, 3 on 3, 3 v 3, 3 vs 3

durak-too-many-for-24 = A deck of 24 cards is only enough for four, and there are { $count } players.
durak-uneven-teams = Teams need four or six players, and there are { $count }.

## Screens

durak-throwing = no transfers
durak-plain = plain
durak-deal-number = Deal { $number } of { $count }
durak-deal-lost = Deal { $number }: lost by { $names }
durak-deal-drawn = Deal { $number }: a draw
durak-sheet-legend = Times the durak
durak-showed = { $who } shows { $card } and transfers.
durak-shown = Transferred by showing { $card }
durak-roles = { $role ->
        [attacker] You attack, { $other } defends
        [defender] { $who } attacks, you defend
       *[other] { $who } attacks, { $other } defends
    }
durak-taking = { $role ->
        [defender] You are taking
       *[other] { $who } is taking
    }
durak-stock = stock { $count }
durak-stock-with-card = stock { $count }, with { $card } at the bottom
durak-no-stock = no stock
durak-all-dealt = { durak-no-stock }, and { $who } has the last card, { $card }
durak-limit = up to { $count } in this bout
durak-lowest-trump = The lowest trump is { $card }, so { $who } begins.
durak-beaten-off = beaten off
durak-last-bout = Last bout: { $outcome }
durak-took = { $who } picked up { $count } { $count ->
        [one] card
       *[other] cards
    }
durak-passed = pass
durak-out = out
durak-badge-defends = defends
durak-badge-marks = durak ×{ $count }
durak-badge-takes = takes
durak-prompt-lead = <b>Lead any card.</b>
durak-prompt-beat = <b>To beat: { $cards }</b>
durak-prompt-take = <b>You cannot beat { $cards }, so you will have to take.</b>
durak-prompt-transfer = <b>You cannot beat { $cards }, but you can transfer.</b>
durak-prompt-nothing = You have nothing to throw in.
durak-prompt-throw = { $count ->
        [0] No more may be thrown in.
       *[other] You can throw in { $count } more.
    }
durak-which-way = <b>How do you play { $card }?</b>
durak-you-are-out = You are out, and safe.
durak-out-of-deal = You are out until the next deal.
durak-partners-play-on = You are out: now it is up to your side.
durak-said = { $move ->
        [take] Taking
        [done] Done
       *[pass] Pass
    }
durak-is = The durak this time is <b>{ $who }</b>. Better luck in the next one!
durak-are = The duraks this time are <b>{ $names }</b>. Better luck in the next one!
durak-draw = Nobody is the durak this time.
durak-share-last = { $names } share the last place.
durak-series-lost = Most often the durak: <b>{ $names }</b>. Better luck in the next series!
durak-series-level = The series is over, and everyone has been the durak equally often.
durak-epaulettes = With epaulettes to remember it by: { $cards }
durak-too-many-bouts = That was bout { $count }, so the cards are counted.
durak-story = { $who }: { $move ->
        [beat] { $card } on { $cards }
        [transfer] transfers with { $card }
        [show] transfers by showing { $card }
        [take] takes
        [pass] passes
       *[attack] { $card }
    }
durak-story-deals = { $who } deals.
durak-story-out = Out: { $names }.

durak-button-take = Take
durak-button-done = Done
durak-button-pass = Pass
durak-pass-ahead = Pass if I have nothing to throw in
durak-button-transfer = Transfer
durak-button-show = Show and keep
durak-button-back = ‹ Another card
durak-button-beat = Beat the { $value ->
        [T] ten
        [J] jack
        [Q] queen
        [K] king
        [A] ace
       *[other] { $value }
    } of { $suit }

## Refusals

durak-too-late = Too late: that bout is over.
durak-you-defend = You are defending now, and cannot throw in.
durak-neighbours-only = At this table only the defender’s neighbours throw in.
durak-partner-defends = Your partner is defending, and only opponents throw in.
durak-no-throwing = Nobody throws in at this table.
durak-rank-led-only = { $card } does not fit: only cards of the rank led may be added.
durak-no-shows = At this table showing a trump is not enough: to transfer, lay the card down.
durak-show-a-trump = Only a trump may be shown.
durak-already-shown = { $card } has been shown in this deal, and now can only be played.
durak-no-such-rank = { $card } does not fit: its rank is not on the table.
durak-bout-is-full = No more may be thrown in: this bout’s limit is { $count }.
durak-lead-first = Lead a card first.
durak-still-defending = A card is still unbeaten, so it is up to { $who }.
durak-already-passed = You have had your say in this bout. It is up to the others now.
durak-not-defender = { $who } is defending now.
durak-already-taken = You are already taking these cards.
durak-nothing-to-beat = There is nothing to beat yet.
durak-not-unbeaten = { $card } is not among the unbeaten cards.
durak-cannot-beat = { $card } does not beat { $cards }: that takes a higher card of the suit, or a trump.
durak-no-transfers = This table plays without transfers.
durak-no-first-transfer = There is no transfer in the first bout.
durak-no-late-transfer = You have begun to defend, so it is too late to transfer.
durak-too-few-to-receive = You cannot transfer: { $who } has too few cards.

## Advice

durak-advice-wait = 💡 Nobody is waiting for you. See how this move turns out.
durak-move-made = { $move ->
        [beat] { $card } on { $cards }
        [transfer] transfer with { $card }
        [show] show { $card }
        [take] take
        [pass] pass
       *[attack] { $card }
    }
durak-advice-move = { $move ->
        [beat] Beat { $cards } with { $card }
        [transfer] Transfer with { $card }
        [show] Show { $card }
        [take] Take
        [pass] Pass
       *[attack] Play { $card }
    }
durak-advice-keeps = 💡 { durak-advice-move }, and hold { $spared } back: in my trials that left you the durak least often.
durak-advice =
    💡 { durak-advice-move }: { $reason ->
        [wins] every card is known, and with exact play you go out first
        [draws] every card is known, and with exact play it is a draw
        [trials] in my trials that left you the durak least often
        [only] it is your only move
        [keeps-trumps] anything else would cost you a trump
        [transfer] the next player will have to defend
        [show] the next player will have to defend, and you keep the trump
        [no-new-rank] it puts no new rank on the table for others to throw in
        [pair] you hold another of its rank to throw in after it
        [unload] it rids you of the cheapest card that you may play
       *[cheapest] it is the cheapest card that will do
    }.
durak-loss = about { $percent }% more risk of being the durak

## Rules

durak-rules-1 =
    Two to six play, with six cards each.
    One leads a card, and the player on their left must beat it or take it.
    A higher card of the suit beats it, and so does a trump.
    The others throw in cards of ranks that are on the table.
    The last one holding cards is the durak.
durak-rules-2 =
    <b>A bout</b>
    The bottom card of the stock shows the trump. Whoever holds the lowest trump begins.

    You may throw in at any moment, a card at a time, even after “Take”. A bout has at most six attacks (usually five until one has been beaten off), and no more than the defender had cards.

    If you cannot or will not throw in, tap “Done”. Everyone has to, so that nobody learns what you hold. With nothing to throw in, I can do it for you: always against computers, and among people if you ask.

    <b>Example</b>
    ♥️ are trumps. 7♠️ is led, and 10♠️ beats it. Any seven or ten may now be thrown in. 10♦️ needs a higher diamond, or any heart.
durak-rules-3 =
    <b>After a bout</b>
    If all is beaten the cards leave the game, and the defender leads next. If not, the defender takes the whole table and misses that lead.

    Everyone then draws up to six, the attacker first and the defender last. Once the stock is gone, whoever has no cards is out.

    If the last cards go together, it is a draw. Sixes left to the durak in the last attack are “epaulettes”, just for show.
durak-rules-4 =
    <b>With transfers</b>
    Before beating anything, the defender may add a card of the same rank instead. The next player then defends, and may transfer again.

    There is no transfer in the first bout, or to someone with fewer cards than the table would have.

    <b>With a travel pass</b>
    The trump of that rank may be shown and kept instead. Each card can be shown once in a deal.

    <b>Plain</b>
    Nobody throws in. Only the attacker may add cards, and only of the rank led.

    <b>The deck</b>
    Usually 36 cards. It can be 52, from the twos, or 24, from the nines, which seats at most four.
durak-rules-5 =
    <b>Teams</b>
    Four or six play, and partners sit in every other seat. You attack, throw in and transfer only to opponents. If a defender beats everything and goes out, a partner leads.

    The side that is left with cards loses as a whole, even those of it who are out.

    <b>A series</b>
    There are 3, 5 or 10 deals, and whoever is the durak least often wins.

    The durak deals. The first attack is on the durak, or by the player after the durak, or by the lowest trump. After a draw the next player deals, and the lowest trump begins.

## Tips, each of three lines on a phone at most, and the picture of the rules' first page

durak-tip-defend = Beat a card with a higher one of its suit, or any trump ★. If you cannot, or would rather not, take the cards.
durak-tip-lead = Get rid of your cards before the others do. Lead low cards, and keep your trumps ★.
durak-tip-transfer = You may pass the attack on: add a card of the same rank, and the next player has to defend.
durak-tip-show = To pass the attack on, you need only show the trump of that rank, and keep it. Each trump works once a deal.
durak-tip-throw-in = You may throw in a card of any rank that is on the table.
durak-tip-no-stock = The stock has run out, so nobody draws any more. The last one left with cards is the fool.
durak-primer-suit = A card is beaten by a higher one of its suit
durak-primer-trump = or by any trump, here ♥️
durak-primer = Get rid of your cards. The last one left with any is the fool.
