//! The web app. Trunk builds it; see index.html.

fn main() {
    dagscope::ui::run();
}
