use leptos::prelude::*;

use super::parts::{Place, Screen};

pub fn screen(_: Place) -> Screen {
    |_| ().into_any()
}
