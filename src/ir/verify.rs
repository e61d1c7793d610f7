//! Checks that a function is well formed, so that later code may rely on it.

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::{
    BlockId, CastOp, Dominators, Error, Function, Instruction, InstructionId, Module, Op, RmwOp, Type, TypeKind, Value,
};

type Outcome = Result<(), String>;

fn require(holds: bool, message: &str) -> Outcome {
    if holds { Ok(()) } else { Err(message.into()) }
}

pub fn function(module: &Module, function: &Function) -> Result<(), Error> {
    if function.unsupported.is_some() {
        return Ok(());
    }
    if let Some(argument) = function.arguments.iter().find(|argument| !is_value_type(module, argument.ty)) {
        let message = format!("an argument cannot have type `{}`", module.types.text(argument.ty));
        return Err(Error::at(&module.source, function.span.start, message));
    }
    let checker = Checker { module, function, dominators: Dominators::new(function) };
    for block in function.block_ids() {
        let mut past_phis = false;
        for (id, instruction) in function.body(block) {
            checker
                .instruction(id, instruction, past_phis)
                .map_err(|message| Error::at(&module.source, instruction.span.start, message))?;
            past_phis |= instruction.op != Op::Phi;
        }
    }
    Ok(())
}

fn is_value_type(module: &Module, ty: Type) -> bool {
    !matches!(module.types[ty], TypeKind::Void | TypeKind::Label | TypeKind::Function { .. } | TypeKind::Metadata)
}

struct Checker<'a> {
    module: &'a Module,
    function: &'a Function,
    dominators: Dominators,
}

impl Checker<'_> {
    fn instruction(&self, id: InstructionId, instruction: &Instruction, past_phis: bool) -> Outcome {
        let Self { module, function, .. } = self;
        let types: SmallVec<[Type; 8]> =
            instruction.operands.iter().map(|&operand| module.type_of(function, operand)).collect();
        operand_types(module, instruction, &types)?;
        match instruction.op {
            Op::Phi if past_phis => return Err("a phi must come before the other instructions of its block".into()),
            Op::Phi => return self.phi(instruction),
            Op::LandingPad => require(!past_phis, "a landingpad must come first in its block, after any phis")?,
            Op::Invoke(_) => {
                let first = function.body(instruction.blocks[1]).find(|(_, first)| first.op != Op::Phi);
                let lands = first.is_some_and(|(_, first)| first.op == Op::LandingPad);
                require(lands, "the block that an invoke unwinds to must start with a landingpad")?;
            }
            Op::Ret if types.first().copied().unwrap_or(Type::VOID) != function.result => {
                return Err(format!("this function returns `{}`", module.types.text(function.result)));
            }
            _ => {}
        }
        require(!instruction.blocks.contains(&BlockId(0)), "no branch may go to the entry block")?;
        instruction.operands.iter().try_for_each(|&operand| self.available(operand, instruction.block, Some(id)))
    }

    /// Checks that a value is defined on every path to `user`, or to the end of `block`.
    fn available(&self, value: Value, block: BlockId, user: Option<InstructionId>) -> Outcome {
        let Value::Instruction(id) = value else { return Ok(()) };
        let definition = &self.function[id];
        let defined = if definition.block == block {
            user.is_none_or(|user| id < user)
        } else if let Op::Invoke(_) = definition.op {
            self.dominators.dominates(definition.blocks[0], block)
        } else {
            self.dominators.dominates(definition.block, block)
        };
        if defined || !self.dominators.is_reachable(block) {
            return Ok(());
        }
        Err(format!("`%{}`, from line {}, is not defined on every path to this use", definition.name, definition.line))
    }

    fn phi(&self, phi: &Instruction) -> Outcome {
        let mut incoming: SmallVec<[(BlockId, Value); 8]> =
            phi.blocks.iter().copied().zip(phi.operands.iter().copied()).collect();
        incoming.sort_unstable();
        incoming.dedup();
        let predecessors = &self.function[phi.block].predecessors;
        let label = |block: BlockId| &self.function[block].label;
        if let Some(pair) = incoming.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            return Err(format!("this phi has two different values for `%{}`", label(pair[0].0)));
        }
        if let Some(&missing) = predecessors.iter().find(|from| incoming.binary_search_by_key(from, |x| &x.0).is_err())
        {
            return Err(format!("this phi has no value for the predecessor `%{}`", label(missing)));
        }
        incoming.iter().try_for_each(|&(from, value)| match predecessors.binary_search(&from) {
            Ok(_) => self.available(value, from, None),
            Err(_) => Err(format!("`%{}` does not branch to this phi's block", label(from))),
        })
    }
}

