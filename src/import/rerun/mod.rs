//! Runs our combiner on an imported DAG, under assumptions about its target that the user can see and set.

mod assumptions;
mod meaning;

use std::rc::Rc;

pub use assumptions::{Assumptions, KEYS};

use crate::dag::{Dag, Op, Vt};
use crate::machine::{Context, Failure, FunctionState, Options};
use crate::passes::combine;
use crate::targets::generic;
use crate::trace::{Block, Phase};

/// The rules that count in 8-bit bytes.
const NEED_OCTETS: [&str; 8] = [
    "reduceLoadWidth",
    "mergeTruncStores",
    "MatchLoadCombine",
    "ReduceLoadOpStoreWidth",
    "BackwardsPropagateMask",
    "replaceStoreOfFPConstant",
    "test-narrower-load",
    "lane-of-load",
];

/// A block whose `initial` phase is the DAG, and whose `combine1` phase is what our rules make of it.
/// After a failure, the block ends where the combiner stopped.
pub fn combine(
    imported: &Dag,
    assumptions: &Assumptions,
    options: &Options,
    in_detail: bool,
) -> (Block, Option<Failure>) {
    let is_access = |&node: &_| matches!(imported.op(node), Op::Load | Op::Store) && imported[node].operands.len() > 2;
    let pointer = imported.nodes().filter(is_access).map(|node| imported.vt(imported.address(node)));
    let pointer = pointer.into_iter().find(|vt| vt.is_scalar_integer() && vt.is_simple()).unwrap_or(Vt::I32);
    let target = generic::target(generic::Machine { pointer, ..assumptions.machine });

    let mut options = Options { apart: assumptions.apart.clone(), ..options.clone() };
    if assumptions.machine.byte_bits != 8 {
        options.disabled.extend(NEED_OCTETS.map(String::from));
    }
    let mut cx = Context::new(target, Rc::new(options), FunctionState::default());
    cx.dag = Dag::default();
    if in_detail {
        cx.recorder.record_in_detail();
    }
    cx.recorder.begin_phase(Phase::Initial, &cx.dag);
    meaning::adopt(&mut cx, imported);
    cx.recorder.end_phase(&cx.dag);
    let refusal = |message: String| Failure { line: 0, message: format!("this DAG cannot be combined: {message}") };
    let outcome = cx.verify().map_err(|fault| refusal(fault.message)).and_then(|()| {
        cx.recorder.begin_phase(Phase::Combine1, &cx.dag);
        let outcome = combine::run(&mut cx);
        cx.recorder.end_phase(&cx.dag);
        outcome
    });
    (cx.finish_block(), outcome.err())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::import::dump;

    /// Two adjacent stores of 16-bit bytes, the second behind a load whose address is loaded after the first.
    const STORES: &str = "t0: ch = EntryToken
        t31: i16 = add GlobalAddress:i16<%pair* @g> 0, Constant:i16<2>
        t32: ch = store<(store (s32) into @g + 2, align 1)> t0, Constant:i32<1>, t31, undef:i16
        t33: i16,ch = load<(load (s16) from %ir.p)> t32, Register:i16 $r1, undef:i16
        t34: i32,ch = load<(load (s32) from %ir.q, align 1)> t32, ADDRESS, undef:i16
        t35: ch = store<(store (s32) into @g, align 1)> t34:1, Constant:i32<2>, GlobalAddress:i16<%pair* @g> 0, undef:i16
        t36: ch = TokenFactor t35, t33:1
        t37: ch = X::RETURN t36, t33, t34";

    fn result(address: &str, settings: &[(&str, &str)]) -> String {
        let assumptions = Assumptions::parse(settings.iter().copied()).unwrap();
        let imported = dump::read(&STORES.replace("ADDRESS", address)).unwrap();
        let (block, failure) = combine(&imported, &assumptions, &Options::default(), false);
        assert_eq!(failure, None);
        let dag = block.dag_at(block.end_of(Phase::Combine1));
        dag.verify().unwrap();
        dag.to_string()
    }

    const WIDE: [(&str, &str); 4] =
        [("byte-bits", "16"), ("max-store-bits", "64"), ("misaligned", "true"), ("no-alias", "t32:t34")];

    #[test]
    fn each_assumption_decides_the_merge() {
        assert!(result("Register:i16 $r2", &WIDE).contains("Constant:i64<4294967298>"));
        assert!(result("Register:i16 $r2", &[&WIDE[..], &[("endian", "big")]].concat()).contains("<8589934593>"));
        for dropped in 0..WIDE.len() {
            let fewer = [&WIDE[..dropped], &WIDE[dropped + 1..]].concat();
            assert!(!result("Register:i16 $r2", &fewer).contains("(s64)"), "merged without {:?}", WIDE[dropped]);
        }
    }

    #[test]
    fn a_path_through_data_prevents_the_merge() {
        let dump = result("t33", &WIDE);
        assert!(!dump.contains("(s64)") && dump.contains("t38: i32,ch = load"), "{dump}");
    }

    #[test]
    fn a_bad_setting_names_what_is_allowed() {
        assert!(Assumptions::parse([("endian", "middle")]).unwrap_err().contains("little or big"));
        assert!(Assumptions::parse([("colour", "red")]).unwrap_err().contains("byte-bits"));
    }
}
