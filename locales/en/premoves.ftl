### Moves that are chosen ahead. Only their own player reads these.

status-premove = Playing what you chose
premove-chosen = Noted: I will play it when your turn comes. Nobody else sees it.
premove-taken-back = Taken back: I will ask you when your turn comes.
premove-already-chosen = That is already chosen.
premove-gone = Nothing to take back: that move has been played or dropped.
premove-outdated = Something has changed at the table. Choose again.
premove-card = Picked ahead: { $card }
button-take-back = Put the card back
