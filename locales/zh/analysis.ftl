### The analysis screen.

summary = 总结
previous-mistake = 上一个失误
next-mistake = 下一个失误
review-stopped = 复盘已停止。
analysis-gone = 这台设备上没有这份复盘。请重新打开那局游戏，再按“复盘”。
accuracy-percent = 准确率 { $percent }%
position-link = 这个局面及后续方块的链接

## One move

graded-piece = 第 { $number } 块，{ $piece }：{ $grade }
grade-best = 最佳
grade-good = 不错
grade-playable = 可行
grade-inaccuracy = 欠妥
grade-mistake = 失误
grade-blunder = 大错
not-judged = 不作评判
already-lost = 堆叠已经太高或太乱，一步棋改变不了什么。
other-games-move = 这一步是 Brickfall 规则里没有的旋转或踢墙，或者可能是在为它做准备。
rows-were-waiting = 当时有 { $count } 行垃圾在等待。
attacks-with = 它打出 { $count } 行攻击。
try-a-move = 试试你的走法
piece-in-column = { $piece } 放在第 { $column } 列
piece-in-columns = { $piece } 放在第 { $left } 到 { $right } 列
hold-then = 暂存，再把 { $move }
ranked = { $number }. { $move }
ranked-and-played = { $number }. { $move }（实战）
as-played = 实战：{ $move }
line-alone = { $pieces } 块 · 消 { $lines } 行 · 剩 { $holes } 个空洞
line-in-match = { $pieces } 块 · 攻击 { $rows } · 剩 { $holes } 个空洞
all-moves = 全部走法
earlier-moves = 更早的走法
later-moves = 更晚的走法

## The whole game

won-with-attack = 获胜。攻击行数为 { $own } 比 { $other }。
lost-with-attack = 落败。攻击行数为 { $own } 比 { $other }。
with-attack = 攻击行数为 { $own } 比 { $other }。
sent-nothing = 一行都没送出，对手从未遇到危险。只有一次消两行以上、T-spin 或连击才有攻击。
attack-and-defence = 攻与防
cancels-missed = 错过抵消垃圾的机会：{ $count } 次
spins-missed = 错过或破坏的 T-spin：{ $count } 次
chains-broken = 不必要地断了 B2B：{ $count } 次
built-in-danger = 该挖掘时还在堆叠：{ $count } 次
cleared-too-soon = 该蓄力进攻时却小消：{ $count } 次
about-graph = 图表是堆叠的健康度，圆点是失误。拖动它可以浏览整局。场地上的轮廓是更好的走法。
about-match-graph = 图表是堆叠的健康度，圆点是失误。下方的竖条是攻击，上方的竖条是等待中的垃圾。场地上的轮廓是更好的走法。
judged-by-our-rules = 这局来自 { $game }。教练按 Brickfall 的规则评判，不看极简操作。它不计入你的纪录。
