doubt-name = I Doubt It
doubt-aliases = doubt, i doubt it, idoubtit, cheat, bluff
doubt-blurb = Lay cards face down and say what they are, truly or not. Whoever is caught, or doubts in vain, takes the pile. The first with no cards wins.
doubt-deals = { bluffing-deals }
doubt-score = { bluffing-score }
feat-bluffs-caught = Bluffs caught

doubt-announce = Rank tracked by
doubt-announce-about = The bot can name the rank that is due for you.
doubt-announce-player = players track the rank
doubt-announce-player-short = the players
doubt-announce-auto = the bot tracks the rank
doubt-announce-auto-short = the bot

## Screens

doubt-order = Order: { $ranks }
doubt-due = Next up: { bluffing-ranks }
doubt-your-ranks = Your turns: { $first }, then { $rest }…
doubt-no-claim = No claims yet
doubt-last-claim = Last claim: “{ bluffing-claim }”
doubt-doubter = 🔍 { $who } doubts it
doubt-last-group-shown = 🔍 The last cards go face up
doubt-wrong-rank = ⚠️ { $who } names “{ $rank }” out of order
doubt-mistake = <b>Wrong rank!</b> { bluffing-takes }
doubt-went-out = <b>True!</b> { $who } has no cards left
doubt-limit-near = Turns until the game ends: { $count }
doubt-limit-reached = { $count } groups have been laid, which is the limit. The fewest cards win.
doubt-catches = bluffs caught: { $count }
doubt-groups-laid = Turns: { $count }

doubt-prompt-lay = Now tap “Lay”.
doubt-button-doubt = 🤨 I doubt it!
doubt-button-believe = 👌 I believe it
doubt-button-lay = Lay as { bluffing-ranks }

doubt-doubted = Turning them over!
doubt-believed = You let it pass

## Refusals

doubt-only-due-rank = Only “{ $rank }” can be named now.
doubt-wrong-rank-on-empty-pile = Out of order! The pile is empty, so there is no penalty: try again.
doubt-nothing-to-doubt = There is nothing to doubt just now.
doubt-own-group = Those are your own cards: it is for the others to believe or doubt.

## Advice

doubt-advice-lay =
    💡 Lay { $cards } and say “{ bluffing-claim }”. { $reason ->
        [out] That wins!
        [last] It is your only move, so you will take the pile.
        [truth] It is true, so whoever doubts it takes the pile.
        [padded] The true cards take others along with them.
        [kept] It is a bluff that keeps your true cards for now.
       *[forced] You hold none, so you have to bluff.
    }
doubt-advice-plan = { doubt-advice-lay } Save “{ $rank }” for your last turn.
doubt-advice-counted = 💡 Doubt it: it must be a bluff. The pack has { $copies } of “{ $rank }”, and you hold { $known } or have put them on the pile.
doubt-advice-doubt = 💡 Doubt it. { bluffing-advice-odds }, which is worth the risk of taking { bluffing-cards }.
doubt-advice-pile-helps = 💡 Doubt it. { bluffing-advice-odds }, and if it is true, the pile may well have cards that you need.
doubt-advice-let-pass = 💡 Let it pass. { bluffing-advice-odds }, but catching it gains you little, and a mistake costs you { bluffing-cards }.
doubt-advice-believe = 💡 Better believe it. { bluffing-advice-odds }, which is not worth the risk of taking { bluffing-cards }.
doubt-move-doubted = “I doubt it!”
doubt-loss = { review-chance-lost }

## Rules

doubt-rules-1 =
    The whole deck is dealt; be the first to shed your cards.
    On your turn, lay cards face down and name their rank.
    Ranks go in order: aces, kings, queens… The cards may be anything.
    Anyone may say “I doubt it!”, and whoever is wrong takes the pile.
    Your last cards go face up, and must be what you say.
doubt-rules-2 =
    <b>The deck</b>
    Up to five players use 36 cards; six to twelve use two decks of 52. Cards are dealt in twos until none are left, so hands may be unequal.

    <b>A turn</b>
    The player left of the dealer starts with aces. The next names kings, then come queens, jacks, tens and so on to the lowest rank, and aces again. There is no passing: without the right cards, bluff. The bot always announces the true number of cards.

    Tick your cards (ahead of your turn, if you like) and tap a rank above them. Whoever names a rank out of order takes the pile. With the option “the bot tracks the rank” you cannot go wrong.
doubt-rules-3 =
    <b>I doubt it!</b>
    Until the next turn is played, any opponent may have the newest group turned over. If even one card is wrong, whoever laid it takes the whole pile. If all are right, the doubter does. The first tap counts.

    You have a few seconds to decide. Once everyone has tapped “I believe it”, play goes on at once.

    <b>An example</b>
    Ann lays “2 aces” and is believed. Bob lays “3 kings”, but Vera holds two kings and doubts it. The cards are K♠️ K♦️ 7♥️: a bluff, and Bob takes all 5 cards. Now Vera names queens.

    <b>Winning</b>
    Your last cards are shown at once. If they are true, you win.
doubt-rules-4 =
    <b>When to bluff</b>
    Early, while the pile is small and being caught costs little. Work out which ranks will fall to your last turns, keep those cards, and shed the rest soon. Near the end you will be checked, and the truth is safer.

    <b>When to doubt</b>
    When the cards claimed and your own come to more than the deck has: that must be a bluff.

    Also in the first turns, if you have nothing to finish honestly with. Even a wrong doubt can help then, since the pile may hold what you lack.
doubt-rules-5 =
    <b>Our rulings</b>
    Tables differ on these points, so we settled them.

    • A group has 1 to 4 cards, or up to 8 with two decks.
    • A doubt changes neither the turn nor the rank that is due.
    • Whoever names a wrong rank keeps the cards that they offered, takes the pile and loses the turn. The same rank is still due. On an empty pile a wrong rank is just refused.
    • If a last group is a bluff, its owner takes the pile and play goes on.
    • The 500th group ends the game, and the fewest cards win.

## Tips, each of three lines on a phone at most, and the picture of the rules' first page

doubt-tip-aim = Be the first to get rid of your cards. Pick some, and name them with a button: they are laid face down.
doubt-tip-last-cards = Your last cards are laid face up, and must be true. Keep those that will be due on your turn.
doubt-tip-bluff = You have none of the rank that is due, and may not pass. Lay anything: a single card is doubted least.
doubt-tip-count = There are { $count } cards of each rank. Add those claimed to your own: that makes too many, so this is a bluff.
doubt-tip-doubt = Not convinced? Doubt it, even out of turn. The cards are shown, and whoever was wrong takes the pile.
doubt-tip-order = Ranks are named in order: aces, kings, queens and so on down, then aces again. You can plan your turns ahead.
doubt-primer-order = Ranks are named in order, one to a turn
doubt-primer = Be the first to go out. Whoever is caught bluffing, or doubts the truth, takes the pile.
