//! A value at run time.

use std::fmt;

use smallvec::{SmallVec, smallvec};

use crate::bits::{Bits, MAX_WIDTH};
use crate::dag::Vt;

/// A scalar or a vector. A leaf that only names a type has no lanes.
#[derive(Clone, PartialEq, Debug)]
pub struct Datum {
    pub vt: Vt,
    pub lanes: SmallVec<[Bits; 1]>,
}

impl Datum {
    /// The bits are zero-extended or truncated to the type, if that has a size.
    pub fn scalar(vt: Vt, bits: Bits) -> Self {
        Self { vt, lanes: smallvec![if vt == Vt::Untyped { bits } else { bits.resize(vt.bits()) }] }
    }

    pub fn number(vt: Vt, value: u64) -> Self {
        Self::scalar(vt, Bits::new(64, value))
    }

    pub(super) fn of_lanes(vt: Vt, lanes: impl IntoIterator<Item = Bits>) -> Self {
        Self { vt, lanes: lanes.into_iter().map(|lane| lane.resize(vt.element_bits())).collect() }
    }

    pub(super) fn empty(vt: Vt) -> Self {
        Self { vt, lanes: SmallVec::new() }
    }

    pub(super) fn zero(vt: Vt) -> Self {
        Self::of_lanes(vt, (0..vt.lanes()).map(|_| Bits::zero(1)))
    }

    pub(super) fn garbage(vt: Vt, random: &mut fastrand::Rng) -> Self {
        Self::of_lanes(vt, (0..vt.lanes()).map(|_| Bits::new(64, random.u64(..)).splat(MAX_WIDTH)))
    }

    /// A scalar's bits.
    pub fn bits(&self) -> Bits {
        self.lanes.first().copied().unwrap_or(Bits::zero(1))
    }

    pub(super) fn address(&self) -> u64 {
        self.bits().low_u64()
    }

    /// The same bits as another type, of which any further bits are zero.
    pub(super) fn reinterpret(&self, vt: Vt, big_endian: bool) -> Self {
        if self.lanes.len() == vt.lanes() as usize {
            return Self::of_lanes(vt, self.lanes.iter().copied());
        }
        let place = |lane: u32, count: u32| if big_endian { count - 1 - lane } else { lane };
        let (from, to, count) = (self.vt.element_bits(), vt.element_bits(), self.vt.lanes());
        let bit = |at: u32| at / from < count && self.lanes[place(at / from, count) as usize].bit(at % from);
        Self::of_lanes(
            vt,
            (0..vt.lanes()).map(|lane| {
                let set = (0..to).filter(|offset| bit(place(lane, vt.lanes()) * to + offset));
                set.fold(Bits::zero(to), |bits, offset| bits | Bits::single(to, offset))
            }),
        )
    }
}

/// Integers are signed, except that a single bit is 0 or 1.
impl fmt::Display for Datum {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let lane = |&bits: &Bits| match (self.vt.element(), self.vt.element().decode_float(bits)) {
            (Vt::F32, Some(number)) => (number as f32).to_string(),
            (_, Some(number)) => number.to_string(),
            (Vt::I1, _) => bits.unsigned().to_string(),
            _ => bits.to_string(),
        };
        let lanes = self.lanes.iter().map(lane).collect::<Vec<_>>().join(", ");
        if self.vt.is_vector() { write!(f, "<{lanes}>") } else { f.write_str(&lanes) }
    }
}
