//! The settings as fields of a [document](super::document).

use encoding::envelope::ReadError;
use strum::VariantArray;

use super::document::{Document, Loaded, SkippedField, Writer, number};
use crate::keys::{Action, Binding, Control, KEYS};
use crate::{BadValue, Named, Setting, Settings};

pub const VERSION: u32 = 2;

/// What version 1 has in place of an `offered` field.
const OFFERED_BY_VERSION_1: &str = "ArrowLeft,ArrowRight,ArrowDown,ArrowUp,Space,Escape,Enter,NumpadEnter,\
    Backspace,Comma,Period,Home,End,?,KeyC,KeyH,KeyP,KeyR,KeyS,KeyX,KeyZ,\
    Pad0,Pad1,Pad2,Pad4,Pad5,Pad8,Pad9,Pad12,Pad13,Pad14,Pad15,Pad21,Pad22,Pad23";
const OFFERED: &str = "offered";

pub fn write(settings: &Settings, writer: &mut Writer) {
    for &setting in Setting::VARIANTS {
        writer.field(setting.name(), &settings.text(setting));
    }
    for key in KEYS {
        writer.field("unbind", key.name);
    }
    for Binding { action, control, legend } in settings.bindings.all() {
        let legend = legend.map_or(0, u32::from).to_string();
        writer.field("bind", &[action.key().name, &control.name(), &legend].join(","));
    }
    let defaults = Settings::default();
    for binding in defaults.bindings.all() {
        writer.field(OFFERED, &binding.control.name());
    }
    for (name, value) in settings.extra.iter() {
        // A choice that only a later release has reads as the default, until the player makes another.
        if Setting::named(name).is_none_or(|setting| settings.text(setting) == defaults.text(setting)) {
            writer.field(name, value);
        }
    }
}

pub fn text(settings: &Settings) -> String {
    let mut writer = Writer::new(VERSION);
    write(settings, &mut writer);
    writer.finish()
}

pub fn read(document: &Document) -> Loaded<Settings> {
    let mut offered: Vec<_> =
        document.iter().filter(|(name, _)| *name == OFFERED).map(|(_, it)| it).collect();
    if offered.is_empty() {
        offered.extend(OFFERED_BY_VERSION_1.split(','));
    }
    let was_offered = |default: &Binding| offered.contains(&default.control.name().as_str());

    let mut loaded = Loaded::<Settings> { error: document.error, ..Loaded::default() };
    loaded.value.bindings.retain(&was_offered);
    for (name, value) in document.iter() {
        match read_field(&mut loaded, name, value, document.version) {
            Ok(()) => {}
            Err(SkippedField::Unknown) if document.version > 1 => loaded.value.extra.keep(name, value),
            Err(_) => loaded.error = loaded.error.or(Some(ReadError::Damaged)),
        }
    }
    let is_damaged = loaded.error.is_some();
    loaded.value.bindings.add_defaults(&|own, default| {
        let is_new_and_free = !was_offered(default) && own.action(&default.control, None).is_none();
        // The damage may have taken the `bind` fields that follow an `unbind`.
        is_new_and_free || is_damaged && own.of(default.action).next().is_none()
    });
    loaded
}

fn read_field(
    loaded: &mut Loaded<Settings>,
    name: &str,
    value: &str,
    version: u32,
) -> Result<(), SkippedField> {
    let bindings = &mut loaded.value.bindings;
    match name {
        "unbind" => {
            let action = Action::named(value).ok_or(SkippedField::Unknown)?;
            bindings.retain(&|binding| binding.action != action);
        }
        "bind" => {
            let mut parts = value.split(',');
            let action = parts.next().and_then(Action::named).ok_or(SkippedField::Unknown)?;
            let control = parts.next().and_then(Control::named).ok_or(SkippedField::Damaged)?;
            let legend = char::from_u32(parts.next().and_then(number).ok_or(SkippedField::Damaged)?);
            bindings.add(action, control, legend.filter(|&legend| legend != '\0'));
        }
        OFFERED if KEYS.iter().any(|key| key.defaults.split(' ').any(|default| default == value)) => {}
        _ => {
            let setting = Setting::named(name).ok_or(SkippedField::Unknown)?;
            match loaded.value.value_mut(setting).read(value) {
                Err(BadValue::NotUnderstood) if version > 1 => return Err(SkippedField::Unknown),
                Err(_) if !loaded.corrected.contains(&setting.name()) => {
                    loaded.corrected.push(setting.name())
                }
                _ => {}
            }
        }
    }
    Ok(())
}
