//! A number's plural category in a language, such as `one` or `few`, by the rules of Unicode's CLDR.

/// The browser has the rules already.
#[cfg(target_arch = "wasm32")]
pub fn category(number: u64, language: &str) -> String {
    use js_sys::Intl::PluralRules;
    use js_sys::{Array, Object};

    PluralRules::new(&Array::of1(&language.into()), &Object::new()).select(number as f64).into()
}

#[cfg(not(target_arch = "wasm32"))]
pub fn category(number: u64, language: &str) -> String {
    use intl_pluralrules::{PluralRuleType, PluralRules};

    let language: unic_langid::LanguageIdentifier = language.parse().expect("a language's code");
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL).expect("a language that CLDR knows");
    format!("{:?}", rules.select(number).expect("a whole number")).to_lowercase()
}
