//! Why the editor cannot do something, and what a search found.

super::texts! {
    FUMEN_MISSING "There is no fumen here. One starts with v115@." "这里没有 fumen 谱面。谱面以 v115@ 开头。"
    FUMEN_OLD
        "This fumen is of the old version v{}. Only v110 and v115 can be read."
        "此 fumen 谱面是旧版本 v{}，只能读取 v110 和 v115。"
    FUMEN_NEWER
        "This fumen is of the unknown version v{}. Only v110 and v115 can be read."
        "此 fumen 谱面是未知版本 v{}，只能读取 v110 和 v115。"
    FUMEN_CUT "This fumen was cut short, in page {}." "此 fumen 谱面在第 {} 页被截断。"
    FUMEN_FOREIGN
        "This fumen has a “{}”, which does not belong in one, at character {}."
        "此 fumen 谱面含有不该出现的“{}”，位于第 {} 个字符。"
    FUMEN_DAMAGED "This fumen is damaged in page {}, at character {}." "此 fumen 谱面的第 {} 页已损坏，位于第 {} 个字符。"
    FUMEN_TOO_LONG "A fumen can have at most {} characters." "fumen 谱面最多只能有 {} 个字符。"
    TOO_MANY_PAGES "There can be at most {} pages." "最多只能有 {} 页。"
    FUMEN_EMPTY "There is nothing to export." "没有可导出的内容。"
    FUMEN_TOO_WIDE
        "Fumen is ten columns wide, so it cannot hold a Colour board."
        "fumen 谱面只有十列，放不下彩色规则的场地。"
    FUMEN_TOO_HIGH "Page {} is higher than a fumen’s {} rows." "第 {} 页超出了 fumen 谱面的 {} 行。"
    FUMEN_LONG_COMMENT "The comment of page {} is too long for a fumen." "第 {} 页的注释太长，fumen 谱面放不下。"

    BOARD_MALFORMED "This board does not fit its rules." "此场地与其规则不符。"
    CLEAR_TOO_HIGH
        "The stack is too high: perfect clears are looked for only in the lowest {} rows."
        "堆得太高了：只能在最下面 {} 行内寻找全消。"
    CLEAR_TOO_FEW "The queue is too short for a perfect clear: add {} more." "序列太短，无法全消：请再添加 {} 块。"
    CLEAR_TOO_MANY
        "No perfect clear with these pieces alone.\nAdd {} more to the queue to learn its chance."
        "仅凭这些方块无法全消。\n在序列中再添加 {} 块，就能算出全消的概率。"
    CLEAR_SEARCHING "Looking for a perfect clear…" "正在寻找全消…"
    CLEAR_COUNTING "Trying every way that the queue can go on…" "正在尝试每一种后续序列…"
    CLEAR_WITH_ONE "A perfect clear with one piece!" "1 块即可全消！"
    CLEAR_FOUND "A perfect clear in {} pieces!" "{} 块即可全消！"
    CLEAR_NONE "From here there is no perfect clear of up to {} rows." "这个局面无法在 {} 行以内全消。"
    CLEAR_CHANCE
        "{}% chance of a perfect clear in {} rows\n{} of the {} possible queues have one."
        "全消概率 {}%（{} 行以内）\n有 {} 种后续序列可以全消，共 {} 种。"

    NOT_A_PIECE "“{}” is not a piece. Use I, J, L, O, S, T and Z." "“{}”不是方块。请使用 I、J、L、O、S、T、Z。"
    QUEUE_TOO_LONG "The queue can have at most {} pieces." "序列最多只能有 {} 块。"
    HOLD_ONLY_ONE "Only one piece can be held." "只能暂存一块。"
    RULES_WITHOUT_HOLD "These rules have no Hold." "此规则没有暂存。"
    COMMENT_TOO_LONG "A comment can have at most {} characters." "注释最多只能有 {} 个字符。"
    CELLS_OUTSIDE "Page {} has cells outside the field of those rules." "第 {} 页有格子在该规则的场地之外。"
    GOAL_NEEDS_QUEUE "A goal needs a queue. Add some pieces." "设定目标需要序列，请添加方块。"
    SPAWN_BLOCKED "The stack is in the way of the first piece." "堆叠挡住了第一块的出现位置。"
}
