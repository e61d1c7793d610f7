//! Jumps, calls and returns.

use super::super::emission::{CLOSE_CALL, OPEN_CALL};
use super::super::instructions::form;
use super::super::nodes::CALL;
use super::{In, Loaded, Operand, Plain, address, covering, emit, folds};
use crate::dag::{EdgeKind, Op, Value, Vt};
use crate::machine::Context;
use crate::passes::select::Covering;
use crate::rules;

rules! { pub static RULES;
    "SelectCode" {
        "x86-select-jump" "(br _ to)" "This {0} gives {1}: {2}"
        => |cx, n, to| emit(cx, n, form("JMP_1", Vt::I64, "")?, &[Plain(to)]);
        "x86-select-branch" "(X86ISD::BRCOND _ to cc flags)"
        "The flags were a value; now a copy to EFLAGS, glued to {1}, says where they must be. It will cost no instruction."
        => |cx, n, to, cc, flags| emit(cx, n, form("JCC_1", Vt::I64, "")?, &[Plain(to), Plain(cc), In("eflags", flags)]);
        "x86-select-indirect-jump" "(brind _ to)" "This {0} gives {1}: {2}"
        => |cx, n, to| {
            let (suffix, to) = if absorbs(cx, n, to) { ("m", Loaded(to)) } else { ("r", Plain(to)) };
            emit(cx, n, form("JMP#", Vt::I64, suffix)?, &[to])
        };
        "x86-select-call-frame" "(callseq_start|callseq_end _ bytes other ...)" "This {0} gives {1}: {2}"
        => |cx, n, op, bytes, other| {
            let pushed = (op == Op::CallSeqStart).then(|| cx.target_constant(Vt::I32, 0));
            let operands: Vec<Operand> = [bytes, other].into_iter().chain(pushed).map(Plain).collect();
            let covering = covering(cx, n, if pushed.is_some() { OPEN_CALL } else { CLOSE_CALL }, &operands)?;
            Covering { results: [Vt::I64].into_iter().collect(), ..covering }.replace(cx, n.node)
        };
    }
    "PreprocessISelDAG" {
        "x86-select-call-through-memory" "(X86ISD::CALL|X86ISD::TC_RETURN _ callee@(load! ...) ...)"
        "The callee's address is loaded only to be called, and nothing writes to memory in between, so {1} reads it itself."
        => |cx, n, op, callee| {
            let is_moved = !absorbs(cx, n, callee);
            (!is_moved || move_to_call(cx, n, callee).is_some()).then_some(())?;
            let op = if op == CALL { form("CALL#", Vt::I64, "m") } else { form("TCRETURN", Vt::I64, "mi64") };
            let covering = covering(cx, n, op?, &with_rest(cx, n, 2, Loaded(callee)))?;
            if is_moved { Some(covering.replace_on(cx, n.node, Some(cx.operand(n, 0)))) } else { covering.replace(cx, n.node) }
        };
    }
    "SelectCode" {
        "x86-select-call" "(X86ISD::CALL|X86ISD::TC_RETURN _ callee ...)" "This {0} gives {1}: {2}"
        => |cx, n, op, callee| {
            let (family, suffixes) = if op == CALL { ("CALL#", ["r", "pcrel32"]) } else { ("TCRETURN", ["ri64", "di64"]) };
            let is_symbol = matches!(cx.op(callee), Op::TargetGlobalAddress | Op::TargetExternalSymbol);
            emit(cx, n, form(family, Vt::I64, suffixes[usize::from(is_symbol)])?, &with_rest(cx, n, 2, Plain(callee)))
        };
        "x86-select-return" "(X86ISD::RET_GLUE _ bytes ...)" "This {0} gives {1}: {2}"
        => |cx, n, bytes| emit(cx, n, form("RET", Vt::I64, "")?, &with_rest(cx, n, 2, Plain(bytes)));
        "x86-select-save-vectors" "(X86ISD::VASTART_SAVE_XMM_REGS _ count area ...)" "This {0} gives {1}: {2}"
        => |cx, n, count, area| {
            let mut operands = with_rest(cx, n, 3, Plain(count));
            operands.splice(1..1, address::of_pointer(cx, area).map(Plain));
            emit(cx, n, form("VASTART_SAVE_XMM_REGS", Vt::I64, "")?, &operands)
        };
        "x86-select-effect" "(trap|debugtrap|MemBarrier _)" "This {0} gives {1}: {2}"
        => |cx, n, op| {
            let name = if op == Op::Trap { "TRAP" } else if op == Op::DebugTrap { "INT3" } else { "MEMBARRIER" };
            emit(cx, n, Op::Machine(name), &[])
        };
    }
}

/// One operand, and then the node's data operands from `first` on.
fn with_rest(cx: &Context, node: Value, first: usize, operand: Operand) -> Vec<Operand> {
    let rest = cx[node].operands[first..].iter().filter(|&&value| cx.edge_kind(value) == EdgeKind::Data);
    [operand].into_iter().chain(rest.copied().map(Plain)).collect()
}

/// Whether a node with a chain can do a load where it stands.
fn absorbs(cx: &Context, node: Value, load: Value) -> bool {
    let is_glued_to_others = cx.input(node, EdgeKind::Glue).is_some() && cx.is_value_used(load.result(1));
    folds(cx, node, node, load) && !is_glued_to_others && Covering::input_chains(cx, node.node, load).is_some()
}

/// LLVM's `isCalleeLoad` and `moveBelowOrigChain`: takes the load off the chain just before the call sequence.
fn move_to_call(cx: &mut Context, call: Value, load: Value) -> Option<()> {
    let mut start = cx.operand(call, 0);
    while cx.op(call) == CALL && cx.op(start) != Op::CallSeqStart {
        start = cx.input(start, EdgeKind::Chain).filter(|_| cx.has_one_use(start))?;
    }
    let (chain, loaded) = (cx.input(start, EdgeKind::Chain)?, load.result(1));
    (cx.optimize && cx.access(load)?.is_simple() && cx.has_one_use(loaded) && cx.access(start).is_none())
        .then_some(())?;
    let mut chains = if cx.op(chain) == Op::TokenFactor && cx.has_one_use(chain) {
        cx[chain].operands.to_vec()
    } else {
        vec![chain]
    };
    *chains.iter_mut().find(|chain| **chain == loaded)? = cx.operand(load, 0);
    let joined =
        cx.join(&chains, "The callee may read or write any memory, so the call waits for the accesses before it.");
    let mut operands = cx[start].operands.clone();
    operands[0] = joined;
    cx.dag.update_operands(start.node, &operands);
    cx.chained(
        start,
        "The load of the callee's address has moved into the call, so the call waits for what that waited for.",
    );
    cx.dag.delete_unused(vec![chain.node]);
    Some(())
}
