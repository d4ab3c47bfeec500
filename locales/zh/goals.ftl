asks-free = 随意玩下去。
asks-rows = 消除 { $count } 行。
asks-quad = 一次消除 4 行。
asks-dig = 消除最底下的一行。
asks-spin =
    { $count ->
        [1] 把 T 转进空位，消除 1 行。
       *[other] 把 T 转进空位，一次消除 { $count } 行。
    }
asks-combo = 连续 { $count } 块都要消行。
asks-perfect = 全部消除，一格不留。
asks-flat = 放下所有方块，不盖住空格，高度不超过 { $count } 行。
asks-keys =
    { $count ->
        [0] 不左右移动，也不旋转，消除 1 行。
        [1] 消除 1 行，移动和旋转总共只按 1 次。
       *[other] 消除 1 行，移动和旋转总共最多按 { $count } 次。
    }
asks-cancel =
    { $count ->
        [1] 在等待中的 1 行升起之前抵消它。
       *[other] 在等待中的 { $count } 行升起之前抵消它们。
    }

count-rows = 已消 { $done }/{ $total } 行
count-combo = 已连续 { $done }/{ $total } 块
count-placed = 已放 { $done }/{ $total } 块
count-keys = 已按 { $done }/{ $total } 次
count-cancelled = 已抵消 { $done }/{ $total } 行
pieces-left = 还剩 { $count } 块

out-of-pieces = 方块用完了。
reached-the-top = 堆到顶了。
no-spin = T 的最后一步必须是旋转，而且要转进卡紧的空位。
combo-broken = 这一块没有消行，连击断了。
covered-cell = 这一块盖住了空格。
too-high = 这样堆得太高了。
too-many-keys = 多按了一次。
rows-rose = 这一块没有消行，等待中的行升上来了。

pack-first = 入门
pack-rows = 消行
pack-dig = 挖到底
pack-spin = T 旋
pack-combo = 连击
pack-perfect = 全消
