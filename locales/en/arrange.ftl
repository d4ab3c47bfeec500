### The screen on which the touch buttons are arranged.

drag-a-button = Drag a button to move it. Portrait and landscape each keep their own places.
buttons-overlap = Two buttons overlap, so one of them may be hard to press.
button-to-move = Button
move-it-left = Move it left
move-it-right = Move it right
move-it-up = Move it up
move-it-down = Move it down
make-it-smaller = Make it smaller
make-it-larger = Make it larger
reset-buttons = Reset
cross = Cross
one-hand = One hand
try-them = Try
nothing-is-kept = A field to try them on
