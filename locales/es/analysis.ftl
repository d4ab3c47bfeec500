summary = Resumen
previous-mistake = Error anterior
next-mistake = Error siguiente
review-stopped = El análisis se detuvo.
analysis-gone = Ese análisis no está en este dispositivo. Abre la partida otra vez y pulsa Analizar.
accuracy-percent = Precisión { $percent }%
position-link = Enlace a esta posición y sus próximas piezas

graded-piece = Pieza { $number }, { $piece }: { $grade }
grade-best = La mejor
grade-good = Buena
grade-playable = Aceptable
grade-inaccuracy = Imprecisión
grade-mistake = Error
grade-blunder = Error grave
not-judged = Sin evaluar
already-lost = La pila estaba demasiado alta o rota para que una jugada importara.
other-games-move = Hace, o quizá prepara, un spin o un kick que no existe en las reglas de Brickfall.
rows-were-waiting =
    { $count ->
        [one] Había una fila de basura en espera.
       *[other] Había { $count } filas de basura en espera.
    }
attacks-with =
    { $count ->
        [one] Ataca con una fila.
       *[other] Ataca con { $count } filas.
    }
try-a-move = Probar tu jugada
piece-in-column = { $piece } en la columna { $column }
piece-in-columns = { $piece } en columnas { $left } a { $right }
hold-then = Reserva y luego { $move }
ranked = { $number }. { $move }
ranked-and-played = { $number }. { $move }, la que se jugó
as-played = Se jugó: { $move }
line-alone = Piezas: { $pieces } · líneas: { $lines } · agujeros al final: { $holes }
line-in-match = Piezas: { $pieces } · ataque: { $rows } · agujeros al final: { $holes }
all-moves = Jugadas
earlier-moves = Anteriores
later-moves = Siguientes

won-with-attack = Victoria. Filas de ataque: { $own } contra { $other }.
lost-with-attack = Derrota. Filas de ataque: { $own } contra { $other }.
with-attack = Filas de ataque: { $own } contra { $other }.
sent-nothing = Al no recibir nada, el rival nunca corrió peligro. Solo se ataca limpiando dos líneas o más, con un T-spin o con un combo.
attack-and-defence = Ataque y defensa
cancels-missed = Ocasiones perdidas de cancelar basura: { $count }
spins-missed = T-spins perdidos o arruinados: { $count }
chains-broken = Cadenas de back to back rotas sin necesidad: { $count }
built-in-danger = Jugadas que apilaron cuando tocaba cavar: { $count }
cleared-too-soon = Jugadas que limpiaron poco cuando tocaba preparar un ataque: { $count }
about-graph = El gráfico es la salud de la pila, y sus puntos son los errores. Arrástralo para recorrer la partida. En el tablero, el contorno es la mejor jugada.
about-match-graph = El gráfico es la salud de la pila, y sus puntos son los errores. Las barras de abajo son ataques, y las de arriba, basura en espera. En el tablero, el contorno es la mejor jugada.
judged-by-our-rules = Esta partida es de { $game }. El coach la evalúa con las reglas de Brickfall, sin contar el finesse. No figura en tus récords.
