//! What outlives a block's DAG: the frame, virtual registers and what is known about them.

use super::Context;
use crate::dag::{Detail, Value};
use std::rc::Rc;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{ControlFlow, KnownBits};
use crate::bits::Bits;
use crate::dag::Vt;
use crate::ir;

#[derive(Clone, Debug, Default)]
pub struct FrameObject {
    /// Zero for an object whose size is known only at run time.
    pub size: u64,
    pub align: u64,
    /// For a fixed object, its distance from the stack pointer on entry.
    pub offset: i64,
    pub is_immutable: bool,
    /// The name of its `alloca`, if it has one.
    pub name: Option<Rc<str>>,
}

/// Frame index `n` is `objects[n]`, and `-1 - n` is `fixed[n]`.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub objects: Vec<FrameObject>,
    pub fixed: Vec<FrameObject>,
    /// Whether the function makes a call other than a tail call.
    pub has_calls: bool,
    pub has_tail_call: bool,
    /// Whether it asks for its frame pointer, and for its return address.
    pub is_address_taken: bool,
    pub is_return_address_taken: bool,
    /// Whether it calls something like `setjmp`.
    pub returns_twice: bool,
    /// Whether it returns its result through a pointer argument.
    pub has_struct_return: bool,
    /// The fixed object at which the unnamed arguments start.
    pub variadic_start: Option<i32>,
    /// The bytes that saving the unnamed register arguments takes, padding included.
    pub variadic_save_size: u64,
    /// Where they are saved in an object of their own: that object, and the offsets of the first integer and float.
    pub variadic_save_area: Option<(i32, [u64; 2])>,
}

impl Frame {
    pub fn object(&self, index: i32) -> &FrameObject {
        if index < 0 { &self.fixed[(-1 - index) as usize] } else { &self.objects[index as usize] }
    }

    pub fn add(&mut self, object: FrameObject) -> i32 {
        self.objects.push(object);
        self.objects.len() as i32 - 1
    }

    pub fn add_fixed(&mut self, object: FrameObject) -> i32 {
        self.fixed.push(object);
        -(self.fixed.len() as i32)
    }
}

/// What a block proved about a virtual register that it wrote.
#[derive(Clone, Copy, Debug)]
pub struct LiveOut {
    pub sign_bits: u32,
    pub known: KnownBits,
}

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct PoolEntry {
    pub vt: Vt,
    /// One value, or the elements of an array.
    pub elements: Vec<Bits>,
    /// As IR spells it, type included.
    pub text: Rc<str>,
    pub align: u64,
}

/// LLVM's `MachineFunction` and `FunctionLoweringInfo`, as far as DAGs need them.
#[derive(Default)]
pub struct FunctionState {
    /// The module, and the function's index in it. An imported DAG has none.
    pub source: Option<(Rc<ir::Module>, usize)>,
    pub optimize_size: bool,
    pub minimize_size: bool,
    pub frame: Frame,
    pub flow: ControlFlow,
    /// The type of each virtual register.
    pub registers: Vec<Vt>,
    /// The virtual register that keeps the address of the result, where the function must return that.
    pub result_address: Option<u32>,
    pub live_outs: FxHashMap<u32, LiveOut>,
    pub constant_pool: IndexSet<PoolEntry, FxBuildHasher>,
}

impl FunctionState {
    /// The virtual register that holds what a physical one held when the function started.
    pub fn live_in(&mut self, physical: &'static str, vt: Vt) -> u32 {
        if let Some(&(_, register)) = self.flow[0].live_ins.iter().find(|live_in| live_in.0 == physical) {
            return register;
        }
        let register = self.new_register(vt);
        self.flow[0].live_ins.push((physical, register));
        register
    }

    pub fn new_register(&mut self, vt: Vt) -> u32 {
        self.registers.push(vt);
        self.registers.len() as u32 - 1
    }
}

impl Context {
    fn global_of(&self, symbol: Value) -> Option<&ir::Global> {
        let (Detail::Global { global, .. }, Some((module, _))) = (&self[symbol].detail, &self.function.source) else {
            return None;
        };
        module.global(global.value)
    }

    /// LLVM's `shouldAssumeDSOLocal`: whether the static linker will know where a global is.
    pub fn is_in_this_program(&self, symbol: Value) -> bool {
        self.global_of(symbol).is_some_and(|global| {
            global.dso_local
                || global.linkage == ir::Linkage::Local
                || global.thread_local == Some(ir::ThreadModel::LocalExec)
        })
    }

    /// Whether a symbol is that of a function with an attribute.
    pub fn function_has(&self, symbol: Value, attribute: ir::Attribute) -> bool {
        matches!(self.global_of(symbol).map(|global| &global.kind), Some(ir::GlobalKind::Function { signature, .. }) if signature.function.has(attribute))
    }
}
