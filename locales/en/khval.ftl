khval-name = Khval
khval-aliases = khval, hval
khval-blurb = Two against two, with tricks and twelve trumps. Whoever is dealt the jack of clubs must take 61 of the 120 “grains”, or card points, with their partner.
khval-deals = about { $count } deals
khval-score = { $count } { $count ->
        [one] point
       *[other] points
    }
khval-loss = { review-points-lost }
feat-lusya = Lusyas given

khval-target = Length
khval-target-about = The points that a pair needs to win.
khval-target-12 = game to 12
khval-target-12-short = to 12
khval-target-6 = game to 6
khval-target-6-short = to 6
khval-ten = The ten
khval-ten-about = Its place in a suit: between the nine and the queen, or just below the ace.
khval-ten-low = ten below the queen
khval-ten-low-short = below the queen
khval-ten-high = ten above the king
khval-ten-high-short = above the king

## Screens

khval-deal = Deal { $number } · game to { $target } points
khval-title = { khval-name } · points { $score }
khval-trump = Trump { $suit } · khval: { $who }
khval-partner = your partner: { $who }
khval-race = Grains: us <b>{ $ours }</b>, them <b>{ $theirs }</b>, { $deal ->
        [won] the deal is ours
        [lost] the deal is lost
       *[open] we need { $needed }
    }
khval-standing = Match points: us <b>{ $ours }</b>, them <b>{ $theirs }</b>
khval-own-trumps = Your trumps: { $trumps }
khval-mother = { $card } (the mother)
khval-suits = Own suits: { $suits }
khval-won-by-lusya = lusya
khval-pair-line = { $pair }: <b>{ khval-score }</b> · grains { $taken }{ $deal ->
        [won] , the deal is won
        [lost] {""}
       *[open] , { $needed } needed
    }
khval-pair-score = { $pair }: <b>{ khval-score }</b>
khval-badge = khval
khval-grains = { $count } { $count ->
        [one] grain
       *[other] grains
    }
khval-last-deal = Last deal: { $result }
khval-final-deal = Final deal: { $result }
khval-result = { $pair }: +{ khval-score } for { $taken } grains { $why ->
        [with] with the khval
        [with-large] with the khval: 1 for the win and 1 for reaching 90
        [against] against the khval, which earns 2 and not 1
       *[against-large] against the khval: 2 for the win and 1 for reaching 90
    }
khval-lusya = lusya! { $pair } take all 120 grains
khval-rout = lusya and a rout! { $pair } take every trick
khval-story-trick = { $who } takes the trick: { khval-grains }.

## Rules

khval-rules-1 =
    Two play against two, with partners opposite each other.
    Each has nine cards, and must follow suit.
    Trumps are all the jacks and the suit of whoever holds J♣️, the “khval”.
    The tricks hold 120 “grains”, and the pair with the khval needs 61.
    A deal is worth 1 to 3 points; the game is to 12 or to 6.
khval-rules-2 =
    <b>Trumps</b>
    There are twelve. From the top:
    1. The six of trumps, the “mother”.
    2. The jacks, the “knights”: J♣️ J♠️ J♥️ J♦️.
    3. The rest of the trump suit: A K Q 10 9 8 7.

    A jack is only a trump, and never counts as its printed suit. A plain suit runs A K Q 10 9 8 7 6. A table may move the ten up to just below the ace.

    <b>Whose trump</b>
    Everyone has a suit of their own for the whole game. Whoever is dealt the khval “praises” theirs (that is what the word means), and it becomes trump.

    The first deal’s trump is always ♣️, which this game calls “kruzy”. They stay with whoever praised first, whose partner gets ♠️. In the other pair, the first to be dealt the khval gets ♥️, and their partner ♦️.
khval-rules-3 =
    <b>Play</b>
    Each in turn plays one card, and those four make a trick. Whoever holds the khval leads. Follow suit, and answer a trump with a trump, be it a jack or the mother. If you cannot, play anything: you never have to trump. The highest trump takes the trick, or with none the highest card of the suit led. The winner leads next.

    <b>Example</b>
    ♥️ are trumps. A♠️ is led, then come 10♠️, J♦️ and 7♠️. J♦️ wins, being a trump. The trick holds 11 + 10 + 2 = 23 grains.
khval-rules-4 =
    <b>Scoring</b>
    An ace is 11 grains, a ten 10, a king 4, a queen 3, a jack 2.

    If the pair with the khval takes:
    90–119, it scores 2;
    61–89, it scores 1;
    31–60, the others score 2;
    1–30, the others score 3.

    All 120 to one pair is a “lusya”, which wins the game at once, whatever the score. A lusya with every trick is a “rout”.
khval-rules-5 =
    <b>How to win</b>
    • The mother beats any card, so do not spend her on an empty trick: wait for aces and tens.
    • If your pair has the khval, you can lead her instead. The two top trumps in a row leave your rivals with hardly any.
    • Count the trumps: there are only twelve.
    • You cannot see your partner’s cards, but their play shows how strong they are. Put grains into their tricks, and empty cards into the others’.
    • With the khval and 61, keep trying: hold your rivals to 30, and you score two.
    • In a bad deal take at least one trick with grains in it, or it is a lusya.
khval-rules-6 =
    <b>Our rulings</b>
    We chose the cards’ values and the exact scale. We also ruled that the khval’s holder leads in every deal, and deals the next.

## Tips, each of three lines on a phone at most, and the picture of the rules' first page

khval-tip-aim = Your partner is { $who }. The numbers at the foot of the cards are “grains”. Together, take over half of the 120 in tricks.
khval-tip-trick = { $led ->
        [jack] A jack is a trump, so play a trump ★, or any card if you have none. A plain lead is followed in suit. The highest trump wins.
       *[other] Everyone plays a card of the suit led, or any card if they have none. The highest trump ★ takes the trick, or else the suit’s highest.
    }
khval-tip-new-trump = The trump has changed. Everyone owns the suit under their name, and whoever is dealt the J♣️ makes it trumps: { $who }, { $suit }.
khval-tip-score = Grains decide one deal. A win with the khval earns 1 point, against it 2, and 90 grains 1 more. The match is to { $target }.
khval-tip-mother = The { $card } is the “mother”: the six of trumps beats everything, even jacks. It is best spent on a rich trick.
khval-tip-jacks = All four jacks are trumps ★, and belong to no other suit. The highest is ♣️, then ♠️, ♥️ and ♦️.
khval-tip-ten = In a suit the ace is highest, then the king, queen and ten. The ten is rich but weak: give it to your partner’s tricks.
khval-tip-lost = This deal is lost, but take at least { $count } grains, or the other pair gets one more point.
khval-tip-holder = The “khval” is the J♣️. This deal it went to { $who }, whose pair needs 61 grains. For the other pair 60 is enough.
khval-primer = The small numbers are grains, 120 in all. The pair with the jack of clubs needs 61, the other 60.
