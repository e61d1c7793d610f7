//! Random programs, rich in loads and stores through pointers that may or may not overlap.
//!
//! They never trap or read undefined memory. Flags such as `nsw` are set at random, and may be untrue.

use std::fmt::Write;

use fastrand::Rng;

/// Ends the lines that reduction must leave.
pub const KEEP: &str = "; needed";

/// Each points to 32 bytes, aligned to 8. The last is constant.
const BASES: [&str; 7] = ["%p", "%p", "%q", "%r", "%local", "@a", "@table"];
const REACH: u32 = 32;

pub fn program(seed: u64) -> String {
    let mut random = Rng::with_seed(seed);
    let widths: &[u32] = match random.u32(..6) {
        0 => &[32],
        1 => &[8, 32],
        2 => &[32, 64],
        3 => &[1, 8, 13, 16, 24, 32, 48, 64, 128],
        _ => &[8, 16, 32, 32, 64],
    };
    let values =
        [("%x", 32), ("%y", 64), ("%z", 8)].map(|(name, width)| Known { name: name.into(), width, used: true });
    let exotic = random.u32(..4) == 0;
    let mut writer = Writer {
        random,
        text: String::new(),
        values: values.into(),
        widths,
        exotic,
        names: 0,
        outputs: 0,
        block: "entry".into(),
    };
    let count = writer.random.u32(4..40);
    writer.scope(count, 2);
    let result = writer.value(64);
    let Writer { mut random, text, outputs, .. } = writer;
    let mut bytes = |count: u32| (0..count).map(|_| format!("\\{:02X}", random.u8(..))).collect::<String>();
    let [a, b, table] = [64, REACH, REACH].map(&mut bytes);
    let mut calls = String::new();
    for call in 0..3 {
        let [p, q] = [(); 2].map(|()| format!("ptr getelementptr (i8, ptr @a, i32 {})", 8 * random.u32(..4)));
        let [x, y, z] = [32, 64, 8].map(|width| constant(&mut random, width));
        let _ = writeln!(
            calls,
            "  %r{call} = call i64 @f({p}, {q}, ptr @b, i32 {x}, i64 {y}, i8 signext {z}, \
                ptr getelementptr ([{outputs} x i128], ptr @out, i32 {call}))"
        );
    }
    format!(
        r#"@a = global [64 x i8] c"{a}", align 8 {KEEP}
@b = global [32 x i8] c"{b}", align 8 {KEEP}
@table = constant [32 x i8] c"{table}", align 8 {KEEP}
@out = global [3 x [{outputs} x i128]] zeroinitializer, align 16 {KEEP}
define i64 @f(ptr %p, ptr %q, ptr noalias %r, i32 %x, i64 %y, i8 signext %z, ptr %out) {{
entry:
  %local = alloca [32 x i8], align 8
  call void @llvm.memcpy.p0.p0.i32(ptr align 8 %local, ptr align 8 %q, i32 32, i1 false) {KEEP}
{text}  ret i64 {result}
}}
define signext i16 @touch(ptr %to, i64, i64, i64, i32, i32, i32, i64 %wide, i8 zeroext %byte) {{
  store i8 %byte, ptr %to
  %low = trunc i64 %wide to i16
  ret i16 %low
}}
define i64 @main() {{
{calls}  %sum = add i64 %r0, %r1
  %all = xor i64 %sum, %r2
  ret i64 %all
}}
"#
    )
}

/// Mostly the numbers that rules look for.
fn constant(random: &mut Rng, width: u32) -> i128 {
    let power = 1i128.wrapping_shl(random.u32(..width));
    let number = match random.u32(..10) {
        0..=2 => random.i128(-2..9),
        3 => power,
        4 => power.wrapping_sub(1),
        5 => power.wrapping_neg(),
        6 => 0xff << (8 * random.u32(..width.div_ceil(8))),
        7 => random.i128(-5000..5000),
        _ => random.i128(..),
    };
    number << (128 - width) >> (128 - width)
}

struct Known {
    name: String,
    width: u32,
    used: bool,
}

struct Writer {
    random: Rng,
    text: String,
    /// The integers in scope.
    values: Vec<Known>,
    widths: &'static [u32],
    /// Whether floats and vectors occur.
    exotic: bool,
    names: u32,
    outputs: u32,
    block: String,
}

