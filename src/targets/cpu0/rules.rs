//! Cpu0's own lowerings, combine and patterns.

use super::nodes::*;
use crate::dag::{Op, Reg, Vt};
use crate::machine::Context;
use crate::targets::common::addresses::{frame_pointer, high_plus_low, return_address};
use crate::targets::mips::emission::{HIGH, LOW};
use crate::{build, handlers, patterns, rules};

const READS_AT_ONCE: &str = "The result is in the fixed registers HI and LO. Glue keeps any other multiplication or division from coming between.";
const NEEDS_A_CHAIN: &str = "Every CopyFromReg takes a chain. This one waits for nothing: glue alone places it.";

handlers! { pub static LOWERINGS: Context;
    "cpu0-address" "getAddrNonPIC" [GlobalAddress ConstantPool JumpTable BlockAddress]
    "No instruction holds a whole address. Hi gives its upper 16 bits and Lo the rest; the linker fills both in."
    => |cx, n, _, _, []| high_plus_low(cx, n, [(Hi, HIGH), (Lo, LOW)]);
    "cpu0-frame-register" "lowerFRAMEADDR" [FrameAddr ReturnAddr]
    "This function's {0} is in a register. No caller's can be found."
    => |cx, _, op, _, [depth]| {
        cx.is_int(depth, 0).then(|| if op == Op::FrameAddr { frame_pointer(cx, "fp") } else { return_address(cx, "ra") })?
    };
}

rules! { pub static COMBINES;
    "performDivRemCombine" {
        "cpu0-divide" "(sdivrem|udivrem a b)"
        "The division writes the fixed registers LO and HI. A CopyFromReg, glued to it, reads each one that is needed."
            => |cx, n, op, vt, a, b| {
            cx.require("operations have been legalized", cx.operations_are_legal())?;
            let mut glue = build!(cx, Vt::Glue, ({if op == Op::SDivRem { DivRem } else { DivRemU }} a b));
            let (mut chain, mut results) = (cx.entry(), [n, n.result(1)]);
            for (result, register) in results.iter_mut().zip(["lo", "hi"]) {
                if cx.is_value_used(*result) {
                    *result = cx.copy_from_reg(chain, Reg::Physical(register), vt, Some(Some(glue)));
                    cx.glued(*result, NEEDS_A_CHAIN, READS_AT_ONCE);
                    (chain, glue) = (result.result(1), result.result(2));
                }
            }
            cx.combine_to(n, &results)
        };
    }
}

rules! { pub static HIGH_PRODUCT;
    "selectMULT" {
        "select-cpu0-high-product" "(mulhs|mulhu a b)"
        "The multiplication writes HI and LO, and MFHI, glued to it, reads the high half." => |cx, op, vt, a, b| {
            let high = build!(cx, vt, (MFHI ({if op == Op::MulHs { MULT } else { MULTu }}:{Vt::Glue} a b)));
            Some(cx.glued(high, NEEDS_A_CHAIN, READS_AT_ONCE))
        };
    }
}

patterns! { pub static PATTERNS;
    "cpu0-sdiv", "(Cpu0ISD::DivRem a b)" => "(SDIV a b)";
    "cpu0-udiv", "(Cpu0ISD::DivRemU a b)" => "(UDIV a b)";
    "cpu0-lui", "(Cpu0ISD::Hi symbol)" => "(LUi symbol)";
    "cpu0-add-low-part", "(add high (Cpu0ISD::Lo symbol))" => "(ADDiu high symbol)";
    "cpu0-low-part", "(Cpu0ISD::Lo symbol)" => "(ADDiu $zero symbol)";
    "cpu0-call", "(Cpu0ISD::JmpLink _ symbol:callee ...)" => "(JAL callee)";
    "cpu0-call-indirect", "(Cpu0ISD::JmpLink _ callee ...)" => "(JALRPseudo callee)";
    "cpu0-return", "(Cpu0ISD::Ret _ ...)" => "(RetRA)";
    "cpu0-fence", "(AtomicFence _ _ _)" => "(SYNC 0)";
}
