//! What `--set` can say about the target of an imported DAG.

use crate::dag::{Label, Vt};
use crate::machine::Apart;
use crate::targets::generic::Machine;

/// Each key, its default, and the values that it takes.
pub const KEYS: [(&str, &str, &str); 5] = [
    ("endian", "little", "little or big"),
    ("max-store-bits", "32", "8, 16, 32, 64 or 128"),
    ("misaligned", "false", "true or false"),
    ("byte-bits", "8", "8, 16 or 32"),
    ("no-alias", "false", "true, false, or pairs of accesses such as t7:t11,t8:t12"),
];

#[derive(Clone, PartialEq, Debug)]
pub struct Assumptions {
    pub(super) machine: Machine,
    pub(super) apart: Apart,
}

impl Assumptions {
    pub fn parse<'a>(settings: impl IntoIterator<Item = (&'a str, &'a str)>) -> Result<Self, String> {
        let machine =
            Machine { big_endian: false, max_store_bits: 0, misaligned: false, byte_bits: 0, pointer: Vt::I32 };
        let mut assumptions = Self { machine, apart: Apart::default() };
        for (key, value) in KEYS.iter().map(|&(key, default, _)| (key, default)).chain(settings) {
            let keys = || KEYS.map(|row| row.0).join(", ");
            let (.., allowed) = (KEYS.iter().find(|row| row.0 == key))
                .ok_or_else(|| format!("no setting is called `{key}`; the generic target has {}", keys()))?;
            assumptions.set(key, value).ok_or_else(|| format!("`{key}` is {allowed}, not `{value}`"))?;
        }
        Ok(assumptions)
    }

    fn set(&mut self, key: &str, value: &str) -> Option<()> {
        let bits =
            |most: u32| value.parse().ok().filter(|bits: &u32| bits.is_power_of_two() && (8..=most).contains(bits));
        match key {
            "endian" => self.machine.big_endian = ["little", "big"].iter().position(|&order| order == value)? == 1,
            "max-store-bits" => self.machine.max_store_bits = bits(128)?,
            "misaligned" => self.machine.misaligned = switch(value)?,
            "byte-bits" => self.machine.byte_bits = bits(32)?,
            _ => {
                self.apart = match switch(value) {
                    Some(true) => Apart::All,
                    Some(false) => Apart::default(),
                    None => Apart::Pairs(value.split(',').map(pair).collect::<Option<_>>()?),
                }
            }
        }
        Some(())
    }
}

fn switch(value: &str) -> Option<bool> {
    match value {
        "true" | "yes" | "on" | "1" => Some(true),
        "false" | "no" | "off" | "0" => Some(false),
        _ => None,
    }
}

fn pair(text: &str) -> Option<[Label; 2]> {
    let label = |text: &str| match text.trim().strip_prefix("0x") {
        Some(address) => u64::from_str_radix(address, 16).ok().map(Label::Address),
        None => text.trim().strip_prefix('t')?.parse().ok().map(Label::Number),
    };
    let (first, second) = text.split_once(':')?;
    Some([label(first)?, label(second)?])
}
