fumen-missing = Aquí no hay ningún fumen. Un fumen empieza por v115@.
fumen-old = Este fumen es de la versión antigua v{ $version }. Solo se pueden leer v110 y v115.
fumen-newer = Este fumen es de la versión desconocida v{ $version }. Solo se pueden leer v110 y v115.
fumen-cut = Este fumen está cortado en la página { $page }.
fumen-foreign = Este fumen tiene un carácter no válido, “{ $character }”, en la posición { $place }.
fumen-damaged = Este fumen está dañado en la página { $page }, en el carácter { $place }.
fumen-too-long = Un fumen puede tener { $count } caracteres como máximo.
too-many-pages = Puede haber { $count } páginas como máximo.
fumen-empty = No hay nada que exportar.
fumen-too-wide = Un fumen tiene diez columnas, así que no cabe un tablero de Color.
fumen-too-high = La página { $page } supera las { $count } filas de un fumen.
fumen-long-comment = El comentario de la página { $page } es demasiado largo para un fumen.

board-malformed = Este tablero no se ajusta a sus reglas.
clear-too-high = La pila es demasiado alta: solo se buscan perfect clears en las { $count } filas de abajo.
clear-too-few = La cola es demasiado corta para un perfect clear: añade { $count } más.
clear-too-many =
    No hay perfect clear solo con estas piezas.
    Añade { $count } más a la cola para ver su probabilidad.
clear-searching = Buscando un perfect clear…
clear-counting = Probando todas las continuaciones de la cola…
clear-found =
    { $count ->
        [one] ¡Perfect clear con una pieza!
       *[other] ¡Perfect clear en { $count } piezas!
    }
clear-none =
    { $count ->
        [one] Desde aquí no hay perfect clear de { $count } fila.
       *[other] Desde aquí no hay perfect clear de hasta { $count } filas.
    }
clear-chance =
    { $count ->
        [one] { $percent }% de probabilidad de perfect clear en { $count } fila
            Lo hay en { $solved } de las { $total } colas posibles.
       *[other] { $percent }% de probabilidad de perfect clear en { $count } filas
            Lo hay en { $solved } de las { $total } colas posibles.
    }
clear-assumes-bag = Se supone que en la bolsa quedan { $pieces }.
clear-rare-repeats = Una cola en la que se repite una pieza es más rara y cuenta menos.
clear-no-half-turns = No se probó Girar 180.

not-a-piece = “{ $character }” no es una pieza. Usa I, J, L, O, S, T y Z.
queue-too-long = La cola puede tener { $count } piezas como máximo.
hold-only-one = Solo se puede reservar una pieza.
rules-without-hold = Estas reglas no tienen Reserva.
comment-too-long = Un comentario puede tener { $count } caracteres como máximo.
cells-outside = La página { $page } tiene celdas fuera del tablero de esas reglas.
goal-needs-queue = Un objetivo necesita una cola. Añade algunas piezas.
spawn-blocked = La pila no deja salir la primera pieza.
pattern-empty = El patrón no tiene piezas. Para bolsas de siete, escribe *p7.
pattern-too-long = Un patrón puede tener { $count } caracteres como máximo.
pattern-unclosed = Falta cerrar un corchete.
pattern-no-kinds = Estos corchetes no dejan ninguna pieza que elegir.
pattern-repeats = { $piece } aparece dos veces en los mismos corchetes.
pattern-no-count = Tras una “p” debe ir un número de 1 en adelante, como en *p7.
pattern-too-few = Una “p” saca piezas distintas, así que aquí puede sacar { $count } como máximo.
pattern-several = Escribe un solo patrón. Un punto y coma empezaría otro.
