durak-name = Durak
durak-aliases = durak, fool, podkidnoy, podkidnoi, perevodnoy, perevodnoi
durak-blurb = Beat off attacks and throw in cards until yours are gone. The last one holding any is the durak, the fool.
durak-tip = Beat a card with a higher one of its suit, or a trump ★. You may throw in at any moment.
durak-deals = { $count } deal
durak-score = { $count ->
        [0] no cards
        [one] { $count } card
       *[other] { $count } cards
    }
feat-escapes = Escapes
feat-durak = Times the durak
feat-epaulettes = Epaulettes given

durak-transfer = Form
durak-transfer-off = no transfers
durak-transfer-on = with transfers
durak-transfer-off-typed = podkidnoy, podkidnoi
durak-transfer-on-typed = perevodnoy, perevodnoi, transfers
durak-throw = Who throws in
durak-throw-all = everyone throws in
durak-throw-neighbours = neighbours throw in
durak-throw-all-typed = everyone
durak-throw-neighbours-typed = neighbours, neighbors, neighbours only, neighbors only, with neighbours, with neighbors

## Screens

durak-roles = { $who } attacks, { $other } defends
durak-taking = { $who } is taking
durak-stock = stock { $count }
durak-stock-with-card = stock { $count }, with { $card } at the bottom
durak-no-stock = no stock
durak-limit = limit { $count }
durak-lowest-trump = The lowest trump is { $card }, so { $who } begins.
durak-beaten-off = beaten off
durak-last-bout = Last bout: { $outcome }
durak-took = { $who } picks up { $count } { $count ->
        [one] card
       *[other] cards
    }
durak-passed = pass
durak-out = out
durak-badge-defends = defends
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
durak-which-way = <b>{ $card }: what shall it do?</b>
durak-you-are-out = You are out, and safe.
durak-said = { $move ->
        [take] Taking
        [done] Done
       *[pass] Pass
    }
durak-is = The durak this time is <b>{ $who }</b>. Better luck in the next one!
durak-draw = A draw: nobody is the durak.
durak-epaulettes = With epaulettes to remember it by: { $cards }
durak-too-many-bouts = That was bout { $count }, so the cards are counted.
durak-story = { $who }: { $move ->
        [beat] { $card } on { $cards }
        [transfer] transfers with { $card }
        [take] takes
        [pass] passes
       *[attack] { $card }
    }
durak-story-out = Out: { $names }.

durak-button-take = Take
durak-button-done = Done
durak-button-pass = Pass
durak-pass-ahead = Pass if I have nothing to throw in
durak-button-transfer = Transfer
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

durak-too-late = Too late: that bout is over, or you have already moved from this screen.
durak-you-defend = You are defending now, and cannot throw in.
durak-neighbours-only = At this table only the defender’s neighbours throw in.
durak-no-such-rank = { $card } does not fit: its rank is not on the table.
durak-bout-is-full = No more may be thrown in: this bout’s limit is { $count }.
durak-lead-first = Lead a card first.
durak-still-defending = A card is still unbeaten, so it is up to { $who }.
durak-already-passed = Nobody is waiting for you any more.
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
        [take] take
        [pass] pass
       *[attack] { $card }
    }
durak-advice-move = { $move ->
        [beat] Beat { $cards } with { $card }
        [transfer] Transfer with { $card }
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
        [no-new-rank] it puts no new rank on the table for others to throw in
        [pair] you hold another of its rank to throw in after it
        [unload] it rids you of the cheapest card that you may play
       *[cheapest] it is the cheapest card that will do
    }.
durak-loss = about { $percent } more chances in 100 of being the durak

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

    You may throw in at any moment, a card at a time, even after “Take”. A bout has at most six attacks (five until one has been beaten off), and no more than the defender had cards.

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

    There is no transfer in the first bout, or to someone with fewer cards than the table would have. Merely showing a trump is not enough.
