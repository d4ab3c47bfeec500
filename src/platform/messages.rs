//! Fetches the messages of a language, through `web/messages.js`.

use js_sys::Promise;
use messages::Bundle;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::app::AppState;
use crate::app::signals::APP;
use crate::text::Lang;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = fetchMessages)]
    fn fetch_messages(language: &str, bundle: &str) -> Promise;
}

/// Starts at once, so that it runs beside whatever else is being fetched.
pub fn load(lang: Lang, bundle: Bundle) -> impl Future<Output = Option<()>> {
    let download = (!lang.has(bundle)).then(|| JsFuture::from(fetch_messages(lang.code(), bundle.name())));
    async move {
        if let Some(download) = download {
            lang.add(bundle, download.await.ok()?.as_string()?);
        }
        Some(())
    }
}

/// Waits for a part's code and for the messages that later screens need. `None` if either cannot be fetched.
pub async fn with_rest<T, E>(part: impl Future<Output = Result<T, E>>) -> Option<T> {
    let rest = load(APP.read(AppState::lang), Bundle::Rest);
    let part = part.await;
    rest.await.and(part.ok())
}
