//! Web Audio's objects, called by name. Each web-sys binding would add its JavaScript to the first game,
//! though only this part used it.

use std::cell::RefCell;

use js_sys::{Array, Float32Array, Function, Reflect};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};

use crate::platform::property;

/// The name as a JavaScript string, decoded once and not for every note.
fn js_name(name: &'static str) -> JsValue {
    thread_local!(static MADE: RefCell<Vec<(&'static str, JsValue)>> = const { RefCell::new(Vec::new()) });
    MADE.with_borrow_mut(|made| {
        let index = made.iter().position(|(known, _)| *known == name).unwrap_or_else(|| {
            made.push((name, name.into()));
            made.len() - 1
        });
        made[index].1.clone()
    })
}

fn array_of(numbers: &[f64]) -> Array {
    numbers.iter().copied().map(JsValue::from_f64).collect()
}

/// A context, a node or a parameter. What a browser refuses is undefined, and calls on that do nothing.
#[derive(Clone)]
pub struct AudioObject(pub JsValue);

impl AudioObject {
    pub fn new_context() -> Option<Self> {
        Self::construct("AudioContext", &[])
    }

    /// One that renders a single channel into a buffer.
    pub fn new_offline_context(seconds: f64, sample_rate: f64) -> Option<Self> {
        Self::construct("OfflineAudioContext", &[1.0, (seconds * sample_rate).ceil(), sample_rate])
    }

    fn construct(class: &str, numbers: &[f64]) -> Option<Self> {
        let class = property(&window(), class)?;
        Reflect::construct(class.unchecked_ref::<Function>(), &array_of(numbers)).ok().map(Self)
    }

    pub fn get(&self, name: &'static str) -> Self {
        Self(Reflect::get(&self.0, &js_name(name)).unwrap_or_default())
    }

    pub fn number(&self, name: &'static str) -> f64 {
        self.get(name).0.as_f64().unwrap_or(0.0)
    }

    pub fn set(&self, name: &'static str, value: &JsValue) {
        let _ = Reflect::set(&self.0, &js_name(name), value);
    }

    pub fn call(&self, name: &'static str, numbers: &[f64]) -> Self {
        self.call_with(name, &array_of(numbers))
    }

    fn call_with(&self, name: &'static str, arguments: &Array) -> Self {
        let method: Function = self.get(name).0.unchecked_into();
        Self(Reflect::apply(&method, &self.0, arguments).unwrap_or_default())
    }

    /// Sets a node's parameter.
    pub fn with(self, parameter: &'static str, value: f64) -> Self {
        self.get(parameter).set("value", &value.into());
        self
    }

    pub fn feeding(self, next: &Self) -> Self {
        self.call_with("connect", &[&next.0].into_iter().collect());
        self
    }

    /// Of a context.
    pub fn gain(&self, gain: f64) -> Self {
        self.call("createGain", &[]).with("gain", gain)
    }

    /// Of a context: −1 is left.
    pub fn panner(&self, pan: f64) -> Self {
        self.call("createStereoPanner", &[]).with("pan", pan)
    }

    /// Of a context.
    pub fn buffer(&self, samples: &[f32]) -> Self {
        let buffer = self.call("createBuffer", &[1.0, samples.len() as f64, self.number("sampleRate")]);
        buffer.call_with(
            "copyToChannel",
            &[JsValue::from(Float32Array::from(samples)), 0.into()].iter().collect(),
        );
        buffer
    }

    /// Of a parameter.
    pub fn jump_to(&self, value: f64, at: f64) -> &Self {
        self.call("setValueAtTime", &[value, at]);
        self
    }

    /// Of a parameter.
    pub fn ramp_to(&self, value: f64, by: f64) -> &Self {
        self.call("linearRampToValueAtTime", &[value, by]);
        self
    }

    /// Of a parameter: `fade` is a time constant.
    pub fn glide_to(&self, value: f64, from: f64, fade: f64) -> &Self {
        self.call("setTargetAtTime", &[value, from, fade]);
        self
    }
}
