fumen-missing = テト譜が見つかりません。テト譜はv115@で始まります。
fumen-old = このテト譜は古いバージョン（v{ $version }）です。読めるのはv110とv115だけです。
fumen-newer = このテト譜は不明なバージョン（v{ $version }）です。読めるのはv110とv115だけです。
fumen-cut = このテト譜は{ $page }ページ目で切れています。
fumen-foreign = このテト譜の{ $place }文字目に、使えない文字「{ $character }」があります。
fumen-damaged = このテト譜は{ $page }ページ目（{ $place }文字目）が壊れています。
fumen-too-long = テト譜は最大{ $count }文字です。
too-many-pages = ページ数は最大{ $count }です。
fumen-empty = 書き出すものがありません。
fumen-too-wide = テト譜は幅が10列なので、カラーの盤面は入りません。
fumen-too-high = { $page }ページ目は、テト譜の上限の{ $count }段を超えています。
fumen-long-comment = { $page }ページ目のコメントは、テト譜には長すぎます。

board-malformed = この盤面はルールに合っていません。
clear-too-high = 地形が高すぎます。パフェを探せるのは下から{ $count }段までです。
clear-too-few = パフェにはミノが足りません。ミノ順にあと{ $count }個追加してください。
clear-too-many =
    このミノだけではパフェを取れません。
    ミノ順にあと{ $count }個追加すると、確率が分かります。
clear-searching = パフェを探しています…
clear-counting = この先のミノ順をすべて試しています…
clear-found = { $count }手でパフェを取れます！
clear-none = ここから{ $count }ライン以内のパフェはありません。
clear-chance =
    { $count }ラインのパフェ率は{ $percent }%
    ありうるミノ順{ $total }通りのうち、{ $solved }通りで取れます。
clear-assumes-bag = この巡の残りは { $pieces } と仮定しています。
clear-rare-repeats = 同じミノが続くミノ順は出にくいため、その分低く見積もっています。
clear-no-half-turns = 180°回転は試していません。

not-a-piece = 「{ $character }」はミノではありません。I、J、L、O、S、T、Zを使ってください。
queue-too-long = ミノ順は最大{ $count }個です。
hold-only-one = ホールドできるミノは1つだけです。
rules-without-hold = このルールにホールドはありません。
comment-too-long = コメントは最大{ $count }文字です。
cells-outside = { $page }ページ目に、そのルールのフィールドからはみ出すマスがあります。
goal-needs-queue = 目標にはミノ順が必要です。ミノを追加してください。
spawn-blocked = 地形がじゃまで、最初のミノが出現できません。
pattern-empty = パターンにミノがありません。7種1巡なら *p7 と書きます。
pattern-too-long = パターンは最大{ $count }文字です。
pattern-unclosed = 角かっこが閉じられていません。
pattern-no-kinds = この角かっこでは、選べるミノがありません。
pattern-repeats = 1組の角かっこの中に{ $piece }が2回あります。
pattern-no-count = 「p」の後には、*p7 のように1以上の数が必要です。
pattern-too-few = 「p」は別々のミノを引くため、ここでは最大{ $count }個です。
pattern-several = パターンは1つだけにしてください。セミコロンの後は別のパターンになります。
