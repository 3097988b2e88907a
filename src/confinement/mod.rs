//! Asking Linux to keep this process, and all that it starts, away from everything but its own work.
//!
//! Landlock limits the files that it can reach. A seccomp filter stops what Landlock does not, or
//! does not on an older kernel. Neither needs root, and neither can be undone.

#[cfg(target_os = "linux")]
mod files;
#[cfg(target_os = "linux")]
mod system_calls;

use std::path::PathBuf;

/// The files and folders that stay within reach. Those that do not exist are ignored.
pub struct Allowed {
    pub readable: Vec<PathBuf>,
    pub writable: Vec<PathBuf>,
    /// Folders in which only the names can be seen.
    pub listable: Vec<PathBuf>,
}

/// Which of the two protections the kernel accepted.
#[derive(Default)]
pub struct Enforced {
    pub files: bool,
    pub system_calls: bool,
}

/// Confines the calling thread, so call it before any other thread starts.
///
/// No rights from a version of Landlock after `highest_abi` are asked for.
#[cfg(target_os = "linux")]
pub fn confine(allowed: &Allowed, highest_abi: i32) -> Enforced {
    let abi = files::restrict(allowed, highest_abi.into());
    Enforced {
        files: abi >= landlock::ABI::V1,
        system_calls: system_calls::restrict(abi >= landlock::ABI::V6).is_ok(),
    }
}

/// Other systems offer nothing of the kind to an ordinary user.
#[cfg(not(target_os = "linux"))]
pub fn confine(_: &Allowed, _: i32) -> Enforced {
    Enforced::default()
}
