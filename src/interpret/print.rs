//! The program's output, and enough of `printf` for integers, characters, strings and fixed-point numbers.

use super::library::Arguments;
use super::{Datum, Machine, Result, fault};
use crate::dag::Vt;

const MAX_OUTPUT_BYTES: usize = 16 << 20;

/// One `%…` of a format.
struct Conversion<'a> {
    /// The text before it.
    before: &'a str,
    flags: &'a str,
    width: usize,
    precision: Option<usize>,
    length: &'a str,
    kind: char,
}

fn conversions(format: &str) -> Result<(Vec<Conversion<'_>>, &str)> {
    let (mut found, mut rest) = (Vec::new(), format);
    while let Some((before, after)) = rest.split_once('%') {
        rest = after;
        let mut take = |wanted: &str| {
            let taken;
            (taken, rest) = rest.split_at(rest.find(|c| !wanted.contains(c)).unwrap_or(rest.len()));
            taken
        };
        let number = |digits: &str| digits.parse::<u8>().map_or(0, usize::from);
        let (flags, width) = (take("-0"), number(take("0123456789")));
        let precision = (!take(".").is_empty()).then(|| number(take("0123456789")));
        let length = take("hlzjt");
        let Some(kind) = rest.chars().next().filter(|&kind| "diuxXocsf%".contains(kind)) else {
            return fault(format!("the interpreter's printf does not know the format {format:?}"));
        };
        found.push(Conversion { before, flags, width, precision, length, kind });
        rest = &rest[1..];
    }
    Ok((found, rest))
}

impl Machine<'_> {
    /// Returns the number of bytes.
    pub(super) fn print(&mut self, bytes: &[u8]) -> Result<Datum> {
        if self.output.len() > MAX_OUTPUT_BYTES {
            return fault(format!("the program prints more than the limit of {} MB", MAX_OUTPUT_BYTES >> 20));
        }
        self.output.extend(bytes);
        Ok(Datum::number(Vt::I32, bytes.len() as u64))
    }

    fn text_at(&self, pointer: &Datum) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.memory.string(pointer.address())?).into())
    }

    pub(super) fn print_formatted(&mut self, arguments: &mut dyn Arguments) -> Result<Datum> {
        let word = self.program.cx.pointer_type();
        let format = self.text_at(&arguments.fetch(self, &[word], 1)?[0])?;
        let (conversions, end) = conversions(&format)?;
        let types = conversions.iter().filter_map(|conversion| match (conversion.kind, conversion.length) {
            ('%', _) => None,
            ('f', _) => Some(Vt::F64),
            ('s', _) | (_, "l" | "z" | "t") => Some(word),
            (_, "ll" | "j") => Some(Vt::I64),
            _ => Some(Vt::I32),
        });
        let values = arguments.fetch(self, &[word].into_iter().chain(types).collect::<Vec<_>>(), 1)?;
        let (mut values, mut text) = (values[1..].iter(), String::new());
        for Conversion { before, flags, width, precision, length, kind } in conversions {
            text += before;
            let Some(value) = (kind != '%').then(|| values.next()).flatten() else {
                text.push('%');
                continue;
            };
            let bits = value.bits().resize(value.vt.bits() >> length.matches('h').count().min(2));
            let number = bits.low_u64();
            let shown = match kind {
                'd' | 'i' => bits.to_string(),
                'u' => number.to_string(),
                'x' => format!("{number:x}"),
                'X' => format!("{number:X}"),
                'o' => format!("{number:o}"),
                'c' => char::from(number as u8).into(),
                's' => self.text_at(value)?.chars().take(precision.unwrap_or(usize::MAX)).collect(),
                _ => format!("{:.*}", precision.unwrap_or(6), f64::from_bits(number)),
            };
            text += &match shown.strip_prefix('-') {
                _ if flags.contains('-') => format!("{shown:<width$}"),
                _ if flags.is_empty() => format!("{shown:>width$}"),
                Some(digits) => format!("-{digits:0>0$}", width.saturating_sub(1)),
                None => format!("{shown:0>width$}"),
            };
        }
        self.print((text + end).as_bytes())
    }
}
