mod against_bot;
mod two_players;
