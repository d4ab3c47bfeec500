### Replays from TETR.IO and Jstris.

imported-games = Imported games
from-other-games = Review a game from TETR.IO or Jstris
pick-replay = Open a TETR.IO replay
paste-code = Or paste a replay code from Jstris here
import-how = TETR.IO saves a replay as a .ttr or .ttrm file. You can also drop one anywhere on the page.
import-stays-here = Replays are read on this device, and never enter your records. Brickfall has no tie to either game.
reading-replay = Reading the replay…
from-game = From { $game }
rounds-of-versus =
    { $count ->
        [one] One round
       *[other] { $count } rounds
    }
imported-sprint = Sprint
imported-blitz = Blitz
imported-dig = Cheese race
which-side = Choose a round, and whose moves to review.
round-number = Round { $number }
side-won = Won
side-lost = Lost
own-name = Your name
own-name-about = Only games with your name, and solo games that name nobody, count towards your habits.
no-name-chosen = Not chosen

## Refusals

not-imported = Nothing was imported. { $cause }
importer-failed = The reader for replays could not be loaded. Check your connection, and try again.
not-a-replay = This is not a TETR.IO replay or a Jstris replay code.
replay-in-archive = This is an archive. Unpack it, and open the replay inside.
replay-is-link = This is only a link. Download the replay from that page, or copy its code.
replay-is-cut = The replay is cut short.
replay-is-damaged = The replay is damaged.
replay-differs = Played again, this game does not end as its replay says, so it is not shown.
over-mebibytes = The replay is larger than { $count } MiB.
over-nesting = The replay is nested more than { $count } levels deep.
over-rounds = The replay has more than { $count } rounds.
over-players = A round has more than { $count } players.
over-events = A game has more than { $count } events.
over-hours = The replay is longer than { $count } hours.
no-quick-play = Quick Play is not supported.
no-many-players = Games of more than two players are not supported.
no-other-mode = Of Jstris’s modes, only sprint and cheese race are supported.
no-old-version = Jstris replays from before version 3 are not supported.
no-other-size = Only boards of 10 by 20 are supported.
no-map = Games on a map are not supported.
no-survival = Survival modes are not supported.
no-other-pieces = Only bags of the usual seven pieces are supported.
no-other-rotation = This game’s kicks or spin rule are not supported.
no-other-garbage = This game’s rules for garbage are not supported.
no-bombs = Bombs are not supported.
no-entry-delay = Entry delays are not supported.
no-undo = Games with undo are not supported.
no-lives = Games with extra lives are not supported.
no-other-movement = Unlimited Hold, unlimited movement and master levels are not supported.
