fumen-missing = 여기에는 Fumen이 없어요. Fumen은 맨 앞에 v115@가 붙어요.
fumen-old = 이 Fumen은 오래된 v{ $version } 버전이에요. v110과 v115만 읽을 수 있어요.
fumen-newer = 이 Fumen은 알 수 없는 v{ $version } 버전이에요. v110과 v115만 읽을 수 있어요.
fumen-cut = 이 Fumen은 { $page }페이지에서 잘렸어요.
fumen-foreign = 이 Fumen의 { $place }번째 글자에 쓸 수 없는 “{ $character }” 문자가 있어요.
fumen-damaged = 이 Fumen은 { $page }페이지, { $place }번째 글자에서 손상되었어요.
fumen-too-long = Fumen은 최대 { $count }자까지 가능해요.
too-many-pages = 최대 { $count }페이지까지 가능해요.
fumen-empty = 내보낼 것이 없어요.
fumen-too-wide = Fumen은 폭이 10칸이라 컬러 규칙의 필드를 담을 수 없어요.
fumen-too-high = { $page }페이지가 Fumen의 한도인 { $count }줄보다 높아요.
fumen-long-comment = { $page }페이지의 메모가 너무 길어 Fumen에 담을 수 없어요.

board-malformed = 이 필드는 규칙에 맞지 않아요.
clear-too-high = 지형이 너무 높아요. 퍼펙트 클리어는 맨 아래 { $count }줄에서만 찾아요.
clear-too-few = 퍼펙트 클리어를 하기에는 블록이 모자라요. { $count }개를 더 추가하세요.
clear-too-many =
    이 블록들만으로는 퍼펙트 클리어가 안 돼요.
    블록 순서에 { $count }개를 더 추가하면 확률을 알 수 있어요.
clear-searching = 퍼펙트 클리어를 찾는 중…
clear-counting = 이어질 수 있는 블록 순서를 모두 시험하는 중…
clear-found = 블록 { $count }개로 퍼펙트 클리어!
clear-none = 여기서는 { $count }줄 이내의 퍼펙트 클리어가 없어요.
clear-chance =
    { $count }줄 퍼펙트 클리어 확률 { $percent }%
    가능한 블록 순서 { $total }가지 중 { $solved }가지에서 성공할 수 있어요.
clear-assumes-bag = 가방에 { $pieces } 블록이 남아 있다고 가정했어요.
clear-rare-repeats = 같은 블록이 연달아 나오는 순서는 더 드물어서 비중을 낮게 계산했어요.
clear-no-half-turns = 180° 회전은 시도하지 않았어요.

not-a-piece = “{ $character }” 문자는 블록이 아니에요. I, J, L, O, S, T, Z를 쓰세요.
queue-too-long = 블록 순서에는 최대 { $count }개까지 넣을 수 있어요.
hold-only-one = 블록은 하나만 홀드할 수 있어요.
rules-without-hold = 이 규칙에는 홀드가 없어요.
comment-too-long = 메모는 최대 { $count }자까지 가능해요.
cells-outside = { $page }페이지에 그 규칙의 필드를 벗어나는 칸이 있어요.
goal-needs-queue = 목표에는 블록 순서가 필요해요. 블록을 추가하세요.
spawn-blocked = 지형이 첫 블록이 나올 자리를 막고 있어요.
pattern-empty = 패턴에 블록이 없어요. 7종 가방을 쓰려면 *p7을 입력하세요.
pattern-too-long = 패턴은 최대 { $count }자까지 가능해요.
pattern-unclosed = 대괄호가 닫히지 않았어요.
pattern-no-kinds = 이 대괄호로는 고를 수 있는 블록이 없어요.
pattern-repeats = 한 대괄호 안에 { $piece } 블록이 두 번 있어요.
pattern-no-count = “p” 뒤에는 *p7처럼 1 이상의 숫자가 필요해요.
pattern-too-few = “p”는 서로 다른 블록을 뽑으므로 여기서는 { $count }개까지만 뽑을 수 있어요.
pattern-several = 패턴은 하나만 입력하세요. 세미콜론을 쓰면 새 패턴이 시작돼요.
