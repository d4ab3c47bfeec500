### Puzzles: their goals, how far an attempt has come, and why it failed.

asks-free = Play on as you like.
asks-rows =
    { $count ->
        [one] Clear a row.
       *[other] Clear { $count } rows.
    }
asks-quad = Clear four rows at once.
asks-dig = Clear the bottom row.
asks-spin =
    { $count ->
        [1] Turn a T into place to clear a row.
       *[other] Turn a T into place to clear { $count } rows at once.
    }
asks-combo = Clear rows with { $count } pieces, one straight after another.
asks-perfect = Clear everything, and leave the field empty.
asks-flat =
    { $count ->
        [one] Place every piece. Cover no gap, and stay within one row.
       *[other] Place every piece. Cover no gap, and stay within { $count } rows.
    }
asks-keys =
    { $count ->
        [0] Clear a row without moving sideways or turning.
        [1] Clear a row with just one press to move or turn.
       *[other] Clear a row with at most { $count } presses to move or turn.
    }
asks-cancel =
    { $count ->
        [1] Cancel the waiting row before it rises.
       *[other] Cancel the { $count } waiting rows before they rise.
    }

# Variables: $done, $total
count-rows = Rows: { $done } of { $total }
# Variables: $done, $total
count-combo = In a row: { $done } of { $total }
# Variables: $done, $total
count-placed = Placed: { $done } of { $total }
# Variables: $done, $total
count-keys = Presses: { $done } of { $total }
# Variables: $done, $total
count-cancelled = Cancelled: { $done } of { $total }
pieces-left = Pieces left: { $count }

out-of-pieces = The pieces ran out.
reached-the-top = The stack reached the top.
no-spin = The T’s last move must be a turn, into a tight spot.
combo-broken = That piece cleared nothing, so the combo ended.
covered-cell = That piece covered a gap.
too-high = That made the stack too high.
too-many-keys = That was one press too many.
rows-rose = That piece cleared nothing, so the waiting rows rose.

pack-first = First steps
pack-rows = Clear the rows
pack-dig = Dig out
pack-spin = T-spins
pack-combo = Combos
pack-perfect = Perfect clears
