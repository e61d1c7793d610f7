//! Which types and operations a target has, and what is to be done about the others.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::dag::{Cond, Extension, Float, Op, Vt};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Action {
    Legal,
    Promote,
    Expand,
    LibCall,
    Custom,
}

/// One step towards a legal type.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum TypeAction {
    Legal,
    Promote,
    Expand,
    Soften,
    /// A half-precision number kept in an `i16`, and computed on as `f32`.
    SoftPromoteHalf,
    Scalarize,
    Split,
    Widen,
}

pub struct Legality {
    pub types: Vec<Vt>,
    /// The type of a scalar `setcc`, whose results are 0 and 1.
    pub boolean: Vt,
    pub shift_amount: Vt,
    pub operations: FxHashMap<(Op, Vt), Action>,
    /// By extension, value type and memory type. Unlisted ones are legal.
    pub extending_loads: FxHashMap<(Extension, Vt, Vt), Action>,
    /// By value type and memory type. Unlisted ones are legal.
    pub truncating_stores: FxHashMap<(Vt, Vt), Action>,
    /// By condition and operand type. Unlisted ones are legal.
    pub conditions: FxHashMap<(Cond, Vt), Action>,
    /// Whether an access below its natural alignment is allowed and fast.
    pub misaligned_access: bool,
    /// The types for which it is, where that does not hold of all.
    pub misaligned_types: Vec<Vt>,
    /// Whether the target's own lowerings count on a shift to read its amount modulo the width, and on a select to
    /// test its whole condition.
    pub wraps_shift_amounts: bool,
    /// Whether a vector of `i1` is kept in a legal vector with as many lanes.
    pub promotes_masks: bool,
    /// The types that the real machine has registers for, but this model of it has not. Softening them would mislead.
    pub unmodelled: Vec<Vt>,
    /// The bits at one address.
    pub byte_bits: u32,
    pub expanded_by_default: FxHashSet<Op>,
}

/// The operations that LLVM expands unless a target says otherwise.
const EXPANDED_BY_DEFAULT: &[&[Op]] = {
    use Op::*;
    &[
        &[SMin, SMax, UMin, UMax, Abs, AbdS, AbdU, SCmp, UCmp, AvgFloorS, AvgFloorU, AvgCeilS, AvgCeilU],
        &[Fshl, Fshr, BitReverse, Parity, CtlzZeroUndef, CttzZeroUndef],
        &[SAddSat, UAddSat, SSubSat, USubSat, SShlSat, UShlSat, FpToSIntSat, FpToUIntSat],
        &[SAddO, UAddO, SSubO, USubO, SMulO, UMulO, UAddOCarry, USubOCarry, AddC, AddE, SubC, SubE],
        &[FMinNum, FMaxNum, FMinimum, FMaximum, FPowI, FLdexp, FFrexp, IsFpClass, FCanonicalize, ConstantFp],
        &[FRound, FRoundEven, FFloor, FCeil, FTrunc, FRint, FNearbyInt, LRound, LlRound, LRint, LlRint],
        &[FExp, FExp2, FExp10, FLog, FLog2, FLog10, FTan, FAsin, FAcos, FAtan, FAtan2, FSinh, FCosh, FTanh],
        &[ConcatVectors, AtomicCmpSwapWithSuccess, Prefetch, Trap, DebugTrap],
    ]
};

impl Legality {
    pub fn new(types: &[Vt], boolean: Vt, shift_amount: Vt) -> Self {
        Self {
            types: types.to_vec(),
            boolean,
            shift_amount,
            operations: FxHashMap::default(),
            extending_loads: FxHashMap::default(),
            truncating_stores: FxHashMap::default(),
            conditions: FxHashMap::default(),
            misaligned_access: false,
            misaligned_types: Vec::new(),
            wraps_shift_amounts: false,
            promotes_masks: false,
            unmodelled: Vec::new(),
            byte_bits: 8,
            expanded_by_default: EXPANDED_BY_DEFAULT.concat().into_iter().collect(),
        }
    }

    pub fn set(&mut self, action: Action, types: &[Vt], ops: &[Op]) {
        self.operations.extend(ops.iter().flat_map(|&op| types.iter().map(move |&vt| ((op, vt), action))));
    }

    pub fn set_conditions(&mut self, action: Action, types: &[Vt], conditions: &[Cond]) {
        self.conditions.extend(conditions.iter().flat_map(|&test| types.iter().map(move |&vt| ((test, vt), action))));
    }

    /// An `i1` in memory is loaded as a byte.
    pub fn promote_loads_of_bits(&mut self, vt: Vt) {
        let loads = [Extension::Any, Extension::Sign, Extension::Zero].map(|extension| (extension, vt, Vt::I1));
        self.extending_loads.extend(loads.map(|load| (load, Action::Promote)));
    }

    /// No load or store converts between floating-point types.
    pub fn separate_float_conversions(&mut self) {
        let half = Vt::Float(Float::Half);
        for (wide, narrow) in [(Vt::F32, half), (Vt::F64, half), (Vt::F64, Vt::F32)] {
            self.extending_loads.insert((Extension::Any, wide, narrow), Action::Expand);
            self.truncating_stores.insert((wide, narrow), Action::Expand);
        }
    }

