//! The field for a room's code.

use leptos::prelude::*;
use netplay::RoomCode;
use web_sys::KeyboardEvent;

use crate::app::signals::{ScreenReader, send};
use crate::app::{Command, MakeView, Place, View};
use crate::input::Device;
use crate::platform::keyboard;
use crate::screens::online::{Join, JoinMessage};
use crate::text::{self, Lang};
use crate::widgets::SendButton;

const SCREEN: ScreenReader<Join> = ScreenReader::NEW;

impl View for Join {
    fn view(&self, place: Place) -> Option<MakeView> {
        (place == Place::Page).then_some(|| SCREEN.show(|_, _| (), |lang, ()| view! { <JoinCard lang /> }))
    }
}

#[component]
fn JoinCard(lang: Lang) -> impl IntoView {
    SCREEN.watch(|_, _| (), |()| keyboard::offer_focus("#code"));
    let on_key = |event: KeyboardEvent| {
        event.stop_propagation();
        match event.key().as_str() {
            _ if keyboard::is_composing(&event) => {}
            "Enter" => send(JoinMessage::Submit),
            "Escape" => send(Command::Back),
            _ => {}
        }
    };
    let complaint =
        SCREEN.text(|join, context| join.complaint.map_or("", |it| context.lang().say(it)).into());
    let keys = SCREEN.show(
        |_, context| context.controls.device() == Device::Pad,
        |lang, has_pad| has_pad.then(|| pad_keys(lang)),
    );
    view! {
        <section class="column halt join">
            <h2>{lang.say(text::JOIN_A_ROOM)}</h2>
            <label for="code">{lang.say(text::ENTER_THE_CODE)}</label>
            <input
                id="code"
                type="text"
                autocomplete="off"
                autocapitalize="characters"
                spellcheck="false"
                enterkeyhint="go"
                placeholder="XXXXX-XXXXX"
                prop:value=SCREEN.text(|join, _| join.typed.clone())
                on:keydown=on_key
                on:input=|event| send(JoinMessage::Typed(event_target_value(&event)))
            />
            <p class="complaint" role="alert">
                {complaint}
            </p>
            {keys}
            <SendButton class="button main" label=lang.say(text::JOIN) sends=JoinMessage::Submit />
            <SendButton class="button leaves" label=lang.say(text::GO_BACK) sends=Command::Back />
        </section>
    }
}

fn pad_keys(lang: Lang) -> AnyView {
    let key = |character: char| view! { <SendButton label=character.to_string() sends=JoinMessage::Add(character) /> };
    view! {
        <div class="code-keys">
            {RoomCode::CHARACTERS.chars().map(key).collect::<Vec<_>>()}
            <SendButton label="⌫" name=lang.say(text::ERASE_LAST) sends=JoinMessage::Erase />
        </div>
    }
    .into_any()
}
