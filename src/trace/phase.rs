//! The phases, each named for the step whose result it shows.

macro_rules! phases {
    ($($variant:ident $name:literal $title:literal $heading:literal;)*) => {
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
        pub enum Phase { $($variant),* }

        impl Phase {
            pub const ALL: &[Phase] = &[$(Phase::$variant),*];

            /// The name in commands and links.
            pub fn name(self) -> &'static str {
                match self { $(Phase::$variant => $name),* }
            }

            /// A short name for the reader.
            pub fn title(self) -> &'static str {
                match self { $(Phase::$variant => $title),* }
            }

            /// What LLVM's log calls the result.
            pub fn heading(self) -> &'static str {
                match self { $(Phase::$variant => $heading),* }
            }
        }
    };
}

phases! {
    Predicate "predicate" "Predicate" "Predicated IR";
    Initial "initial" "Initial" "Initial selection DAG";
    Combine1 "combine1" "Combine 1" "Optimized lowered selection DAG";
    LegalizeTypes "legalize-types" "Types" "Type-legalized selection DAG";
    CombineTypes "combine-lt" "Combine LT" "Optimized type-legalized selection DAG";
    LegalizeVectors "legalize-vectors" "Vectors" "Vector-legalized selection DAG";
    LegalizeTypes2 "legalize-types2" "Types 2" "Vector/type-legalized selection DAG";
    CombineVectors "combine-lv" "Combine LV" "Optimized vector-legalized selection DAG";
    Legalize "legalize" "Legalize" "Legalized selection DAG";
    Combine2 "combine2" "Combine 2" "Optimized legalized selection DAG";
    Select "isel" "Select" "Selected selection DAG";
    Schedule "sched" "Schedule" "Final schedule";
}

impl Phase {
    pub fn parse(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|phase| phase.name() == name)
    }
}
