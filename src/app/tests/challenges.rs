//! A result that is sent to a friend as a link, and the friend's answer.

use replay::Marks;
use round::Decision;

use crate::app::tests::tab::{TODAY, Tab, assert_says};
use crate::app::{Command, Status};
use crate::screens::challenge::ChallengeOffer;
use crate::text::outcome::{challenge_line, ending, gap_at_split, target};
use crate::text::{self, Lang};

#[test]
fn a_daily_sent_as_a_challenge_is_played_by_a_friend_who_learns_who_won_and_answers() {
    let sender = Tab::finished_well("?rules=modern&mode=daily", 60);
    let (link, time) = (sender.challenge_link(), text::stopwatch(sender.game().elapsed(), Lang::ENGLISH));
    assert!(link.len() < 100, "{link}");
    assert_eq!(
        challenge_line(&sender.outcome(), Lang::ENGLISH),
        format!("Brickfall · Modern · Daily 4 Oct · 40 lines in {time}")
    );

    let mut friend = Tab::on_device(1, "");
    friend.play(2);
    let own = friend.run().id;
    friend.send(Command::Fragment(link));
    let challenge = friend.screen::<ChallengeOffer>().challenge;
    assert_eq!((friend.status(), target(&challenge, Lang::ENGLISH)), (Status::Ready, format!("Beat {time}")));
    friend.play_well(40, |game| game.tally().lines >= 12);
    assert_says(&gap_at_split(&challenge, friend.game(), Lang::ENGLISH).unwrap(), "s ahead");

    let mut friend = friend.reopened();
    friend.finish_well(40);
    assert_eq!(
        (ending(&friend.outcome()).0, friend.records().streak(TODAY), friend.saved_games()),
        ("won", 1, vec![own])
    );
    assert_says(&challenge_line(&friend.outcome(), Lang::ENGLISH), &format!("I beat your {time}!"));

    let mut sender = Tab::open(&sender.disk, &friend.challenge_link());
    sender.finish_well(60);
    assert_eq!(ending(&sender.outcome()).0, "lost");
}

#[test]
fn a_challenge_on_any_other_pieces_is_not_ranked_and_again_repeats_it() {
    let mut sender = Tab::new("?level=3&lines=2");
    sender.play_to_ready();
    let mut friend = Tab::on_device(1, &sender.challenge_link());
    for _ in 0..2 {
        friend.play_to_ready();
        assert_eq!((friend.run().setup, friend.run().marks), (sender.run().setup, Marks::RACED));
        assert_eq!(friend.outcome().decision(), Some(Decision::Drawn));
    }
}

#[test]
fn a_challenge_that_is_cut_altered_or_impossible_is_refused_or_marked() {
    let sender = Tab::finished_well("?rules=modern&mode=sprint", 60);
    let link = sender.challenge_link();
    for length in 8..link.len() {
        assert_says(&Tab::new(&link[..length]).notices(), "cut short");
    }
    assert_says(&Tab::new(&link.replacen(".c.A", ".c.B", 1)).notices(), "altered");
    let mut challenge = sender.outcome().challenge();
    assert!(!challenge.figures.is_too_fast());
    challenge.figures.time = 0;
    assert!(challenge.figures.is_too_fast());
    challenge.figures.lines_left = Some(41);
    assert_says(&Tab::new(&format!("#{}", challenge.encode())).notices(), "altered");
}

#[test]
fn passing_a_challenge_and_stopping_wins_and_its_text_names_any_help() {
    for mode in ["marathon", "zen"] {
        let mut friend = Tab::on_device(1, &format!("?rules=modern&mode={mode}"));
        friend.leave_games(1, 10);
        let link = friend.challenge_link();
        for (pieces, expected, words) in
            [(3, "unfinished", "stands"), (10, "unfinished", "stands"), (25, "won", "I beat")]
        {
            let mut tab = Tab::new(&link);
            tab.leave_games(1, pieces);
            assert_eq!(ending(&tab.round().outcome()).0, expected);
            assert_says(&challenge_line(&tab.round().outcome(), Lang::ENGLISH), words);
        }
    }
    let mut tab = Tab::playing("", 3);
    tab.keys("KeyH");
    tab.answer_all();
    tab.play_to_ready();
    assert!(challenge_line(&tab.round().outcome(), Lang::ENGLISH).ends_with(" · Hinted"));
}
