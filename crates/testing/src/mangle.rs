//! What mail, chat and Markdown do to a text, in the order in which they do it.

use proptest::prelude::*;

type Mangling = fn(&str) -> String;

pub fn wrapped(text: &str, width: usize, line_break: &str) -> String {
    let chars: Vec<char> = text.chars().collect();
    chars.chunks(width).map(String::from_iter).collect::<Vec<_>>().join(line_break)
}

fn redirected(text: &str) -> String {
    let code = |byte: u8| {
        if byte.is_ascii_alphanumeric() { char::from(byte).into() } else { format!("%{byte:02X}") }
    };
    format!("https://safe.example/?url={}&data=05%7C02", text.bytes().map(code).collect::<String>())
}

fn quoted(text: &str, marks: &str) -> String {
    text.lines().map(|line| format!("{marks}{}\r\n", wrapped(line, 61, &format!("\r\n{marks}")))).collect()
}

fn with_each(text: &str, of: &str, change: fn(char) -> String) -> String {
    text.chars().map(|c| if of.contains(c) { change(c) } else { c.into() }).collect()
}

/// At most one of each stage applies.
pub const STAGES: [&[Mangling]; 5] = [
    &[
        |it| with_each(it, "_-.#", |c| format!("\\{c}")),
        |it| with_each(it, ".#;=,:", |c| char::from_u32(c as u32 + 0xfee0).unwrap().into()),
        |it| wrapped(it, 9, "\u{2060}"),
        |it| wrapped(it, 30, "\u{202a}\u{2069}\u{fe0f}\u{61c}\u{e0001}"),
        redirected,
    ],
    &[
        |it| format!("<{it}>"),
        |it| format!("[my game]({it})"),
        |it| format!("[{}…]({it})", it.chars().take(50).collect::<String>()),
        |it| format!("```text\n{it}\n```"),
        |it| format!("**{it}**"),
        |it| format!("_{it}_"),
        |it| format!("「{it}」。"),
    ],
    &[
        |it| format!("My backup\n=========\n{it}"),
        |it| format!("Brickfall Sprint: 40 lines in 1:02.50. Can you beat it?\n{it}"),
        |it| format!("bf1; or bf1. Also bf3. All #bf2. I gave 100%: {it}"),
        |it| format!("看看这个：{it}"),
    ],
    &[|it| format!("{it} #brickfall"), |it| format!("{it}\n\n-- \nSent from my iPhone; the end;")],
    &[|it| quoted(it, ""), |it| quoted(it, "> "), |it| quoted(it, "> > "), |it| quoted(it, "| ")],
];

/// For each stage, which of its manglings applies. One past the last is none.
pub fn any_mix() -> impl Strategy<Value = Vec<usize>> {
    STAGES.iter().map(|stage| 0..=stage.len()).collect::<Vec<_>>()
}

pub fn mangled(text: &str, mix: &[usize]) -> String {
    let chosen = STAGES.iter().zip(mix).filter_map(|(stage, &index)| stage.get(index));
    chosen.fold(text.into(), |text, mangle| mangle(&text))
}
