//! What the analysis says of one move, and of the whole game.

use coach::protocol::{Grade, JudgedMove, Line, Mistake, PlayStyle, Reason, Repayment, Review};
use engine::{Mode, Rules};

use super::Analysis;
use super::watched::{MatchFigures, Watched};
use crate::text::review::{accuracy, better_why, reason, repayment};
use crate::text::{self, Lang, Text};
use crate::widgets::bounds;

/// The chess players' signs.
pub fn sign(grade: Grade) -> &'static str {
    match grade {
        Grade::Inaccuracy => "?!",
        Grade::Mistake => "?",
        Grade::Blunder => "??",
        _ => "",
    }
}

pub fn grade_name(grade: Grade) -> Text {
    match grade {
        Grade::Lost | Grade::Foreign => text::NOT_JUDGED,
        Grade::Best => text::GRADE_BEST,
        Grade::Good => text::GRADE_GOOD,
        Grade::Playable => text::GRADE_PLAYABLE,
        Grade::Inaccuracy => text::GRADE_INACCURACY,
        Grade::Mistake => text::GRADE_MISTAKE,
        Grade::Blunder => text::GRADE_BLUNDER,
    }
}

/// "Piece 12, T: Mistake"
pub fn heading(index: usize, judged: &JudgedMove, lang: Lang) -> String {
    let (number, letter) = ((index + 1).to_string(), judged.kind.letter().to_string());
    lang.fill(text::GRADED_PIECE, &[&number, &letter, lang.say(grade_name(judged.grade))])
}

/// Nothing for a plain good move, whose grade says it all.
pub fn about_move(judged: &JudgedMove, repaid: Option<Repayment>, is_match: bool, lang: Lang) -> Vec<String> {
    let mut said = Vec::new();
    if is_match && judged.waiting > 0 {
        said.push(lang.count(text::ROWS_WERE_WAITING, judged.waiting));
    }
    match (&judged.better, judged.grade) {
        (Some(better), _) => {
            said.push(reason(better.objection.reason, lang));
            // One sentence for the better move: how it is repaid says more than its merit.
            let repaid = repaid.filter(|it| *it != Repayment::Unavoidable);
            said.extend(repaid.map(|it| repayment(it, lang)).or(better.merit.map(|it| better_why(it, lang))));
        }
        (None, Grade::Lost) => said.push(lang.say(text::ALREADY_LOST).into()),
        (None, Grade::Foreign) => said.push(lang.say(text::OTHER_GAMES_MOVE).into()),
        (None, _) if is_match && judged.attack > 0 => {
            said.push(lang.count(text::ATTACKS_WITH, judged.attack))
        }
        (None, _) => {}
    }
    said
}

/// Its first move, and what all its moves come to.
pub fn about_line(line: &Line, rules: &Rules, is_match: bool, lang: Lang) -> (String, String) {
    let made = line.steps[0].made;
    let ((left, _), (right, _)) = bounds(rules.cells(made.piece));
    let [letter, left, right] =
        [made.piece.kind.letter().to_string(), (left + 1).to_string(), (right + 1).to_string()];
    let place = match left == right {
        true => lang.fill(text::PIECE_IN_COLUMN, &[&letter, &left]),
        false => lang.fill(text::PIECE_IN_COLUMNS, &[&letter, &left, &right]),
    };
    let (text, gain) = match is_match {
        true => (text::LINE_IN_MATCH, line.attack()),
        false => (text::LINE_ALONE, line.steps.iter().map(|it| u32::from(it.rows)).sum()),
    };
    let holes = line.steps.last().map_or(0, |it| it.holes);
    let outcome = lang.fill(text, &[&line.steps.len().to_string(), &gain.to_string(), &holes.to_string()]);
    (if made.hold { lang.fill(text::HOLD_THEN, &[&place]) } else { place }, outcome)
}

/// "Lost, with 0 rows of attack against 15."
fn about_match(MatchFigures { has_won, attack: (own, other) }: MatchFigures, lang: Lang) -> Vec<String> {
    let text = match has_won {
        Some(true) => text::WON_WITH_ATTACK,
        Some(false) => text::LOST_WITH_ATTACK,
        None => text::WITH_ATTACK,
    };
    let figures = other.map(|other| lang.fill(text, &[&own.to_string(), &other.to_string()]));
    let was_idle = own == 0 && has_won == Some(false);
    figures.into_iter().chain(was_idle.then(|| lang.say(text::SENT_NOTHING).into())).collect()
}

