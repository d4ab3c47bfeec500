//! Web Audio, as far as the game uses it. One type stands for every kind of node, so that they can be
//! chained and kept alike.

use js_sys::{Float32Array, Promise};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type AudioContext;
    #[wasm_bindgen(constructor, catch)]
    pub fn new() -> Result<AudioContext, JsValue>;
    #[wasm_bindgen(method, getter = currentTime)]
    pub fn now(this: &AudioContext) -> f64;
    #[wasm_bindgen(method, getter = sampleRate)]
    pub fn sample_rate(this: &AudioContext) -> f64;
    #[wasm_bindgen(method, getter)]
    pub fn state(this: &AudioContext) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn destination(this: &AudioContext) -> Node;
    #[wasm_bindgen(method, catch)]
    pub fn resume(this: &AudioContext) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, js_name = createGain)]
    fn create_gain(this: &AudioContext) -> Node;
    #[wasm_bindgen(method, js_name = createStereoPanner)]
    fn create_panner(this: &AudioContext) -> Node;
    #[wasm_bindgen(method, js_name = createDelay)]
    pub fn delay(this: &AudioContext, most_seconds: f64) -> Node;
    #[wasm_bindgen(method, js_name = createOscillator)]
    pub fn oscillator(this: &AudioContext) -> Node;
    #[wasm_bindgen(method, js_name = createBiquadFilter)]
    pub fn filter(this: &AudioContext) -> Node;
    #[wasm_bindgen(method, js_name = createDynamicsCompressor)]
    pub fn compressor(this: &AudioContext) -> Node;
    #[wasm_bindgen(method, js_name = createConstantSource)]
    pub fn constant_source(this: &AudioContext) -> Node;
    #[wasm_bindgen(method, js_name = createBufferSource)]
    pub fn buffer_source(this: &AudioContext) -> Node;
    #[wasm_bindgen(method, js_name = createBuffer)]
    fn create_buffer(this: &AudioContext, channels: u32, length: usize, sample_rate: f64) -> Buffer;

    /// It renders into a buffer.
    #[wasm_bindgen(extends = AudioContext)]
    pub type OfflineAudioContext;
    #[wasm_bindgen(constructor, catch)]
    pub fn new(channels: u32, length: f64, sample_rate: f64) -> Result<OfflineAudioContext, JsValue>;
    #[wasm_bindgen(method, catch, js_name = startRendering)]
    pub fn start_rendering(this: &OfflineAudioContext) -> Result<Promise, JsValue>;

    #[derive(Clone)]
    pub type Buffer;
    #[wasm_bindgen(method, js_name = copyToChannel)]
    fn copy_to_channel(this: &Buffer, samples: &Float32Array, channel: u32);

    #[derive(Clone)]
    pub type Node;
    #[wasm_bindgen(method)]
    fn connect(this: &Node, next: &JsValue);
    #[wasm_bindgen(method)]
    pub fn start(this: &Node, at: f64);
    #[wasm_bindgen(method)]
    pub fn stop(this: &Node, at: f64);
    #[wasm_bindgen(method, setter = type)]
    pub fn set_type(this: &Node, kind: &str);
    #[wasm_bindgen(method, setter = buffer)]
    pub fn set_buffer(this: &Node, buffer: &Buffer);
    #[wasm_bindgen(method, setter = loop)]
    pub fn set_loop(this: &Node, loops: bool);
    #[wasm_bindgen(method, setter = onended)]
    pub fn set_onended(this: &Node, handler: &JsValue);
    #[wasm_bindgen(method, getter)]
    pub fn gain(this: &Node) -> Parameter;
    #[wasm_bindgen(method, getter)]
    pub fn pan(this: &Node) -> Parameter;
    #[wasm_bindgen(method, getter)]
    pub fn frequency(this: &Node) -> Parameter;
    #[wasm_bindgen(method, getter)]
    pub fn detune(this: &Node) -> Parameter;
    #[wasm_bindgen(method, getter)]
    pub fn offset(this: &Node) -> Parameter;
    #[wasm_bindgen(method, getter = delayTime)]
    pub fn delay_time(this: &Node) -> Parameter;
    #[wasm_bindgen(method, getter)]
    pub fn threshold(this: &Node) -> Parameter;
    #[wasm_bindgen(method, getter)]
    pub fn knee(this: &Node) -> Parameter;
    #[wasm_bindgen(method, getter)]
    pub fn ratio(this: &Node) -> Parameter;
    #[wasm_bindgen(method, getter)]
    pub fn attack(this: &Node) -> Parameter;
    #[wasm_bindgen(method, getter)]
    pub fn release(this: &Node) -> Parameter;

    pub type Parameter;
    #[wasm_bindgen(method, setter = value)]
    fn set_value(this: &Parameter, value: f64);
    #[wasm_bindgen(method, js_name = setValueAtTime)]
    pub fn jump_to(this: &Parameter, value: f64, at: f64);
    #[wasm_bindgen(method, js_name = linearRampToValueAtTime)]
    pub fn ramp_to(this: &Parameter, value: f64, by: f64);
    /// `fade` is a time constant.
    #[wasm_bindgen(method, js_name = setTargetAtTime)]
    pub fn glide_to(this: &Parameter, value: f64, from: f64, fade: f64);
}

impl AudioContext {
    pub fn gain(&self, gain: f64) -> Node {
        self.create_gain().with(Node::gain, gain)
    }

    /// −1 is left.
    pub fn panner(&self, pan: f64) -> Node {
        self.create_panner().with(Node::pan, pan)
    }

    pub fn buffer(&self, samples: &[f32]) -> Buffer {
        let buffer = self.create_buffer(1, samples.len(), self.sample_rate());
        buffer.copy_to_channel(&samples.into(), 0);
        buffer
    }
}

impl Node {
    pub fn with(self, parameter: fn(&Self) -> Parameter, value: f64) -> Self {
        parameter(&self).set_value(value);
        self
    }

    /// `next` is a node or a parameter.
    pub fn feeding(self, next: &JsValue) -> Self {
        self.connect(next);
        self
    }
}
