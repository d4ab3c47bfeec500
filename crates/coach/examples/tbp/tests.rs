//! Conversations with the bot, as a frontend has them.

use coach::Placement;
use engine::{Piece, Random, Tetromino};
use serde_json::{Value, json};

use super::messages::Move;
use super::*;

/// What the bot says after its `info`.
fn replies_to(input: &[u8]) -> Vec<Value> {
    let (network, mut output) = (&Network::trained(RuleSet::Modern), Vec::new());
    converse(VersusBot { network, effort: Effort { depth: 3, nodes: 600 } }, input, &mut output).unwrap();
    let mut said = output.lines().map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
    let info = said.next().unwrap();
    assert_eq!(
        (&info["type"], &info["name"], &info["features"]),
        (&json!("info"), &json!("Brickfall"), &json!([]))
    );
    said.collect()
}

fn replies(messages: &[Value]) -> Vec<Value> {
    replies_to(messages.iter().map(|message| format!("{message}\n")).collect::<String>().as_bytes())
}

/// The picture's last row is the floor.
fn start(queue: &str, picture: &str) -> Value {
    let cells = |row: &str| row.chars().map(|cell| (cell == '#').then_some("G")).collect();
    let mut board: Vec<Vec<_>> = picture.split_whitespace().rev().map(cells).collect();
    board.resize(40, vec![None; 10]);
    let queue: Vec<_> = queue.chars().collect();
    json!({"type": "start", "board": board, "queue": queue, "hold": null, "combo": 0, "back_to_back": false})
}

fn only(kind: &str) -> Value {
    json!({"type": kind})
}

fn at(kind: &str, orientation: &str, x: i32, y: i32) -> Value {
    json!({"location": {"type": kind, "orientation": orientation, "x": x, "y": y}, "spin": "none"})
}

fn play(played: Value) -> Value {
    json!({"type": "play", "move": played})
}

fn changed(mut message: Value, field: &str, value: Value) -> Value {
    message[field] = value;
    message
}

fn cells(played: &Value) -> [(i8, i8); 4] {
    let rules = RuleSet::Modern.latest();
    serde_json::from_value::<Move>(played.clone()).unwrap().placement(rules).unwrap().footprint(rules)
}

#[test]
fn it_is_ready_for_any_randomizer_ignores_what_it_does_not_know_and_quits() {
    let rules = json!({"type": "rules", "randomizer": "general_bag", "later": [1]});
    assert_eq!(replies(&[only("chat"), rules, only("quit"), only("rules")]), [only("ready")]);
    assert_eq!(replies_to(b"\xef\xbb\xbf{\"type\":\"rules\"}\r\n\r\n{\"type\":\"rules\"}").len(), 2);
}

#[test]
fn centres_are_those_of_the_specification() {
    for (played, expected) in [
        (at("I", "north", 4, 5), [(3, 5), (4, 5), (5, 5), (6, 5)]),
        (at("I", "east", 4, 5), [(4, 3), (4, 4), (4, 5), (4, 6)]),
        (at("I", "south", 4, 5), [(2, 5), (3, 5), (4, 5), (5, 5)]),
        (at("I", "west", 4, 5), [(4, 4), (4, 5), (4, 6), (4, 7)]),
        (at("O", "north", 4, 5), [(4, 5), (4, 6), (5, 5), (5, 6)]),
        (at("O", "east", 4, 5), [(4, 4), (4, 5), (5, 4), (5, 5)]),
        (at("O", "south", 4, 5), [(3, 4), (3, 5), (4, 4), (4, 5)]),
        (at("O", "west", 4, 5), [(3, 5), (3, 6), (4, 5), (4, 6)]),
        (at("L", "east", 4, 5), [(4, 4), (4, 5), (4, 6), (5, 4)]),
    ] {
        assert_eq!(cells(&played), expected, "{played}");
    }
    let rules = RuleSet::Modern.latest();
    for (kind, facing) in Tetromino::ALL.into_iter().flat_map(|kind| (0..4).map(move |facing| (kind, facing)))
    {
        let placement = Placement::plain(Piece { kind, facing, x: 4, y: 5 });
        assert_eq!(Move::of(rules, placement).placement(rules), Some(placement));
    }
}

