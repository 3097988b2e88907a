//! Landlock: which files can be read and written.

use landlock::{
    ABI, Access, AccessFs, LandlockStatus, RestrictionStatus, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, RulesetStatus, Scope, path_beneath_rules,
};

use super::Allowed;

/// Returns the version of Landlock whose rights are now enforced, which may be `Unsupported`.
pub fn restrict(allowed: &Allowed, highest: ABI) -> ABI {
    match apply(allowed, highest) {
        Ok(RestrictionStatus {
            ruleset: RulesetStatus::FullyEnforced | RulesetStatus::PartiallyEnforced,
            landlock: LandlockStatus::Available { effective_abi, .. },
            ..
        }) => effective_abi.min(highest),
        _ => ABI::Unsupported,
    }
}

fn apply(allowed: &Allowed, abi: ABI) -> Result<RestrictionStatus, RulesetError> {
    let all = AccessFs::from_all(abi);
    // Root could reach a whole disk through a device file of its own making.
    let writing = all & !(AccessFs::MakeBlock | AccessFs::MakeChar);
    let mut ruleset = Ruleset::default().handle_access(all)?;
    if abi >= ABI::V6 {
        ruleset = ruleset.scope(Scope::from_all(abi))?;
    }
    ruleset
        .create()?
        .add_rules(path_beneath_rules(&allowed.readable, AccessFs::from_read(abi)))?
        .add_rules(path_beneath_rules(&allowed.writable, writing))?
        .add_rules(path_beneath_rules(&allowed.listable, AccessFs::ReadDir))?
        .restrict_self()
}
