//! Web Audio's objects, called by name. Each web-sys binding would add its JavaScript to the first game,
//! though only this part used it.

use js_sys::{Array, Float32Array, Function, Reflect};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};

use crate::platform::{call, call_with, property};

/// A context, a node or a parameter. What a browser refuses is undefined, and calls on that do nothing.
#[derive(Clone)]
pub struct AudioObject(pub JsValue);

impl AudioObject {
    pub fn new_context() -> Option<Self> {
        let class = property(&window(), "AudioContext")?;
        Reflect::construct(class.unchecked_ref::<Function>(), &Array::new()).ok().map(Self)
    }

    pub fn get(&self, name: &str) -> Self {
        Self(property(&self.0, name).unwrap_or_default())
    }

    pub fn number(&self, name: &str) -> f64 {
        self.get(name).0.as_f64().unwrap_or(0.0)
    }

    pub fn set(&self, name: &str, value: &JsValue) {
        let _ = Reflect::set(&self.0, &name.into(), value);
    }

    pub fn call(&self, name: &str, numbers: &[f64]) -> Self {
        let numbers: Vec<_> = numbers.iter().map(|&number| JsValue::from_f64(number)).collect();
        Self(call_with(&self.0, name, &numbers.iter().collect::<Vec<_>>()).unwrap_or_default())
    }

    /// Sets a node's parameter.
    pub fn with(self, parameter: &str, value: f64) -> Self {
        self.get(parameter).set("value", &value.into());
        self
    }

    pub fn feeding(self, next: &Self) -> Self {
        call(&self.0, "connect", &next.0);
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
        call_with(&buffer.0, "copyToChannel", &[&Float32Array::from(samples), &0.into()]);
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
