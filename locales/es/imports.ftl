imported-games = Partidas importadas
from-other-games = Analiza una partida de TETR.IO o Jstris
pick-replay = Abrir repetición de TETR.IO
paste-code = O pega aquí un código de repetición de Jstris
import-how = TETR.IO guarda las repeticiones en archivos .ttr o .ttrm. También puedes soltar uno en cualquier parte de la página.
import-stays-here = Las repeticiones se leen en este dispositivo y nunca entran en tus récords. Brickfall no tiene relación con ninguno de los dos juegos.
reading-replay = Leyendo la repetición…
from-game = De { $game }
rounds-of-versus =
    { $count ->
        [one] Una ronda
       *[other] { $count } rondas
    }
imported-sprint = Sprint
imported-blitz = Blitz
imported-dig = Cheese race
which-side = Elige una ronda y de quién son las jugadas que quieres analizar.
round-number = Ronda { $number }
side-won = Ganó
side-lost = Perdió
own-name = Tu nombre
own-name-about = Solo cuentan para tus hábitos las partidas con tu nombre y las partidas en solitario sin nombre.
no-name-chosen = Sin elegir

not-imported = No se importó nada. { $cause }
importer-failed = No se pudo cargar el lector de repeticiones. Revisa tu conexión y vuelve a intentarlo.
not-a-replay = Esto no es una repetición de TETR.IO ni un código de repetición de Jstris.
replay-in-archive = Es un archivo comprimido. Descomprímelo y abre la repetición que contiene.
replay-is-link = Esto es solo un enlace. Descarga la repetición desde esa página, o copia su código.
replay-is-cut = La repetición está cortada.
replay-is-damaged = La repetición está dañada.
replay-differs = Al reproducirla, esta partida no termina como dice su repetición, así que no se muestra.
over-mebibytes = La repetición ocupa más de { $count } MiB.
over-nesting = La repetición tiene más de { $count } niveles de anidamiento.
over-rounds = La repetición tiene más de { $count } rondas.
over-players = Una ronda tiene más de { $count } jugadores.
over-events = Una partida tiene más de { $count } eventos.
over-hours = La repetición dura más de { $count } horas.
no-quick-play = No se admite Quick Play.
no-many-players = No se admiten partidas de más de dos jugadores.
no-other-mode = De los modos de Jstris, solo se admiten sprint y cheese race.
no-old-version = No se admiten repeticiones de Jstris anteriores a la versión 3.
no-other-size = Solo se admiten tableros de 10 por 20.
no-map = No se admiten partidas en un mapa.
no-survival = No se admiten modos de supervivencia.
no-other-pieces = Solo se admiten bolsas de las siete piezas habituales.
no-other-rotation = No se admiten los kicks o la regla de spins de esta partida.
no-other-garbage = No se admiten las reglas de basura de esta partida.
no-bombs = No se admiten bombas.
no-entry-delay = No se admiten retrasos de aparición.
no-undo = No se admiten partidas con opción de deshacer.
no-lives = No se admiten partidas con vidas extra.
no-other-movement = No se admiten la reserva ilimitada, el movimiento ilimitado ni los niveles master.