/// Checks the types that the syntax leaves open.
pub fn operand_types(module: &Module, instruction: &Instruction, operands: &[Type]) -> Outcome {
    let types = &module.types;
    let integers = |ty| types.integer_bits(types.scalar(ty)).is_some();
    let floats = |ty| types.float(types.scalar(ty)).is_some();
    let pointers = |ty| types.scalar(ty) == Type::POINTER;
    let integer = |ty| types.integer_bits(ty).is_some();
    let atom = |ty| !types.is_aggregate(ty);
    let result = instruction.ty;
    let fits = match (&instruction.op, operands) {
        (Op::Call(call) | Op::Invoke(call), [arguments @ .., _]) => {
            let TypeKind::Function { parameters, variadic, .. } = &types[call.signature.ty] else { return Ok(()) };
            let matches = if *variadic { arguments.starts_with(parameters) } else { arguments == parameters };
            let passable = |&ty: &Type| ty == Type::METADATA || is_value_type(module, ty);
            matches && arguments.iter().all(passable) && (result == Type::VOID || is_value_type(module, result))
        }
        _ if !operands.iter().all(|&ty| is_value_type(module, ty)) => false,
        (Op::Binary(op), &[a, b]) => a == b && if op.is_float() { floats(a) } else { integers(a) },
        (Op::FNeg, &[a]) => floats(a),
        (Op::Cast(op), &[from]) => is_valid_cast(module, *op, from, result),
        (Op::ICmp(_), &[a, b]) => a == b && (integers(a) || pointers(a)),
        (Op::FCmp(_), &[a, b]) => a == b && floats(a),
        (Op::Select, &[condition, a, b]) => {
            let shaped = condition == Type::I1 || types.lanes(condition) == types.lanes(a);
            a == b && types.scalar(condition) == Type::I1 && shaped
        }
        (Op::GetElementPtr { source }, [pointer, indexes @ ..]) => {
            element_path(module, *source, &instruction.operands[1..])?;
            let shaped = |&ty: &Type| types.lanes(ty).is_none() || types.lanes(ty) == types.lanes(result);
            pointers(*pointer) && indexes.iter().all(|&index| integers(index)) && operands.iter().all(shaped)
        }
        (Op::Alloca { .. }, &[count]) => integer(count),
        (Op::Load(access), &[pointer]) => pointer == Type::POINTER && (access.ordering.is_none() || atom(result)),
        (Op::Store(access), &[value, pointer]) => {
            pointer == Type::POINTER && (access.ordering.is_none() || atom(value))
        }
        (Op::VaArg | Op::IndirectBr, &[pointer]) => pointer == Type::POINTER,
        (Op::AtomicRmw(op, _), &[pointer, value]) => {
            pointer == Type::POINTER
                && match op {
                    RmwOp::Xchg => atom(value),
                    RmwOp::FAdd | RmwOp::FSub | RmwOp::FMax | RmwOp::FMin => floats(value),
                    _ => integer(value),
                }
        }
        (Op::CmpXchg { .. }, &[pointer, a, b]) => pointer == Type::POINTER && a == b && (integer(a) || a == pointer),
        (Op::ExtractElement, &[vector, index]) => types.lanes(vector).is_some() && integer(index),
        (Op::InsertElement, &[vector, element, index]) => {
            types.lanes(vector).is_some() && types.scalar(vector) == element && integer(index)
        }
        (Op::ShuffleVector(mask), &[a, b]) => {
            a == b && types.lanes(a).is_some_and(|lanes| mask.iter().flatten().all(|&lane| lane < 2 * lanes))
        }
        (Op::Br, &[condition]) => condition == Type::I1,
        (Op::Switch, [value, cases @ ..]) => {
            let mut seen = FxHashSet::default();
            let distinct = instruction.operands[1..].iter().all(|&c| module.integer(c).is_some() && seen.insert(c));
            require(distinct, "the cases of a switch must be distinct integer constants")?;
            integer(*value) && cases.iter().all(|case| case == value)
        }
        (Op::Phi | Op::LandingPad, _) => is_value_type(module, result),
        _ => true,
    };
    if fits {
        return Ok(());
    }
    let given = operands.iter().map(|&ty| format!("`{}`", types.text(ty))).collect::<Vec<_>>();
    Err(match (&instruction.op, instruction.as_call()) {
        (_, Some((call, ..))) => format!("these arguments do not fit the type `{}`", types.text(call.signature.ty)),
        (Op::Cast(op), _) => format!("`{}` cannot turn {} into `{}`", op.name(), given[0], types.text(result)),
        (op, _) => format!("`{}` cannot take operands of type {}", op.name(), given.join(", ")),
    })
}

fn element_path(module: &Module, source: Type, indexes: &[Value]) -> Outcome {
    let types = &module.types;
    let mut ty = source;
    for &index in indexes.iter().skip(1) {
        let field = if types.is_struct(ty) { module.splat_integer(index).and_then(|n| n.to_u64()) } else { Some(0) };
        match field.and_then(|field| types.member(ty, field)) {
            Some(member) => ty = member,
            None if matches!(types[ty], TypeKind::Opaque(_)) => break,
            None => return Err(format!("an index of this getelementptr names no member of `{}`", types.text(ty))),
        }
    }
    Ok(())
}

fn is_valid_cast(module: &Module, op: CastOp, from: Type, to: Type) -> bool {
    use TypeKind::{Float, Integer, Pointer};
    let types = &module.types;
    let same_shape = types.lanes(from) == types.lanes(to);
    let kinds = (&types[types.scalar(from)], &types[types.scalar(to)]);
    let bits = |ty| {
        let scalar = types.scalar(ty);
        let element = types.integer_bits(scalar).or(types.float(scalar).map(|kind| kind.bits()))?;
        Some(u64::from(element) * u64::from(types.lanes(ty).unwrap_or(1)))
    };
    match (op, kinds) {
        (CastOp::BitCast | CastOp::AddrSpaceCast, (Pointer, Pointer)) => same_shape,
        (CastOp::BitCast, _) => bits(from).is_some() && bits(from) == bits(to),
        _ if !same_shape => false,
        (CastOp::Trunc, (Integer(_), Integer(_))) | (CastOp::FpTrunc, (Float(_), Float(_))) => bits(from) > bits(to),
        (CastOp::ZExt | CastOp::SExt, (Integer(_), Integer(_))) | (CastOp::FpExt, (Float(_), Float(_))) => {
            bits(from) < bits(to)
        }
        (CastOp::FpToUi | CastOp::FpToSi, (Float(_), Integer(_)))
        | (CastOp::UiToFp | CastOp::SiToFp, (Integer(_), Float(_)))
        | (CastOp::PtrToInt | CastOp::PtrToAddr, (Pointer, Integer(_)))
        | (CastOp::IntToPtr, (Integer(_), Pointer)) => true,
        _ => false,
    }
}
