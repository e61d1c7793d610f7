//! Floats and vectors. Most nodes have one family of instructions, which its table row names.

use super::super::instructions::{family_for, form};
use super::super::nodes::{FAND, FOR, PCMPEQ, PMULUDQ};
use super::super::{V2F64, V2I64, V4F32, V4I32};
use super::{AddressOf, Loaded, Operand, Plain, emit, folds, inner};
use crate::dag::{Node, Op, Value, Vt};
use crate::machine::{COPY_TO_REGCLASS, Context};
use crate::rules;

rules! { pub static RULES;
    "SelectCode" {
        "x86-select-float-zero" "(ConstantFP)" "Xoring a register with itself gives 0.0, so that needs no load."
        => |cx, n, vt| emit(cx, n, form("FsFLD0%", vt, "")?, &[]);
        "x86-select-filled-vector" "(BUILD_VECTOR ...)" "All bits are alike, so this needs no load. {2}"
        => |cx, n| {
            let is_zero = cx[n].operands.iter().all(|&lane| cx.any_int(lane).or(cx.float(lane)).is_none_or(|bits| bits.is_zero()));
            emit(cx, n, form(if is_zero { "V_SET0" } else { "V_SETALLONES" }, V4I32, "")?, &[])
        };
        "x86-select-vector-bitcast" "vector:(bitcast vector:x)" "One class of register holds every kind of vector, so this needs no instruction."
        => |_cx, x| Some(x);
        "x86-select-sse-load" "(load ...)"
        "The address is taken apart into base, scale, index, displacement and segment, and this {0} gives {1}: {2}"
        => |cx, n, vt| emit(cx, n, move_for(cx, n, vt, if vt.is_vector() { "rm" } else { "rm_alt" })?, &[AddressOf(n)]);
        "x86-select-store-low-lane" "(store _ scalar:(extract_vector_elt! x 0) ...)" "The low lane goes straight to memory, by {1}."
        => |cx, n, x| emit(cx, n, form("MOVPDI2DI", cx.vt(x), "mr").or(form("MOVPQI2QI", cx.vt(x), "mr"))?, &[AddressOf(n), Plain(x)]);
        "x86-select-sse-store" "(store _ x ...)"
        "The address is taken apart into base, scale, index, displacement and segment, and this {0} gives {1}: {2}"
        => |cx, n, x| emit(cx, n, move_for(cx, n, cx.vt(x), "mr")?, &[AddressOf(n), Plain(x)]);
        "x86-select-load-low-lane" "(scalar_to_vector load@(load ...))" "The low lane comes straight from memory, by {1}."
        => |cx, n, load| {
            let op = ["MOV%", "MOVDI2PDI", "MOVQI2PQI"].into_iter().find_map(|family| form(family, cx.vt(load), "rm"))?;
            cx.require("the load can be folded", folds(cx, n, n, load))?;
            emit(cx, n, op, &[Loaded(load)])
        };
        "x86-select-float-in-vector" "(scalar_to_vector float:x)" "A float is the low lane of its register already, so this needs no instruction."
        => |cx, vt, x| Some(in_class(cx, x, vt));
        "x86-select-low-lane" "(extract_vector_elt x 0)" "The low lane of a vector of floats is a float as it stands, and an integer takes one move."
        => |cx, n, vt, x| match form("MOVPDI2DI", cx.vt(x), "rr").or(form("MOVPQIto64", cx.vt(x), "rr")) {
            Some(op) => emit(cx, n, op, &[Plain(x)]),
            None => Some(in_class(cx, x, vt)),
        };
        "x86-select-float-logic" "(X86ISD::FAND|X86ISD::FANDN|X86ISD::FOR a b)"
        "SSE has logic only on whole vectors, so the floats are taken as the low lanes of two."
        => |cx, op, vt, a, b| {
            let (floats, integers) = if vt == Vt::F64 { (V2F64, V2I64) } else { (V4F32, V4I32) };
            let operands = [a, b].map(|x| in_class(cx, x, floats));
            let family = if op == FAND { "PAND" } else if op == FOR { "POR" } else { "PANDN" };
            let result = inner(cx, form(family, integers, "rr")?, integers, &operands);
            Some(in_class(cx, result, vt))
        };
        "x86-select-sse"
        "(add|sub|mul|mulhs|mulhu|and|or|xor|smin|smax|umin|umax|saddsat|uaddsat|ssubsat|usubsat|avgceilu|fadd|fsub|fmul|fdiv|\
         fsqrt|sint_to_fp|fp_to_sint|fp_extend|fp_round|bitcast|scalar_to_vector|X86ISD::FMIN|X86ISD::FMAX|X86ISD::FCMP|\
         X86ISD::FSETCC|X86ISD::CMPP|X86ISD::CVTTS2SI|X86ISD::ANDNP|X86ISD::PCMPEQ|X86ISD::PCMPGT|X86ISD::PMULUDQ|\
         X86ISD::VSHLI|X86ISD::VSRLI|X86ISD::VSRAI|X86ISD::VSHL|X86ISD::VSRL|X86ISD::VSRA|X86ISD::VSHLDQ|X86ISD::VSRLDQ|\
         X86ISD::UNPCKL|X86ISD::UNPCKH|X86ISD::PACKSS|X86ISD::PACKUS|X86ISD::PSHUFD|X86ISD::PSHUFLW|X86ISD::PSHUFHW|\
         X86ISD::SHUFP|X86ISD::MOVSS|X86ISD::MOVSD|X86ISD::PEXTRW|X86ISD::PINSRW|X86ISD::MOVMSK ...)"
        "This {0} gives {1}: {2}"
        => |cx, n| from_table(cx, n);
    }
}

