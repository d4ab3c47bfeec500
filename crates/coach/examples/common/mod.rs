//! What the coach's examples share: reading arguments, and sharing games out among the cores.

// Each example uses only a part of this.
#![allow(dead_code)]

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::atomic::{AtomicU32, Ordering};

use coach::versus::{Effort, Network};
use encoding::typed::folded;
use engine::RuleSet;

/// The command line. Whatever is wrong with it ends the program with the usage message.
pub struct Arguments {
    usage: &'static str,
    words: Vec<String>,
}

impl Arguments {
    pub fn read(usage: &'static str) -> Self {
        let mut words = Vec::new();
        for word in std::env::args_os().skip(1) {
            words.extend(word.to_string_lossy().splitn(2, '=').map(String::from));
        }
        if words.iter().any(|word| matches!(&*folded(word), "--help" | "-h")) {
            println!("{usage}");
            std::process::exit(0);
        }
        Self { usage, words }
    }

    pub fn fail(&self, problem: impl Display) -> ! {
        eprintln!("error: {problem}\n\n{}", self.usage);
        std::process::exit(2)
    }

    /// Takes `--name value` or `--name=value`.
    pub fn text(&mut self, name: &str) -> Option<String> {
        self.path(name).as_deref().map(folded)
    }

    /// The same, exactly as it was typed.
    pub fn path(&mut self, name: &str) -> Option<String> {
        let at = self.words.iter().position(|word| folded(word) == name)?;
        if at + 1 == self.words.len() {
            self.fail(format!("{name} needs a value"));
        }
        self.words.drain(at..at + 2).next_back()
    }

    pub fn number<N: FromStr + PartialOrd + Display>(
        &mut self,
        name: &str,
        range: RangeInclusive<N>,
        default: N,
    ) -> N {
        let Some(text) = self.text(name) else { return default };
        text.parse().ok().filter(|number| range.contains(number)).unwrap_or_else(|| {
            self.fail(format!(
                "{name} must be a whole number from {} to {}, not \"{text}\"",
                range.start(),
                range.end()
            ))
        })
    }

    /// `--threads`, which is every core unless it says otherwise.
    pub fn threads(&mut self) -> usize {
        self.number("--threads", 1..=256, std::thread::available_parallelism().map_or(1, usize::from))
    }

    /// `--rules`, which is Modern unless it says otherwise.
    pub fn rule_set(&mut self) -> RuleSet {
        match self.text("--rules").as_deref() {
            None | Some("modern") => RuleSet::Modern,
            Some("handheld") => RuleSet::Handheld,
            Some("colour") => RuleSet::Colour,
            Some(other) => self.fail(format!("there are no rules called \"{other}\"")),
        }
    }

    /// `--depth` and `--nodes`, with `prefix` after their dashes.
    pub fn effort(&mut self, prefix: &str, default: Effort) -> Effort {
        Effort {
            depth: self.number(&format!("--{prefix}depth"), 1..=6, default.depth),
            nodes: self.number(&format!("--{prefix}nodes"), 0..=10_000_000, default.nodes),
        }
    }

    /// The network in the file that `name` gives.
    pub fn network(&mut self, name: &str, rule_set: RuleSet) -> Option<Network> {
        let path = self.path(name)?;
        let text =
            std::fs::read_to_string(&path).unwrap_or_else(|error| self.fail(format!("{path}: {error}")));
        let network = Network::from_text(rule_set.latest(), &text);
        Some(network.unwrap_or_else(|| self.fail(format!("{path} is not a network for these rules"))))
    }

    /// Takes all that is left, run together.
    pub fn rest(&mut self) -> String {
        folded(&std::mem::take(&mut self.words).concat())
    }

    pub fn finish(&self) {
        if let Some(word) = self.words.first() {
            self.fail(format!("unexpected argument \"{word}\""));
        }
    }
}

/// `job(0)` to `job(count - 1)`, in that order however many threads share them.
pub fn in_parallel<T: Send>(threads: usize, count: u32, job: impl Fn(u32) -> T + Sync) -> Vec<T> {
    let next = AtomicU32::new(0);
    let work = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        indices.take_while(|&index| index < count).map(|index| (index, job(index))).collect::<Vec<_>>()
    };
    let mut results: Vec<_> = std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a job panicked")).collect()
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
