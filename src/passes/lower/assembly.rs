//! Inline assembly with register, immediate and memory operands. Each operand follows a word that describes it.

use super::builder::{Builder, Lowered};
use super::{Result, steps};
use crate::dag::{Detail, Op, Reg, Value, Vt};
use crate::ir::{self, ConstantKind, Instruction};
use crate::machine::RegisterClass;
use crate::machine::{Extend, Parts};

const IN_TURN: &str =
    "The copies around inline assembly are chained in turn, and it follows memory accesses if it may touch memory.";
const KEEPS_REGISTERS: &str =
    "Nothing may come between inline assembly and the copies of its registers: it could overwrite them.";

// The low bits of a description.
const USE: u32 = 1;
const DEFINITION: u32 = 2;
const EARLY_CLOBBER: u32 = 3;
const CLOBBER: u32 = 4;
const IMMEDIATE: u32 = 5;
const MEMORY: u32 = 6;

// The properties of the whole.
const SIDE_EFFECTS: i64 = 1;
const ALIGN_STACK: i64 = 2;
const INTEL_SYNTAX: i64 = 4;
const MAY_LOAD: i64 = 8;
const MAY_STORE: i64 = 16;

/// The registers that hold one operand.
#[derive(Clone)]
struct Registers {
    names: Vec<Reg>,
    part: Vt,
    /// LLVM's number for their class, if they are virtual.
    class: Option<u32>,
}

/// The node in the making.
struct Assembly {
    chain: Value,
    glue: Option<Value>,
    operands: Vec<Value>,
    /// For each constraint so far, its registers if it is an output.
    outputs: Vec<Option<(Registers, Vt)>>,
}

fn is_memory(constraint: &str) -> bool {
    !constraint.starts_with('~') && !constraint.contains('{') && constraint.contains('*') && constraint.contains('m')
}

