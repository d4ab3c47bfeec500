### Playing online.

send-the-link = Send this link to a friend, and keep this page open.
invite-a-friend = Invite a friend
invite-link = Link to this room
others-watch = Anyone else who opens this link can watch.
qr-code = QR code
scan-it = Point a phone’s camera at it to join.
loopback = This address works only on this device: open it in a second window.
for-a-phone = For a phone, start the relay with --listen 0.0.0.0:8420 and open the address that it prints.
nickname = Your nickname (optional)
your-name = Your name
your-friend = Your friend
room = Room
leave = Leave

i-am-ready = I’m ready
cancel-ready = Cancel
is-ready = Ready
not-ready = Not ready
is-here = Here
not-here-yet = Not here yet
away = Away
gone = Has left
both-must-be-ready = The round starts when you are both ready.
friend-is-ready = { $name } is ready.
wants-rematch = { $name } wants a rematch!
waiting-for = { $name } is not ready yet…
next-match-settings = Next: { $settings }.
play-again = Play again

seats-are-taken = Both seats are taken, so you are watching.
watching = You are watching
watching-name = Watching { $name }
left-board = Left: { $name }
right-board = Right: { $name }
catching-up = Catching up…

connecting = Connecting…
reconnecting = No connection. Trying again…
host-is-absent = Waiting for whoever invited you. Their page must be open: if they have closed it, ask for a new link.
no-relay = Online play is not available here: this site has no relay, the server that links two players. You can still play the coach, or a friend on this device.
foreign-origin = The relay does not accept players from this site. Its owner can allow them.
bad-frames = The relay could not take what this page sent. Try again, or reload the page.
sent-too-fast = The relay closed the connection: this page sent too much at once.
room-full = This room is full. Waiting for a place…
address-full = Too many players are connected from your network. Trying again…
relay-full = The relay is full. Trying again…
connect-again = Try again
in-other-tab = This room is now open in another tab.
play-here = Play here
other-version = The two pages are different versions of Brickfall. Reload both.

has-paused = { $name } has paused.
is-away = { $name } is away from the page.
is-silent = { $name } is out of reach. Waiting…
is-silent-to-watcher = { $name } is out of reach. If that was you, ask your friend to leave the round.
is-returning = { $name } is coming back…
getting-it-back = Getting the game back…
has-left = { $name } has left.
get-ready = Get ready
leave-round = Leave round
nobody-loses = nobody loses

leave-the-room = Leave the room?
leaving-means = That ends the match for both of you. A round that is under way counts for nobody.
stay = Stay

no-result = No result
counts-for-nobody = This round counts for nobody.
void-abandoned = A player left the round while it was stopped.
void-left = A player left the room.
void-too-long = It reached the limit of one hour.
void-junk = One page sent something that could not be read.
void-impossible = One page sent moves that the rules do not allow.
void-boards-differ = The two pages did not agree about a board.
