// The oldest browsers that get a whole game. The build compiles for them and the lint holds the CSS
// to them. style/too-old.css tells anything older, so change its test with this list.

export const OLDEST_BROWSERS = ["chrome 111", "firefox 115", "safari 16.2", "ios 16.2"];
