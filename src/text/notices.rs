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
    NEWER_SETTINGS
        "Your settings were saved by a newer version of Brickfall, and are left as they are. Changes last only in this tab."
        "设置由更新的版本保存，已原样保留。在此所做的更改只在本标签页有效。"
    NEWER_RECORDS
        "Your records were saved by a newer version of Brickfall, and are left as they are. New results last only in this tab."
        "纪录由更新的版本保存，已原样保留。新成绩只在本标签页有效。"
    NEWER_GAME
        "A saved game is from a newer version of Brickfall. It is left as it is."
        "有一局存档来自更新的版本，已原样保留。"

    FOREIGN "is damaged, or is not Brickfall’s" "已损坏，或不属于本游戏"
    CUT "is damaged: it was cut short" "已损坏：内容被截断"
    DAMAGED "is damaged: part of it was altered" "已损坏：部分内容被改动"
    MISMATCH "is damaged: its moves do not lead to its recorded end" "已损坏：操作与记录的结局不符"
    NEWER "is from a newer version of Brickfall" "来自更新的版本"
    TOO_LARGE "is too large: the limit is 10 MB" "太大：上限为 10 MB"
    TOO_LONG "is too long: the limit is 2 million inputs and 100 hours" "太长：上限为 200 万次操作、100 小时"
    TOO_MANY "holds too much: the limit is 100 unfinished games and 10,000 entries" "内容过多：上限为 100 局未完成的对局、10,000 个条目"
    EMPTY "is empty" "是空的"

    CORRECTED "Settings that were out of range have been corrected: {}" "超出范围的设置已更正：{}"
    CANNOT_SAVE
        "Brickfall cannot save: storage is blocked or full. You can play on, and export from the menu."
        "无法保存：存储被禁用或已满。你可以继续玩，并从菜单导出数据。"
    OTHER_TAB "The game is going on in another tab." "游戏已在另一个标签页中继续。"
    REPLAY_GONE "This replay was removed to make room." "此录像已被删除以腾出空间。"
    REPLAYS_REMOVED
        "Storage is full. Replays of yours removed in this visit to make room: {}. Their results are kept."
        "存储已满，本次访问已删除你的 {} 个录像以腾出空间，成绩仍然保留。"
    RIVAL_REMOVED
        "There was no room to keep your rival’s run, so this game goes on alone."
        "空间不足，对手的录像未能保留，本局将单独继续。"
    GAME_REMOVED
        "The list of unfinished games was full, so the shortest left it: {}"
        "未完成对局的列表已满，最短的一局已移出：{}"
    LIST_IS_FULL
        "The list of unfinished games is full. If you leave another, this one makes way: {}"
        "未完成对局的列表已满。再留下一局时，这一局将被移出：{}"
    MAY_BE_CLEARED
        "This browser may clear your games and records if you stay away. A copy in a file keeps them safe."
        "长时间不访问，此浏览器可能会清除你的对局和纪录。存一份文件即可保全。"
    SAVE_A_COPY "Save a copy" "保存副本"
    EXPORT_IS_SHORT "Left out of the export, which would be too large to import: {}. The rest is in it." "导出文件过大将无法导入，因此有 {} 项未包含在内，其余均已导出。"
    IMPORT_HAS_CHANGED "Nothing was imported: what is stored has changed. Please look again." "未导入任何内容：已保存的数据有变化，请再确认一次。"
    NO_ROOM_FOR_RECEIVED
        "Storage is nearly full, so this run of someone else’s lasts only as long as the tab. Yours are untouched."
        "存储将满，这段他人的录像只在本标签页有效，你自己的数据不受影响。"
    OLD_DAILY
        "Your Daily of {} waits under Unfinished. Today’s is ready."
        "你 {} 的每日挑战保存在“未完成”中，今天的已经可以开始。"
    AID_COSTS_STREAK
        "With a hint or a rewind, this Daily will not count for your streak. Press again to go ahead."
        "使用提示或悔棋后，本局每日挑战不计入连续天数。再按一次以继续。"
    LOADING "Loading…" "正在加载…"
    PART_FAILED
        "This part of Brickfall could not be loaded. Check the connection and try again, or reload the page."
        "这部分内容加载失败。请检查网络后重试，或重新加载页面。"
    GO_BACK "Back" "返回"
    RETRY "Load it again" "重新加载"
    UNREADABLE_FILE "This file could not be read." "无法读取此文件。"
    IMPORTED "Imported." "已导入。"
    COPIED "Copied." "已复制。"
    COPY_BY_HAND "It could not be copied: select it and copy it." "无法自动复制，请选中后复制。"
    COACH_FAILED "The coach could not be loaded. Try again when you are online." "无法加载教练，请联网后再试。"
    DISMISS "Dismiss" "知道了"
}
