//! The web app. The scripts in static/js call what `ui` exports.

use dagscope as _;

fn main() {}
