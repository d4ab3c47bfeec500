### The screens of Learn: the hub, its lists, and what stands beside a position.

first-lesson = Start the first lesson
go-on = Go on
all-solved = All solved. Well done!
todays-puzzle = Today’s puzzle
practice = Practice
lessons = Lessons
puzzles = Puzzles
draw-a-board = Make your own
# Variables: $solved, $total, $stars
solved-and-stars = { $solved }/{ $total } · ★ { $stars }
stars-of-three = Stars: { $count } of 3
shown-is-no-streak = After Show, this puzzle does not count for your streak.
stars-about = Three stars at the first try, two after a retry, and one after Show.
# Variables: $name, $number, $total
numbered = { $name } ({ $number }/{ $total })
pack-about = They get harder as they go. Take them in any order.
next-unsolved = Play the next unsolved
how-to-get-practice = Play a game, press Review on its result, and then Practise. A position that you miss there comes back here after a day, three days and a week.
review-an-earlier-game = To review an earlier game, watch it from Menu → Records → Replays.
nothing-due = Nothing is due today.
waiting-for-later = Positions that come back later: { $count }.
link-to-puzzle = Link to this puzzle
puzzle-link-about = The link holds the puzzle, and not your answer. Nothing is uploaded.

free-play = Free play
begin = Start
try-anew = Retry
your-turn = Now you
show = Show
onward = Next
solved = Solved!
# Variables: $total, $stars, $most
course-done = All { $total } solved, with { $stars } of { $most } stars.
streak-now = Days in a row: { $count }. A new puzzle comes tomorrow.
not-yet = Not quite
watch-this = Watch these keys:
one-way = That is one way. Its last keys:
no-solution = This puzzle has no solution.
none-found = The coach found no solution, though there may be one.

find-better = You went wrong here. Find a better move.
find-good = Find a good move for this position.
good = Good move!
comes-back = It comes back tomorrow, under Learn.
# Variables: $done, $total
practice-done = Right at the first try: { $done } of { $total }.
on-to-daily = Play the Daily
on-to-mistakes = Practise your mistakes
