//! Runs the labs' long work, away from the page.

use stepwise::browser::serve::serve_if_asked;
use stepwise::core::huffman::service::Coder;

fn main() {
    serve_if_asked::<Coder>();
}
