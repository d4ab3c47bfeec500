//! The ways into a drill: `#drill=` and its name, an opener's fumen, or `clears:PATTERN:FUMEN`.

use drills::{Opener, WellKnown};
use encoding::typed::{folded, percent_decoded};
use engine::Pattern;
use fumen::{FumenError, FumenPage};
use profile::{Preset, PresetList};

use super::clears::{self, ClearDrill, GivenBoard};
use super::drill::Drill;
use super::finesse::{self, FinesseDrill};
use super::opener::{OpenerDrill, Which};
use super::{Drills, words};
use crate::app::{Context, Target};
use crate::text::{self, boards};

pub const LINK: &str = "#drill=";

pub fn has_link(text: &str) -> bool {
    text.contains(LINK)
}

/// A bad link changes nothing, and says why.
pub fn open(link: &str, context: &mut Context) -> Target {
    context.notices.withdraw(text::NO_DRILL);
    match read(link.split_once(LINK).map_or(link, |(_, rest)| rest), context) {
        Ok((drill, link, is_opener)) => Drills::new(drill, link, is_opener, context).into(),
        Err(why) => {
            context.notices.quote(text::NO_DRILL, why);
            Target::Nowhere
        }
    }
}

/// With its own link, and whether it is an opener.
type Opened = (Box<dyn Drill>, String, bool);

fn read(text: &str, context: &mut Context) -> Result<Opened, String> {
    let lang = context.lang();
    if text.len() > 2 * fumen::MOST_CHARACTERS {
        return Err(boards::why_unread(lang, FumenError::TooLong));
    }
    if let Some((pattern, fumen)) = text.strip_prefix("clears:").and_then(|it| it.split_once(':')) {
        let pattern =
            Pattern::parse(&percent_decoded(pattern)).map_err(|it| boards::why_no_pattern(lang, it))?;
        let pages = fumen::read(fumen).map_err(|error| boards::why_unread(lang, error))?;
        let link = format!("{LINK}{}:{pattern}:{}", clears::NAME, written(&pages[..1]));
        return Ok((
            Box::new(ClearDrill::new(Some(GivenBoard { position: pages[0].field.position(), pattern }))),
            link,
            false,
        ));
    }
    if fumen::is_in(text) {
        return own_opener(text, context);
    }
    // A sentence's punctuation often sticks to a link.
    let name = folded(text);
    let known = match name.trim_end_matches(|c: char| !c.is_alphanumeric()) {
        clears::NAME => return Ok((Box::new(ClearDrill::new(None)), [LINK, clears::NAME].concat(), false)),
        finesse::NAME => {
            return Ok((Box::new(FinesseDrill::new(context)), [LINK, finesse::NAME].concat(), false));
        }
        "openers" => Which::last(context.settings()),
        name => {
            WellKnown::ALL.into_iter().find(|it| it.name() == name).ok_or(lang.say(text::UNKNOWN_DRILL))?
        }
    };
    opener(Which::WellKnown(known), known.opener(), context)
}

fn opener(which: Which, opener: Opener, context: &mut Context) -> Result<Opened, String> {
    let link = which.link();
    let drill =
        OpenerDrill::new(which, opener, context).map_err(|it| words::why_no_opener(it, context.lang()))?;
    Ok((Box::new(drill), link, true))
}

/// It joins the player's list, under the first page's comment if it has one.
fn own_opener(text: &str, context: &mut Context) -> Result<Opened, String> {
    let lang = context.lang();
    let pages = fumen::read(text).map_err(|error| boards::why_unread(lang, error))?;
    let (shape, used) = Opener::of_pages(&pages).map_err(|error| words::why_no_opener(error, lang))?;
    let (content, listed) = (written(&pages[..used]), PresetList::Openers.of(&context.profile().records));
    let known = listed.iter().find(|it| it.content == content).cloned();
    let preset = known.clone().unwrap_or_else(|| {
        let comment = Some(&*pages[0].comment).filter(|it| !it.starts_with("#Q")).map(Preset::cleaned_name);
        let numbered = (1_u32..).map(|number| lang.count(text::OWN_OPENER, number));
        let mut names =
            comment.into_iter().map(|it| it.trim().to_owned()).filter(|it| !it.is_empty()).chain(numbered);
        Preset {
            name: names.find(|name| listed.iter().all(|it| it.name != *name)).unwrap_or_default(),
            content,
        }
    });
    let opened = opener(Which::Own(preset.clone()), shape, context)?;
    if known.is_none() && !PresetList::Openers.add(&preset, &mut context.store, context.host.unix_ms()) {
        context.notices.quote(text::OPENER_NOT_KEPT, PresetList::MOST.to_string());
    }
    Ok(opened)
}

/// Without comments, the choice of colours or pages that repeat, so that it is short, and the same for the same opener.
fn written(pages: &[FumenPage]) -> String {
    let mut bare: Vec<_> = pages
        .iter()
        .map(|page| FumenPage { comment: "".into(), has_classic_colours: false, ..page.clone() })
        .collect();
    bare.dedup();
    fumen::write(&bare).unwrap_or_default()
}
