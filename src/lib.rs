//! Brickfall, a falling-block game for the browser.
