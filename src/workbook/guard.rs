//! A caught panic still prints its report, unless the panic hook holds it back.

use std::cell::Cell;
use std::panic::{self, UnwindSafe};
use std::sync::Once;
use std::thread;

thread_local!(static IS_QUIET: Cell<bool> = const { Cell::new(false) });

/// Panics outside `work` are reported as before.
pub fn catch_quietly<T>(work: impl FnOnce() -> T + UnwindSafe) -> thread::Result<T> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !IS_QUIET.get() {
                report(info);
            }
        }));
    });
    IS_QUIET.set(true);
    let outcome = panic::catch_unwind(work);
    IS_QUIET.set(false);
    outcome
}