impl Writer {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.usize(..choices.len())]
    }

    fn one_in(&mut self, count: u32) -> bool {
        self.random.u32(..count) == 0
    }

    fn line(&mut self, text: String) {
        let _ = writeln!(self.text, "  {text}");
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

    fn offer(&mut self, width: u32, text: String) {
        let name = self.define(text);
        self.values.push(Known { name, width, used: false });
    }

    fn promises(&mut self, promises: &[&str]) -> String {
        promises.iter().filter(|_| self.random.bool()).map(|promise| format!(" {promise}")).collect()
    }

    /// Mostly the newest value, so that expressions grow deep.
    fn value(&mut self, width: u32) -> String {
        let newest = self.values.iter().rposition(|value| !value.used).filter(|_| !self.one_in(4));
        let index = newest.unwrap_or_else(|| self.random.usize(..self.values.len()));
        self.values[index].used = true;
        let (name, from) = (self.values[index].name.clone(), self.values[index].width);
        let cast = match from.cmp(&width) {
            std::cmp::Ordering::Equal => return name,
            std::cmp::Ordering::Greater => format!("trunc{}", self.promises(&["nuw", "nsw"])),
            std::cmp::Ordering::Less => self.pick(&["zext", "zext nneg", "sext"]).into(),
        };
        self.define(format!("{cast} i{from} {name} to i{width}"))
    }

    fn operand(&mut self, width: u32) -> String {
        if self.random.bool() { constant(&mut self.random, width).to_string() } else { self.value(width) }
    }

    /// Writes statements, and then stores every value of theirs that nothing has used.
    fn scope(&mut self, count: u32, depth: u32) {
        let outer = self.values.len();
        (0..count).for_each(|_| self.statement(depth));
        for value in self.values.split_off(outer).into_iter().filter(|value| !value.used) {
            let slot = self.define(format!("getelementptr i128, ptr %out, i32 {}", self.outputs));
            self.outputs += 1;
            self.line(format!("store i{} {}, ptr {slot}, align 16", value.width, value.name));
        }
    }

    fn statement(&mut self, depth: u32) {
        let width = self.pick(self.widths);
        match self.random.u32(..40) {
            0..=13 => self.arithmetic(width),
            14..=15 => self.intrinsic(width),
            16..=18 => {
                let (condition, yes, no) = (self.condition(), self.operand(width), self.operand(width));
                self.offer(width, format!("select i1 {condition}, i{width} {yes}, i{width} {no}"));
            }
            19 => {
                let condition = self.condition();
                self.values.push(Known { name: condition, width: 1, used: false });
            }
            20..=24 => {
                let (width, volatile) = (width.next_multiple_of(8), if self.one_in(10) { " volatile" } else { "" });
                let address = self.address(width / 8, false);
                self.offer(width, format!("load{volatile} i{width}, {address}"));
            }
            25..=28 => {
                let (width, volatile) = (width.next_multiple_of(8), if self.one_in(10) { " volatile" } else { "" });
                let (value, address) = (self.operand(width), self.address(width / 8, true));
                self.line(format!("store{volatile} i{width} {value}, {address}"));
            }
            29..=32 => self.adjacent_accesses(),
            33 => self.transfer(),
            34 => {
                let (to, wide, byte) = (self.pick(&BASES[..6]), self.operand(64), self.operand(8));
                self.offer(
                    16,
                    format!(
                        "call signext i16 @touch(ptr {to}, i64 0, i64 1, i64 2, i32 3, i32 4, i32 5, \
                    i64 {wide}, i8 zeroext {byte})"
                    ),
                );
            }
            35..=36 if depth > 0 => self.branches(width, depth - 1),
            37 if depth > 0 => self.counted_loop(width, depth - 1),
            _ if self.exotic && self.random.bool() => self.floats(),
            _ if self.exotic => self.vectors(),
            _ => self.arithmetic(width),
        }
    }

    fn arithmetic(&mut self, width: u32) {
        let op = self.pick(&[
            "add", "add", "sub", "mul", "and", "and", "or", "or", "xor", "shl", "shl", "lshr", "lshr", "ashr", "udiv",
            "sdiv", "urem", "srem",
        ]);
        let op = if width < 8 && op.len() == 4 { "xor" } else { op };
        let left = if self.one_in(8) { self.operand(width) } else { self.value(width) };
        let right = match op {
            "shl" | "lshr" | "ashr" if self.one_in(4) => {
                let amount = self.value(width);
                self.define(format!("and i{width} {amount}, {}", (1 << width.ilog2()) - 1))
            }
            "shl" | "lshr" | "ashr" => (self.random.u32(..width) & self.pick(&[!0, !7])).to_string(),
            "udiv" | "sdiv" | "urem" | "srem" if self.one_in(3) => {
                let divisor = self.value(width);
                let small = self.define(format!("lshr i{width} {divisor}, 1"));
                self.define(format!("or i{width} {small}, 1"))
            }
            "udiv" | "sdiv" | "urem" | "srem" => {
                Some(constant(&mut self.random, width)).filter(|&by| by != 0 && by != -1).unwrap_or(3).to_string()
            }
            _ => self.operand(width),
        };
        let promises = self.promises(match op {
            "add" | "sub" | "mul" | "shl" => &["nuw", "nsw"],
            "lshr" | "ashr" | "udiv" | "sdiv" => &["exact"],
            "or" => &["disjoint"],
            _ => &[],
        });
        self.offer(width, format!("{op}{promises} i{width} {left}, {right}"));
    }

    fn intrinsic(&mut self, width: u32) {
        let (ty, a, b) = (format!("i{width}"), self.value(width), self.operand(width));
        let (name, arguments) = match self.random.u32(..6) {
            0 => (self.pick(&["ctlz", "cttz", "abs"]), format!("{ty} {a}, i1 {}", self.random.bool())),
            1 => (
                self.pick(&["ctpop", "bitreverse", if width.is_multiple_of(16) { "bswap" } else { "ctpop" }]),
                format!("{ty} {a}"),
            ),
            2 => (
                self.pick(&["fshl", "fshr"]),
                format!("{ty} {a}, {ty} {}, {ty} {}", self.pick(&[&a, &b]), self.operand(width)),
            ),
            3 => {
                let op = self.pick(&["uadd", "sadd", "usub", "ssub", "umul", "smul"]);
                let pair = self.define(format!("call {{{ty}, i1}} @llvm.{op}.with.overflow.{ty}({ty} {a}, {ty} {b})"));
                self.offer(width, format!("extractvalue {{{ty}, i1}} {pair}, 0"));
                return self.offer(1, format!("extractvalue {{{ty}, i1}} {pair}, 1"));
            }
            _ => (
                self.pick(&["smin", "smax", "umin", "umax", "uadd.sat", "usub.sat", "sadd.sat", "ssub.sat"]),
                format!("{ty} {a}, {ty} {b}"),
            ),
        };
        self.offer(width, format!("call {ty} @llvm.{name}.{ty}({arguments})"));
    }

    fn condition(&mut self) -> String {
        if self.one_in(4) {
            let (a, b) = (self.condition(), self.condition());
            let forms = [
                format!("and i1 {a}, {b}"),
                format!("or i1 {a}, {b}"),
                format!("xor i1 {a}, {b}"),
                format!("select i1 {a}, i1 {b}, i1 false"),
            ];
            let form = self.random.choice(forms).unwrap();
            return self.define(form);
        }
        let (width, predicate) = (
            self.pick(self.widths),
            self.pick(&["eq", "ne", "eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"]),
        );
        let (left, right, promise) = (self.value(width), self.operand(width), self.promises(&["samesign"]));
        self.define(format!("icmp{promise} {predicate} i{width} {left}, {right}"))
    }

    fn base(&mut self, writable: bool) -> &'static str {
        self.pick(&BASES[..BASES.len() - usize::from(writable)])
    }

    /// A pointer, and the alignment that it truly has.
    fn at(&mut self, base: &str, offset: u32) -> (String, u32) {
        let align = 1 << (offset | 8).trailing_zeros();
        let flags = self.pick(&["", "inbounds ", "inbounds nuw "]);
        (
            if offset == 0 {
                base.into()
            } else {
                self.define(format!("getelementptr {flags}i8, ptr {base}, i32 {offset}"))
            },
            align,
        )
    }

    /// The end of a load or store of `size` bytes.
    fn address(&mut self, size: u32, writable: bool) -> String {
        let base = self.base(writable);
        if self.one_in(6) && size <= 4 {
            let index = self.value(32);
            let index = self.define(format!("and i32 {index}, 3"));
            let (start, align) = self.at(base, 4 * (size % 3));
            return format!(
                "ptr {}, align {}",
                self.define(format!("getelementptr inbounds i32, ptr {start}, i32 {index}")),
                align.min(4)
            );
        }
        let step = if self.one_in(5) { 1 } else { size };
        let offset = self.random.u32(..=(REACH - size).min(15)) / step * step;
        let (pointer, align) = self.at(base, offset);
        format!("ptr {pointer}, align {}", if self.one_in(8) { 1 } else { align })
    }

    /// Stores of constants, of loaded values or of a value's pieces, or loads that are put together.
    fn adjacent_accesses(&mut self) {
        let (size, kind) = (self.pick(&[1, 1, 2, 4]), self.random.u32(..5));
        let (count, width) = (self.random.u32(2..=8 / size), 8 * size);
        let (to, from) = (self.base(true), self.base(false));
        let [to_start, from_start] = [(); 2].map(|()| self.random.u32(..3) * self.pick(&[size, 4, 8]));
        let mut pieces: Vec<u32> = (0..count).collect();
        if self.one_in(3) {
            self.random.shuffle(&mut pieces);
        }
        let (reversed, mut whole, mut stores) =
            (self.one_in(5), if kind == 3 { self.value(64) } else { "0".into() }, Vec::new());
        for piece in pieces {
            let position = if reversed { count - 1 - piece } else { piece };
            let value = match kind {
                0 => constant(&mut self.random, width).to_string(),
                3 => {
                    let shifted = self.define(format!("lshr i64 {whole}, {}", position * width));
                    self.define(format!("trunc i64 {shifted} to i{width}"))
                }
                _ => {
                    let (pointer, align) = self.at(from, from_start + position * size);
                    self.define(format!("load i{width}, ptr {pointer}, align {align}"))
                }
            };
            if kind == 4 {
                let wide = self.define(format!("zext i{width} {value} to i64"));
                let shifted = self.define(format!("shl i64 {wide}, {}", piece * width));
                whole = self.define(format!("or i64 {whole}, {shifted}"));
            } else {
                let (pointer, align) = self.at(to, to_start + piece * size);
                stores.push(format!("store i{width} {value}, ptr {pointer}, align {align}"));
            }
            // One kind of copy makes all its loads first.
            if kind != 2 {
                stores.drain(..).for_each(|store| self.line(store));
            }
            if self.one_in(8) {
                self.statement(0);
            }
        }
        stores.into_iter().for_each(|store| self.line(store));
        self.values.extend((kind == 4).then_some(Known { name: whole, width: 64, used: false }));
    }

    fn transfer(&mut self) {
        let (to, from, size) = (self.base(true), self.base(false), self.random.u32(..=16));
        let name = if to != from && [to, from].iter().any(|base| ["%r", "%local", "@table"].contains(base)) {
            "memcpy"
        } else {
            "memmove"
        };
        let [(to, to_align), (from, from_align)] = [to, from].map(|base| {
            let offset = self.pick(&[0, 0, 2, 4, 8, 3]);
            self.at(base, offset)
        });
        let call = match self.one_in(3) {
            true => format!("memset.p0.i32(ptr align {to_align} {to}, i8 {}", self.operand(8)),
            false => format!("{name}.p0.p0.i32(ptr align {to_align} {to}, ptr align {from_align} {from}"),
        };
        self.line(format!("call void @llvm.{call}, i32 {size}, i1 false)"));
    }

    fn start_block(&mut self, name: &str) {
        let _ = writeln!(self.text, "{name}:");
        self.block = name.into();
    }

    /// An if or a switch, with a phi where its arms meet.
    fn branches(&mut self, width: u32, depth: u32) {
        let count = if self.one_in(3) { self.random.usize(2..6) } else { 2 };
        let (arms, join): (Vec<String>, _) = ((0..count).map(|_| self.name("arm")).collect(), self.name("join"));
        if count == 2 && !self.one_in(4) {
            let condition = self.condition();
            self.line(format!("br i1 {condition}, label %{}, label %{}", arms[0], arms[1]));
        } else {
            let (tested, mask) = (self.pick(&[8, 32, 64]), self.pick(&[7, 15, -113, -1]));
            let value = self.value(tested);
            let value = self.define(format!("and i{tested} {value}, {mask}"));
            let (mut cases, density) = (String::new(), self.random.u32(1..5));
            for case in (-3..16)
                .chain([-128, -127, -120, 40, 100])
                .filter(|_| self.random.u32(..density) == 0)
                .collect::<Vec<i32>>()
            {
                let _ = write!(cases, " i{tested} {case}, label %{}", arms[self.random.usize(..count)]);
            }
            self.line(format!("switch i{tested} {value}, label %{} [{cases} ]", arms[0]));
        }
        let mut inputs = Vec::new();
        for arm in &arms {
            self.start_block(arm);
            let (outer, count) = (self.values.len(), self.random.u32(..3));
            self.scope(count, depth);
            self.arithmetic(width);
            inputs.push(format!("[ {}, %{} ]", self.operand(width), self.block));
            self.values.truncate(outer);
            self.line(format!("br label %{join}"));
        }
        self.start_block(&join);
        self.offer(width, format!("phi i{width} {}", inputs.join(", ")));
    }

    fn counted_loop(&mut self, width: u32, depth: u32) {
        let (initial, before, name) = (self.operand(width), self.block.clone(), self.name("loop"));
        self.line(format!("br label %{name}"));
        self.start_block(&name);
        self.line(format!("%{name}.i = phi i32 [ 0, %{before} ], [ %{name}.next, %{name}.latch ] {KEEP}"));
        self.offer(width, format!("phi i{width} [ {initial}, %{before} ], [ %{name}.carried, %{name}.latch ]"));
        self.values.push(Known { name: format!("%{name}.i"), width: 32, used: true });
        let count = self.random.u32(1..6);
        self.scope(count, depth);
        self.line(format!("br label %{name}.latch"));
        self.start_block(&format!("{name}.latch"));
        self.arithmetic(width);
        let carried = self.value(width);
        self.line(format!("%{name}.carried = freeze i{width} {carried}"));
        self.line(format!("%{name}.next = add nuw i32 %{name}.i, 1 {KEEP}"));
        self.line(format!("%{name}.more = icmp ult i32 %{name}.next, 3 {KEEP}"));
        self.line(format!("br i1 %{name}.more, label %{name}, label %{name}.done"));
        self.start_block(&format!("{name}.done"));
    }

    /// The numbers stay finite, since the bits of a NaN are not fixed.
    fn floats(&mut self) {
        let (ty, suffix) = self.pick(&[("float", "f32"), ("double", "f64")]);
        let [a, b] = [(); 2].map(|()| {
            let (width, cast) = (self.pick(&[8, 32, 64]), self.pick(&["sitofp", "uitofp"]));
            let value = self.operand(width);
            self.define(format!("{cast} i{width} {value} to {ty}"))
        });
        let computation = match self.random.u32(..5) {
            0 => format!("fneg {ty} {a}"),
            1 => format!(
                "call {ty} @llvm.{}.{suffix}({ty} {a})",
                self.pick(&["fabs", "floor", "ceil", "trunc", "round"])
            ),
            2 => format!("call {ty} @llvm.copysign.{suffix}({ty} {a}, {ty} {b})"),
            3 => format!("fdiv {ty} {a}, {}", self.pick(&["2.0", "-3.0", "0.125"])),
            _ => format!("{} {ty} {a}, {b}", self.pick(&["fadd", "fsub", "fmul"])),
        };
        let (number, width) = (self.define(computation), self.pick(&[8, 32, 64]));
        let (predicate, conversion) = (
            self.pick(&["oeq", "olt", "oge", "one", "ueq", "ugt", "ule", "une", "ord"]),
            self.pick(&["fptosi", "fptoui"]),
        );
        match self.random.u32(..3) {
            0 => self.offer(1, format!("fcmp {predicate} {ty} {number}, {b}")),
            1 => self.offer(width, format!("call i{width} @llvm.{conversion}.sat.i{width}.{suffix}({ty} {number})")),
            _ => self.offer(suffix[1..].parse().unwrap(), format!("bitcast {ty} {number} to i{}", &suffix[1..])),
        }
    }

    fn vectors(&mut self) {
        let (lanes, width) = self.pick(&[(4, 8), (2, 32), (4, 32), (8, 16), (3, 32), (2, 64)]);
        let ty = format!("<{lanes} x i{width}>");
        let [a, b] = [(); 2].map(|()| {
            let address = self.address(lanes * width / 8, false);
            self.define(format!("load {ty}, {address}"))
        });
        let computation = match self.random.u32(..4) {
            0 => format!("insertelement {ty} {a}, i{width} {}, i32 {}", self.operand(width), self.random.u32(..lanes)),
            1 => {
                let mask: Vec<String> = (0..lanes).map(|_| format!("i32 {}", self.random.u32(..2 * lanes))).collect();
                format!("shufflevector {ty} {a}, {ty} {b}, <{lanes} x i32> <{}>", mask.join(", "))
            }
            2 => {
                format!("select <{lanes} x i1> {}, {ty} {a}, {ty} {b}", self.define(format!("icmp slt {ty} {a}, {b}")))
            }
            _ => format!("{} {ty} {a}, {b}", self.pick(&["add", "sub", "mul", "xor"])),
        };
        let (vector, lane) = (self.define(computation), self.random.u32(..lanes));
        match self.random.u32(..3) {
            0 => self.offer(width, format!("extractelement {ty} {vector}, i32 {lane}")),
            1 => self.offer(width, format!("call i{width} @llvm.vector.reduce.add.v{lanes}i{width}({ty} {vector})")),
            _ => {
                let address = self.address(lanes * width / 8, true);
                self.line(format!("store {ty} {vector}, {address}"));
            }
        }
    }
}
