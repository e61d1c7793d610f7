//! The passes, none of which knows a target by name. `pipeline` puts them in order.

pub mod combine;
pub mod legalize;
pub mod lower;
pub mod mir;
pub mod schedule;
pub mod select;
