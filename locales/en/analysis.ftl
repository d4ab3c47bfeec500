### The analysis screen.

summary = Summary
previous-mistake = Previous mistake
next-mistake = Next mistake
review-stopped = The review has stopped.
analysis-gone = That review is not on this device. Open the game again, and press Review.
accuracy-percent = Accuracy { $percent }%
position-link = A link to this position and its coming pieces

## One move

# Variables: $number, $piece, $grade
graded-piece = Piece { $number }, { $piece }: { $grade }
grade-best = Best
grade-good = Good
grade-playable = Playable
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder
not-judged = Not judged
already-lost = The stack was too high or too broken for one move to matter.
other-games-move = It makes, or may be preparing, a spin or a kick that Brickfall’s rules do not have.
rows-were-waiting =
    { $count ->
        [one] One row of garbage was waiting.
       *[other] { $count } rows of garbage were waiting.
    }
attacks-with =
    { $count ->
        [one] It attacks with one row.
       *[other] It attacks with { $count } rows.
    }
try-a-move = Try your own move
# Variables: $piece, $column
piece-in-column = { $piece } in column { $column }
# Variables: $piece, $left, $right
piece-in-columns = { $piece } in columns { $left } to { $right }
hold-then = Hold, then { $move }
# Variables: $number, $move
ranked = { $number }. { $move }
# Variables: $number, $move
ranked-and-played = { $number }. { $move }, as played
as-played = Played: { $move }
# Variables: $pieces, $lines, $holes
line-alone = Pieces: { $pieces } · lines: { $lines } · holes left: { $holes }
# Variables: $pieces, $rows, $holes
line-in-match = Pieces: { $pieces } · attack: { $rows } · holes left: { $holes }
all-moves = All moves
earlier-moves = Earlier moves
later-moves = Later moves

## The whole game

# Variables: $own, $other
won-with-attack = Won. The rows of attack were { $own } against { $other }.
# Variables: $own, $other
lost-with-attack = Lost. The rows of attack were { $own } against { $other }.
# Variables: $own, $other
with-attack = The rows of attack were { $own } against { $other }.
sent-nothing = With nothing sent, the opponent was never in danger. Only a clear of two lines or more, a T-spin or a combo attacks.
attack-and-defence = Attack and defence
cancels-missed = Chances to cancel garbage that were missed: { $count }
spins-missed = T-spins that were missed or spoilt: { $count }
chains-broken = Back-to-back chains that were broken needlessly: { $count }
built-in-danger = Moves that built when it was time to dig: { $count }
cleared-too-soon = Small clears when it was time to build an attack: { $count }
about-graph = The graph is the stack’s health, and its dots are the mistakes. Drag it to go through the game. On the field, an outline is the better move.
about-match-graph = The graph is the stack’s health, and its dots are the mistakes. Bars from below are attacks, and bars from above are garbage that was waiting. On the field, an outline is the better move.
judged-by-our-rules = This game is from { $game }. The coach judges it by Brickfall’s rules, and leaves out finesse. It is not in your records.
