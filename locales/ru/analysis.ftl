summary = Итоги
previous-mistake = Предыдущая ошибка
next-mistake = Следующая ошибка
review-stopped = Разбор остановлен.
analysis-gone = На этом устройстве такого разбора нет. Откройте игру снова и нажмите «Разбор».
accuracy-percent = Точность { $percent }%
position-link = Ссылка на эту позицию и следующие фигуры

graded-piece = Фигура { $number }, { $piece }: { $grade }
grade-best = Лучший ход
grade-good = Хорошо
grade-playable = Допустимо
grade-inaccuracy = Неточность
grade-mistake = Ошибка
grade-blunder = Зевок
not-judged = Без оценки
already-lost = Кладка была слишком высокой или дырявой, и один ход ничего не решал.
other-games-move = Ход делает или, возможно, готовит спин или отскок, которого нет в правилах Brickfall.
rows-were-waiting =
    { $count ->
        [one] На подходе был { $count } ряд мусора.
        [few] На подходе было { $count } ряда мусора.
       *[many] На подходе было { $count } рядов мусора.
    }
attacks-with =
    { $count ->
        [one] Ход даёт { $count } ряд атаки.
        [few] Ход даёт { $count } ряда атаки.
       *[many] Ход даёт { $count } рядов атаки.
    }
try-a-move = Попробовать свой ход
piece-in-column = { $piece } в столбце { $column }
piece-in-columns = { $piece } в столбцах с { $left } по { $right }
hold-then = Запас, затем { $move }
ranked = { $number }. { $move }
ranked-and-played = { $number }. { $move }, как в игре
as-played = В игре: { $move }
line-alone = Фигур: { $pieces } · линий: { $lines } · осталось дыр: { $holes }
line-in-match = Фигур: { $pieces } · атака: { $rows } · осталось дыр: { $holes }
all-moves = Все ходы
earlier-moves = Ходы раньше
later-moves = Ходы позже

won-with-attack = Победа. Рядов атаки: { $own } против { $other }.
lost-with-attack = Поражение. Рядов атаки: { $own } против { $other }.
with-attack = Рядов атаки: { $own } против { $other }.
sent-nothing = Атак не было, и сопернику ничто не угрожало. Атакуют только две линии и больше разом, T-спин или комбо.
attack-and-defence = Атака и защита
cancels-missed = Упущено шансов погасить мусор: { $count }
spins-missed = Упущено или испорчено T-спинов: { $count }
chains-broken = Зря прервано цепочек back-to-back: { $count }
built-in-danger = Ходы, которые строили, когда пора было копать: { $count }
cleared-too-soon = Мелкие очистки, когда пора было готовить атаку: { $count }
about-graph = График показывает состояние кладки, а точки на нём — ошибки. Ведите по нему, чтобы листать игру. Контур в стакане — лучший ход.
about-match-graph = График показывает состояние кладки, а точки на нём — ошибки. Полоски снизу — атаки, сверху — входящий мусор. Контур в стакане — лучший ход.
judged-by-our-rules = Это игра из { $game }. Тренер оценивает её по правилам Brickfall, не считая техники. В ваши рекорды она не входит.
