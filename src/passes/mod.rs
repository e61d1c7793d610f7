//! The passes, none of which knows a target by name. `pipeline` puts them in order.

pub mod combine;
pub mod legalize;
pub mod lower;
pub mod mir;
pub mod predicate;
pub mod schedule;
pub mod select;

/// Declares the kinds of step that a pass makes, and `STEPS`, which lists them.
macro_rules! steps {
    ($($constant:ident $name:literal $llvm:literal $sentence:literal;)*) => {
        $(pub static $constant: $crate::trace::RuleInfo = $crate::trace::RuleInfo::new($name, $llvm, $sentence);)*

        pub static STEPS: &[&$crate::trace::RuleInfo] = &[$(&$constant),*];
    };
}
use steps;
