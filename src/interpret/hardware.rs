//! Runs the instructions whose meaning is code: they see registers and memory through `Hardware`.

use crate::dag::Op;
use crate::machine::{EXTRACT_SUBREG, SUBREG_TO_REG};
use smallvec::SmallVec;

use super::Result;
use super::compute::Data;
use super::dag::{Exit, Frame, Processor};
use super::datum::Datum;
use crate::bits::Bits;
use crate::dag::{Dag, Detail, EdgeKind, MemOperand, NodeId, Place, Vt};
use crate::machine::{Failure, Hardware, Semantics};

/// There is no global offset table and no thread block. A symbol stands for its own entry, and the block is at zero.
pub fn holds_own_address(dag: &Dag, node: NodeId) -> bool {
    let is_such = |memory: &MemOperand| matches!(memory.pointer.place, Place::Got | Place::ThreadBlock(_));
    match &dag[node].detail {
        Detail::Memory(access) => is_such(access),
        Detail::MachineMemory(accesses) => accesses.iter().any(is_such),
        _ => false,
    }
}

struct Bus<'b, 'm, 'a, 'f> {
    processor: &'b mut Processor<'m, 'a>,
    frame: &'b mut Frame<'f>,
    holds_own_address: bool,
    fault: Option<Failure>,
}

impl Bus<'_, '_, '_, '_> {
    fn check<T>(&mut self, outcome: Result<T>) -> Option<T> {
        outcome.map_err(|failure| self.fault = Some(failure)).ok()
    }
}

/// The lanes side by side, the first one lowest.
fn whole(datum: &Datum) -> Bits {
    datum.lanes.iter().copied().reduce(|low, high| high.concat(low)).unwrap_or(Bits::zero(1))
}

fn of_bits(vt: Vt, bits: Bits) -> Datum {
    let (bits, width) = (bits.resize(vt.bits()), vt.element_bits());
    Datum::of_lanes(vt, (0..vt.lanes()).map(|lane| bits.extract(lane * width, width)))
}

impl Hardware for Bus<'_, '_, '_, '_> {
    fn register(&mut self, name: &'static str, width: u32) -> Bits {
        self.processor.physical(name, Vt::Int(width)).bits()
    }

    fn set_register(&mut self, name: &'static str, value: Bits) {
        self.processor.registers.insert(name, Datum::scalar(Vt::Int(value.width()), value));
    }

    fn load(&mut self, address: u64, width: u32) -> Option<Bits> {
        if self.holds_own_address {
            return Some(Bits::new(width, address));
        }
        let loaded = self.processor.machine.memory.load(address, Vt::Int(width));
        self.check(loaded).map(|datum| datum.bits())
    }

    fn store(&mut self, address: u64, value: Bits) -> Option<()> {
        let stored = self.processor.machine.memory.store(address, &Datum::scalar(Vt::Int(value.width()), value));
        self.check(stored)
    }

    fn jump(&mut self, address: u64) -> Option<()> {
        let jumped = super::nodes::jump(self.frame, address);
        self.check(jumped)
    }
}

impl Processor<'_, '_> {
    /// The pseudo-instructions that see a register as a part of another, or take a part of it.
    pub(super) fn register_part(&mut self, op: Op, value: &Datum, part: &Datum, vt: Vt) -> Datum {
        let parts = self.machine.program.cx.target.instructions.fixed.sub_registers;
        let is_high = op == EXTRACT_SUBREG && parts[part.address() as usize - 1].ends_with("_hi");
        of_bits(
            vt,
            match op {
                SUBREG_TO_REG => whole(value),
                _ if is_high => whole(value) >> vt.bits(),
                _ => self.machine.any_extend(whole(value), vt.bits()),
            },
        )
    }

    pub(super) fn on_hardware(
        &mut self,
        frame: &mut Frame,
        semantics: Semantics,
        dag: &Dag,
        node: NodeId,
        inputs: &[Datum],
    ) -> Result<Data> {
        let (Semantics::Run(run) | Semantics::CallThrough { callee: run, .. }) = semantics else {
            unreachable!("other semantics are tables")
        };
        let inputs: SmallVec<[Bits; 8]> = inputs.iter().map(whole).collect();
        let mut bus = Bus { processor: self, frame, holds_own_address: holds_own_address(dag, node), fault: None };
        let outputs = run(&mut bus, dag, node, &inputs).unwrap_or_default();
        if let Some(fault) = bus.fault {
            return Err(fault);
        }
        if let Semantics::CallThrough { is_tail, .. } = semantics {
            self.call(frame, outputs[0].low_u64())?;
            frame.exit = frame.exit.or(is_tail.then_some(Exit::Return));
            return Ok(Data::new());
        }
        let types =
            dag.results(node).filter(|&result| dag.edge_kind(result) == EdgeKind::Data).map(|result| dag.vt(result));
        let results = types.enumerate().map(|(index, vt)| match outputs.get(index) {
            Some(&bits) => of_bits(vt, bits),
            None => Datum::garbage(vt, &mut self.machine.random),
        });
        Ok(results.collect())
    }
}
