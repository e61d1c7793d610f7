//! Random programs with nested branches, switches, bounded loops, early exits and calls.
//!
//! As written they never trap, but many of their loads, stores and divisions would if they lost their guards.

use std::fmt::Write;

use fastrand::Rng;

/// The variables: every join has a phi for each.
type Variables = [String; 3];
/// A block that jumps to a join, and its variables.
type Arrival = (String, Variables);

pub fn program(seed: u64) -> String {
    let mut random = Rng::with_seed(seed);
    let bytes: String = (0..64).map(|_| format!("\\{:02X}", random.u8(..))).collect();
    let mut text = format!("@cells = global [64 x i8] c\"{bytes}\", align 4\n");
    for (callees, name) in ["g0", "g1", "f"].into_iter().enumerate() {
        let variables = ["%a", "%b", "%c"].map(String::from);
        let (block, loops, budget) = ("entry".into(), Vec::new(), if name == "f" { 24 } else { 5 });
        let mut writer = Writer { random: random.fork(), text, variables, block, names: 0, loops, callees, budget };
        _ = writeln!(writer.text, "define i32 @{name}(i32 %a, i32 %b, i32 %c) {{\nentry:");
        while writer.budget > 0 {
            writer.statement(3);
        }
        writer.ret();
        text = writer.text + "}\n";
    }
    text
}

struct Writer {
    random: Rng,
    text: String,
    variables: Variables,
    block: String,
    names: u32,
    /// The loops around the current block, each with the blocks that break out of it.
    loops: Vec<(String, Vec<Arrival>)>,
    callees: usize,
    /// How many more statements may be written.
    budget: u32,
}

