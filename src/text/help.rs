//! The help screen.

super::texts! {
    AIM "Fill a row to clear it. The game ends when the stack reaches the top." "填满一行即可消除；堆到顶部则游戏结束。"
    TOUCH "Touch" "触屏"
    GAMEPAD "Pad" "手柄"
    GESTURES "Use the buttons, or one thumb on the screen." "可以按按钮，也可以用一根手指在屏幕上操作。"
    PAD_STEERS "Outside a game the D-pad moves, A chooses and B goes back." "游戏之外：方向键移动，A 选择，B 返回。"
    DRAG_SIDEWAYS "Drag to move" "左右拖动：移动"
    TAP "Tap to turn" "轻点：旋转"
    DRAG_DOWN "Drag down to lower" "向下慢拖：下移"
    FLICK_DOWN "Flick down to drop" "向下快划：落下"
    FLICK_UP "Flick up to hold (Modern)" "向上快划：暂存（现代）"
    KEYBOARD "Keyboard" "键盘"
    TERMS "Moves with a name" "术语"
    T_SPIN_HELP
        "In Modern, turn a T into a gap that it could not have fallen into. Two rows cleared so score more than a Quad."
        "在现代规则中，把 T 块旋转进无法直接落入的缺口。这样消两行，得分比四消还高。"
    LOWER_IT "Lower it" "先下移"
    TURN_IT "Turn it" "再旋转"
    BACK_TO_BACK_HELP
        "In Modern, follow a Quad or a T-spin clear with another, with no lesser clear between, for half as much again."
        "在现代规则中，四消或 T 旋消行之后再来一次，中间没有普通消行，可多得一半分数。"
    A_QUAD "A Quad" "一次四消"
    AND_ANOTHER "and another" "再来一次"
    FINESSE_HELP
        "Get each piece there with the fewest presses. A key that is held down counts once, and runs to the wall."
        "用最少的按键把方块送到位。按住不放只算一次，方块会一直移到墙边。"
    FOUR_TAPS "Four taps" "点按四次"
    ONE_HOLD "One long press" "按住一次"
    SCORING "Scoring" "计分"
    HANDHELD_SCORING
        "Each piece scores 1. Clearing 1, 2, 3 or 4 rows scores 20, 40, 80 or 160. All are times the level, which rises with the score."
        "每块 1 分；消除 1、2、3、4 行得 20、40、80、160 分。均乘以级别，级别随得分上升。"
    COLOUR_SCORING
        "A point a line, and a level every 20. A dropped piece can still slide until the next beat."
        "每行 1 分，每 20 行升一级。落下的方块在下一拍之前仍可移动。"
    MODERN_SCORING
        "Clearing 1, 2, 3 or 4 rows scores 100, 300, 500 or 800, times the level. T-spins, back-to-back clears, combos and perfect clears score more."
        "消除 1、2、3、4 行得 100、300、500、800 分，乘以级别。T 旋、背靠背、连击和全消另有加分。"
    GOOD_TO_KNOW "Good to know" "小贴士"
    HELP_SAVED
        "Close the tab whenever you like: the game waits in this browser. A browser may clear what it holds, so export a copy now and then, under Settings. A rewind or a hint keeps the rest of a game out of the records; what you had earned by then counts."
        "随时可以关闭页面，对局会保存在此浏览器中。浏览器可能会清除这些数据，请不时在“设置”中导出一份副本。悔棋或提示之后的部分不计入纪录，此前的成绩照常计入。"
    HELP_BY_EAR
        "With a screen reader, choose Zen: each move is spoken, and sounds are panned by column and pitched by landing height."
        "使用读屏软件时请选禅模式：每一步都会朗读，声音的左右对应列，音高对应落点高度。"
    HELP_SILENT "No sound on an iPhone? Check its silent switch." "iPhone 没有声音？请检查静音开关。"
}
