//! The page with no route: a picture of each lab.

use leptos::prelude::*;

use super::labs::{LABS, Lab};
use super::shell::error_banner;

pub fn front_page() -> AnyView {
    let card = |lab: &Lab| {
        view! {
            <a class="card lab-card" href=format!("#/{}", lab.id)>
                <div class="diagram picture" aria-hidden="true" inner_html=(lab.picture)().to_svg("") />
                <h2>{lab.title}</h2>
                <p>{lab.blurb}</p>
            </a>
        }
    };
    view! {
        <main class="front">
            {error_banner()}
            <h1>"Classic programming labs, one step at a time"</h1>
            <p class="lead">
                "Load your class's file, run it, rewind it, and check your own program's output against it. \
                 There is no account, and nothing leaves your browser."
            </p>
            <div class="lab-cards">{LABS.iter().map(card).collect_view()}</div>
        </main>
    }
    .into_any()
}
