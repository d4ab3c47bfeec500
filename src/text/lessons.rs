//! The lessons' titles, and what is said of each of their positions.

super::texts! {
    FLAT "A flat stack" "堆得平整"
    FLAT_1 "A level stack has room for any piece. Move the square over the gap that fits it, then press Drop." "堆得平，什么方块都有地方放。把正方形移到正好合适的缺口上方，再按“落下”。"
    FLAT_2 "A full row is cleared away, but a covered gap stops a row from filling. Turn the piece to match the dip." "填满的行会消除；空格被盖住，那一行就填不满。旋转方块，让它和凹处吻合。"
    FLAT_3 "The two zigzag pieces cannot lie on level ground. Each needs a step that faces its own way." "两种折线形的方块在平地上放不平，各需要一个方向合适的台阶。"
    FLAT_4 "Fill the low places first. Look for the dip that has each piece’s shape." "先填低处。为每一块找到形状相同的凹处。"

    PREVIEW "Look at the next piece" "看下一块"
    PREVIEW_1 "The square fits both gaps. Look under Next: the long piece fits only one, so leave that one free." "两个缺口都放得下正方形。看看“下一个”：长条只能放进其中一个，把它留出来。"
    PREVIEW_2 "This piece could lie in either gap. Which one will the next piece need?" "这一块放进哪个缺口都行。下一块需要哪一个？"
    PREVIEW_3 "Plan two pieces together. Place this one so that the gap it leaves is the shape of the next." "把两块一起考虑。放好这一块，让剩下的缺口正好是下一块的形状。"
    PREVIEW_4 "Three pieces fill this gap, and the last is the square. Leave it a place that is two wide." "三块正好填满缺口，最后一块是正方形。给它留一个两格宽的位置。"

    WELL "Four rows at once" "一次消四行"
    WELL_1 "One column left open is called a well. Stand the long piece upright and drop it in." "留出来的一列叫“竖井”。把长条竖起来放进去。"
    WELL_2 "Four rows at once score the most. Fill all but the well, and then use the long piece." "一次消四行得分最高。先填满竖井以外的地方，再用长条。"
    WELL_3 "This piece could clear a row now, but that would spoil the well. Fill the other gap with it." "这一块现在就能消行，但那会毁掉竖井。用它去填另一个缺口。"
    WELL_4 "Build right up to the edge of the well, but let nothing hang over it." "一直堆到竖井的边上，但别让任何方块悬在井口。"

    DIG "Digging" "向下挖"
    DIG_1 "A gap is buried in the bottom row. Clear the row above to open it, and then fill it." "最底行埋着一个空格。先消掉上面一行让它露出来，再填上它。"
    DIG_2 "What is left of a piece stays behind. Turn this one so that nothing is left over the buried gap." "消行后，方块剩下的部分会留在原处。转一转，别让它压在埋着的空格上。"
    DIG_3 "Dig one row at a time, from the top. Before each drop, see where the next gap down is." "从上往下，一次挖一行。每次落下之前，先看下一层的空格在哪里。"
    DIG_4 "Keep the columns over both buried gaps clear, and the last piece will reach the floor." "两个埋着的空格上方都别压东西，最后一块就能落到底。"

    HOLD "Hold" "暂存"
    HOLD_1 "This piece fits nowhere yet. Press Hold to put it aside, and play the next. It comes back at the end." "这一块现在无处可放。按“暂存”把它收起来，先放下一块。它最后会回来。"
    HOLD_2 "A piece is already put aside. Hold swaps it with the one in play." "已经存着一块了。按“暂存”，就能把它和当前的方块交换。"
    HOLD_3 "The long piece has come too early. Keep it in Hold until all four rows are ready." "长条来早了。把它存起来，等四行都准备好再用。"
    HOLD_4 "A piece can wait in Hold as long as you like. Keep this zigzag back until you have made a step for it." "方块可以一直存着。把这块折线形的先存起来，等搭出台阶再放。"

    FINESSE "Fewer presses" "少按几次"
    FINESSE_1 "Keep Left pressed, and the piece slides all the way to the wall. That counts as one press." "按住“左移”不放，方块会一直滑到墙边。这只算按一次。"
    FINESSE_2 "For a place near the wall, slide all the way to the wall, and then tap back once." "目标靠近墙时，先一直滑到墙边，再往回点一下。"
    FINESSE_3 "One press of Turn back does the work of three presses of Turn." "按一次“反转”，等于按三次“旋转”。"
    FINESSE_4 "Turn first, and then slide. The other way round, the piece ends up short of the wall." "先旋转，再滑动。顺序反了，方块就贴不到墙。"
    FINESSE_5 "Two pieces and only three presses. Use the walls for both." "两块方块，只能按三次。两块都要借助墙。"

    TUCK "Sliding under" "塞进去"
    TUCK_1 "Down lowers a piece without fixing it. Lower the square to the floor, slide it under the roof, then Drop." "“下移”只降低方块，不会固定它。把正方形降到底，滑到“屋檐”下面，再按“落下”。"
    TUCK_2 "Lower the long piece at the right, where it is open. Then slide it along the floor." "从右边敞开的地方把长条降到底，再贴着底滑进去。"
    TUCK_3 "A covered gap that is open at the side can be mended. Stand this piece up and slide its foot in." "被盖住的空格只要侧面还通，就能补上。把这一块竖起来，把它的“脚”滑进去。"
    TUCK_4 "The gap need not be on the floor. Stand the T up, lower it, and slide its bump in." "空格不一定在最底下。把 T 竖起来降到底，再把凸起滑进去。"

    SPIN_DOUBLE "T-spin: two rows" "T 旋消两行"
    SPIN_DOUBLE_1 "Press Turn once, lower the T into the gap with Down, Turn again, and Drop. That last turn makes it a T-spin." "按一次“旋转”，用“下移”把 T 降进缺口，再按“旋转”和“落下”。最后那一转就是 T 旋。"
    SPIN_DOUBLE_2 "Now the roof is on the right. Go in with the T’s bump to the left, and use Turn back." "这次“屋檐”在右边。让 T 的凸起朝左降进去，再按“反转”。"
    SPIN_DOUBLE_3 "A T-spin needs a roof. Use the square to cover one corner of the T-shaped gap, then spin in." "T 旋需要“屋檐”。用正方形盖住 T 形缺口的一角，再把 T 转进去。"
    SPIN_DOUBLE_4 "A zigzag can fill the side of the gap and make its roof at the same time." "折线形的方块能一边填好缺口的侧面，一边搭出“屋檐”。"
    SPIN_DOUBLE_5 "Keep the T in Hold. Make the roof, fill the rest of both rows, and then spin." "把 T 存起来。搭好“屋檐”，填满这两行的其余部分，再转进去。"

    SPIN_TRIPLE "T-spin: three rows" "T 旋消三行"
    SPIN_TRIPLE_1 "Lower the T as it is, slide it left under the roof, and press Turn. It jumps into the gap. Then Drop." "不要旋转，把 T 降到底，向左滑到“屋檐”下，再按“旋转”。它会跳进缺口，再按“落下”。"
    SPIN_TRIPLE_2 "The same from the other side: lower the T, slide it right under the roof, and press Turn back." "换个方向：把 T 降到底，向右滑到“屋檐”下，再按“反转”。"
    SPIN_TRIPLE_3 "Build the roof yourself. It must hang over the gap, with one empty row under it for the T." "自己搭“屋檐”。它要悬在缺口正上方，下面空出一行让 T 滑进去。"
    SPIN_TRIPLE_4 "Keep the T in Hold while you fill the three rows and build the roof." "把 T 存起来，先填好这三行，再搭“屋檐”。"

    COMBO "Combos" "连击"
    COMBO_1 "Clearing rows with one piece after another is a combo, and earns extra points. Use both squares." "一块接一块地连续消行叫“连击”，有额外得分。两个正方形都要消行。"
    COMBO_2 "Clear just one row with each piece, so that there is a row left for the next." "每一块只消一行，好给下一块留一行。"
    COMBO_3 "In a gap four wide, each clear leaves three cells behind. Leave them where the next piece can use them." "在四格宽的缺口里，每次消行会留下三格。把它们留在下一块用得上的位置。"
    COMBO_4 "When a piece can clear nothing, Hold keeps the combo alive." "当前的方块消不了行时，用“暂存”把连击接下去。"

    SPIN_OPENER "Open with a T-spin" "T 旋开局"
    SPIN_OPENER_1 "The first pieces of a game can build this shape. Spin the T in, and remember how it looks." "开局的头几块就能搭出这个形状。把 T 转进去，并记住它的样子。"
    SPIN_OPENER_2 "The roof is missing. Lay the Z on the dots, so that it hangs over the gap. Then spin the T in." "还缺“屋檐”。把 Z 放在小点标出的位置，悬在缺口上方，再把 T 转进去。"
    SPIN_OPENER_3 "Each piece goes on the dots of its colour: the L at the left wall, the S beside the square, then the roof." "每一块都放在同色的小点上：把 L 竖在左墙边，把 S 竖在正方形旁边，再搭“屋檐”。"
    SPIN_OPENER_4 "Now from an empty field. Drop the long piece where it starts, and keep the T in Hold." "现在从空场地开始。长条原地落下，把 T 存起来。"

    PERFECT_OPENER "Open with a perfect clear" "全消开局"
    PERFECT_OPENER_1 "Emptying the whole field is a perfect clear, and earns a big bonus. Two pieces finish this one." "把场地清得一格不剩叫“全消”，奖励很高。再放两块就完成了。"
    PERFECT_OPENER_2 "The first seven pieces of a game can build this shape. Fill the gap with the next three." "开局的头七块就能搭出这个形状。用接下来的三块填满缺口。"
    PERFECT_OPENER_3 "The same shape, with other pieces. If they come in the wrong order, use Hold." "同样的形状，换了几块。顺序不合适就用“暂存”。"
    PERFECT_OPENER_4 "Build the left side on the dots: J, square and L make a block. Stand the long piece beside it." "照着小点搭左边：J、正方形和 L 拼成一个方整的块，再把长条竖在旁边。"
    PERFECT_OPENER_5 "Now from an empty field. The block goes on the left; Z, T and S go on the right." "现在从空场地开始。左边搭方整的块，右边放 Z、T 和 S。"

    CANCEL "Blocking an attack" "抵消攻击"
    CANCEL_1 "In Versus, a rival sends rows, shown by the red bar, to rise under you. Clear two rows to cancel one." "对战时，对手送来的行会从底下升起，红条表示有几行。一次消两行，可以抵消其中一行。"
    CANCEL_2 "Four rows at once cancel four. Waiting rows rise as soon as a piece clears nothing, so use Hold." "一次消四行能抵消四行。只要有一块没消行，等待中的行就会升起，所以要用“暂存”。"
    CANCEL_3 "Two plain rows cancel only one. Two rows with a T-spin cancel four." "普通地消两行只能抵消一行；用 T 旋消两行能抵消四行。"
    CANCEL_4 "One row cancels nothing, but nothing rises either. Use that to uncover the well." "消一行抵消不了攻击，但等待中的行也不会升起。趁机把竖井露出来。"
}
