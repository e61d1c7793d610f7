//! A trace in the layout of `llc -debug-only=isel`.

use std::fmt::{self, Display, Formatter, from_fn};

use super::{Block, Phase, Position, Trace};
use crate::dag::Dag;

impl Block {
    /// One DAG under LLVM's heading for its phase. The result of scheduling is the schedule.
    pub fn dump<'a>(&'a self, function: &'a str, position: Position, dag: &'a Dag) -> impl Display + 'a {
        from_fn(move |f| {
            if position.phase == Phase::Schedule {
                return self.write_schedule(f, dag);
            } else if let Some(ir) = self.ir_in(position.phase) {
                return write!(f, "; {}: '{function}'\n{}", position.phase.heading(), ir.text(position.step));
            }
            write!(f, "{}: %bb.{} '{function}:{}'\n{dag}", position.phase.heading(), self.number, self.name)
        })
    }

    fn write_schedule(&self, f: &mut Formatter, dag: &Dag) -> fmt::Result {
        writeln!(f, "********** List Scheduling %bb.{} '{}' **********", self.number, self.name)?;
        writeln!(f, "*** Final schedule ***")?;
        for (number, unit) in self.schedule.iter().enumerate() {
            let Some((&last, glued)) = unit.split_last() else { continue };
            writeln!(f, "SU({number}): {}", dag.line(last))?;
            glued.iter().try_for_each(|&node| writeln!(f, "    {}", dag.line(node)))?;
        }
        Ok(())
    }

    /// The result of each phase that ran.
    pub fn log<'a>(&'a self, function: &'a str) -> impl Display + 'a {
        from_fn(move |f| {
            self.replay(self.dag_phases().map(|phase| self.end_of(phase)), |position, dag| {
                if position.phase == Phase::Select {
                    writeln!(f, "===== Instruction selection begins: %bb.{} '{}'", self.number, self.name)?;
                    writeln!(f, "===== Instruction selection ends:")?;
                }
                writeln!(f, "\n{}", self.dump(function, position, dag))
            })
        })
    }
}

impl Display for Trace {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(f, "=== {}", self.function)?;
        self.blocks.iter().try_for_each(|block| block.log(&self.function).fmt(f))
    }
}
