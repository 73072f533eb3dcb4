//! Hands the page's calls to olymp, inside a worker.

#![cfg(target_arch = "wasm32")]

use olymp::Work;
use olymp::page::Page;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// Tells the page how much of a long job is done, and out of how much.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(done: f64, total: f64);
}

/// The engines of one worker.
#[wasm_bindgen]
#[derive(Default)]
pub struct Engine(Page);

/// The reply to a call.
#[wasm_bindgen(getter_with_clone)]
pub struct Reply {
    pub json: String,
    pub numbers: Vec<f32>,
    pub file: Vec<u8>,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Engine {
        Engine::default()
    }

    pub fn call(&mut self, call: &str, locale: &str) -> Reply {
        let work = Work::new(1, |done, total| report_progress(done as f64, total as f64));
        let reply = self.0.call(call, locale, &work);
        Reply {
            json: reply.json,
            numbers: reply.numbers,
            file: reply.file,
        }
    }
}
