fumen-missing = 这里没有 fumen 谱面。谱面以 v115@ 开头。
fumen-old = 此 fumen 谱面是旧版本 v{ $version }，只能读取 v110 和 v115。
fumen-newer = 此 fumen 谱面是未知版本 v{ $version }，只能读取 v110 和 v115。
fumen-cut = 此 fumen 谱面在第 { $page } 页被截断。
fumen-foreign = 此 fumen 谱面含有不该出现的“{ $character }”，位于第 { $place } 个字符。
fumen-damaged = 此 fumen 谱面的第 { $page } 页已损坏，位于第 { $place } 个字符。
fumen-too-long = fumen 谱面最多只能有 { $count } 个字符。
too-many-pages = 最多只能有 { $count } 页。
fumen-empty = 没有可导出的内容。
fumen-too-wide = fumen 谱面只有十列，放不下彩色规则的场地。
fumen-too-high = 第 { $page } 页超出了 fumen 谱面的 { $count } 行。
fumen-long-comment = 第 { $page } 页的注释太长，fumen 谱面放不下。

board-malformed = 此场地与其规则不符。
clear-too-high = 堆得太高了：只能在最下面 { $count } 行内寻找全消。
clear-too-few = 序列太短，无法全消：请再添加 { $count } 块。
clear-too-many =
    仅凭这些方块无法全消。
    在序列中再添加 { $count } 块，就能算出全消的概率。
clear-searching = 正在寻找全消…
clear-counting = 正在尝试每一种后续序列…
clear-found = { $count } 块即可全消！
clear-none = 这个局面无法在 { $count } 行以内全消。
clear-chance =
    全消概率 { $percent }%（{ $count } 行以内）
    有 { $solved } 种后续序列可以全消，共 { $total } 种。
clear-assumes-bag = 这里假设本包还剩 { $pieces }。
clear-rare-repeats = 同一方块连续出现的序列较少见，所占比重也较小。
clear-no-half-turns = 没有尝试转 180°。

not-a-piece = “{ $character }”不是方块。请使用 I、J、L、O、S、T、Z。
queue-too-long = 序列最多只能有 { $count } 块。
hold-only-one = 只能暂存一块。
rules-without-hold = 此规则没有暂存。
comment-too-long = 注释最多只能有 { $count } 个字符。
cells-outside = 第 { $page } 页有格子在该规则的场地之外。
goal-needs-queue = 设定目标需要序列，请添加方块。
spawn-blocked = 堆叠挡住了第一块的出现位置。
pattern-empty = 模式里没有方块。七块一包请写 *p7。
pattern-too-long = 模式最多 { $count } 个字符。
pattern-unclosed = 有方括号没有闭合。
pattern-no-kinds = 方括号里没有可选的方块。
pattern-repeats = 同一对方括号里 { $piece } 出现了两次。
pattern-no-count = “p”后面要跟一个不小于 1 的数，例如 *p7。
pattern-too-few = “p”取的是互不相同的方块，这里最多只能取 { $count } 个。
pattern-several = 请只写一个模式，分号表示另一个模式。
