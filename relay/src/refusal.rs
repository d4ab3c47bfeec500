//! Every reason for which the relay closes a WebSocket. Pages know these codes, so none may change.

macro_rules! refusals {
    ($($name:ident = $code:literal, $reason:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Refusal {
            $(#[doc = $reason] $name = $code,)*
        }

        impl Refusal {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub fn code(self) -> u16 {
                self as u16
            }

            pub fn reason(self) -> &'static str {
                match self {
                    $(Self::$name => $reason,)*
                }
            }
        }
    };
}

refusals! {
    ForeignOrigin = 4000, "origin not allowed";
    BadGreeting = 4001, "bad greeting, as from an old page";
    BadFrame = 4002, "not a binary frame";
    FrameTooLarge = 4003, "frame too large";
    TooFast = 4004, "too many frames";
    RoomFull = 4005, "room is full";
    AddressFull = 4006, "too many connections from this address";
    RelayFull = 4007, "relay is full";
    NoGreeting = 4008, "no greeting in time";
    Idle = 4009, "idle for too long";
    NoAnswer = 4010, "no answer to pings";
    SlowReader = 4011, "reading too slowly";
    Stopping = 4012, "relay is stopping";
    TooManyRooms = 4013, "too many different rooms from this address";
}
