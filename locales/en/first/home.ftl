### The home screen.

handheld-about = The pocket classic
colour-about = A wide, easy field
modern-about = Hold, spins and combos
best-score = Best { $best }
level-number = Level { $number }
start-lines-number = Start lines { $count }
change-mode = Mode: { $mode }
daily-done = Done · streak { $count }
daily-open = To do · streak { $count }
learn = Learn
learn-about = Lessons, puzzles
practice-is-due = Practice is due
