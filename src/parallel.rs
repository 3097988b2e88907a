//! Long work on several threads, which the calling thread watches and may stop.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};

const WATCH_EVERY: Duration = Duration::from_millis(50);

/// Threads for one call: rayon's global pool hangs in a forked child.
pub struct Workers {
    pool: ThreadPool,
    stopped: AtomicBool,
}

impl Workers {
    /// `None` gives one thread per core.
    pub fn new(threads: Option<usize>) -> Result<Self, ThreadPoolBuildError> {
        let pool = ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).build()?;
        Ok(Self { pool, stopped: AtomicBool::new(false) })
    }

    /// A long job may ask, and give up early.
    pub fn is_stopped(&self) -> bool {
        self.stopped.load(Relaxed)
    }

    /// Runs `work` on each job in `0..jobs` and returns what each thread gathered.
    ///
    /// `watch` is told about 20 times a second how many jobs have begun. Its error stops the
    /// work as soon as the jobs in hand end, so keep them short.
    pub fn run<T: Default + Send, E>(
        &self,
        jobs: u64,
        work: impl Fn(u64, &mut T) + Sync,
        mut watch: impl FnMut(u64) -> Result<(), E>,
    ) -> Result<Vec<T>, E> {
        let (next_job, stopped) = (&AtomicU64::new(0), &self.stopped);
        let (sender, receiver) = channel();
        let work = &work;
        self.pool.in_place_scope(|scope| {
            scope.spawn_broadcast(move |_, _| {
                let mut gathered = T::default();
                loop {
                    let job = next_job.fetch_add(1, Relaxed);
                    if job >= jobs || stopped.load(Relaxed) {
                        break;
                    }
                    work(job, &mut gathered);
                }
                sender.send(gathered).expect("the receiver outlives the scope");
            });
            let mut results = Vec::new();
            loop {
                match receiver.recv_timeout(WATCH_EVERY) {
                    Ok(gathered) => results.push(gathered),
                    Err(RecvTimeoutError::Disconnected) => return Ok(results),
                    Err(RecvTimeoutError::Timeout) => watch(next_job.load(Relaxed).min(jobs))
                        .inspect_err(|_| stopped.store(true, Relaxed))?,
                }
            }
        })
    }
}
