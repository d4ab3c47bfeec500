### Why the editor cannot do something, and what a search found.

fumen-missing = There is no fumen here. One starts with v115@.
fumen-old = This fumen is of the old version v{ $version }. Only v110 and v115 can be read.
fumen-newer = This fumen is of the unknown version v{ $version }. Only v110 and v115 can be read.
fumen-cut = This fumen was cut short, in page { $page }.
# Variables: $character, $place
fumen-foreign = This fumen has a “{ $character }”, which does not belong in one, at character { $place }.
# Variables: $page, $place
fumen-damaged = This fumen is damaged in page { $page }, at character { $place }.
fumen-too-long = A fumen can have at most { $count } characters.
too-many-pages = There can be at most { $count } pages.
fumen-empty = There is nothing to export.
fumen-too-wide = Fumen is ten columns wide, so it cannot hold a Colour board.
# Variables: $page, $count
fumen-too-high = Page { $page } is higher than a fumen’s { $count } rows.
fumen-long-comment = The comment of page { $page } is too long for a fumen.

board-malformed = This board does not fit its rules.
clear-too-high = The stack is too high: perfect clears are looked for only in the lowest { $count } rows.
clear-too-few = The queue is too short for a perfect clear: add { $count } more.
clear-too-many =
    No perfect clear with these pieces alone.
    Add { $count } more to the queue to learn its chance.
clear-searching = Looking for a perfect clear…
clear-counting = Trying every way that the queue can go on…
clear-found =
    { $count ->
        [one] A perfect clear with one piece!
       *[other] A perfect clear in { $count } pieces!
    }
clear-none =
    { $count ->
        [one] From here there is no perfect clear of up to { $count } row.
       *[other] From here there is no perfect clear of up to { $count } rows.
    }
# Variables: $percent, $count, $solved, $total
clear-chance =
    { $count ->
        [one] { $percent }% chance of a perfect clear in { $count } row
            { $solved } of the { $total } possible queues have one.
       *[other] { $percent }% chance of a perfect clear in { $count } rows
            { $solved } of the { $total } possible queues have one.
    }
clear-assumes-bag = This assumes that the bag still holds { $pieces }.
clear-rare-repeats = A queue in which a piece repeats is rarer, and counts for less.
clear-no-half-turns = Rotate 180 was not tried.

not-a-piece = “{ $character }” is not a piece. Use I, J, L, O, S, T and Z.
queue-too-long = The queue can have at most { $count } pieces.
hold-only-one = Only one piece can be held.
rules-without-hold = These rules have no Hold.
comment-too-long = A comment can have at most { $count } characters.
cells-outside = Page { $page } has cells outside the field of those rules.
goal-needs-queue = A goal needs a queue. Add some pieces.
spawn-blocked = The stack is in the way of the first piece.
pattern-empty = The pattern has no pieces. For bags of seven, write *p7.
pattern-too-long = A pattern can have at most { $count } characters.
pattern-unclosed = A square bracket is not closed.
pattern-no-kinds = These brackets leave no piece to choose from.
pattern-repeats = { $piece } is named twice in one pair of brackets.
pattern-no-count = A “p” needs a number from 1 up after it, as in *p7.
pattern-too-few = A “p” draws different pieces, so here it can draw at most { $count }.
pattern-several = Give one pattern. A semicolon would start another.