    /// A floating-point unit with nothing but arithmetic and square roots.
    pub fn set_plain_floating_point(&mut self) {
        use Op::*;
        self.set(Action::Expand, &[Vt::F32, Vt::F64], &[FSin, FCos, FPow, FRem, Fma, Fp16ToFp, FpToFp16]);
        self.separate_float_conversions();
    }

    pub fn has_type(&self, vt: Vt) -> bool {
        self.types.contains(&vt)
    }

    pub fn action(&self, op: Op, vt: Vt) -> Action {
        if !vt.is_simple() || matches!(vt, Vt::Int(2 | 4)) {
            return Action::Expand;
        }
        match self.operations.get(&(op, vt)) {
            Some(&action) => action,
            None if matches!(op, Op::Target(_)) => Action::Custom,
            None if self.expanded_by_default.contains(&op) => Action::Expand,
            None => Action::Legal,
        }
    }

    /// LLVM's `isOperationLegal`.
    pub fn is_legal(&self, op: Op, vt: Vt) -> bool {
        (vt == Vt::Chain || self.has_type(vt)) && self.action(op, vt) == Action::Legal
    }

    pub fn is_legal_or_custom(&self, op: Op, vt: Vt) -> bool {
        (vt == Vt::Chain || self.has_type(vt)) && matches!(self.action(op, vt), Action::Legal | Action::Custom)
    }

    pub fn load_action(&self, extension: Extension, value: Vt, memory: Vt) -> Action {
        if !value.is_simple() || !memory.is_simple() || matches!(memory, Vt::Int(2 | 4)) {
            return Action::Expand;
        }
        self.extending_loads.get(&(extension, value, memory)).copied().unwrap_or(Action::Legal)
    }

    pub fn is_load_legal(&self, extension: Extension, value: Vt, memory: Vt) -> bool {
        self.load_action(extension, value, memory) == Action::Legal
    }

    pub fn store_action(&self, value: Vt, memory: Vt) -> Action {
        if !value.is_simple() || !memory.is_simple() || matches!(memory, Vt::Int(2 | 4)) {
            return Action::Expand;
        }
        self.truncating_stores.get(&(value, memory)).copied().unwrap_or(Action::Legal)
    }

    pub fn is_truncating_store_legal(&self, value: Vt, memory: Vt) -> bool {
        self.has_type(value) && self.store_action(value, memory) == Action::Legal
    }

    pub fn condition_action(&self, condition: Cond, vt: Vt) -> Action {
        self.conditions.get(&(condition, vt)).copied().unwrap_or(Action::Legal)
    }

    pub fn is_condition_legal(&self, condition: Cond, vt: Vt) -> bool {
        self.condition_action(condition, vt) == Action::Legal
    }

    /// LLVM's `getSetCCResultType`.
    pub fn setcc_type(&self, operand: Vt) -> Vt {
        if operand.is_vector() { operand.to_integer() } else { self.boolean }
    }

    /// LLVM's `allowsMemoryAccess`, for an access that must also be fast.
    pub fn allows_access(&self, vt: Vt, align: u64) -> bool {
        self.misaligned_access || self.misaligned_types.contains(&vt) || align >= self.size(vt).next_power_of_two()
    }

    /// How many addresses a value of this type takes.
    pub fn size(&self, vt: Vt) -> u64 {
        vt.bits().div_ceil(self.byte_bits).into()
    }

    /// LLVM's `getTypeConversion`: the next step for a type, and the type that it leads to.
    pub fn conversion(&self, vt: Vt) -> (TypeAction, Vt) {
        let narrowest =
            |fits: &dyn Fn(Vt) -> bool| self.types.iter().copied().filter(|&t| fits(t)).min_by_key(|t| t.bits());
        match vt {
            _ if self.has_type(vt) => (TypeAction::Legal, vt),
            Vt::Int(bits) => match narrowest(&|legal| legal.is_scalar_integer() && legal.bits() > bits) {
                Some(legal) => (TypeAction::Promote, legal),
                None if bits.is_power_of_two() => (TypeAction::Expand, Vt::Int(bits / 2)),
                None => (TypeAction::Promote, Vt::Int(bits.next_power_of_two())),
            },
            Vt::Float(Float::Half | Float::Brain) => (TypeAction::SoftPromoteHalf, Vt::I16),
            Vt::Float(float) => (TypeAction::Soften, Vt::Int(float.bits())),
            Vt::Vector(1, _) => (TypeAction::Scalarize, vt.element()),
            Vt::Vector(..)
                if self.promotes_masks
                    && vt.element() == Vt::I1
                    && let Some(legal) = narrowest(&|legal| legal.is_integer() && legal.lanes() == vt.lanes()) =>
            {
                (TypeAction::Promote, legal)
            }
            Vt::Vector(..) => match narrowest(&|legal| legal.element() == vt.element() && legal.lanes() > vt.lanes()) {
                Some(legal) => (TypeAction::Widen, legal),
                None if vt.lanes().is_power_of_two() => (TypeAction::Split, vt.vector_of(vt.lanes() / 2)),
                None => (TypeAction::Widen, vt.vector_of(vt.lanes().next_power_of_two())),
            },
            _ => (TypeAction::Legal, vt),
        }
    }
}
