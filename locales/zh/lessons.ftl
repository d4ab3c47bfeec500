lesson-flat = 堆得平整
lesson-flat-1 = 堆得平，什么方块都有地方放。把正方形移到正好合适的缺口上方，再按“硬降”。
lesson-flat-2 = 填满的行会消除；空格被盖住，那一行就填不满。旋转方块，让它和凹处吻合。
lesson-flat-3 = 两种折线形的方块在平地上放不平，各需要一个方向合适的台阶。
lesson-flat-4 = 先填低处。为每一块找到形状相同的凹处。

lesson-preview = 看下一块
lesson-preview-1 = 两个缺口都放得下正方形。看看“下一个”：长条只能放进其中一个，把它留出来。
lesson-preview-2 = 这一块放进哪个缺口都行。下一块需要哪一个？
lesson-preview-3 = 把两块一起考虑。放好这一块，让剩下的缺口正好是下一块的形状。
lesson-preview-4 = 三块正好填满缺口，最后一块是正方形。给它留一个两格宽的位置。

lesson-well = 一次消四行
lesson-well-1 = 留出来的一列叫“竖井”。把长条竖起来放进去。
lesson-well-2 = 一次消四行得分最高。先填满竖井以外的地方，再用长条。
lesson-well-3 = 这一块现在就能消行，但那会毁掉竖井。用它去填另一个缺口。
lesson-well-4 = 一直堆到竖井的边上，但别让任何方块悬在井口。

lesson-dig = 向下挖
lesson-dig-1 = 最底行埋着一个空格。先消掉上面一行让它露出来，再填上它。
lesson-dig-2 = 消行后，方块剩下的部分会留在原处。转一转，别让它压在埋着的空格上。
lesson-dig-3 = 从上往下，一次挖一行。每次落下之前，先看下一层的空格在哪里。
lesson-dig-4 = 两个埋着的空格上方都别压东西，最后一块就能落到底。

lesson-hold = 暂存
lesson-hold-1 = 这一块现在无处可放。按“暂存”把它收起来，先放下一块。它最后会回来。
lesson-hold-2 = 已经存着一块了。按“暂存”，就能把它和当前的方块交换。
lesson-hold-3 = 长条来早了。把它存起来，等四行都准备好再用。
lesson-hold-4 = 方块可以一直存着。把这块折线形的先存起来，等搭出台阶再放。

lesson-finesse = 少按几次
lesson-finesse-1 = 按住“左移”不放，方块会一直滑到墙边。这只算按一次。
lesson-finesse-2 = 目标靠近墙时，先一直滑到墙边，再往回点一下。
lesson-finesse-3 = 按一次“逆时针”，等于按三次“旋转”。
lesson-finesse-4 = 先旋转，再滑动。顺序反了，方块就贴不到墙。
lesson-finesse-5 = 两块方块，只能按三次。两块都要借助墙。

lesson-tuck = 塞进去
lesson-tuck-1 = 按住“软降”，正方形落到底也不会固定。向左滑到“屋檐”下面，再按“硬降”。
lesson-tuck-2 = 把长条移到右墙边，按住“软降”降到底，再贴着底向左滑进去。
lesson-tuck-3 = 被盖住的空格只要侧面还通，就能补上。按“逆时针”，按住“软降”，再向左一格。
lesson-tuck-4 = 空格不一定在最底下。按一次“旋转”，按住“软降”，再向右一格，把凸起滑进去。

lesson-spin-double = T 旋消两行
lesson-spin-double-1 = 按一次“旋转”，按住“软降”把 T 降进缺口，再按“旋转”和“硬降”。最后那一转就是 T 旋。
lesson-spin-double-2 = 这次“屋檐”在右边。按“逆时针”，向右一格，按住“软降”，再按“逆时针”和“硬降”。
lesson-spin-double-3 = T 旋需要“屋檐”。用正方形盖住 T 形缺口的一角，再把 T 转进去。
lesson-spin-double-4 = 折线形的方块能一边填好缺口的侧面，一边搭出“屋檐”。
lesson-spin-double-5 = 把 T 存起来。搭好“屋檐”，填满这两行的其余部分，再转进去。

lesson-spin-triple = T 旋消三行
lesson-spin-triple-1 = 按住“软降”把 T 降到底，向左一格到“屋檐”下，再按“旋转”。它会跳进缺口，再按“硬降”。
lesson-spin-triple-2 = 换个方向：向右一格，按住“软降”，再向右一格，然后按“逆时针”和“硬降”。
lesson-spin-triple-3 = 自己搭“屋檐”。它要悬在缺口正上方，下面空出一行让 T 滑进去。
lesson-spin-triple-4 = 把 T 存起来，先填好这三行，再搭“屋檐”。

lesson-combo = 连击
lesson-combo-1 = 一块接一块地连续消行叫“连击”，有额外得分。两个正方形都要消行。
lesson-combo-2 = 每一块只消一行，好给下一块留一行。
lesson-combo-3 = 在四格宽的缺口里，每次消行会留下三格。把它们留在下一块用得上的位置。
lesson-combo-4 = 当前的方块消不了行时，用“暂存”把连击接下去。

lesson-spin-opener = T 旋开局
lesson-spin-opener-1 = 开局就能搭出这个形状。按“逆时针”，向左两格，按住“软降”，再按一次“逆时针”。
lesson-spin-opener-2 = 还缺“屋檐”。把 Z 放在小点标出的位置，悬在缺口上方，再把 T 转进去。
lesson-spin-opener-3 = 每一块都放在同色的小点上：把 L 竖在左墙边，把 S 竖在正方形旁边，再搭“屋檐”。
lesson-spin-opener-4 = 现在从空场地开始。长条原地落下，把 T 存起来。

lesson-perfect-opener = 全消开局
lesson-perfect-opener-1 = 把场地清得一格不剩叫“全消”，奖励很高。再放两块就完成了。
lesson-perfect-opener-2 = 开局的头七块就能搭出这个形状。用接下来的三块填满缺口。
lesson-perfect-opener-3 = 同样的形状，换了几块。顺序不合适就用“暂存”。
lesson-perfect-opener-4 = 照着小点搭左边：J、正方形和 L 拼成一个方整的块，再把长条竖在旁边。
lesson-perfect-opener-5 = 现在从空场地开始。左边搭方整的块，右边放 Z、T 和 S。

lesson-cancel = 抵消攻击
lesson-cancel-1 = 对战时，对手送来的行会从底下升起，红条表示有几行。一次消两行，可以抵消其中一行。
lesson-cancel-2 = 一次消四行能抵消四行。只要有一块没消行，等待中的行就会升起，所以要用“暂存”。
lesson-cancel-3 = 普通地消两行只能抵消一行；用 T 旋消两行能抵消四行。
lesson-cancel-4 = 消一行抵消不了攻击，但等待中的行也不会升起。趁机把竖井露出来。
