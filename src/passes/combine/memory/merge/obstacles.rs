//! Each thing that can keep two stores apart: what the reader is told, and what would remove it.

use crate::trace::RuleInfo;

pub struct Obstacle {
    /// The stage that reports it. Its nodes are the stores concerned.
    pub info: RuleInfo,
    pub title: &'static str,
    /// What to change in the source.
    pub advice: &'static str,
    /// It concerns its stores as a group, not each on its own.
    pub is_joint: bool,
}

macro_rules! obstacles {
    ($($constant:ident $name:literal $llvm:ident $is_joint:literal $title:literal $sentence:literal $advice:literal;)*) => {
        $(pub static $constant: Obstacle = Obstacle {
            info: RuleInfo::new($name, stringify!($llvm), $sentence),
            title: $title,
            advice: $advice,
            is_joint: $is_joint,
        };)*

        /// In the order in which a merge meets them.
        pub static OBSTACLES: &[&Obstacle] = &[$(&$constant),*];
    };
}

obstacles! {
    SWITCHED_OFF "apart-switched-off" mergeConsecutiveStores false "Switched off"
        "Store merging is switched off for this run."
        "Switch it on again.";
    UNOPTIMIZED "apart-unoptimized" mergeConsecutiveStores false "Not optimizing"
        "At -O0, LLVM neither improves chains nor merges stores."
        "Choose -O2.";
    OPTNONE "apart-optnone" mergeConsecutiveStores false "optnone"
        "The function is marked `optnone`, so it is compiled as at -O0, where no stores are merged."
        "Delete `optnone` from its attributes. clang adds it at -O0, unless given `-Xclang -disable-O0-optnone`.";
    CHAINS_KEPT "apart-chains-kept" FindBetterChain false "Still in a row"
        "Only stores that hang side by side from one chain are candidates, and chain improvement is switched off."
        "Switch it on again.";
    IN_TURN "apart-in-turn" GatherAllAliases false "They may overlap"
        "Only stores that hang side by side from one chain are candidates, and one of these waits for the other."
        "Address both from one pointer, at constant offsets that do not overlap.";
    OTHER_CHAIN "apart-other-chain" getStoreMergeCandidates false "Something lies between them"
        "Only stores that hang side by side from one chain are candidates, and these hang from different ones."
        "Move what lies between them elsewhere or, if it is a load or store, show that it touches other memory, as \
         `restrict` (`noalias`) does on targets that use IR alias analysis.";
    BARREN "apart-barren-root" getStoreMergeCandidates true "Never examined"
        "A search from {1} has already merged nothing, and LLVM does not search from there again until the DAG changes."
        "Other stores on the same chain were examined first, and failed. Move those elsewhere, or let them merge.";
    ODD_WIDTH "apart-odd-width" mergeConsecutiveStores false "Not a machine type"
        "{0} stores {1}, which is not a machine type of whole bytes."
        "Store 8, 16 or 32 bits.";
    TOO_WIDE "apart-too-wide" mergeConsecutiveStores false "Already wide"
        "{0} stores {1}, and two of those do not fit the target's widest legal type, of {2} bits."
        "Store narrower values, or choose a target with wider registers.";
    NOT_SIMPLE "apart-volatile" getStoreMergeCandidates false "Volatile or atomic"
        "A volatile or atomic store must happen exactly as written, which rules out {0}."
        "Drop `volatile`, or the atomic ordering.";
    COMPUTED "apart-computed-value" getStoreSource false "The value is computed"
        "Only constants, loaded values and vector lanes are merged here, which rules out {0}."
        "Store constants, or values straight from loads. Joining other values would cost more than it saves.";
    UNSUITABLE_LOAD "apart-unsuitable-load" getStoreMergeCandidates false "The load must stay"
        "A copied value must come from a plain load of the same width that nothing else uses, which rules out {0}."
        "Use the loaded value only for this store, and do not make the load volatile.";
    NON_TEMPORAL "apart-non-temporal" getStoreMergeCandidates false "Only one is non-temporal"
        "Candidates must agree with {1} on being non-temporal, which rules out {0}."
        "Give `!nontemporal` to both or to neither.";
    OTHER_PREDICATE "apart-other-predicate" getStoreMergeCandidates false "Different predicates"
        "One store writes all its bytes or none. So candidates must have the predicate of {1}, and so must the loads \
         that they copy, which rules out {0}."
        "Put both under the same condition.";
    OTHER_WIDTH "apart-other-width" getStoreMergeCandidates false "Different widths"
        "Candidates must store as many bits as {1} does, which rules out {0}."
        "Store values of one width.";
    OTHER_SOURCE "apart-other-source" getStoreMergeCandidates false "A constant and a copy"
        "Constants merge only with constants, and copies with copies. Beside {1}, that rules out {0}."
        "Store constants in both, or loaded values in both.";
    UNRELATED_LOAD "apart-unrelated-load" getStoreMergeCandidates false "Copied from different places"
        "A copy must read at a known distance from what {1} copies, which rules out {0}."
        "Load both values from one pointer, at adjacent offsets.";
    UNKNOWN_DISTANCE "apart-unknown-distance" getStoreMergeCandidates false "No known distance"
        "Candidates must lie at a constant distance from {1}, which rules out {0}."
        "Address both from one pointer, at constant offsets.";
    GAP "apart-gap" getConsecutiveStores true "Not adjacent"
        "Sorted by address, the candidates fall into {0} runs of adjacent bytes. Only stores of one run can merge."
        "Write adjacent bytes, or fill the gap with a store of the same width.";
    SKIPPED "apart-skipped" mergeConsecutiveStores true "No better start"
        "None of {0} is aligned better than the store that just failed, so none is tried as the start of a wider one."
        "Tell the compiler that the first of them is aligned: raise its `align`.";
    LOADS_APART "apart-loads" tryStoreMergeOfLoads true "The loads cannot merge"
        "The loads that {0} copy are not adjacent in the same order, or do not share a chain."
        "Copy adjacent bytes in order, and do all the loads before the stores (or make the pointers `restrict`).";
    NO_TYPE "apart-no-type" isTypeLegal true "No store of that width"
        "{0} stores would make one of {1}, which the target does not have."
        "Write a number of bytes that one of the target's stores has, such as 2 or 4.";
    MISALIGNED "apart-misaligned" allowsMemoryAccess true "Not aligned"
        "{0} stores would make one of {1}, but the address is only known to be aligned to {2}, and this target needs {3}."
        "Raise the `align` of the first store, and of the first load if they copy. In C, a `char *` promises no \
         alignment: use an aligned struct, or `__builtin_assume_aligned`.";
    DEPENDENT "apart-dependent" checkMergeStoreCandidatesForDependencies true "Merging would make a cycle"
        "One of them depends on another: {0}. A node made of both would have to come before itself."
        "Break that path: do the loads on it before both stores, or after both.";
    SEARCH_LIMIT "apart-search-limit" checkMergeStoreCandidatesForDependencies true "Too much to search"
        "The search for a dependence among {0} gave up after 1024 nodes, so LLVM assumes that there is one."
        "Shorten the computation that their address depends on, or move it to an earlier block.";
}
