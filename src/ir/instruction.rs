//! Instructions. All have one shape, an operation and a list of operands, which constant expressions share.

use bitflags::bitflags;
use smallvec::SmallVec;

use super::{AliasTags, BlockId, MetadataId, Signature, Span, Type, Value};

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Instruction {
    pub op: Op,
    /// The result's type.
    pub ty: Type,
    pub operands: SmallVec<[Value; 3]>,
    /// A terminator's successors, or a phi's incoming blocks.
    pub blocks: SmallVec<[BlockId; 2]>,
    /// Only predication sets it: the instruction does nothing unless this is true.
    pub guard: Option<Value>,
    pub flags: Flags,
    pub tags: AliasTags,
    pub range: Option<MetadataId>,
    /// The `!prof` branch weights.
    pub profile: Option<MetadataId>,
    /// As spelled after `%`; empty if there is no result.
    pub name: Box<str>,
    pub block: BlockId,
    pub line: u32,
    pub span: Span,
}

impl Instruction {
    pub fn new(op: Op, ty: Type, operands: &[Value]) -> Self {
        Self {
            op,
            ty,
            operands: operands.into(),
            blocks: SmallVec::new(),
            guard: None,
            flags: Flags::empty(),
            tags: AliasTags::default(),
            range: None,
            profile: None,
            name: Box::default(),
            block: BlockId(0),
            line: 0,
            span: Span::default(),
        }
    }

    /// A call's or invoke's details, callee and arguments.
    pub fn as_call(&self) -> Option<(&Call, Value, &[Value])> {
        let (Op::Call(call) | Op::Invoke(call)) = &self.op else { return None };
        let (&callee, arguments) = self.operands.split_last()?;
        Some((call, callee, arguments))
    }

    /// The value that a phi takes when control comes from `block`.
    pub fn incoming(&self, block: BlockId) -> Option<Value> {
        self.blocks.iter().position(|&from| from == block).map(|index| self.operands[index])
    }
}

/// An operation. Comments give the operands.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub enum Op {
    Binary(BinaryOp),
    FNeg,
    Cast(CastOp),
    ICmp(IntPredicate),
    FCmp(FloatPredicate),
    Select,
    Freeze,
    Phi,
    /// Pointer, indexes.
    GetElementPtr {
        source: Type,
    },
    /// Count.
    Alloca {
        allocated: Type,
        align: Option<u32>,
    },
    /// Pointer.
    Load(Access),
    /// Value, pointer.
    Store(Access),
    /// Pointer, value.
    AtomicRmw(RmwOp, Access),
    /// Pointer, expected, new.
    CmpXchg {
        access: Access,
        failure: Ordering,
    },
    Fence(Access),
    /// Arguments, callee.
    Call(Box<Call>),
    /// Arguments, callee. The successors are the normal and the unwind block.
    Invoke(Box<Call>),
    ExtractValue(Vec<u32>),
    InsertValue(Vec<u32>),
    ExtractElement,
    InsertElement,
    /// Two vectors. The mask has `None` for a poison lane.
    ShuffleVector(Vec<Option<u32>>),
    VaArg,
    /// The clauses.
    LandingPad,
    Resume,
    Ret,
    /// The condition, if there are two successors.
    Br,
    /// The value, then the cases. Successor 0 is the default; successor `i` belongs to operand `i`.
    Switch,
    IndirectBr,
    Unreachable,
}

impl Op {
    pub fn is_terminator(&self) -> bool {
        use Op::{Br, IndirectBr, Invoke, Resume, Ret, Switch, Unreachable};
        matches!(self, Ret | Br | Switch | IndirectBr | Invoke(_) | Resume | Unreachable)
    }