/// How often each fault that only a match has was made.
pub fn match_faults(review: &Review, lang: Lang) -> Vec<String> {
    type Fault = (Text, fn(Reason) -> bool);
    let faults: [Fault; 5] = [
        (text::CANCELS_MISSED, |it| matches!(it, Reason::MissesCancel(_))),
        (text::SPINS_MISSED, |it| matches!(it, Reason::WastesT | Reason::MissesSpin | Reason::LosesSlot)),
        (text::CHAINS_BROKEN, |it| it == Reason::BreaksBackToBack),
        (text::BUILT_IN_DANGER, |it| matches!(it, Reason::BuildsInDanger(_))),
        (text::CLEARED_TOO_SOON, |it| matches!(it, Reason::SpendsRows(_))),
    ];
    let reasons = || review.moves.iter().filter_map(|it| Some(it.better.as_ref()?.objection.reason));
    let counts = faults.map(|(text, is_it)| (text, reasons().filter(|&it| is_it(it)).count() as u64));
    counts.into_iter().filter(|it| it.1 > 0).map(|(text, count)| lang.count(text, count)).collect()
}

/// For Classic: how many of the bad moves may be slips of the hand, and the play style that the coach assumed.
fn about_hands(review: &Review, lang: Lang) -> Vec<String> {
    let bad =
        review.moves.iter().filter(|it| it.grade >= Grade::Inaccuracy).filter_map(|it| it.better.as_ref());
    let (slips, choices): (Vec<_>, Vec<_>) =
        bad.partition(|it| matches!(it.objection.reason, Reason::Misdrop(_)));
    let counts =
        lang.fill(text::MISDROPS_AND_CHOICES, &[&slips.len().to_string(), &choices.len().to_string()]);
    let style = match review.techniques.style {
        PlayStyle::Das => lang.say(text::JUDGED_FOR_DAS).into(),
        PlayStyle::Taps(rate) => lang.count(text::JUDGED_FOR_TAPS, rate.get()),
    };
    vec![counts, style]
}

impl Analysis {
    pub fn is_match(&self) -> bool {
        self.watched.mode() == Mode::Versus
    }

    /// A word for it could only quarrel with the result of a match, so there it has none.
    pub fn accuracy(&self, lang: Lang) -> Option<String> {
        let percent = self.review().filter(|it| it.pieces() > 0)?.accuracy;
        Some(if self.is_match() {
            lang.count(text::ACCURACY_PERCENT, percent)
        } else {
            accuracy(percent, lang)
        })
    }

    /// "Piece 12 of 300 · 0:31"
    pub fn place(&self, lang: Lang) -> String {
        let (index, count) = (self.watched.index(), self.watched.count());
        let piece = lang.fill(text::PIECE_OF, &[&count.min(index + 1).to_string(), &count.to_string()]);
        [piece, text::clock(self.watched.time())].join(" · ")
    }

    /// What the summary starts with.
    pub fn about_game(&self, lang: Lang) -> Vec<String> {
        let classic =
            self.review().filter(|it| it.pieces() > 0 && self.watched.round().game().rules().counts_frames());
        let of_match = self.watched.match_figures().map(|it| about_match(it, lang));
        of_match.or(classic.map(|review| about_hands(review, lang))).unwrap_or_default()
    }

    pub fn about_shown_move(&self, lang: Lang) -> Vec<String> {
        let is_shown = |it: &&Mistake| it.index as usize == self.watched.index();
        let repaid = self.review().and_then(|review| review.mistakes.iter().find(is_shown)?.repayment);
        self.judged().map(|it| about_move(it, repaid, self.is_match(), lang)).unwrap_or_default()
    }

    pub fn about_source(&self, lang: Lang) -> Option<String> {
        let Watched::Imported(viewer) = &self.watched else { return None };
        Some(lang.fill(text::JUDGED_BY_OUR_RULES, &[text::imports::source_name(viewer.source)]))
    }
}
