## Coming into a running match

button-take-chair = 🪑 Take a free chair
stage-free-chair = under way, with a free chair
no-free-chair = The table has no free chair.
no-latecomers-now = Nobody can sit down at this table just now.
press-start-for-chair = To take the chair, open a chat with me and press Start: until then I cannot send you cards.
result-unplaced = <i>Not placed: { $names }. The match ended before they were dealt in.</i>
record-late = “late” must be the number of latecomers, from 0 up. They come last in “players”, and at least two start the match, the dealer among them.
record-late-not-allowed = The record has latecomers (“late”), but under these rules nobody joins a running match.
