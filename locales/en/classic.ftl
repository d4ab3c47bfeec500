### Classic's figures, settings and reviews.

tetris-rate = Tetris rate
drought = Drought
burn = Burn
transition = Transition
das-charge = DAS
longest-drought = Longest drought
lines-burnt = Lines burnt
classic-figures-mean = The tetris rate is the share of lines cleared four at a time, and any other line is burnt. A drought is a run of pieces with no I. Transition is the score when the level first rose.
words-of-classic = Words in Classic
classic-das-means = A key that is kept down moves the piece at once, again after 16 frames, and then every 6. Press it between two pieces, or against a wall, to skip the long wait.
tetris-rate-means = The share of your lines that you cleared four at a time.
drought-means = The pieces that have come since the last I.
burn-means = The lines that you have cleared since you last cleared four at once.
transition-means = Your score when the level first rose.
classic-scoring = Clearing 1, 2, 3 or 4 rows scores 40, 100, 300 or 1200, times one more than the level. There is no hard drop, and a piece locks as soon as it cannot fall. In Zen, a second soft drop locks it.
flick-to-push = Flick down to push it down
tapping = I move pieces by tapping
tapping-about = The coach advises what your way of moving can reach with perfect timing. With this off, it takes you to keep the key down (DAS).
tap-rate = Taps a second
das-meter = DAS meter
das-meter-about = Shows how near a key that is kept down is to moving the piece.
# Variables: $slips, $choices
misdrops-and-choices = Possible misdrops: { $slips }. Other poor moves: { $choices }.
judged-for-das = The coach advises what DAS can reach with perfect timing and no time to react. If you tap, say so in Settings.
judged-for-taps = The coach advises what your { $rate } taps a second can reach with perfect timing and no time to react.
misdrop-column = This move is one column from a good place, so it may be a misdrop.
misdrop-turn = This move is one turn from a good place, so it may be a misdrop.
misdrop-caught = This move ended with the key towards a good place still down, so it may be a misdrop.
