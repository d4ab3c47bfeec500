### Replays from TETR.IO and Jstris.

imported-games = 导入的对局
from-other-games = 复盘 TETR.IO 或 Jstris 的对局
pick-replay = 打开 TETR.IO 录像
paste-code = 或在此粘贴 Jstris 的录像代码
import-how = TETR.IO 的录像是 .ttr 或 .ttrm 文件，也可以直接拖到页面上任何位置。
import-stays-here = 录像只在这台设备上读取，不计入你的纪录。Brickfall 与这两款游戏没有关联。
reading-replay = 正在读取录像……
from-game = 来自 { $game }
rounds-of-versus = { $count } 局
imported-sprint = 竞速
imported-blitz = 闪电战
imported-dig = 挖掘
which-side = 选择一局，以及要复盘哪一方。
round-number = 第 { $number } 局
side-won = 胜
side-lost = 负
own-name = 你的名字
own-name-about = 只有用你的名字打的对局和没有名字的单人对局才计入你的习惯。
no-name-chosen = 未选择

## Refusals

not-imported = 没有导入任何内容。{ $cause }
importer-failed = 无法加载录像读取器。请检查网络后重试。
not-a-replay = 这不是 TETR.IO 录像，也不是 Jstris 录像代码。
replay-in-archive = 这是压缩包。请解压后打开里面的录像。
replay-is-link = 这只是一个链接。请在那个页面下载录像，或复制录像代码。
replay-is-cut = 录像不完整。
replay-is-damaged = 录像已损坏。
replay-differs = 重演的结果与录像记录不符，因此不予显示。
over-mebibytes = 录像超过了 { $count } MiB。
over-nesting = 录像的嵌套超过了 { $count } 层。
over-rounds = 录像超过了 { $count } 局。
over-players = 一局的玩家超过了 { $count } 人。
over-events = 一局的事件超过了 { $count } 个。
over-hours = 录像超过了 { $count } 小时。
no-quick-play = 不支持 Quick Play。
no-many-players = 不支持两人以上的对局。
no-other-mode = Jstris 的模式只支持竞速和挖掘。
no-old-version = 不支持第 3 版之前的 Jstris 录像。
no-other-size = 只支持 10 × 20 的场地。
no-map = 不支持自定义地图的对局。
no-survival = 不支持生存模式。
no-other-pieces = 只支持通常的七种方块一包。
no-other-rotation = 不支持这局的踢墙表或旋转判定。
no-other-garbage = 不支持这局的垃圾行规则。
no-bombs = 不支持炸弹。
no-entry-delay = 不支持出块延迟。
no-undo = 不支持带撤销的对局。
no-lives = 不支持多条命的对局。
no-other-movement = 不支持无限暂存、无限移动和大师等级。
