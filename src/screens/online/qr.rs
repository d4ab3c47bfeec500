//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

/// The light border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QrPicture {
    /// In modules, with the border.
    pub side: u32,
    /// The dark modules, for an SVG.
    pub path: String,
}

impl QrPicture {
    /// `None` for more text than a code can hold.
    pub fn of(text: &str) -> Option<Self> {
        let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
        let mut path = String::new();
        for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
            if code.get_module(x, y) {
                path.extend([
                    "M",
                    &(x + QUIET_ZONE).to_string(),
                    " ",
                    &(y + QUIET_ZONE).to_string(),
                    "h1v1h-1z",
                ]);
            }
        }
        Some(Self { side: (code.size() + 2 * QUIET_ZONE) as u32, path })
    }
}
