//! The text of the settings, the records and the export file: `name=value;` fields between the
//! version tag and `end;`. White space means nothing, and one bad field spoils no other.

use strum::VariantArray;

use crate::engine::{Mode, RuleSet};
use crate::envelope::{self, Checksum, Fault, MAX_BYTES};
use crate::input::{Action, KEYS};
use crate::state::{Records, SETTINGS, Setting, Settings, categories};
use crate::typed::{whole_number, without_spaces};

const END: &str = "end";
/// Over twice what the fullest export holds. It bounds the time that a file can take.
const MOST_FIELDS: usize = 4000;
/// One for each slot. Each is played through before an import changes anything.
const MOST_GAMES: usize = 2;

pub struct Writer(String);

impl Writer {
    pub fn new() -> Self {
        Self(["bf1", ";\n"].concat())
    }

    pub fn field(&mut self, name: &str, value: &str) {
        for part in [name, "=", value, ";\n"] {
            self.0.push_str(part);
        }
    }

    pub fn settings(&mut self, settings: &Settings) {
        for spec in &SETTINGS {
            self.field(spec.name, &spec.setting.write(settings.get(spec.setting)));
        }
        // An action that is not listed keeps its defaults, so a later release can add one.
        for key in &KEYS {
            self.field("unbind", key.name);
        }
        for binding in &settings.bindings.0 {
            let legend = binding.legend.map_or(0, u32::from);
            self.field("bind", &format!("{},{},{legend}", binding.action.key().name, binding.control));
        }
    }

    pub fn records(&mut self, records: &Records) {
        for category @ (rule_set, mode) in categories().filter(|&category| records.best(category) > 0) {
            let (rule_set, mode) = (Setting::Rules.write(rule_set as u16), Setting::Mode.write(mode as u16));
            self.field("best", &format!("{rule_set},{mode},{}", records.best(category)));
        }
        for (first, last) in records.streaks() {
            self.field("daily", &format!("{first},{last}"));
        }
        for entry in records.entries() {
            let packed = envelope::pack(entry);
            self.field("result", &[&packed, ",", &Checksum::default().extended(&packed).to_hex()].concat());
        }
    }

    /// Whether a further field with this value leaves a file that can be imported.
    pub fn has_room_for(&self, value: &str) -> bool {
        // The margin is for the field's name, the end, and line ends that become CRLF.
        self.0.len() + value.len() + 2 * MOST_FIELDS < MAX_BYTES
    }

    pub fn finish(self) -> String {
        self.0 + END + ";\n"
    }
}

/// All that could be read of a document.
#[derive(Debug, Default)]
pub struct Document {
    pub settings: Settings,
    pub records: Records,
    /// The names of the settings that were out of range.
    pub corrected: Vec<&'static str>,
    /// Runs as text: the unfinished games, the current one first, and the replays.
    pub games: Vec<String>,
    pub replays: Vec<String>,
    pub fault: Option<Fault>,
}

impl Document {
    pub fn parse(text: &str) -> Self {
        let mut document = Self::default();
        if let Err(fault) = document.read(text) {
            document.fault = Some(fault);
        }
        if document.fault.is_some() {
            // The damage may have taken the `bind` fields that follow an `unbind`.
            document.settings.bindings.fill_gaps();
        }
        document
    }

    fn read(&mut self, text: &str) -> Result<(), Fault> {
        if text.len() > MAX_BYTES {
            return Err(Fault::TooLarge);
        }
        let text = without_spaces(text);
        let mut rest = envelope::read_tag(&text, ';', 1)?.1;
        for _ in 0..MOST_FIELDS {
            let (field, after) = rest.split_once(';').ok_or(Fault::Cut)?;
            if field == END {
                return if after.is_empty() { Ok(()) } else { Err(Fault::Damaged) };
            }
            if self.read_field(field).is_none() {
                self.fault = Some(Fault::Damaged);
            }
            rest = after;
        }
        Err(Fault::Damaged)
    }

    fn read_field(&mut self, field: &str) -> Option<()> {
        let (name, value) = field.split_once('=')?;
        let mut parts = value.split(',');
        let mut part = || parts.next().unwrap_or("");
        let number = |text: &str| u32::try_from(whole_number(text)?).ok();
        match name {
            "unbind" => {
                let action = Action::named(value)?;
                self.settings.bindings.0.retain(|binding| binding.action != action);
            }
            "bind" => {
                let (action, control) = (Action::named(part())?, part());
                let legend = char::from_u32(number(part())?).filter(|&legend| legend != '\0');
                self.settings.bindings.add(action, control, legend).then_some(())?;
            }
            "best" => {
                let rule_set = RuleSet::VARIANTS[Setting::Rules.read(part()).ok()? as usize];
                let mode = Mode::VARIANTS[Setting::Mode.read(part()).ok()? as usize];
                self.records.raise_best((rule_set, mode), whole_number(part())?.try_into().ok()?);
            }
            "daily" => {
                let (first, last) = (number(part())?, number(part())?);
                (first <= last).then(|| self.records.add_daily(first, last))?;
            }
            "result" => {
                let packed = part();
                (Checksum::default().extended(packed).to_hex() == part()).then_some(())?;
                self.records.add(envelope::unpack(packed)?);
            }
            "game" if self.games.len() < MOST_GAMES => self.games.push(value.into()),
            "replay" => self.replays.push(value.into()),
            _ => {
                let setting = Setting::named(name)?;
                let (read @ Ok(value) | read @ Err(value)) = setting.read(value);
                self.settings.set(setting, value.into());
                if read.is_err() && !self.corrected.contains(&setting.spec().name) {
                    self.corrected.push(setting.spec().name);
                }
            }
        }
        Some(())
    }
}
