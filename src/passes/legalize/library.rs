//! The routines of the compiler's runtime and the C library that stand in for missing instructions.

use crate::dag::{Cond, Float, Op, Value, Vt};
use crate::machine::{Context, Extend};

/// GCC's name for a type, as in `__divdi3` and `__addsf3`.
fn mode(vt: Vt) -> Option<&'static str> {
    Some(match vt {
        Vt::I32 => "si",
        Vt::I64 => "di",
        Vt::I128 => "ti",
        Vt::Float(Float::Half) => "hf",
        Vt::Float(Float::Brain) => "bf",
        Vt::F32 => "sf",
        Vt::F64 => "df",
        Vt::Float(Float::Extended) => "xf",
        Vt::Float(Float::Quad) => "tf",
        _ => return None,
    })
}

/// The C function for `double`.
fn math_function(op: Op) -> Option<&'static str> {
    use Op::*;
    Some(match op {
        FRem => "fmod",
        FMinNum => "fmin",
        FMaxNum => "fmax",
        Fma | FMinimum | FMaximum | LRound | LlRound | LRint | LlRint => op.name(),
        FSqrt | FSin | FCos | FTan | FAsin | FAcos | FAtan | FAtan2 | FSinh | FCosh | FTanh | FExp | FExp2 | FExp10
        | FLog | FLog2 | FLog10 | FPow | FLdexp | FFrexp | FFloor | FCeil | FTrunc | FRound | FRoundEven | FRint
        | FNearbyInt => &op.name()[1..],
        _ => return None,
    })
}

/// The routine for an operation whose first operand has type `from`.
pub fn routine(op: Op, from: Vt, to: Vt) -> Option<String> {
    use Op::*;
    if let Some(name) = math_function(op) {
        let suffix = match from {
            Vt::F32 => "f",
            Vt::F64 => "",
            _ => "l",
        };
        return Some(format!("{name}{suffix}"));
    }
    let (from, to) = (mode(from)?, mode(to)?);
    let binary = |name: &str| format!("__{name}{from}3");
    Some(match op {
        Mul | FMul => binary("mul"),
        SDiv | FDiv => binary("div"),
        UDiv => binary("udiv"),
        SRem => binary("mod"),
        URem => binary("umod"),
        Shl => binary("ashl"),
        Srl => binary("lshr"),
        Sra => binary("ashr"),
        FAdd => binary("add"),
        FSub => binary("sub"),
        CtlzZeroUndef => format!("__clz{from}2"),
        FPowI => format!("__powi{from}2"),
        FpExtend => format!("__extend{from}{to}2"),
        FpRound => format!("__trunc{from}{to}2"),
        FpToSInt => format!("__fix{from}{to}"),
        FpToUInt => format!("__fixuns{from}{to}"),
        SIntToFp => format!("__float{from}{to}"),
        UIntToFp => format!("__floatun{from}{to}"),
        _ => return None,
    })
}

/// How a routine's integer arguments and result are extended.
pub fn extension(op: Op) -> Extend {
    use Op::*;
    if matches!(op, Mul | SDiv | SRem | Sra | SIntToFp | FPowI | FLdexp) { Extend::Sign } else { Extend::Zero }
}

/// Calls a routine that touches no memory, and so hangs off the entry token. The step mentions its name.
pub fn call(cx: &mut Context, name: String, result: Vt, arguments: &[Value], extend: Extend) -> Value {
    let (value, _) = cx.call_library(&name, Some(result), arguments, extend, cx.entry());
    cx.mention(name);
    value.expect("the call has a result")
}

/// The routine for one of the seven tests that the runtime has, and how its result compares with zero if it holds.
pub fn comparison(condition: Cond, vt: Vt) -> Option<(String, Cond)> {
    let (name, test) = match condition {
        Cond::Eq | Cond::Oeq => ("eq", Cond::Eq),
        Cond::Ne | Cond::Une => ("ne", Cond::Ne),
        Cond::Ge | Cond::Oge => ("ge", Cond::Ge),
        Cond::Lt | Cond::Olt => ("lt", Cond::Lt),
        Cond::Le | Cond::Ole => ("le", Cond::Le),
        Cond::Gt | Cond::Ogt => ("gt", Cond::Gt),
        Cond::Unordered => ("unord", Cond::Ne),
        _ => return None,
    };
    Some((format!("__{name}{}2", mode(vt)?), test))
}
