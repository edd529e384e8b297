//! Runs the labs' long work, away from the page.

fn main() {
    stepwise::browser::now();
}
