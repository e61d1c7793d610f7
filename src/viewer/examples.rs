//! The menu of examples. Each teaches one thing, and a test checks that it shows what it promises.

use super::{Bookmark, Place, Settings, StepName};

pub struct Example {
    pub title: &'static str,
    pub teaches: &'static str,
    pub source: &'static str,
    /// The phase whose result it opens on.
    pub phase: &'static str,
    /// The rule that is worth watching, and the invitation to do so.
    pub goal: Option<(&'static str, &'static str)>,
    /// How it differs from a plain run on riscv32.
    changes: &'static [fn(&mut Bookmark)],
}

impl Example {
    pub fn bookmark(&self) -> Bookmark {
        let mut bookmark = Bookmark {
            source: self.source.to_owned(),
            settings: on("riscv32"),
            place: Place { phase: Some(self.phase.to_owned()), ..Place::default() },
            ..Bookmark::default()
        };
        self.changes.iter().for_each(|change| change(&mut bookmark));
        bookmark
    }
}

fn on(target: &str) -> Settings {
    Settings { target: Some(target.to_owned()), ..Settings::default() }
}

macro_rules! examples {
    ($($file:literal $title:literal $teaches:literal $phase:literal $goal:expr $(, $change:expr)*;)*) => {
        /// The app opens on the first.
        pub static EXAMPLES: &[Example] = &[$(Example {
            title: $title,
            teaches: $teaches,
            source: include_str!(concat!("../../static/examples/", $file, ".ll")),
            phase: $phase,
            goal: $goal,
            changes: &[$($change),*],
        }),*];
    };
}

examples! {
    "store-merging" "Store merging" "Four byte stores become one word store" "initial"
        Some(("mergeConsecutiveStores", "Watch the stores merge"));
    "unaligned-stores" "Stores that stay apart" "What alignment has to do with it" "combine1" None;
    "store-cycle" "A merge that would make a cycle" "The bug of January 2022, and its fix" "combine1" None;
    "data-edges" "Data edges" "The simplest DAG: who uses which value" "initial" None;
    "chains" "Chains" "How loads and stores are kept in order" "initial" None;
    "stack-arguments" "Arguments on the stack" "Loads that need not wait for each other" "combine1" None;
    "remainder" "Chains and glue on Cpu0" "A remainder, as the backend tutorial compiles it" "combine2" None,
        |it| it.settings = on("cpu0"),
        |it| _ = it.settings.set.insert("chain-improvement".to_owned(), "off".to_owned());
    "zero" "Where Constant<0> comes from" "One function on SPARC and on x86-64" "initial" None,
        |it| (it.settings, it.compared, it.view.makers) = (on("sparc"), Some(on("x86_64")), true);
    "glue" "Glue" "A call, and the copies that stick to it" "initial" None;
    "algebra" "Algebra" "The combiner cancels and strength-reduces" "initial"
        Some(("visitSUB", "Watch the subtraction go"));
    "forwarding" "Store-to-load forwarding" "A load that is never executed" "initial"
        Some(("ForwardStoreValueToDirectLoad", "Watch the load go"));
    "expand" "Expanding a type" "A 64-bit add on a 32-bit machine" "combine1" None;
    "promote" "Promoting a type" "8-bit arithmetic in 32-bit registers" "combine1" None;
    "selection" "Instruction selection" "Patterns that cover one node or several" "combine2" None;
    "blocks" "Blocks and a loop" "One DAG for each block" "initial" None;
    "no-branches" "A machine without branches" "A whole function as one DAG, on pred32" "predicate" None,
        |it| (it.settings, it.place.step) = (on("pred32"), Some(StepName::Number(0)));
}
