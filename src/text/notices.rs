//! Notices. Each names its subject in a plain word.

super::texts! {
    BAD_ADDRESS "The address has a value that cannot be used: {}" "网址中有无法使用的值：{}"
    BAD_LINK "This link {}." "此链接{}。"
    BAD_FILE "This file {}. Nothing was changed." "此文件{}。未做任何更改。"
    BAD_REPLAY "This replay {}." "此录像{}。"
    BAD_GAME "Your saved game {}. It was kept aside." "游戏存档{}，已另行保留。"
    BAD_RIVAL "The save of your rival {}. It was kept aside." "对手的存档{}，已另行保留。"
    BAD_SETTINGS
        "The save of your settings {}. It was kept aside, and what is still valid is in use."
        "设置的存档{}，已另行保留，仍有效的部分继续使用。"
    BAD_RECORDS
        "The save of your records {}. It was kept aside, and what is still valid is in use."
        "纪录的存档{}，已另行保留，仍有效的部分继续使用。"

    FOREIGN "is damaged, or is not Brickfall’s" "已损坏，或不属于本游戏"
    CUT "is damaged: it was cut short" "已损坏：内容被截断"
    DAMAGED "is damaged: part of it was altered" "已损坏：部分内容被改动"
    MISMATCH "is damaged: its moves do not lead to its recorded end" "已损坏：操作与记录的结局不符"
    NEWER "is from a newer version of Brickfall" "来自更新的版本"
    TOO_LARGE "is too large: the limit is 10 MB" "太大：上限为 10 MB"
    TOO_LONG "is too long: the limit is 2 million inputs and 100 hours" "太长：上限为 200 万次操作、100 小时"

    CORRECTED "Settings that were out of range have been corrected: {}" "超出范围的设置已更正：{}"
    CANNOT_SAVE
        "Brickfall cannot save: storage is blocked or full. You can play on, and export from the menu."
        "无法保存：存储被禁用或已满。你可以继续玩，并从菜单导出数据。"
    OTHER_TAB "The game is going on in another tab." "游戏已在另一个标签页中继续。"
    REPLAY_GONE "This replay was removed to make room." "此录像已被删除以腾出空间。"
    UNREADABLE_FILE "This file could not be read." "无法读取此文件。"
    IMPORTED "Imported, and merged with what was here." "已导入并与现有数据合并。"
    COPIED "The link is copied." "链接已复制。"
    COPY_BY_HAND "The link could not be copied: select it and copy it." "无法自动复制链接，请选中后复制。"
    COACH_FAILED "The coach could not be loaded. Try again when you are online." "无法加载教练，请联网后再试。"
    DISMISS "Dismiss" "知道了"
}
