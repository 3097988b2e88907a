//! seccomp: the system calls that could reach the network, other processes or others' files.

use std::collections::BTreeMap;

use libc::c_long;
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule, sock_filter,
};

/// A call is caught if any of its rules matches, or always if it has none.
type Rules = BTreeMap<i64, Vec<SeccompRule>>;

// These are newer than libc's list, and have the same number on every processor.
const SYS_FCHMODAT2: c_long = 452;
const SYS_SETXATTRAT: c_long = 463;
const SYS_REMOVEXATTRAT: c_long = 466;
const SYS_FILE_SETATTR: c_long = 469;
const F_SETOWN_EX: i32 = 15;
const SOCKET_TYPE_BITS: i32 = 0xf;

const REFUSED: &[c_long] = &[
    // The network. io_uring can open a socket too.
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    // Other processes, and what they share.
    libc::SYS_ptrace,
    libc::SYS_process_vm_readv,
    libc::SYS_process_vm_writev,
    libc::SYS_pidfd_getfd,
    libc::SYS_setpriority,
    libc::SYS_shmget,
    libc::SYS_msgget,
    libc::SYS_semget,
    libc::SYS_mq_open,
    libc::SYS_add_key,
    libc::SYS_keyctl,
    libc::SYS_request_key,
    // Landlock before version 3 lets any file be truncated. A filter cannot see openat2's flags.
    libc::SYS_truncate,
    libc::SYS_openat2,
    // What only root could do, as graders in containers often are.
    libc::SYS_reboot,
    libc::SYS_init_module,
    libc::SYS_finit_module,
    libc::SYS_delete_module,
    libc::SYS_settimeofday,
    libc::SYS_clock_settime,
    libc::SYS_sethostname,
    libc::SYS_bpf,
];

/// These seem to succeed and do nothing. Refusing them would break `shutil.copy`, for one.
const IGNORED: &[c_long] = &[
    // A process that left our group would outlive the check.
    libc::SYS_setsid,
    libc::SYS_setpgid,
    // Landlock does not guard a file's mode, owner, times or attributes.
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    SYS_FCHMODAT2,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    SYS_SETXATTRAT,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    SYS_REMOVEXATTRAT,
    SYS_FILE_SETATTR,
];

/// Older calls of the same kinds, which only this processor still has.
#[cfg(target_arch = "x86_64")]
const OLD_IGNORED: &[c_long] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLD_IGNORED: &[c_long] = &[];

/// Landlock guards signals better, if it can: it lets a process end its own children.
pub fn restrict(landlock_guards_signals: bool) -> Result<(), seccompiler::Error> {
    let mut refused = always(REFUSED);
    refused.extend(risky_uses()?);
    if !landlock_guards_signals {
        refused.extend(signals_to_others()?);
    }
    refuse_x32()?;
    install(refused, libc::EPERM)?;
    install(always(&[IGNORED, OLD_IGNORED].concat()), 0)
}

/// Some x86-64 kernels take every call under a second, very high number, which no rule here names.
fn refuse_x32() -> Result<(), seccompiler::Error> {
    const FIRST_X32_CALL: u32 = 0x4000_0000;
    let step =
        |code: u32, k, skip_unless| sock_filter { code: code as u16, jt: 0, jf: skip_unless, k };
    // Load the call's number. If it is that high, refuse the call, and else allow it.
    seccompiler::apply_filter(&[
        step(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0, 0),
        step(libc::BPF_JMP | libc::BPF_JGE | libc::BPF_K, FIRST_X32_CALL, 1),
        step(libc::BPF_RET, libc::SECCOMP_RET_ERRNO | libc::EPERM.cast_unsigned(), 0),
        step(libc::BPF_RET, libc::SECCOMP_RET_ALLOW, 0),
    ])
}

/// Calls that are harmless with most arguments.
fn risky_uses() -> Result<Rules, BackendError> {
    // O_TRUNC empties a file even if it is not opened for writing.
    let truncating = |flags| {
        let mask = libc::O_TRUNC | libc::O_ACCMODE;
        [libc::O_RDONLY, libc::O_ACCMODE]
            .map(|mode| rule(&[(flags, masked(mask), libc::O_TRUNC | mode)]))
            .into_iter()
            .collect::<Result<Vec<_>, _>>()
    };
    // A pair of stream sockets is a pipe, which asyncio needs. Other kinds can reach other sockets.
    let other_kinds = [libc::SOCK_DGRAM, libc::SOCK_RAW]
        .map(|kind| rule(&[(1, masked(SOCKET_TYPE_BITS), kind)]))
        .into_iter()
        .collect::<Result<_, _>>()?;
    Ok(Rules::from([
        (number(libc::SYS_openat), truncating(2)?),
        #[cfg(target_arch = "x86_64")]
        (number(libc::SYS_open), truncating(1)?),
        (number(libc::SYS_socketpair), other_kinds),
        // Process 0 is the caller.
        (number(libc::SYS_prlimit64), vec![rule(&[(0, SeccompCmpOp::Ne, 0)])?]),
    ]))
}

fn signals_to_others() -> Result<Rules, BackendError> {
    let us = std::process::id().cast_signed();
    let not = |process| (0, SeccompCmpOp::Ne, process);
    let command = |name| rule(&[(1, SeccompCmpOp::Eq, name)]);
    let mut rules = always(&[
        libc::SYS_tkill,
        libc::SYS_rt_sigqueueinfo,
        libc::SYS_rt_tgsigqueueinfo,
        libc::SYS_pidfd_send_signal,
    ]);
    rules.extend([
        // 0 and the negative number both mean our own group.
        (number(libc::SYS_kill), vec![rule(&[not(us), not(0), not(-us)])?]),
        (number(libc::SYS_tgkill), vec![rule(&[not(us)])?]),
        // A file's "owner" is sent a signal when the file is ready.
        (number(libc::SYS_fcntl), vec![command(libc::F_SETOWN)?, command(F_SETOWN_EX)?]),
    ]);
    Ok(rules)
}

fn always(calls: &[c_long]) -> Rules {
    calls.iter().map(|&call| (number(call), Vec::new())).collect()
}

/// A `c_long` has only 32 bits on some processors.
fn number(call: impl Into<i64>) -> i64 {
    call.into()
}

fn masked(bits: i32) -> SeccompCmpOp {
    SeccompCmpOp::MaskedEq(bits.cast_unsigned().into())
}

/// Matches if every test holds. A test is an argument's index, a comparison and a value.
fn rule(tests: &[(u8, SeccompCmpOp, i32)]) -> Result<SeccompRule, BackendError> {
    let conditions = tests.iter().map(|(argument, comparison, value)| {
        let value = value.cast_unsigned().into();
        SeccompCondition::new(*argument, SeccompCmpArgLen::Dword, comparison.clone(), value)
    });
    SeccompRule::new(conditions.collect::<Result<_, _>>()?)
}

/// Makes the calls that match give this error number, without being carried out.
fn install(rules: Rules, error: i32) -> Result<(), seccompiler::Error> {
    let on_match = SeccompAction::Errno(error.cast_unsigned());
    let processor = std::env::consts::ARCH.try_into()?;
    let filter = SeccompFilter::new(rules, SeccompAction::Allow, on_match, processor)?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}
