//! Why a pattern does not match, in words.

use crate::dag::{Dag, Value, Vt};

use super::{NodePattern, Pattern};

/// One place where a value is not what the pattern wants.
#[derive(Clone, Copy, Debug)]
pub struct Miss<'p> {
    pub value: Value,
    pub want: Want<'p>,
    /// All the rest fits, and is more than one node.
    pub is_near: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Want<'p> {
    /// A constant, a condition or a type.
    Leaf(&'p Pattern),
    Shape(&'p NodePattern),
    Type(Vt),
    Test(&'static str),
    Same(Value),
}

impl Miss<'_> {
    /// A clause, such as `t7 has more than one use`.
    pub fn describe(&self, dag: &Dag) -> String {
        let (name, node) = (dag.operand_text(self.value), &dag[self.value]);
        let wanted = match self.want {
            Want::Test("one") => return format!("{name} has more than one use"),
            Want::Same(other) => return format!("{name} and {} are not the same value", dag.operand_text(other)),
            Want::Type(vt) => return format!("{name} has type {}, not {vt}", dag.vt(self.value)),
            Want::Test(test) => match meaning(test) {
                Some(meaning) => meaning,
                None => return format!("{name} fails the test `{test}`"),
            },
            Want::Shape(shape) if shape.ops.contains(&node.op) && shape.result != self.value.result => {
                format!("result {} of its node", shape.result)
            }
            Want::Shape(shape) if shape.ops.contains(&node.op) => {
                return format!("{name} has {} operands, not {}", node.operands.len(), shape.operands.len());
            }
            Want::Shape(shape) => Vec::from_iter(shape.ops.iter().map(|op| format!("`{}`", op.name()))).join(" or "),
            Want::Leaf(Pattern::Int(number)) => format!("the constant {number}"),
            Want::Leaf(Pattern::Cond(condition)) => condition.name().to_owned(),
            Want::Leaf(Pattern::Type(vt)) => format!("the type {vt}"),
            Want::Leaf(Pattern::Undef) => "undef".to_owned(),
            Want::Leaf(_) => "a constant".to_owned(),
        };
        match self.want {
            Want::Shape(_) if !node.is_leaf() => format!("{name} is `{}`, not {wanted}", node.name()),
            _ => format!("{name} is not {wanted}"),
        }
    }
}

/// What the tests mean whose names all targets use alike.
fn meaning(test: &str) -> Option<String> {
    let number = |digits: Option<&str>| digits?.parse::<u32>().ok();
    if let Some(bits) = number(test.strip_prefix("simm")) {
        return Some(format!("a constant that fits {bits} signed bits"));
    } else if let Some(bits) = number(test.strip_prefix("uimm")) {
        return Some(format!("a constant that fits {bits} unsigned bits"));
    } else if let Some(bits) = number(test.strip_suffix("-bit")) {
        return Some(format!("an access of {bits} bits"));
    } else if Vt::known(test).is_some() {
        return Some(format!("of type {test}"));
    }
    let meaning = match test {
        "constant" => "a constant",
        "variable" => "a variable",
        "scalar" => "a scalar integer",
        "int" => "an integer",
        "bool" => "of type i1",
        "legal" => "of a legal type",
        "addlike" => "known to act as an addition",
        "frame" => "a stack object's address",
        "symbol" => "a symbol",
        "signed" => "a sign-extending load",
        "unsigned" => "a zero-extending load",
        _ => return None,
    };
    Some(meaning.to_owned())
}
