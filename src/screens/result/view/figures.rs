//! The smaller figures of a result.

use coach::protocol::Finesse;
use engine::Goal;
use leptos::prelude::*;
use profile::Category;
use replay::Figures;
use round::{Contest, Outcome};

use crate::text::outcome::{opponent_name, split_rows};
use crate::text::{self, Lang, Text};

/// The player beside the other side.
#[component]
pub fn Sides(lang: Lang, outcome: Outcome, contest: Contest) -> impl IntoView {
    let sides = [outcome.figures, contest.figures];
    let row = |name: Text, figure: &dyn Fn(&Figures) -> String| {
        (lang.say(name).into(), sides.iter().map(figure).collect())
    };
    let is_by_time = Category::of(&outcome.setup).is_ranked_by_time();
    let mut rows: Vec<(String, Vec<String>)> = vec![
        row(text::TIME, &|side| text::stopwatch(side.time, lang)),
        row(text::LINES, &|side| side.lines.to_string()),
    ];
    rows.extend((!is_by_time).then(|| row(text::SCORE, &|side| side.score.to_string())));
    rows.extend(split_rows(&outcome.setup, &sides, lang));
    let row = |(name, figures): (String, Vec<String>)| {
        let cells: Vec<_> = figures.into_iter().map(|figure| view! { <td>{figure}</td> }).collect();
        view! {
            <tr>
                <th scope="row">{name}</th>
                {cells}
            </tr>
        }
    };
    view! {
        <table class="sides">
            <thead>
                <tr>
                    <td></td>
                    <th scope="col">{lang.say(text::YOU)}</th>
                    <th scope="col">{opponent_name(contest.opponent, lang)}</th>
                </tr>
            </thead>
            <tbody>{rows.into_iter().map(row).collect::<Vec<_>>()}</tbody>
        </table>
        {contest
            .is_too_fast
            .then(|| {
                view! {
                    <p class="note">
                        {opponent_name(contest.opponent, lang)} ": " {lang.say(text::TOO_FAST)}
                    </p>
                }
            })}
    }
}

#[component]
pub fn Facts(
    lang: Lang,
    outcome: Outcome,
    finesse: Option<Finesse>,
    put_back: u32,
    classic: Vec<(Text, String)>,
) -> impl IntoView {
    let (tally, time) = (outcome.tally, outcome.figures.time);
    let named = |name: Text, figure: String| (String::from(lang.say(name)), figure);
    // What stands above, as the main figure or beside the other side's, is not said again.
    let (lines_left, is_alone) = (outcome.figures.lines_left, outcome.contest.is_none());
    let goal = outcome.setup.mode_rules().goal;
    let all = [
        (matches!(goal, Goal::Dig(_)), named(text::PIECES, tally.pieces.to_string())),
        (!outcome.setup.mode().is_timed(), named(text::LEVEL, tally.level.to_string())),
        (is_alone && lines_left.is_none(), named(text::LINES, tally.lines.to_string())),
        (
            is_alone && lines_left != Some(0) && goal != Goal::Survive,
            named(text::TIME, text::stopwatch(time, lang)),
        ),
        (true, named(text::PIECES_A_SECOND, text::ratio(u64::from(tally.pieces) * 1000, time.into(), lang))),
        (true, named(text::KEYS_A_PIECE, text::ratio(tally.keys.into(), tally.pieces.into(), lang))),
        (put_back > 0, named(text::PIECES_PUT_BACK, put_back.to_string())),
    ];
    let mut facts: Vec<_> = all.into_iter().filter_map(|(is_shown, fact)| is_shown.then_some(fact)).collect();
    let is_classic = !classic.is_empty();
    facts.extend(classic.into_iter().map(|(name, figure)| named(name, figure)));
    if let Some(finesse) = finesse {
        facts.push(named(text::FINESSE, format!("{}%", finesse.percent(tally.pieces))));
        facts.push(named(text::FINESSE_FAULTS, finesse.faults.to_string()));
    }
    if is_alone {
        facts.extend(
            split_rows(&outcome.setup, &[outcome.figures], lang)
                .into_iter()
                .map(|(name, it)| (name, it.concat())),
        );
    }
    let fact = |(name, figure)| {
        view! {
            <div class="fact">
                <dt>{name}</dt>
                <dd>{figure}</dd>
            </div>
        }
    };
    let terms = [
        (true, text::PPS_MEANS),
        (is_classic, text::CLASSIC_FIGURES_MEAN),
        (finesse.is_some(), text::FINESSE_MEANS),
        (tally.clears.t_spins + tally.clears.mini_t_spins > 0, text::T_SPIN_MEANS),
        (tally.clears.perfect_clears > 0, text::PERFECT_CLEAR_MEANS),
    ];
    let term =
        |(is_used, meaning): (bool, Text)| is_used.then(|| view! { <p class="note">{lang.say(meaning)}</p> });
    view! {
        <dl class="facts">{facts.into_iter().map(fact).collect::<Vec<_>>()}</dl>
        <p class="clears">{text::clear_counts(&tally.clears, lang)}</p>
        {terms.map(term)}
    }
}
