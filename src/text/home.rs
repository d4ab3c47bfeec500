//! The home screen.

super::texts! {
    HANDHELD_ABOUT "The pocket classic" "经典黑白掌机"
    COLOUR_ABOUT "A wide, easy field" "场地宽，更轻松"
    MODERN_ABOUT "Hold, spins and combos" "暂存、T 旋、连击"
    BEST_SCORE "Best {}" "最佳 {}"
    LEVEL_NUMBER "Level {}" "{} 级"
    START_LINES_NUMBER "Start lines {}" "起始 {} 行"
    CHANGE_MODE "Mode: {}" "模式：{}"
    DAILY_DONE "Done · streak {}" "已完成 · 连续 {} 天"
    DAILY_OPEN "To do · streak {}" "未完成 · 连续 {} 天"
    LEARN "Learn" "学习"
    LEARN_ABOUT "Lessons, puzzles" "课程与谜题"
    PRACTICE_IS_DUE "Practice is due" "有错题待练"
    WATCH_OR_RACE "Watch or race" "观看或比赛"
    UNTIMED_START "Marathon and Zen start at" "马拉松和禅模式的起点"
}
