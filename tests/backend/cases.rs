//! Expands the lines of `operations.txt` into modules, and draws operands for them.

use dagscope::bits::Bits;
use dagscope::dag::{Float, Vt};
use dagscope::interpret::Datum;
use fastrand::Rng;

pub struct Case {
    pub vt: Vt,
    /// Its first function is the one to call.
    pub source: String,
    /// The one target that it is for, if it is not for all.
    pub target: Option<&'static str>,
}

const SURROUNDINGS: &str = r#"
@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
"#;

/// Added to the modules that call them.
const HELPERS: [(&str, &str); 4] = [
    ("@same", "define ptr @same(ptr %p) {\n ret ptr %p\n}"),
    ("@triple", "define i32 @triple(i32 %x) {\n %r = mul i32 %x, 3\n ret i32 %r\n}"),
    ("@sink", "define T @sink(T %x, T %y, T %z) {\n ret T %z\n}"),
    (
        "@variadic",
        "define T @variadic(i32 %n, ...) {\n %l = alloca [3 x ptr]\n %k = alloca [3 x ptr]
         call void @llvm.va_start(ptr %l)
         call void @llvm.va_copy(ptr %k, ptr %l)\n %r = va_arg ptr %k, T
         call void @llvm.va_end(ptr %l)\n ret T %r\n}",
    ),
];

pub fn all() -> Vec<Case> {
    let (mut cases, mut types, mut target) = (Vec::new(), Vec::new(), None);
    for line in include_str!("operations.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if let Some(name) = line.strip_prefix("only ") {
            target = Some(name);
            continue;
        }
        if let Some(names) = line.strip_prefix('[') {
            types = names.trim_end_matches(']').split(' ').map(parse_type).collect();
            continue;
        }
        let repeated = line.split_once("x ").and_then(|(count, rest)| Some((count.parse().ok()?, rest)));
        let (count, line) = repeated.unwrap_or((1, line));
        let mut random = Rng::with_seed(line.bytes().map(u64::from).sum());
        for line in choices(line) {
            for &vt in types.iter().cycle().take(count * types.len()) {
                cases.push(Case { vt, source: module(&line, vt, &mut random), target });
            }
        }
    }
    cases
}

fn parse_type(name: &str) -> Vt {
    match name.trim_matches(['<', '>']).split_once('x').filter(|_| name.starts_with('<')) {
        Some((lanes, element)) => parse_type(element).vector_of(lanes.parse().unwrap()),
        None => FLOATS.iter().find(|float| float.0 == name).map_or_else(|| Vt::parse(name), |float| float.1),
    }
}

const FLOATS: [(&str, Vt); 4] =
    [("half", Vt::Float(Float::Half)), ("float", Vt::F32), ("double", Vt::F64), ("fp128", Vt::Float(Float::Quad))];

fn spell(vt: Vt) -> String {
    match FLOATS.iter().find(|float| float.1 == vt) {
        _ if vt.is_vector() => format!("<{} x {}>", vt.lanes(), spell(vt.element())),
        Some(float) => float.0.to_owned(),
        None => vt.to_string(),
    }
}

fn choices(line: &str) -> Vec<String> {
    let Some((before, rest)) = line.split_once('{') else { return vec![line.to_owned()] };
    let (words, after) = rest.split_once('}').unwrap();
    words.split(' ').flat_map(|word| choices(&format!("{before}{word}{}", after.replace("{=}", word)))).collect()
}

fn module(line: &str, vt: Vt, random: &mut Rng) -> String {
    let (signature, body) = line.split_once(" | ").unwrap_or(("T", line));
    let (result, attributes) = signature.split_once(' ').unwrap_or((signature, ""));
    let (first, last) = body.rsplit_once("; ").unwrap_or(("", body));
    let helpers: Vec<&str> = HELPERS.iter().filter(|helper| body.contains(helper.0)).map(|helper| helper.1).collect();
    let text = format!(
        "define {result} @f(T %a, T %b, T %c) {attributes} {{\n{}\n%r = {last}\nret {result} %r\n}}\n{}\n",
        first.replace("; ", "\n"),
        helpers.join("\n"),
    );
    let (lanes, boolean) = (vt.lanes(), spell(vt.with_element(Vt::I1)));
    let mut fill = |word: &str| match word {
        "T" => spell(vt),
        "E" => spell(vt.element()),
        "B" => boolean.clone(),
        "L" => lanes.to_string(),
        "iL" => format!("i{lanes}"),
        "W" => vt.bits().to_string(),
        "I" => format!("i{}", vt.bits()),
        "H" => format!("i{}", vt.bits() / 2),
        "K" => integer(vt.bits(), random).to_string(),
        "S" => random.u32(..vt.bits()).to_string(),
        "PAIR" => format!("{{{}, {boolean}}}", spell(vt)),
        "FREXP" => format!("{{{}, i32}}", spell(vt)),
        "MASK" => {
            let mask: Vec<String> = (0..lanes).map(|_| format!("i32 {}", random.u32(..2 * lanes))).collect();
            format!("<{lanes} x i32> <{}>", mask.join(", "))
        }
        _ => word.to_owned(),
    };
    let words = text.split_inclusive(|c: char| !c.is_ascii_alphanumeric());
    let filled = words.map(|word| fill(&word[..word.len() - 1]) + &word[word.len() - 1..]);
    filled.collect::<String>() + SURROUNDINGS
}

/// Mostly masks, small numbers and numbers at a boundary, where mistakes hide.
fn integer(width: u32, random: &mut Rng) -> Bits {
    let wide = Bits::from_u128(256, random.u128(..)) * Bits::from_u128(256, random.u128(..));
    let end = [width, width.min(32), random.u32(1..=width)][random.usize(..3)];
    match random.u32(..8) {
        0 => Bits::low(width, end),
        1 | 2 => Bits::range(width, random.u32(..end), end),
        3 => Bits::from_i64(width, random.i64(-3..=3)),
        4 => Bits::single(width, end - 1) + Bits::from_i64(width, random.i64(-2..=1)),
        5 => Bits::from_i64(width, random.i64(-2048..2048)) << random.u32(..width),
        6 => wide.resize(end).resize_signed(width),
        _ => wide.resize(width),
    }
}

pub fn operand(vt: Vt, random: &mut Rng) -> Datum {
    let numbers = [0.0, -0.0, 1.0, 0.5, -2.5, 3.5, 100.25, -7.0, 300.0, 3e9, -1e19, 1e-40, f64::INFINITY, f64::NAN];
    let lane = |_| {
        let number = vt.element().encode_float(numbers[random.usize(..numbers.len())]);
        number.unwrap_or_else(|| integer(vt.element_bits(), random))
    };
    Datum { vt, lanes: (0..vt.lanes()).map(lane).collect() }
}
