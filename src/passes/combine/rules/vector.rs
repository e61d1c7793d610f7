//! Taking vectors apart and putting them together.

use crate::dag::{Detail, Extension, Flags, Op};
use crate::passes::combine::memory::load_combine::keep_ordering;
use crate::{build, rules};

rules! { pub static RULES;
    "visitEXTRACT_VECTOR_ELT" {
        "lane-of-shuffle" "(extract_vector_elt shuffle@(vector_shuffle first second) #lane)"
        "The lane is read from where the shuffle takes it." => |cx, vt, shuffle, first, second, lane: u32| {
            let Detail::Shuffle(mask) = &cx[shuffle].detail else { return None };
            let (source, lanes) = (*mask.get(lane as usize)?, mask.len() as i32);
            (!cx.operations_are_legal()).then_some(())?;
            let vector = if source < lanes { first } else { second };
            Some(if source < 0 { cx.undef(vt) } else { build!(cx, vt, (ExtractVectorElt vector {source % lanes})) })
        };
        "lane-of-load" "(extract_vector_elt load@(load! chain address _) #lane)"
        "Only one lane is used, so only that is loaded."
            => |cx, vt, load, chain, address, lane: u32| {
            let old = cx.loaded(load).filter(|old| old.extension == Extension::None && old.is_simple())?.memory.clone();
            cx.require("the lane is a whole number of bytes", vt == old.vt.element() && vt.is_byte_sized())?;
            cx.require_operation(Op::Load, vt)?;
            let offset = i64::from(lane) * vt.bytes() as i64;
            let memory = old.piece(vt, offset);
            cx.require("the lane is aligned", cx.legality().allows_access(vt, memory.align()))?;
            let address = cx.offset_address(address, offset, Flags::NONE);
            let scalar = cx.load(chain, address, memory);
            keep_ordering(cx, load.result(1), scalar.result(1));
            Some(scalar)
        };
    }
    "reduceBuildVecToShuffle" {
        "shuffle-of-lanes" "legal:(BUILD_VECTOR ...)" "Every lane comes from one of two vectors of this type, so one shuffle gathers them."
        => |cx, n, vt| {
            cx.require("the target can still lower a shuffle", !cx.operations_are_legal() && cx.has_operation(Op::VectorShuffle, vt))?;
            let (mut sources, mut mask) = (Vec::new(), Vec::new());
            for &lane in &cx[n].operands {
                let Some([vector, index]) = cx.operands_of(Op::ExtractVectorElt, lane).filter(|&[vector, _]| cx.vt(vector) == vt) else {
                    mask.push(cx.is_undef(lane).then_some(-1)?);
                    continue;
                };
                sources.extend((!sources.contains(&vector)).then_some(vector));
                let side = sources.iter().position(|&source| source == vector).filter(|&side| side < 2)?;
                mask.push((side as u32 * vt.lanes() + cx.int(index)?.amount().min(vt.lanes() - 1)) as i32);
            }
            Some(cx.shuffle(*sources.first()?, *sources.last()?, &mask))
        };
    }
    "foldSextSetcc" {
        "compare-in-wide-lanes" "legal:(sign_extend (setcc a b cc))"
        "A comparison of vectors fills each lane with ones or zeros anyway, so it needs no extension."
        => |cx, vt, a, b, cc| {
            cx.require("the lanes are as wide as those compared", vt.is_vector() && vt == cx.vt(a).to_integer() && !cx.operations_are_legal())?;
            Some(build!(cx, vt, (SetCc a b cc)))
        };
    }
    "visitINSERT_VECTOR_ELT" {
        "insert-into-built-vector" "(insert_vector_elt vector element #lane)"
        "The vector is built with the new lane from the start." => |cx, vt, vector, element, lane: u32| {
            let mut lanes = match cx.op(vector) {
                Op::BuildVector if cx.has_one_use(vector) => cx[vector].operands.to_vec(),
                _ if cx.is_undef(vector) => vec![cx.undef(cx.vt(element)); vt.lanes() as usize],
                _ => return None,
            };
            cx.require_usable(Op::BuildVector, vt).filter(|()| cx.vt(lanes[0]) == cx.vt(element))?;
            *lanes.get_mut(lane as usize)? = element;
            Some(cx.node(Op::BuildVector, vt, &lanes))
        };
    }
}
