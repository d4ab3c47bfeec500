//! Any bytes as meddling with an online round. The tests of `netplay` run the same body on seeded inputs.

#![no_main]

#[path = "../../crates/netplay/tests/netplay/meddling.rs"]
mod meddling;
#[allow(dead_code)]
#[path = "../../crates/netplay/tests/netplay/world.rs"]
mod world;

libfuzzer_sys::fuzz_target!(|script: &[u8]| {
    meddling::survive(script);
});