    /// The keyword that starts the instruction.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Binary(op) => op.name(),
            Self::FNeg => "fneg",
            Self::Cast(op) => op.name(),
            Self::ICmp(_) => "icmp",
            Self::FCmp(_) => "fcmp",
            Self::Select => "select",
            Self::Freeze => "freeze",
            Self::Phi => "phi",
            Self::GetElementPtr { .. } => "getelementptr",
            Self::Alloca { .. } => "alloca",
            Self::Load(_) => "load",
            Self::Store(_) => "store",
            Self::AtomicRmw(..) => "atomicrmw",
            Self::CmpXchg { .. } => "cmpxchg",
            Self::Fence(_) => "fence",
            Self::Call(_) => "call",
            Self::Invoke(_) => "invoke",
            Self::ExtractValue(_) => "extractvalue",
            Self::InsertValue(_) => "insertvalue",
            Self::ExtractElement => "extractelement",
            Self::InsertElement => "insertelement",
            Self::ShuffleVector(_) => "shufflevector",
            Self::VaArg => "va_arg",
            Self::LandingPad => "landingpad",
            Self::Resume => "resume",
            Self::Ret => "ret",
            Self::Br => "br",
            Self::Switch => "switch",
            Self::IndirectBr => "indirectbr",
            Self::Unreachable => "unreachable",
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
pub struct Access {
    /// `None` stands for the type's own alignment.
    pub align: Option<u32>,
    pub volatile: bool,
    pub ordering: Option<Ordering>,
    pub single_thread: bool,
}

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Call {
    pub signature: Signature,
    /// Marked `tail` or `musttail`.
    pub tail: bool,
    pub must_tail: bool,
}

bitflags! {
    /// An instruction's keywords, and the metadata that only marks it.
    #[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
    pub struct Flags: u32 {
        const NUW = 1;
        const NSW = 1 << 1;
        const EXACT = 1 << 2;
        const DISJOINT = 1 << 3;
        const NNEG = 1 << 4;
        const SAMESIGN = 1 << 5;
        const INBOUNDS = 1 << 6;
        const NUSW = 1 << 7;
        const NNAN = 1 << 8;
        const NINF = 1 << 9;
        const NSZ = 1 << 10;
        const ARCP = 1 << 11;
        const CONTRACT = 1 << 12;
        const AFN = 1 << 13;
        const REASSOC = 1 << 14;
        const FAST = 0x7f << 8;
        const INVARIANT = 1 << 15;
        const NONTEMPORAL = 1 << 16;
        const NOUNDEF = 1 << 17;
        const UNPREDICTABLE = 1 << 18;
        const CLEANUP = 1 << 19;
    }
}

/// An enum whose variants are keywords.
macro_rules! keywords {
    ($name:ident { $($variant:ident $text:literal),* $(,)? }) => {
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        pub enum $name { $($variant),* }

        impl $name {
            pub fn parse(text: &str) -> Option<Self> {
                match text { $($text => Some(Self::$variant),)* _ => None }
            }

            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $text),* }
            }
        }
    };
}

keywords!(BinaryOp {
    Add "add", Sub "sub", Mul "mul", UDiv "udiv", SDiv "sdiv", URem "urem", SRem "srem",
    Shl "shl", LShr "lshr", AShr "ashr", And "and", Or "or", Xor "xor",
    FAdd "fadd", FSub "fsub", FMul "fmul", FDiv "fdiv", FRem "frem",
});

keywords!(CastOp {
    Trunc "trunc", ZExt "zext", SExt "sext", FpTrunc "fptrunc", FpExt "fpext",
    FpToUi "fptoui", FpToSi "fptosi", UiToFp "uitofp", SiToFp "sitofp",
    PtrToInt "ptrtoint", PtrToAddr "ptrtoaddr", IntToPtr "inttoptr", BitCast "bitcast", AddrSpaceCast "addrspacecast",
});

keywords!(IntPredicate {
    Eq "eq", Ne "ne", Ugt "ugt", Uge "uge", Ult "ult", Ule "ule", Sgt "sgt", Sge "sge", Slt "slt", Sle "sle",
});

// In LLVM's order: bits 0 to 3 of the number mean equal, greater, less and unordered.
keywords!(FloatPredicate {
    False "false", Oeq "oeq", Ogt "ogt", Oge "oge", Olt "olt", Ole "ole", One "one", Ord "ord",
    Uno "uno", Ueq "ueq", Ugt "ugt", Uge "uge", Ult "ult", Ule "ule", Une "une", True "true",
});

keywords!(Ordering {
    Unordered "unordered", Monotonic "monotonic", Acquire "acquire", Release "release",
    AcquireRelease "acq_rel", SequentiallyConsistent "seq_cst",
});

keywords!(RmwOp {
    Xchg "xchg", Add "add", Sub "sub", And "and", Nand "nand", Or "or", Xor "xor",
    Max "max", Min "min", UMax "umax", UMin "umin", FAdd "fadd", FSub "fsub", FMax "fmax", FMin "fmin",
});

impl BinaryOp {
    pub fn is_float(self) -> bool {
        matches!(self, Self::FAdd | Self::FSub | Self::FMul | Self::FDiv | Self::FRem)
    }
}

impl IntPredicate {
    pub fn is_signed(self) -> bool {
        matches!(self, Self::Sgt | Self::Sge | Self::Slt | Self::Sle)
    }
}
