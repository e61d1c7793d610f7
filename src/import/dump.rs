//! One DAG dump, in LLVM 22's format, as a `Dag`. What our printer prints reads back unchanged.
//!
//! `Dump::parse` is syntax, and `Dump::build` gives it meaning, so a reader of logs or of other layouts can collect
//! lines its own way and share the rest.

use std::fmt;

use rustc_hash::FxHashMap;

use super::line::{self, Head, LineError, NodeLine, Operand};
use crate::bits::{Bits, MAX_WIDTH};
use crate::dag::{Cond, Dag, Detail, Label, Node, NodeId, Op, Reg, Value, Vt, intern};

/// Reads a text that is one dump, with or without its heading and node count.
pub fn read(text: &str) -> Result<Dag, Error> {
    Dump::parse(text)?.build()
}

#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Error {
    /// From 1.
    pub line: usize,
    pub message: String,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

impl std::error::Error for Error {}

#[derive(Clone, Debug, Default)]
pub struct Dump<'a> {
    /// What the heading has before `selection DAG`, such as `Initial`.
    pub stage: Option<&'a str>,
    /// The count that the dump states. Leaves that print alike become one node, so the DAG may have fewer.
    pub stated_nodes: Option<usize>,
    /// Each with its line number. The last is the root.
    pub lines: Vec<(usize, NodeLine<'a>)>,
}

impl<'a> Dump<'a> {
    pub fn parse(text: &'a str) -> Result<Self, Error> {
        /// Bounds the work on a quote that never closes.
        const MOST_LINES_OF_ASSEMBLY: usize = 1000;
        let mut dump = Self::default();
        let mut lines = text.split_inclusive('\n').zip(1..);
        let mut end = 0;
        while let Some((line, number)) = lines.next() {
            let start = end;
            end += line.len();
            let mut parsed = line::parse(line);
            for _ in 0..MOST_LINES_OF_ASSEMBLY {
                let Err(LineError::OpenSymbol) = parsed else { break };
                let Some((more, _)) = lines.next() else { break };
                end += more.len();
                parsed = line::parse(&text[start..end]);
            }
            match parsed {
                Ok(node) => dump.lines.push((number, node)),
                Err(_) if line.trim().is_empty() => {}
                Err(_) if dump.lines.is_empty() && dump.read_heading(line.trim()) => {}
                Err(error) => return Err(Error { line: number, message: error.message().to_owned() }),
            }
        }
        Ok(dump)
    }

    fn read_heading(&mut self, line: &'a str) -> bool {
        let stage = line.split_once(" selection DAG:").map(|(stage, _)| stage);
        let count = line.strip_prefix("SelectionDAG has ").and_then(|rest| rest.strip_suffix(" nodes:")?.parse().ok());
        (self.stage, self.stated_nodes) = (stage.or(self.stage), count.or(self.stated_nodes));
        stage.is_some() || count.is_some()
    }

    pub fn build(&self) -> Result<Dag, Error> {
        let (_, last) = self.lines.last().ok_or(Error { line: 1, message: "there is no node here".to_owned() })?;
        let mut builder = Builder { stage: self.stage, ..Builder::default() };
        // The entry token is node 0, as in our own DAGs, wherever its line is.
        let (entries, others): (Vec<_>, Vec<_>) =
            self.lines.iter().partition(|(_, line)| line.head.opcode == "EntryToken");
        for (number, line) in entries.into_iter().chain(others) {
            let id = builder.add(line.head, line.label);
            if builder.by_label.insert(line.label, id).is_some() {
                return Err(Error { line: *number, message: format!("{} is defined twice", line.label) });
            }
        }
        let mut list = Vec::new();
        for (number, line) in &self.lines {
            let (id, first_new) = (builder.by_label[&line.label], builder.nodes.len());
            for (index, &operand) in line.operands.iter().enumerate() {
                let value = builder.resolve(id, index, operand).map_err(|message| Error { line: *number, message })?;
                builder.nodes[id.index()].operands.push(value);
            }
            list.extend((first_new..builder.nodes.len()).map(|index| NodeId(index as u32)).chain([id]));
        }

        // A dump does not say which result is the root; it is the chain, if there is one.
        let root = builder.by_label[&last.label];
        let result = builder.nodes[root.index()].types.iter().position(|&vt| vt == Vt::Chain).unwrap_or(0);
        let mut dag = Dag::default();
        for node in builder.nodes {
            dag.import(node);
        }
        dag.reorder(list);
        dag.set_root(root.result(result as u32));
        Ok(dag)
    }
}

#[derive(Default)]
struct Builder<'a> {
    stage: Option<&'a str>,
    nodes: Vec<Node>,
    by_label: FxHashMap<Label, NodeId>,
    leaves: FxHashMap<Head<'a>, NodeId>,
    unnamed: u32,
}

impl<'a> Builder<'a> {
    fn add(&mut self, head: Head, label: Label) -> NodeId {
        self.push(Node { label, ..node_of(head, self.stage) })
    }

    fn push(&mut self, node: Node) -> NodeId {
        self.nodes.push(node);
        NodeId(self.nodes.len() as u32 - 1)
    }

