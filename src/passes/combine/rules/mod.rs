//! The rules for values, a file for each topic. `catalogue` gives the order of the files.
//!
//! Where LLVM tries `SimplifyDemandedBits` in the middle of a visit, the rules after it are in a list called `LATE`.

pub mod add;
pub mod and;
pub mod branch;
pub mod carry;
pub mod compare;
pub mod compare_constant;
pub mod conditions;
pub mod divide;
pub mod extend;
pub mod float;
pub mod general;
pub mod intrinsics;
pub mod logic;
mod magic;
pub mod multiply;
pub mod or;
pub mod promote;
mod reassociate;
pub mod rotate;
pub mod select;
pub mod shift_left;
pub mod shift_right;
pub mod subtract;
pub mod truncate;
pub mod vector;
pub mod xor;