#[test]
fn it_answers_a_deadly_meter_with_a_t_spin() {
    let stack = "####...... ###...#### ####.#####".to_owned() + &" .#########".repeat(12);
    let said = replies(&[start("TOSZJL", &stack), json!({"type": "suggest", "incoming": 8})]);
    assert_eq!(said[0]["moves"][0], changed(at("T", "south", 4, 13), "spin", json!("full")));
}

#[test]
fn it_follows_holds_clears_and_new_pieces() {
    let stack = "####..#### ####..#### .#########";
    let followed = replies(&[
        start("TO", stack),
        play(at("O", "north", 4, 1)),
        json!({"type": "new_piece", "piece": "S"}),
        json!({"type": "new_piece", "piece": "L"}),
        only("suggest"),
    ]);
    let same = changed(changed(start("SL", ".#########"), "hold", json!("T")), "combo", json!(1));
    assert_eq!(followed, replies(&[same, only("suggest")]));
    assert_eq!(followed[0]["moves"].as_array().unwrap().len(), 5);
}

#[test]
fn with_no_piece_or_no_room_it_suggests_nothing() {
    for start in [start("", ""), start("TO", &".######### ".repeat(22))] {
        assert_eq!(replies(&[start, only("suggest")]), [json!({"type": "suggestion", "moves": []})]);
    }
}

#[test]
fn a_bad_message_gets_an_error_and_changes_nothing() {
    let good = start("TOS", "");
    let malformed = [
        json!([1]),
        json!(["rules"]),
        json!({}),
        json!({"type": 3}),
        only("start"),
        only("play"),
        json!({"type": "new_piece", "piece": "X"}),
        json!({"type": "suggest", "incoming": -1}),
        changed(good.clone(), "board", json!([[null]])),
        changed(good.clone(), "combo", json!(1e30)),
        play(at("T", "up", 4, 0)),
        play(at("T", "north", 4000, 0)),
    ]
    .map(|message| message.to_string().into_bytes());
    let unreadable =
        [b"{\"type\":".to_vec(), b"{\"\xff".to_vec(), b"{\"a\":".repeat(9999), vec![b'{'; 3 << 20]];
    let invalid = [
        changed(good.clone(), "board", json!([])),
        play(at("T", "north", 0, 0)),
        play(at("I", "south", -128, 127)),
        play(at("T", "north", 4, 9)),
        play(at("S", "north", 4, 0)),
    ]
    .map(|message| message.to_string().into_bytes());

    let expected = &replies(&[good.clone(), only("suggest")])[0];
    let groups = [
        (&malformed[..], "malformed_message"),
        (&unreadable, "malformed_message"),
        (&invalid, "invalid_message"),
    ];
    for (lines, reason) in groups {
        for line in lines {
            let said =
                replies_to(&[format!("{good}\n").as_bytes(), line, b"\n{\"type\":\"suggest\"}"].concat());
            assert_eq!((&said[0]["type"], &said[0]["reason"]), (&json!("error"), &json!(reason)));
            assert_eq!(&said[1..], std::slice::from_ref(expected));
        }
    }
}

#[test]
fn outside_a_game_its_messages_are_errors() {
    for message in [only("suggest"), play(at("T", "north", 4, 0)), json!({"type": "new_piece", "piece": "T"})]
    {
        let said = replies(&[message.clone(), start("T", ""), only("stop"), message]);
        assert_eq!(said.iter().map(|said| &said["reason"]).collect::<Vec<_>>(), ["invalid_message"; 2]);
    }
}

#[test]
fn boards_and_numbers_that_no_game_has_still_get_a_suggestion() {
    let mut random = Random::new(1, 0);
    for _ in 0..300 {
        let mut picture = String::new();
        for _ in 0..random.below(41) {
            let density = [0, 1, 5, 9, 10][random.below(5) as usize];
            picture.extend((0..10).map(|_| if random.below(10) < density { '#' } else { '.' }).chain([' ']));
        }
        let queue: String =
            (0..random.below(12)).map(|_| Tetromino::ALL[random.below(7) as usize].letter()).collect();
        let [combo, incoming] = [(); 2].map(|()| [0, 3, 30, u32::MAX][random.below(4) as usize]);
        let start = changed(start(&queue, &picture), "combo", json!(combo));
        let said = replies(&[start, json!({"type": "suggest", "incoming": incoming})]);
        assert_eq!(said[0]["type"], "suggestion");
    }
}
