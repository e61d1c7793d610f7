//! Combine rules as named values, and the `rules!` macro that writes them.

use super::Context;
use crate::bits::{Bits, MAX_WIDTH};
use crate::dag::{Cond, Dag, Op, Value, Vt};
use crate::pattern::{Host, Match};
use crate::trace::RuleInfo;

pub struct Rule {
    pub info: RuleInfo,
    pub rewrite: Rewrite,
}

pub enum Rewrite {
    /// A pattern to build. Its nodes and numbers have the matched value's type, unless `(op:x ...)` gives them `x`'s.
    Template(&'static str),
    /// Returns the replacement, or the matched node itself if it has done the replacing.
    Code(fn(&mut Context, &Match) -> Option<Value>),
}

/// What a rule's body can ask a bound value to be.
pub trait FromBinding: Sized {
    fn from_binding(dag: &Dag, value: Value) -> Option<Self>;
}

macro_rules! bindings {
    ($($wanted:ty: |$dag:ident, $value:ident| $read:expr;)*) => {$(
        impl FromBinding for $wanted {
            fn from_binding($dag: &Dag, $value: Value) -> Option<Self> {
                $read
            }
        }
    )*};
}

bindings! {
    Bits: |dag, value| dag.int(value);
    // An amount or an index. Larger numbers do not match, so that arithmetic on these cannot overflow.
    u32: |dag, value| dag.int(value).map(Bits::amount).filter(|&amount| amount <= MAX_WIDTH);
    Cond: |dag, value| dag.cond(value);
    Vt: |dag, value| dag.named_type(value);
    Op: |dag, value| Some(dag.op(value));
}

/// The tests that combine patterns can name.
impl Host for Context {
    fn dag(&self) -> &Dag {
        &self.dag
    }

    fn test(&mut self, name: &'static str, value: Value) -> bool {
        match name {
            "one" => self.has_one_use(value),
            "scalar" => self.vt(value).is_scalar_integer(),
            "int" => self.vt(value).is_integer(),
            "bool" => self.vt(value) == Vt::I1,
            "variable" => !self.is_constant(value),
            "addlike" => self.op(value) == Op::Add || self.is_add_like(value),
            "legal" => self.legality().has_type(self.vt(value)),
            _ => panic!("no pattern test is called {name}"),
        }
    }
}

/// Declares a list of rules, in the order in which they are tried, grouped under the LLVM function that has them.
///
/// ```text
/// rules! { pub static RULES;
///     "visitSUB" {
///         "sub-of-add" "(sub (add x y) y)" "Adding a value and then subtracting it changes nothing." => "x";
///         "sub-constant" "(sub x #c)" "…" => |cx, vt, x, c: Bits| Some(build!(cx, vt, (Add x {-c})));
///     }
/// }
/// ```
///
/// A body names the bindings that it wants. `n` is the matched value, `vt` its type, `width` its bits and `op` its
/// opcode. Any other name is a `Value`, or with a type, whatever `FromBinding` reads from that value.
#[macro_export]
macro_rules! rules {
    ($visibility:vis static $list:ident; $($llvm:literal { $($name:literal $pattern:literal $sentence:literal =>
        $($template:literal)? $(|$cx:ident $(, $binding:ident $(: $wanted:ty)?)*| $body:expr)?;)* })*
    ) => {
        $visibility static $list: &[$crate::machine::Rule] = &[$($($crate::machine::Rule {
            info: $crate::trace::RuleInfo { name: $name, llvm: $llvm, pattern: $pattern, sentence: $sentence },
            rewrite: $($crate::machine::Rewrite::Template($template))? $($crate::machine::Rewrite::Code(|$cx, _found| {
                $(let $binding = $crate::rules!(@bind $cx _found $binding $($wanted)?);)*
                $body
            }))?,
        },)*)*];
    };
    (@bind $cx:ident $found:ident n) => { $found.root };
    (@bind $cx:ident $found:ident vt) => { $cx.vt($found.root) };
    (@bind $cx:ident $found:ident width) => { $cx.width($found.root) };
    (@bind $cx:ident $found:ident op) => { $cx.op($found.root) };
    (@bind $cx:ident $found:ident $name:ident) => { $found[stringify!($name)] };
    (@bind $cx:ident $found:ident $name:ident $wanted:ty) => {
        <$wanted as $crate::machine::FromBinding>::from_binding($cx, $found[stringify!($name)])?
    };
}
