belka-name = Belka
belka-aliases = belka, bielka, squirrel
belka-blurb = Two against two with 32 cards. Every jack is a trump, the jack of clubs the highest. The pair that takes 61 of the 120 points opens eyes.
belka-deals = about { $count } deals
belka-score = { $count } { $count ->
        [one] eye
       *[other] eyes
    }
belka-loss = { $amount } eyes on average
feat-golaya = Clean sweeps

belka-target = Length
belka-target-about = The eyes that a pair needs to win.
belka-target-12 = game to 12
belka-target-12-short = to 12
belka-target-6 = game to 6
belka-target-6-short = to 6
belka-spas = The save
belka-spas-about = The points that save a deal's losers from an extra eye.
belka-spas-30 = save at 30
belka-spas-30-short = 30
belka-spas-31 = save at 31
belka-spas-31-short = 31
belka-aces = Aces
belka-aces-about = Whether an ace may be discarded before its suit has been led.
belka-aces-free = aces may be discarded
belka-aces-free-short = may be discarded
belka-aces-held = no discarding an unled ace
belka-aces-held-short = kept until led

## Screens

belka-deal = Deal { $number } · game to { $target }
belka-holder = jack of clubs: { $who }
belka-badge = jack ♣️
belka-partner = your partner: { $who }
belka-race = Points <b>{ $taken }</b>, { $deal ->
        [won] the deal is yours
        [eggs] a tie at best
        [lost] the deal is lost
       *[open] 61 wins
    }
belka-race-to-spas = { $race }, { $spas } saves
belka-standing = Eyes <b>{ $eyes }</b>
belka-suits = Own suits: { $suits }
belka-points = { $count } pts
belka-pair-line = { $pair }: <b>{ belka-score }</b> · points { $taken }
belka-last-deal = Last deal: { $result }
belka-final-deal = Final deal: { $result }
belka-result = { $pair } open { belka-score }: { $taken } of 120{ $why ->
        [first] , and the first deal is worth two
        [eggs] , and after eggs a deal is worth four
        [spas] , and their rivals missed the save
        [jack] , and their rivals had the J♣️
        [both] , and their rivals missed the save and had the J♣️
       *[plain] {""}
    }
belka-eggs = eggs, 60:60! The deal after eggs is worth 4 eyes
belka-golaya = a clean sweep! { $pair } take every trick
belka-won-by-golaya = clean sweep
belka-story-trick = { $who } takes the trick: { $count } points.
belka-ace-is-held = { $card } cannot be discarded: its suit has not been led yet.

## Rules

belka-rules-1 =
    Two play against two, with partners opposite each other.
    Each has eight cards, and must follow suit.
    Trumps are all the jacks and one suit.
    The tricks hold 120 points. The pair that takes 61 opens “eyes”.
    The first to open 12 eyes wins, or 6 in a quick game.
belka-rules-2 =
    <b>Trumps</b>
    There are eleven. The jacks are highest: J♣️ J♠️ J♥️ J♦️. Then comes the trump suit: A 10 K Q 9 8 7. Plain suits run the same way, with the ten above the king. A jack is only a trump, and never counts as its printed suit.

    <b>Whose trump</b>
    In the first deal ♣️ are trumps. Whoever is dealt J♣️ owns clubs for the whole game, and the next three own ♥️, ♠️ and ♦️. That comes out when the jack is played. In later deals the suit of whoever holds J♣️ is trump.
belka-rules-3 =
    <b>Play</b>
    The player left of the dealer leads. Each plays one card, and those four make a trick. Follow suit, and answer a trump with a trump, even a jack. If you cannot, play anything: you never have to trump. The highest trump takes the trick, or with none the highest card of the suit led. The winner leads next.

    A table may forbid discarding the ace of a suit that has not been led.

    <b>Example</b>
    ♥️ are trumps. A♠️ is led, then come 10♠️, J♦️ and 7♠️. J♦️ wins. The trick holds 11 + 10 + 2 = 23 points.
belka-rules-4 =
    <b>Scoring</b>
    An ace is 11, a ten 10, a king 4, a queen 3, a jack 2.

    The pair with 61 or more opens one eye. It opens another if the losers fall short of the “save”, 30 points (or 31), and another if they held J♣️. The first deal is always worth two.

    60:60 is “eggs”: no eyes, but the next deal is worth exactly four.

    All eight tricks to one pair is a clean sweep, “golaya”, which wins the game at once.

## Tips, each of three lines on a phone at most, and the picture of the rules' first page

belka-tip-aim = Your partner is { $who }. The numbers at the foot of the cards are points. Together, take at least 61 of the 120 in tricks.
belka-tip-trick = { khval-tip-trick }
belka-tip-new-trump = { khval-tip-new-trump }
belka-tip-eyes = Winning a deal opens “eyes”, and the match is played to { $target }. If you are losing one, take at least { $spas }: that is the “save”.
belka-tip-jacks = { khval-tip-jacks }
belka-tip-ten = The ten beats the king here, and is worth 10 points. Give it, and the ace, to your partner's tricks.
belka-primer = The small numbers are points, 120 in all. A pair needs at least 61 of them.