/// The same register as a float or as a vector. The numbers are LLVM's for FR32, FR64 and VR128.
fn in_class(cx: &mut Context, value: Value, vt: Vt) -> Value {
    let class = cx.target_constant(
        Vt::I32,
        if vt.is_vector() {
            129
        } else if vt == Vt::F64 {
            78
        } else {
            39
        },
    );
    cx.raw(Node::new(COPY_TO_REGCLASS, &[vt], &[value, class]))
}

/// The moves for single floats are the shortest, and do for integers too.
fn move_for(cx: &Context, access: Value, vt: Vt, suffix: &'static str) -> Option<Op> {
    if !vt.is_vector() {
        return form("MOV%", vt, suffix);
    }
    form(if cx.access(access)?.align() >= 16 { "MOVA%" } else { "MOVU%" }, if vt == V2F64 { vt } else { V4F32 }, suffix)
}

fn from_table(cx: &mut Context, node: Value) -> Option<Value> {
    let (op, from) = (cx.op(node), cx.vt(cx.operand(node, 0)));
    let family = family_for(op, from, cx.vt(node))?;
    let mut values = cx[node].operands.to_vec();
    values.truncate(if op == Op::FpRound { 1 } else { values.len() });
    let commutes = op.is_commutative() || matches!(op, PCMPEQ | PMULUDQ);
    if commutes && !folds(cx, node, node, values[1]) && folds(cx, node, node, values[0]) {
        values.swap(0, 1);
    }
    // The form that reads memory comes last.
    let forms = family.forms.split(' ').filter_map(|form| form.split_once(':'));
    let place = |layout: &str| layout.trim_start_matches('=').find('m');
    let (suffix, layout) =
        forms.rev().find(|(_, layout)| place(layout).is_none_or(|at| folds(cx, node, node, values[at])))?;
    let operands = values
        .iter()
        .enumerate()
        .map(|(at, &value)| if place(layout) == Some(at) { Loaded(value) } else { Plain(value) });
    emit(cx, node, form(family.name, from, suffix)?, &operands.collect::<Vec<Operand>>())
}