impl Writer {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.usize(..choices.len())]
    }

    fn line(&mut self, text: String) {
        _ = writeln!(self.text, "  {text}");
    }

    fn name(&mut self, prefix: &str) -> String {
        self.names += 1;
        format!("{prefix}{}", self.names)
    }

    fn define(&mut self, text: String) -> String {
        let name = self.name("%v");
        self.line(format!("{name} = {text}"));
        name
    }

    fn assign(&mut self, text: String) {
        self.variables[self.random.usize(..3)] = self.define(text);
    }

    fn variable(&mut self) -> String {
        self.variables[self.random.usize(..3)].clone()
    }

    fn operand(&mut self) -> String {
        if self.random.bool() { self.random.i32(-2..6).to_string() } else { self.variable() }
    }

    fn masked(&mut self, mask: u32) -> String {
        let value = self.variable();
        self.define(format!("and i32 {value}, {mask}"))
    }

    fn condition(&mut self) -> String {
        if self.random.u32(..5) == 0 {
            let (a, b) = (self.condition(), self.condition());
            let form = self.pick(&["and i1 A, B", "or i1 A, B", "select i1 A, i1 B, i1 false", "icmp slt i1 A, B"]);
            return self.define(form.replace('A', &a).replace('B', &b));
        }
        let left = if self.random.bool() { self.masked(3) } else { self.variable() };
        let (test, right) =
            (self.pick(&["eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"]), self.operand());
        self.define(format!("icmp {test} i32 {left}, {right}"))
    }

    fn start(&mut self, block: &str) {
        _ = writeln!(self.text, "{block}:");
        self.block = block.into();
    }

    fn here(&self) -> Arrival {
        (self.block.clone(), self.variables.clone())
    }

    fn join(&mut self, block: &str, arrivals: &[Arrival]) {
        self.start(block);
        for index in 0..3 {
            let inputs: Vec<String> =
                arrivals.iter().map(|(from, its)| format!("[ {}, %{from} ]", its[index])).collect();
            // Without a phi, a value from inside a loop is used after it.
            let is_same = arrivals.iter().all(|arrival| arrival.1[index] == arrivals[0].1[index]);
            self.variables[index] = if is_same {
                arrivals[0].1[index].clone()
            } else {
                self.define(format!("phi i32 {}", inputs.join(", ")))
            };
        }
    }

    fn ret(&mut self) {
        let [a, b, c] = self.variables.clone();
        let sum = self.define(format!("add i32 {a}, {b}"));
        let all = self.define(format!("xor i32 {sum}, {c}"));
        self.line(format!("ret i32 {all}"));
    }

    fn statements(&mut self, depth: u32) {
        (0..self.random.u32(1..4)).for_each(|_| self.statement(depth));
    }

    /// Writes `inside` so that it runs only if the condition holds.
    fn only_if(&mut self, condition: &str, inside: impl FnOnce(&mut Self)) {
        let (then, join, skipped) = (self.name("then"), self.name("join"), self.here());
        self.line(format!("br i1 {condition}, label %{then}, label %{join}"));
        self.start(&then);
        inside(self);
        self.line(format!("br label %{join}"));
        self.join(&join, &[skipped, self.here()]);
    }

    fn statement(&mut self, depth: u32) {
        self.budget = self.budget.saturating_sub(1);
        match self.random.u32(..if depth == 0 || self.budget == 0 { 10 } else { 20 }) {
            0 | 1 => {
                let (op, a, b) = (self.pick(&["add", "sub", "mul", "xor", "or"]), self.variable(), self.operand());
                self.assign(format!("{op} i32 {a}, {b}"));
            }
            2..=5 => {
                let offset =
                    if self.random.u32(..4) == 0 { self.masked(12) } else { (4 * self.random.u32(..3)).to_string() };
                let pointer = self.define(format!("getelementptr i8, ptr @cells, i32 {offset}"));
                self.access(&pointer);
            }
            6 => {
                let condition = self.condition();
                let pointer = self.define(format!("select i1 {condition}, ptr @cells, ptr null"));
                let is_there = self.define(format!("icmp ne ptr {pointer}, null"));
                self.only_if(&is_there, |it| it.access(&pointer));
            }
            7 => {
                // Each is undefined, or poison, where it is skipped.
                let (op, a, b) =
                    (self.pick(&["udiv", "sdiv", "urem", "srem", "shl"]), self.variable(), self.variable());
                let less = self.define(format!("add i32 {b}, -1"));
                let is_small = self.define(format!("icmp ult i32 {less}, 31"));
                self.only_if(&is_small, |it| {
                    it.assign(format!("{op} i32 {a}, {b}"));
                    it.statement(0);
                });
            }
            8 if self.callees > 0 => {
                let (callee, a, b, c) =
                    (self.random.usize(..self.callees), self.operand(), self.operand(), self.operand());
                self.assign(format!("call i32 @g{callee}(i32 {a}, i32 {b}, i32 {c})"));
            }
            8 | 9 => self.leave_early(),
            10 | 11 => {
                let condition = self.condition();
                self.only_if(&condition, |it| it.statements(depth - 1));
            }
            12..=16 => self.arms(depth - 1),
            _ => self.bounded_loop(depth - 1),
        }
    }

    fn access(&mut self, pointer: &str) {
        let (width, align) = self.pick(&[(32, 4), (32, 4), (32, 1), (16, 2), (8, 4), (64, 4)]);
        let (widen, narrow) = (self.pick(&["zext", "sext"]), "trunc");
        let resize = |from: u32, to: u32| {
            if from == to {
                "bitcast"
            } else if from < to {
                widen
            } else {
                narrow
            }
        };
        match self.random.u32(..7) {
            0..=2 => {
                let loaded = self.define(format!("load i{width}, ptr {pointer}, align {align}"));
                self.assign(format!("{} i{width} {loaded} to i32", resize(width, 32)));
            }
            3..=5 => {
                let value = self.operand();
                let value = self.define(format!("{} i32 {value} to i{width}", resize(32, width)));
                self.line(format!("store i{width} {value}, ptr {pointer}, align {align}"));
            }
            _ => {
                for (offset, align) in [(0, 4), (1, 1), (2, 2), (3, 1)] {
                    let (byte, value) =
                        (self.define(format!("getelementptr i8, ptr {pointer}, i32 {offset}")), self.random.i8(..));
                    let store = |it: &mut Self| it.line(format!("store i8 {value}, ptr {byte}, align {align}"));
                    if self.random.u32(..5) == 0 {
                        let condition = self.condition();
                        self.only_if(&condition, store);
                    } else {
                        store(self);
                    }
                }
            }
        }
    }

    /// A conditional return, or a break out of any loop around.
    fn leave_early(&mut self) {
        let (condition, stay, choice) = (self.condition(), self.name("stay"), self.random.usize(..=self.loops.len()));
        let here = self.here();
        if let Some((name, breaks)) = self.loops.get_mut(choice) {
            breaks.push(here);
            let line = format!("br i1 {condition}, label %{name}.done, label %{stay}");
            self.line(line);
        } else {
            let (rare, leave) = (self.condition(), self.name("leave"));
            let both = self.define(format!("and i1 {condition}, {rare}"));
            self.line(format!("br i1 {both}, label %{leave}, label %{stay}"));
            self.start(&leave);
            self.ret();
        }
        self.start(&stay);
    }

    /// An if with an else, or a switch. An arm may fall through into the next.
    fn arms(&mut self, depth: u32) {
        let count = self.pick(&[2, 2, 3, 4]);
        let (arms, join): (Vec<String>, _) = ((0..count).map(|_| self.name("arm")).collect(), self.name("join"));
        if count == 2 {
            let condition = self.condition();
            self.line(format!("br i1 {condition}, label %{}, label %{}", arms[0], arms[1]));
        } else {
            let value = self.masked(7);
            let cases: String = (1..6).map(|case| format!(" i32 {case}, label %{}", arms[case % count])).collect();
            self.line(format!("switch i32 {value}, label %{} [{cases} ]", arms[0]));
        }
        let (before, mut arrivals, mut falling) = (self.here(), Vec::new(), None);
        for (index, arm) in arms.iter().enumerate() {
            self.join(arm, &Vec::from_iter(falling.take().into_iter().chain([before.clone()])));
            self.statements(depth);
            if let Some(next) = arms.get(index + 1).filter(|_| self.random.u32(..4) == 0) {
                let condition = self.condition();
                self.line(format!("br i1 {condition}, label %{next}, label %{join}"));
                falling = Some(self.here());
            } else {
                self.line(format!("br label %{join}"));
            }
            arrivals.push(self.here());
        }
        self.join(&join, &arrivals);
    }

    /// Its limit is a constant, an outer loop's counter, or a variable that is cut down to a small range.
    fn bounded_loop(&mut self, depth: u32) {
        let (name, value) = (self.name("loop"), self.variable());
        let limit = match (self.random.u32(..5), self.loops.last()) {
            (0, Some((outer, _))) => format!("%{outer}.i"),
            (0 | 1, _) => self.masked(3),
            (2, _) => self.define(format!("call i32 @llvm.umin.i32(i32 {value}, i32 2)")),
            _ => self.random.u32(..4).to_string(),
        };
        let (before, test) = (self.here(), self.pick(&["ne", "ult", "slt"]));
        self.line(format!("br label %{name}"));
        self.start(&name);
        self.line(format!("%{name}.i = phi i32 [ 0, %{} ], [ %{name}.next, %{name}.latch ]", before.0));
        for index in 0..3 {
            let first = &before.1[index];
            self.variables[index] =
                self.define(format!("phi i32 [ {first}, %{} ], [ %{name}.{index}, %{name}.latch ]", before.0));
        }
        let more = self.define(format!("icmp {test} i32 %{name}.i, {limit}"));
        self.line(format!("br i1 {more}, label %{name}.body, label %{name}.done"));
        self.loops.push((name.clone(), vec![self.here()]));
        self.start(&format!("{name}.body"));
        self.statements(depth);
        self.line(format!("br label %{name}.latch"));
        self.start(&format!("{name}.latch"));
        for (index, value) in self.variables.clone().iter().enumerate() {
            self.line(format!("%{name}.{index} = add i32 {value}, %{name}.i"));
        }
        self.line(format!("%{name}.next = add nuw nsw i32 %{name}.i, 1"));
        self.line(format!("br label %{name}"));
        let (_, breaks) = self.loops.pop().unwrap();
        self.join(&format!("{name}.done"), &breaks);
    }
}
