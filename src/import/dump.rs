//! One DAG dump as a `Dag`. What our printer prints reads back unchanged.

use super::Error;
use super::graph::Graph;
use super::sections::{self, Section};
use crate::dag::Dag;

/// Reads a text that is one dump, with or without its heading and node count. Unlike a `Log`, it allows no bad line.
pub fn read(text: &str) -> Result<Dag, Error> {
    let mut graph = Graph::default();
    read_into(&mut graph, text).map(|()| graph.dag)
}

/// Edits a graph until it is that dump.
pub(super) fn read_into(graph: &mut Graph, text: &str) -> Result<(), Error> {
    let mut faults = Vec::new();
    let mut dumps = sections::read(text, 1, "", &mut faults).into_iter().filter_map(|section| match section {
        Section::Dump(dump) => Some(dump),
        _ => None,
    });
    let first = dumps.next();
    if let Some(dump) = &first {
        graph.become_dump(dump, &mut faults);
    }
    faults.extend(dumps.next().map(|second| Error::new(second.line, "a second DAG starts here")));
    faults.extend(first.is_none().then(|| Error::new(0, "there is no node here")));
    faults.into_iter().next().map_or(Ok(()), Err)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dag::{EdgeKind, Op};

    const AWKWARD: &str = "SelectionDAG has 22 nodes:
  t9: i32 = GlobalAddress<ptr @\"a, b>\"> + 8 [TF=3]
  t0: ch,glue = EntryToken
  t2: i64,ch = CopyFromReg t0, Register:i64 %0
        t3: nxv2i64 = <<Unknown Node #709>> nuw nsw t2, OpaqueConstant:i64<-7>, IMPLICIT_DEF:nxv2i64, ValueType:ch:i16
      t4: ch = store<(store (<vscale x 1 x s128>) into `ptr getelementptr (i8, ptr @g, i64 4)`), <post-inc>> t2:1, t3, t2, undef:i64
    t5: ch,glue = inlineasm t4, TargetExternalSymbol:i64'mov r1, 'a'+1
 nop', MDNode:ch<null>, TargetConstant:i64<1>
      t6: i64 = addrspacecast[1 -> 0] t2
      t7: f32,ch = FADD_S nofpexcept<Mem:(load (s32)) (store (s32))> ConstantFP:f32<4.000000e+00>, t0
    t8: i1 = setcc t6, t7, setult:ch
  t10: ch = X::BR # D:1 t5, t8, BasicBlock:ch<a>b, c 0x55d4>, RegisterMask:Untyped
";

    #[test]
    fn awkward_syntax_reads_back_unchanged() {
        assert_eq!(read(AWKWARD).unwrap().to_string(), AWKWARD);
    }

    #[test]
    fn details_are_typed_and_nothing_is_folded() {
        let dag =
            read("t1: i8 = add Constant:i8<-1>, Constant:i8<-1>\r\nt2: i8 = add Constant:i8<-1>, Constant:i8<-1>")
                .unwrap();
        assert_eq!(dag.nodes().count(), 3);
        assert!(dag.is_int(dag.operand(dag.root(), 1), -1));
    }

    #[test]
    fn a_missing_operand_becomes_a_stub() {
        let dag = read("t5: ch = store<(store (s8))> t3:1, t4, <null>, undef:i32, dir/a b.c:3:9 @[ c.c:1 ]").unwrap();
        let [chain, value, address, _] = dag.operands(dag.root());
        assert_eq!([chain, value, address].map(|operand| dag.op(operand)), [Op::Stub; 3]);
        assert_eq!([chain, value].map(|operand| dag.edge_kind(operand)), [EdgeKind::Chain, EdgeKind::Data]);
    }

    #[test]
    fn errors_name_the_line_and_the_cause() {
        let error = |text: &str| read(text).err().map(|error| error.to_string()).unwrap_or_default();
        assert_eq!(error("t0: ch = EntryToken\nt1: ch = br t0:1"), "line 2: t0 has no result 1");
        assert_eq!(error("t1: i8 = undef\n\nt1: i8 = poison"), "line 3: a second DAG starts here");
        assert!(error("t1: i8 = load<(load (s8").contains("cut off"));
        assert!(error("t1: i8 = add t2, what").contains("an operand is neither"));
        assert!(error("hello").contains("no node"));
    }

    #[test]
    fn no_cut_or_garbled_dump_panics() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..3000 {
            let mut chars: Vec<char> = AWKWARD.chars().collect();
            let at = random.usize(..chars.len());
            chars.splice(
                at..random.usize(at..(at + 30).min(chars.len())),
                random.choice(['<', '>', '\'', 'é', ',', ' ', ':', '-', 't']),
            );
            if let Ok(dag) = read(&String::from_iter(chars)) {
                assert!(dag.to_string().contains(" = "));
            }
        }
    }
}
