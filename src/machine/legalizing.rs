//! What the legalizers ask a target, and the `handlers!` macro in which they and it say how a node is rewritten.

use std::rc::Rc;

use smallvec::SmallVec;

use super::{Context, PoolEntry};
use crate::bits::Bits;
use crate::dag::{Detail, Float, MemFlags, MemOperand, Op, Place, Value, Vt};
use crate::trace::RuleInfo;

/// What stands for a node: a value for each of its results, or the parts of one result.
pub type Results = SmallVec<[Value; 3]>;

/// A named way to rewrite nodes with certain opcodes. Its function may decline.
pub struct Handler<F> {
    /// In its sentence, `{0}` is the opcode, `{1}` the type at issue and `{2}` the type that this one turns into.
    pub info: RuleInfo,
    /// Empty if it takes any opcode.
    pub ops: &'static [Op],
    pub run: F,
}

impl<F> Handler<F> {
    pub fn takes(&self, op: Op) -> bool {
        self.ops.is_empty() || self.ops.contains(&op)
    }
}

pub type Lowerings = [Handler<fn(&mut Context, Value) -> Option<Results>>];

pub struct Legalizing {
    /// LLVM's `LowerOperation`, for `Custom` operations. One that returns the node itself accepts it as it is.
    pub operations: &'static [&'static Lowerings],
    /// LLVM's `ReplaceNodeResults`, for `Custom` operations whose result has an illegal type.
    pub results: &'static Lowerings,
    /// Whether a floating-point constant is cheaper to build than to load.
    pub is_float_immediate: fn(Vt, Bits) -> bool,
    pub jump_table_entry: Vt,
}

/// What a handler's body may evaluate to.
pub trait IntoResults {
    fn into_results(self) -> Results;
}

impl IntoResults for Value {
    fn into_results(self) -> Results {
        smallvec::smallvec![self]
    }
}

impl<const N: usize> IntoResults for [Value; N] {
    fn into_results(self) -> Results {
        Results::from_slice(&self)
    }
}

impl IntoResults for Results {
    fn into_results(self) -> Results {
        self
    }
}

/// Declares a list of handlers, in the order in which they are tried.
///
/// ```text
/// handlers! { static LIST: Context;
///     "name" "LlvmFunction" [Add Sub] "The sentence." => |cx, n, op, vt, [a, b]| build!(cx, vt, (op b a));
/// }
/// ```
///
/// A body gets the value, its opcode, its type and its first operands. It declines with `?` or `return None`.
#[macro_export]
macro_rules! handlers {
    ($visibility:vis static $list:ident: $host:ty; $($name:literal $llvm:literal [$($takes:ident)*] $sentence:literal
        => |$cx:pat_param, $n:pat_param, $op:pat_param, $vt:pat_param, [$($operand:pat_param),*]| $body:expr;)*
    ) => {
        $visibility static $list: &[$crate::machine::Handler<
            fn(&mut $host, $crate::dag::Value) -> Option<$crate::machine::Results>,
        >] = &[$($crate::machine::Handler {
            info: $crate::trace::RuleInfo::new($name, $llvm, $sentence),
            ops: &[$($crate::dag::Op::$takes),*],
            run: |host, value| {
                let ($n, $op, $vt, [$($operand),*]) = (value, host.op(value), host.vt(value), host.operands(value));
                let $cx = host;
                Some($crate::machine::IntoResults::into_results($body))
            },
        }),*];
    };
}

/// A single-precision NaN as the double that IR spells it with, every bit kept.
fn widened_nan(bits: u64) -> u64 {
    (bits >> 31) << 63 | 0x7ff << 52 | (bits & 0x7f_ffff) << 29
}

/// A constant as IR spells it, without its type.
fn constant_text(vt: Vt, bits: Bits) -> String {
    let Some(number) = vt.decode_float(bits) else { return bits.to_string() };
    let decimal = format!("{number:.5e}");
    match decimal.split_once('e') {
        Some((digits, exponent)) if decimal.parse() == Ok(number) => {
            format!("{digits}0e{:+03}", exponent.parse::<i32>().unwrap_or(0))
        }
        _ => format!(
            "0x{:X}",
            if vt == Vt::F32 && number.is_nan() { widened_nan(bits.low_u64()) } else { number.to_bits() }
        ),
    }
}

impl Context {
    /// The address of a read-only copy of a number, or of a table of bytes.
    pub fn constant_pool(&mut self, vt: Vt, elements: Vec<Bits>) -> Value {
        let text: Rc<str> = match (vt, &elements[..]) {
            (Vt::Vector(lanes, _), _) => {
                let name = match vt.element() {
                    Vt::F32 => "float".to_owned(),
                    Vt::F64 => "double".to_owned(),
                    integer => integer.to_string(),
                };
                let spelled: Vec<String> =
                    elements.iter().map(|&bits| format!("{name} {}", constant_text(vt.element(), bits))).collect();
                let is_splat = elements.iter().all(|&bits| bits == elements[0]);
                format!(
                    "<{lanes} x {name}> {}",
                    if is_splat { format!("splat ({})", spelled[0]) } else { format!("<{}>", spelled.join(", ")) }
                )
            }
            (Vt::Float(Float::Single), &[bits]) => format!("float {}", constant_text(vt, bits)),
            (Vt::Float(_), &[bits]) => format!("double {}", constant_text(vt, bits)),
            (_, &[bits]) => format!("{vt} {bits}"),
            _ => {
                let spell = |byte: &Bits| match byte.low_u64() as u8 {
                    plain @ b' '..=b'~' if !b"\"\\".contains(&plain) => char::from(plain).to_string(),
                    other => format!("\\{other:02X}"),
                };
                format!("[{} x i8] c\"{}\"", elements.len(), elements.iter().map(spell).collect::<String>())
            }
        }
        .into();
        let entry = PoolEntry { vt, elements, text: text.clone(), align: vt.bytes() };
        let index = self.function.constant_pool.insert_full(entry).0 as u32;
        self.leaf(Op::ConstantPool, self.pointer_type(), Detail::Pool { index, text, offset: 0, target_flags: 0 })
    }

    /// Loads a number from the constant pool.
    pub fn load_constant(&mut self, vt: Vt, value: Bits) -> Value {
        self.load_lanes(vt, vec![value], vt)
    }

    /// Loads the lanes of a constant from the constant pool, as a type of the same size.
    pub fn load_lanes(&mut self, constant: Vt, lanes: Vec<Bits>, vt: Vt) -> Value {
        let address = self.constant_pool(constant, lanes);
        let load =
            self.load(self.entry(), address, MemOperand::new(vt, Place::ConstantPool, vt.bytes(), MemFlags::LOAD));
        self.chained(load, "The constant pool never changes, so a load from it waits for nothing.")
    }

    /// A `setcc` of the type that the target gives comparisons.
    pub fn compare(&mut self, left: Value, condition: crate::dag::Cond, right: impl super::IntoOperand) -> Value {
        crate::build!(self, self.legality().setcc_type(self.vt(left)), (SetCc left right condition))
    }
}
