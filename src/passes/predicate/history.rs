//! Notes each version of each line as the function changes, for the trace.

use crate::trace::{Head, Row};

#[derive(Default)]
pub struct History {
    rows: Vec<Row>,
    /// By row: the next in the listing. The first row is the entry's first label.
    next: Vec<Option<usize>>,
    previous: Option<usize>,
    step: usize,
}

/// Which row shows an instruction or a label.
#[derive(Clone, Copy, Default)]
pub enum Shown {
    #[default]
    Never,
    Outdated,
    At(usize),
}

impl Shown {
    pub fn outdate(&mut self) {
        if let Shown::At(_) = self {
            *self = Shown::Outdated;
        }
    }
}

impl History {
    /// Lists the next line of the current step. Lines that are not outdated must keep their order.
    pub fn list(&mut self, shown: &mut Shown, print: impl FnOnce() -> (String, Option<Box<Head>>)) {
        let row = match *shown {
            Shown::At(row) => row,
            _ => {
                let ((text, head), row) = (print(), self.rows.len());
                let is_revision = matches!(shown, Shown::Outdated);
                self.rows.push(Row { text, head, is_revision, steps: self.step..self.step });
                let next = self.previous.or((row > 0).then_some(0)).and_then(|before| self.next[before].replace(row));
                self.next.push(next);
                row
            }
        };
        self.rows[row].steps.end = self.step + 1;
        (*shown, self.previous) = (Shown::At(row), Some(row));
    }

    pub fn end_step(&mut self) {
        (self.step, self.previous) = (self.step + 1, None);
    }

    pub fn into_rows(mut self) -> Vec<Row> {
        std::iter::successors(Some(0), |&row| self.next[row]).map(|row| std::mem::take(&mut self.rows[row])).collect()
    }
}
