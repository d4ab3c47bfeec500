## Handling

milliseconds = ms
frames = frames
times = times
name-in-frames = { $name } (frames)
defaults = Defaults
handling-link = A link to this handling
handling-not-kept = These came with the link, and last for this visit unless you keep them.
pause-to-choose = Pause to reach these.

## Custom games

endless = Endless
goal-lines = Clear lines
goal-time = Score in a set time
play-for = Score for { $time }
lines-to-clear = Lines to clear
seconds-to-play = Seconds to play
rows-to-dig = Rows to dig
gravity = Gravity
gravity-about = As at this level. 0 is none, 1 is a row a second, and 19 is instant (20G).
level-rises = Gravity rises every ten lines
lock-delay = Lock delay (ms)
previews = Next pieces shown
bags-of-seven = Bags of seven
any-piece = Fully random
queue-pattern = Queue pattern
pattern-about = As in solution-finder: T is a T, * is any piece, [SZ] is S or Z, [^T] is any but T, and p3 draws three different ones. The pattern repeats.
garbage = Garbage
garbage-rises = Garbage rises on a timer
garbage-interval = Time between rows (ms)
garbage-speeds-up = It comes ever faster
backfire = Backfire (%)
backfire-about = The share of your own attack that comes back to you.
start-board = Start board
start-board-about = Or draw one in the board editor, and choose Make a puzzle.
use-board = Use
remove-board = Remove
your-presets = Your presets
custom-rules = Rules
keep-and-share = Keep and share
preset-name = Name
save-preset = Save
preset-saved = Saved
replace-preset = Replace
presets-full = You have { $count } presets. Delete one first.
usual-rules = Go back to the usual rules
custom-link = A link to these rules
custom-refuses = Nothing was changed. { $cause }
bad-custom-link = This link’s rules cannot be played. { $cause }
# Variables: $name, $least, $most
must-be-within = “{ $name }” must be from { $least } to { $most }.
not-a-custom-goal = A custom game cannot have this goal.
start-board-too-high = A start board can have at most { $count } rows.
start-board-full-row = A row of the start board is full, or too wide.
dig-with-other-rows = Digging cannot go with a start board, garbage or backfire.

## Drills

drill = Drill
# Variables: $streak, $best, $percent, $tries
drill-score = { $streak } in a row · best { $best } · { $percent }% of { $tries }
new-pieces = New try
try-from-here = Try from here
no-drill = That cannot be drilled. { $cause }
unknown-drill = It is neither a drill’s name nor a fumen.
drill-needs-coach = This drill needs the coach, which could not be loaded.
dt-cannon = DT cannon
clear-opener = Perfect clear opener
tki-goal = Lay the I flat, build on it, and end the first bag with a T-spin double.
dt-cannon-goal = Build the tower from two bags, and twist the last T in for a double. A triple is then ready.
clear-opener-goal = Build both walls and keep the I, for a perfect clear in the next bag.
mko-goal = Build both sides of the slot, and keep the T for the next bag.
own-opener-goal = Put each piece in its place. Every bag that you get can build it.
own-opener-without-bags = Put each piece in its place. Bags of seven rarely or never build this, so its own pieces are shuffled.
own-opener = My opener { $number }
name-mirrored = { $name }, mirrored
opener-side = Side
as-drawn = As drawn
mirrored = Mirrored
either-side = Either, at random
show-target = Show the target
hide-target = Hide the target
your-own-opener = Your own opener
drill-it = Drill it
own-opener-about = Its coloured cells, or the pieces of its pages, are what you build. Grey cells are the start board.
opener-not-kept = This opener is not on your list, which already has { $count }.
opener-built = Built! Here is the next bag.
piece-not-wanted = The { $piece } has no place left in this opener. Keep it in Hold.
piece-misplaced = The { $piece } went in the wrong place.
piece-not-spun = The T must go in last, with a spin that clears its rows.
piece-too-soon = The { $piece } was in its place, but too soon: the rest could no longer be built.
opener-no-pieces = It has no coloured cells and no pieces.
opener-too-many = An opener can have at most { $count } pieces.
opener-not-whole = The cells with the colour of { $piece } do not make whole pieces.
opener-no-room = A piece overlaps the stack, or reaches above the field.
opener-unbuildable = In no order can every piece reach its place without Rotate 180 or a stop in mid-air.
opener-too-intricate = Its pieces have too many orders to check.
clears-goal = Empty the field within four rows, again and again.
given-clear-goal = Empty the field. The queue comes from { $pattern }.
clear-made = Perfect clear!
# Variables: $piece, $order
clear-spoilt = After that { $piece }, no perfect clear was left without Rotate 180. This would have worked: { $order }
no-clear-with-these = Those pieces had no perfect clear without Rotate 180, so here are new ones.
never-clears = None of the queues that were dealt has a perfect clear on this board without Rotate 180.
finesse-goal = Bring the piece to the marks with the fewest keys. Holding a key to the wall is one key.
fewest-keys-used = Clean!
# Variables: $count, $keys
extra-keys-used =
    { $count ->
        [one] That took { $count } key. Try: { $keys }
       *[other] That took { $count } keys. Try: { $keys }
    }
wrong-place = That was not the place. Try: { $keys }