impl Builder<'_> {
    pub fn inline_assembly(&mut self, instruction: &Instruction) -> Result<Lowered> {
        let (_, callee, arguments) = instruction.as_call().expect("this is a call");
        let Some(ConstantKind::Assembly { text, constraints, side_effects, align_stack, intel }) =
            self.module.constant(callee)
        else {
            unreachable!("this calls inline assembly")
        };
        let constraints: Vec<&str> = constraints.split(',').filter(|constraint| !constraint.is_empty()).collect();
        let mut properties = i64::from(*side_effects) * SIDE_EFFECTS
            + i64::from(*align_stack) * ALIGN_STACK
            + i64::from(*intel) * INTEL_SYNTAX;
        for &constraint in &constraints {
            properties |= match constraint {
                "~{memory}" => MAY_LOAD | MAY_STORE,
                _ if is_memory(constraint) => {
                    if constraint.starts_with('=') {
                        MAY_STORE
                    } else {
                        MAY_LOAD
                    }
                }
                _ => 0,
            };
        }
        let is_ordered = properties & (SIDE_EFFECTS | MAY_LOAD | MAY_STORE) != 0;
        let values = arguments.iter().map(|&argument| self.value(argument)).collect::<Result<Parts>>()?;
        let (chain, pointer) = (if is_ordered { self.memory_root() } else { self.cx.root() }, self.cx.pointer_type());
        let name = String::from_utf8_lossy(text).into();
        let text = self.cx.leaf(Op::TargetExternalSymbol, pointer, Detail::Symbol { name, target_flags: 0 });
        let location = self.cx.leaf(Op::MdNode, Vt::Chain, Detail::Text("<null>".into()));
        let operands = vec![chain, text, location, self.cx.target_constant(pointer, properties)];
        let mut assembly = Assembly { chain, glue: None, operands, outputs: Vec::new() };

        let results = self.members(instruction.ty)?;
        let (mut inputs, mut results) = (arguments.iter().copied().zip(values), results.iter().map(|result| result.0));
        for constraint in constraints {
            let output = match (constraint.strip_prefix('~'), constraint.strip_prefix('=')) {
                (Some(name), _) => {
                    self.clobber(&mut assembly, name);
                    None
                }
                (_, Some(code))
                    if !code.contains('*')
                        && let Some(vt) = results.next() =>
                {
                    let registers = self.operand_registers(code.trim_start_matches('&'), vt)?;
                    self.describe(
                        &mut assembly,
                        if code.starts_with('&') { EARLY_CLOBBER } else { DEFINITION },
                        &registers,
                        None,
                    );
                    Some((registers, vt))
                }
                _ if let Some((argument, value)) = inputs.next() => {
                    self.input(&mut assembly, constraint, argument, value)?;
                    None
                }
                _ => return self.fail("this inline assembly has more constraints than operands"),
            };
            assembly.outputs.push(output);
        }
        if inputs.next().is_some() || results.next().is_some() {
            return self.fail("this inline assembly has more operands than constraints");
        }
        Ok((self.finish_assembly(assembly, is_ordered), &steps::INLINE_ASSEMBLY))
    }

    fn finish_assembly(&mut self, mut assembly: Assembly, is_ordered: bool) -> Option<Value> {
        assembly.operands[0] = assembly.chain;
        assembly.operands.extend(assembly.glue);
        let node = self.cx.multi(Op::InlineAsm, &[Vt::Chain, Vt::Glue], &assembly.operands);
        let (mut chain, mut glue) = (self.cx.glued(node, IN_TURN, KEEPS_REGISTERS), node.result(1));
        let mut values = Parts::new();
        for (registers, vt) in assembly.outputs.into_iter().flatten() {
            let mut parts = Parts::new();
            for &register in &registers.names {
                let copy = self.cx.copy_from_reg(chain, register, registers.part, Some(Some(glue)));
                parts.push(self.cx.glued(copy, IN_TURN, KEEPS_REGISTERS));
                (chain, glue) = (copy.result(1), copy.result(2));
            }
            values.push(self.cx.join_parts(&parts, vt, Extend::Any));
        }
        if is_ordered || values.is_empty() {
            // The copies of unused outputs may die, but the assembly itself may not.
            self.set_root(if values.is_empty() { node } else { chain });
        }
        self.merge(&values)
    }

    fn operand_registers(&mut self, code: &str, vt: Vt) -> Result<Registers> {
        let convention = self.cx.convention();
        if let Some((name, part)) = code
            .strip_prefix('{')
            .and_then(|name| (convention.named_register)(self.cx, name.trim_end_matches('}'), Some(vt)))
            && vt.bits() <= part.bits()
            && vt.is_vector() == part.is_vector()
        {
            return Ok(Registers { names: vec![Reg::Physical(name)], part, class: None });
        }
        let letters = code.split_inclusive(|_| true).filter(|_| !code.contains('{'));
        let fits = |class: &RegisterClass| class.vt.is_vector() == vt.is_vector();
        let Some(class) = letters.filter_map(|letter| (convention.register_class)(self.cx, letter, vt)).find(fits)
        else {
            return self.fail(format!(
                "the inline assembly constraint `{code}` is not modelled for {vt} on {}",
                self.cx.target.name
            ));
        };
        let names =
            (0..vt.bits().div_ceil(class.vt.bits())).map(|_| Reg::Virtual(self.cx.function.new_register(class.vt)));
        Ok(Registers { names: names.collect(), part: class.vt, class: Some(class.id) })
    }

    /// Adds an operand's description and registers. An input may be `tied` to the registers of an earlier output.
    fn describe(&mut self, assembly: &mut Assembly, kind: u32, registers: &Registers, tied: Option<u32>) {
        let extra = tied.map(|output| 1 << 15 | output).or(registers.class.map(|class| class + 1)).unwrap_or(0);
        let word = kind | (registers.names.len() as u32) << 3 | extra << 16;
        assembly.operands.push(self.cx.target_constant(Vt::I32, word.into()));
        assembly.operands.extend(registers.names.iter().map(|&register| self.cx.register(registers.part, register)));
    }

    fn clobber(&mut self, assembly: &mut Assembly, name: &str) {
        if let Some((name, part)) = (self.cx.convention().named_register)(self.cx, name.trim_matches(['{', '}']), None)
        {
            self.describe(assembly, CLOBBER, &Registers { names: vec![Reg::Physical(name)], part, class: None }, None);
        }
    }

    fn input(&mut self, assembly: &mut Assembly, constraint: &str, argument: ir::Value, value: Value) -> Result {
        let (pointer, vt) = (self.cx.pointer_type(), self.cx.vt(value));
        let immediate = self
            .module
            .integer(argument)
            .filter(|_| !constraint.contains('{') && constraint.contains(['i', 'n', 'I', 'J', 'K']));
        if is_memory(constraint) {
            const PLAIN_ADDRESS: u32 = 4;
            assembly
                .operands
                .extend([self.cx.target_constant(Vt::I32, (MEMORY | 1 << 3 | PLAIN_ADDRESS << 16).into()), value]);
        } else if let Some(bits) = immediate {
            let number = self
                .cx
                .target_constant(Vt::I64, if bits.width() == 1 { bits.low_u64() as i64 } else { bits.low_i64() });
            assembly.operands.extend([self.cx.target_constant(pointer, (IMMEDIATE | 1 << 3).into()), number]);
        } else {
            let tied: Option<u32> = constraint.parse().ok();
            let registers = match tied.map(|index| assembly.outputs.get(index as usize).cloned().flatten()) {
                Some(Some((output, _))) if output.class.is_none() => output,
                Some(Some((output, _))) => {
                    let names = output.names.iter().map(|_| Reg::Virtual(self.cx.function.new_register(output.part)));
                    Registers { names: names.collect(), ..output }
                }
                Some(None) => {
                    return self.fail("this inline assembly ties an input to something that is not an output register");
                }
                None => self.operand_registers(constraint.trim_start_matches('%'), vt)?,
            };
            let parts = self.cx.split_into_parts(value, registers.part, registers.names.len(), Extend::Any);
            for (&register, part) in registers.names.iter().zip(parts) {
                assembly.chain = self.cx.copy_to_reg(assembly.chain, register, part, Some(assembly.glue));
                assembly.glue = Some(self.cx.glued(assembly.chain, IN_TURN, KEEPS_REGISTERS).result(1));
            }
            self.describe(assembly, USE, &registers, tied);
        }
        Ok(())
    }
}