    fn fresh_label(&mut self) -> Label {
        self.unnamed += 1;
        while self.by_label.contains_key(&Label::Unnamed(self.unnamed)) {
            self.unnamed += 1;
        }
        Label::Unnamed(self.unnamed)
    }

    fn resolve(&mut self, user: NodeId, index: usize, operand: Operand<'a>) -> Result<Value, String> {
        let (label, result) = match operand {
            Operand::Result(label, result) => (label, result),
            Operand::Missing => (self.fresh_label(), 0),
            Operand::Leaf(head) => {
                let id = self.leaves.get(&head).copied().unwrap_or_else(|| {
                    let label = self.fresh_label();
                    self.add(head, label)
                });
                self.leaves.insert(head, id);
                return Ok(id.result(0));
            }
        };
        let id = self
            .by_label
            .get(&label)
            .copied()
            .unwrap_or_else(|| self.push(Node { label, ..Node::new(Op::Stub, &[], &[]) }));
        self.by_label.insert(label, id);

        let is_chain = self.nodes[user.index()].op.glossary().is_some_and(|entry| entry.operand(index) == "chain");
        let node = &mut self.nodes[id.index()];
        let has_result = (result as usize) < node.types.len();
        if node.op != Op::Stub {
            return has_result.then(|| id.result(result)).ok_or_else(|| format!("{label} has no result {result}"));
        }
        const MOST_STUB_RESULTS: u32 = 256;
        if result >= MOST_STUB_RESULTS {
            return Err(format!("{label} is not defined, and is unlikely to have a result {result}"));
        }
        if !has_result {
            node.types.resize(result as usize + 1, Vt::parse("?"));
        }
        if is_chain {
            node.types[result as usize] = Vt::Chain;
        }
        Ok(id.result(result))
    }
}

/// The node with typed details if they print as they were written, and otherwise with its text as it is.
fn node_of(head: Head, stage: Option<&str>) -> Node {
    let types: Vec<Vt> = head.types.split(',').filter(|name| !name.is_empty()).map(Vt::parse).collect();
    let node = |op: Op, detail: Detail| Node::new(op, &types, &[]).with_flags(head.flags).with_detail(detail);
    let typed = typed_detail(head, types.first().copied()).map(|(op, detail)| node(op, detail));
    typed.filter(|node| node.details().to_string() == head.details).unwrap_or_else(|| {
        let op = Op::generic(head.opcode).unwrap_or_else(|| foreign_opcode(head.opcode, stage));
        node(op, if head.details.is_empty() { Detail::None } else { Detail::Text(head.details.into()) })
    })
}

/// Only the stage tells a machine node from a target's for sure. Without one, spelling is the best guess.
fn foreign_opcode(name: &str, stage: Option<&str>) -> Op {
    let is_selected = stage.map_or(name.starts_with(char::is_uppercase), |stage| stage == "Selected");
    if is_selected && !name.contains("::") { Op::Machine(intern(name)) } else { Op::Target(intern(name)) }
}

fn typed_detail(head: Head, vt: Option<Vt>) -> Option<(Op, Detail)> {
    if let Some(condition) = Cond::parse(head.opcode) {
        return Some((Op::CondCode, Detail::Cond(condition)));
    }
    let plain_name = head.opcode.strip_prefix("Opaque");
    let op = Op::generic(plain_name.unwrap_or(head.opcode))?;
    let (text, target_flags) = match head.details.strip_suffix(']').and_then(|text| text.rsplit_once(" [TF=")) {
        Some((text, flags)) => (text, flags.parse().ok()?),
        None => (head.details, 0),
    };
    let inside = || text.strip_prefix('<')?.strip_suffix('>');
    let detail = match op {
        Op::Constant | Op::TargetConstant => {
            let width = vt.map(Vt::bits).filter(|width| (1..=MAX_WIDTH).contains(width))?;
            Detail::Int { value: Bits::parse(width, inside()?, 10)?, opaque: plain_name.is_some() }
        }
        _ if plain_name.is_some() => return None,
        Op::Register => Detail::Register(match text.strip_prefix(" $") {
            Some(name) if !name.contains(' ') => Reg::Physical(intern(name)),
            _ => Reg::Virtual(text.strip_prefix(" %")?.parse().ok()?),
        }),
        Op::FrameIndex | Op::TargetFrameIndex | Op::JumpTable | Op::TargetJumpTable => {
            Detail::Index { index: inside()?.parse().ok()?, target_flags }
        }
        Op::ExternalSymbol | Op::TargetExternalSymbol => {
            Detail::Symbol { name: text.strip_prefix('\'')?.strip_suffix('\'')?.into(), target_flags }
        }
        Op::ValueType => Detail::Type(Vt::parse(text.strip_prefix(':').filter(|name| !name.contains(' '))?)),
        Op::AssertAlign => Detail::Align(inside()?.parse().ok()?),
        _ => return None,
    };
    Some((op, detail))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dag::EdgeKind;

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
        assert_eq!(error("t1: i8 = undef\n\nt1: i8 = undef"), "line 3: t1 is defined twice");
        assert!(error("t1: i8 = load<(load (s8").contains("cut off"));
        assert!(error("t1: i8 = add t2, ...").contains("an operand is neither"));
        assert!(error("hello").contains("not a node"));
        assert!(error("").contains("no node"));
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
