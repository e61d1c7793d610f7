//! The generic opcodes, a row each: name in dumps, family, shape, the role of each operand, and meaning.

use super::{Family, Glossary, Shape};

opcodes! {
    EntryToken "EntryToken" Control Leaf, "" "The start of the block. A node chained to it waits for nothing.";
    TokenFactor "TokenFactor" Control Chains, "chain"
        "Joins chains: its users wait for all of its operands, which may run in any order.";
    Stub "?" Leaf Any, "" "An operand that the dump uses but does not define.";
    MergeValues "merge_values" Copy Any, "value"
        "Bundles values as the results of one node, until the combiner unbundles them.";
    Undef "undef" Leaf Leaf, ""
        "Any value will do. As the last operand of a load or store, it says that there is no index offset.";
    Poison "poison" Leaf Leaf, "" "The result of a broken promise. Any value will do.";
    Constant "Constant" Leaf Leaf, ""
        "An integer that may be folded, and that needs instructions to put it in a register.";
    TargetConstant "TargetConstant" Leaf Leaf, "" "An integer that is written into the instruction as it is.";
    ConstantFp "ConstantFP" Leaf Leaf, "" "A floating-point number.";
    TargetConstantFp "TargetConstantFP" Leaf Leaf, ""
        "A floating-point number that is written into the instruction as it is.";
    GlobalAddress "GlobalAddress" Leaf Leaf, ""
        "The address of a global, plus an offset. The target decides how to compute it.";
    TargetGlobalAddress "TargetGlobalAddress" Leaf Leaf, ""
        "A global's address as a relocation; TF says which part of it.";
    GlobalTlsAddress "GlobalTLSAddress" Leaf Leaf, "" "The address of this thread's copy of a thread-local global.";
    TargetGlobalTlsAddress "TargetGlobalTLSAddress" Leaf Leaf, ""
        "A thread-local global as a relocation; TF says which kind.";
    ExternalSymbol "ExternalSymbol" Leaf Leaf, ""
        "A symbol that the module does not declare, such as a library routine.";
    TargetExternalSymbol "TargetExternalSymbol" Leaf Leaf, ""
        "A symbol as a relocation, or the text of inline assembly.";
    FrameIndex "FrameIndex" Leaf Leaf, ""
        "The address of a stack object. Negative indexes are at fixed places, like stack arguments.";
    TargetFrameIndex "TargetFrameIndex" Leaf Leaf, ""
        "A stack object as an instruction operand. It becomes a register and offset after allocation.";
    ConstantPool "ConstantPool" Leaf Leaf, "" "The address of a constant kept in read-only memory.";
    TargetConstantPool "TargetConstantPool" Leaf Leaf, "" "A constant-pool address as a relocation.";
    JumpTable "JumpTable" Leaf Leaf, "" "The address of a switch's table of destinations.";
    TargetJumpTable "TargetJumpTable" Leaf Leaf, "" "A jump table's address as a relocation.";
    BlockAddress "BlockAddress" Leaf Leaf, "" "The address of a basic block.";
    TargetBlockAddress "TargetBlockAddress" Leaf Leaf, "" "A basic block's address as a relocation.";
    BasicBlock "BasicBlock" Leaf Leaf, "" "A branch's destination. Its type is ch, but it is not a chain.";
    Register "Register" Leaf Leaf, "" "Names a register: %n is virtual, $name is physical. It does not read it.";
    RegisterMask "RegisterMask" Leaf Leaf, "" "The registers that survive a call.";
    CondCode "CondCode" Leaf Leaf, ""
        "A comparison. On integers, u means unsigned; on floats, u holds for NaN and o does not.";
    ValueType "ValueType" Leaf Leaf, "" "Names a type, for the node that uses it.";
    SrcValue "SrcValue" Leaf Leaf, "" "Names the IR pointer that an operation concerns.";
    MdNode "MDNode" Leaf Leaf, "" "Refers to IR metadata.";
    CopyFromReg "CopyFromReg" Copy Chained, "chain, register, glue"
        "Reads a register: an argument, a call's result, or a value from another block.";
    CopyToReg "CopyToReg" Copy Chained, "chain, register, value, glue"
        "Writes a register: for a call, for the return, or for another block.";
    AssertSext "AssertSext" Copy InRegister, "value, narrow type"
        "Computes nothing. Records that the value is already sign-extended from the narrow type.";
    AssertZext "AssertZext" Copy InRegister, "value, narrow type"
        "Computes nothing. Records that the value is already zero-extended from the narrow type.";
    AssertAlign "AssertAlign" Copy Same(1), "pointer" "Computes nothing. Records that the pointer has this alignment.";
    AssertNoFpClass "AssertNoFPClass" Copy Any, "value, classes"
        "Computes nothing. Records classes of floating-point number that the value is not in.";
    Freeze "freeze" Copy Same(1), "value"
        "Passes a value on, but turns undef or poison into one fixed, arbitrary value.";
    Load "load" Memory Chained, "chain, address, index offset, predicate"
        "Reads memory, and may extend what it read. Its chain result lets later stores wait for it.";
    Store "store" Memory Chained, "chain, value, address, index offset, predicate"
        "Writes a value, or its low bits, to memory.";
    LifetimeStart "lifetime.start" Memory Chained, "chain, stack object" "The stack object is in use from here on.";
    LifetimeEnd "lifetime.end" Memory Chained, "chain, stack object"
        "The stack object is no longer in use, so its slot may be shared.";
    Prefetch "Prefetch" Memory Chained, "chain, address, for writing, locality, data cache"
        "Hints that an address will be used soon.";
    MemBarrier "MemBarrier" Memory Chained, "chain" "Keeps the compiler from moving accesses across it. The hardware needs no fence here.";
    AtomicFence "AtomicFence" Memory Chained, "chain, ordering, scope"
        "Orders memory accesses as other threads see them.";
    AtomicLoad "AtomicLoad" Memory Chained, "chain, address" "Reads memory indivisibly.";
    AtomicStore "AtomicStore" Memory Chained, "chain, value, address" "Writes memory indivisibly.";
    AtomicSwap "AtomicSwap" Memory Chained, "chain, address, value"
        "Indivisibly writes a value and returns the old one.";
    AtomicCmpSwap "AtomicCmpSwap" Memory Chained, "chain, address, expected, new value"
        "Indivisibly writes if memory holds the expected value; returns the old one.";
    AtomicCmpSwapWithSuccess "AtomicCmpSwapWithSuccess" Memory Chained, "chain, address, expected, new value"
        "A compare-and-swap that also says whether it wrote.";
    DynamicStackAlloc "dynamic_stackalloc" Memory Chained, "chain, size, alignment"
        "Takes space from the stack at run time, and returns its address.";
    StackSave "stacksave" Memory Chained, "chain" "Reads the stack pointer.";
    StackRestore "stackrestore" Memory Chained, "chain, pointer" "Sets the stack pointer back.";
    VaStart "vastart" Memory Chained, "chain, list, IR pointer" "Points a va_list at the first variadic argument.";
    VaArg "vaarg" Memory Chained, "chain, list, IR pointer, alignment"
        "Reads the next variadic argument, and advances the list.";
    VaCopy "vacopy" Memory Chained, "chain, destination, source, IR destination, IR source" "Copies a va_list.";
    VaEnd "vaend" Memory Chained, "chain, list, IR pointer" "Ends the use of a va_list.";
    FrameAddr "FRAMEADDR" Copy Any, "depth" "The frame pointer of this function or of a caller.";
    ReturnAddr "RETURNADDR" Copy Any, "depth" "The return address of this function or of a caller.";
    Br "br" Control Chained, "chain, destination" "Jumps to a block.";
    BrCond "brcond" Control Chained, "chain, condition, destination" "Jumps to a block if the condition is true.";
    BrCc "br_cc" Control Chained, "chain, comparison, left, right, destination"
        "Compares, and jumps if the comparison holds.";
    BrInd "brind" Control Chained, "chain, address" "Jumps to a computed address.";
    BrJt "br_jt" Control Chained, "chain, table, index" "Jumps through an entry of a jump table.";
    CallSeqStart "callseq_start" Control Chained, "chain, argument bytes, bytes already pushed"
        "Opens a call, reserving stack for its arguments.";
    CallSeqEnd "callseq_end" Control Chained, "chain, argument bytes, bytes the callee pops, glue"
        "Closes a call, releasing its stack.";
    Trap "trap" Control Chained, "chain" "Stops the program.";
    DebugTrap "debugtrap" Control Chained, "chain" "Stops in the debugger.";
    EhLabel "eh_label" Control Chained, "chain" "Marks an address for the exception tables.";
    InlineAsm "inlineasm" Control Chained, "chain, text, source location, properties, operand"
        "A piece of inline assembly. Each of its operands follows a constant that describes it.";
    IntrinsicWoChain "intrinsic_wo_chain" Target Any, "intrinsic, argument"
        "An intrinsic that touches no memory and has no side effect.";
    IntrinsicWChain "intrinsic_w_chain" Target Chained, "chain, intrinsic, argument"
        "An intrinsic with a result and a side effect.";
    IntrinsicVoid "intrinsic_void" Target Chained, "chain, intrinsic, argument" "An intrinsic with only a side effect.";
    Add "add" Arithmetic Same(2), "left, right" "Adds, wrapping around.";
    Sub "sub" Arithmetic Same(2), "left, right" "Subtracts, wrapping around.";
    Mul "mul" Arithmetic Same(2), "left, right" "The low half of the product.";
    MulHu "mulhu" Arithmetic Same(2), "left, right" "The high half of the unsigned product.";
    MulHs "mulhs" Arithmetic Same(2), "left, right" "The high half of the signed product.";
    UMulLoHi "umul_lohi" Arithmetic Same(2), "left, right" "Both halves of the unsigned product, low first.";
    SMulLoHi "smul_lohi" Arithmetic Same(2), "left, right" "Both halves of the signed product, low first.";
    SDiv "sdiv" Arithmetic Same(2), "dividend, divisor" "Signed division, rounding towards zero.";
    UDiv "udiv" Arithmetic Same(2), "dividend, divisor" "Unsigned division.";
    SRem "srem" Arithmetic Same(2), "dividend, divisor" "The signed remainder, which has the dividend's sign.";
    URem "urem" Arithmetic Same(2), "dividend, divisor" "The unsigned remainder.";
    SDivRem "sdivrem" Arithmetic Same(2), "dividend, divisor" "The signed quotient and remainder.";
    UDivRem "udivrem" Arithmetic Same(2), "dividend, divisor" "The unsigned quotient and remainder.";
    And "and" Arithmetic Same(2), "left, right" "The bits set in both.";
    Or "or" Arithmetic Same(2), "left, right" "The bits set in either.";
    Xor "xor" Arithmetic Same(2), "left, right" "The bits set in exactly one. With -1, the complement.";
    Shl "shl" Arithmetic Shift, "value, amount" "Shifts left.";
    Srl "srl" Arithmetic Shift, "value, amount" "Shifts right, filling with zeros.";
    Sra "sra" Arithmetic Shift, "value, amount" "Shifts right, filling with the sign bit.";
    Rotl "rotl" Arithmetic Shift, "value, amount" "Rotates left.";
    Rotr "rotr" Arithmetic Shift, "value, amount" "Rotates right.";
    Fshl "fshl" Arithmetic Any, "high, low, amount" "Shifts the pair left, and keeps the high half.";
    Fshr "fshr" Arithmetic Any, "high, low, amount" "Shifts the pair right, and keeps the low half.";
    ShlParts "shl_parts" Arithmetic Any, "low, high, amount" "Shifts a two-register value left.";
    SrlParts "srl_parts" Arithmetic Any, "low, high, amount" "Shifts a two-register value right, filling with zeros.";
    SraParts "sra_parts" Arithmetic Any, "low, high, amount"
        "Shifts a two-register value right, filling with the sign bit.";
    SMin "smin" Arithmetic Same(2), "left, right" "The smaller, as signed numbers.";
    SMax "smax" Arithmetic Same(2), "left, right" "The larger, as signed numbers.";
    UMin "umin" Arithmetic Same(2), "left, right" "The smaller, as unsigned numbers.";
    UMax "umax" Arithmetic Same(2), "left, right" "The larger, as unsigned numbers.";
    SCmp "scmp" Arithmetic Any, "left, right" "-1, 0 or 1, by signed order.";
    UCmp "ucmp" Arithmetic Any, "left, right" "-1, 0 or 1, by unsigned order.";
    Abs "abs" Arithmetic Same(1), "value" "The absolute value.";
    AbdS "abds" Arithmetic Same(2), "left, right" "The distance between two signed numbers.";
    AbdU "abdu" Arithmetic Same(2), "left, right" "The distance between two unsigned numbers.";
    AvgFloorS "avgfloors" Arithmetic Same(2), "left, right" "The signed average, rounded down.";
    AvgFloorU "avgflooru" Arithmetic Same(2), "left, right" "The unsigned average, rounded down.";
    AvgCeilS "avgceils" Arithmetic Same(2), "left, right" "The signed average, rounded up.";
    AvgCeilU "avgceilu" Arithmetic Same(2), "left, right" "The unsigned average, rounded up.";
    SAddO "saddo" Arithmetic Same(2), "left, right" "The sum, and whether it overflowed as a signed number.";
    UAddO "uaddo" Arithmetic Same(2), "left, right" "The sum, and the carry.";
    SSubO "ssubo" Arithmetic Same(2), "left, right" "The difference, and whether it overflowed as a signed number.";
    USubO "usubo" Arithmetic Same(2), "left, right" "The difference, and the borrow.";
    SMulO "smulo" Arithmetic Same(2), "left, right" "The product, and whether it overflowed as a signed number.";
    UMulO "umulo" Arithmetic Same(2), "left, right" "The product, and whether it overflowed as an unsigned number.";
    UAddOCarry "uaddo_carry" Arithmetic Any, "left, right, carry" "The sum with a carry in, and the carry out.";
    USubOCarry "usubo_carry" Arithmetic Any, "left, right, borrow"
        "The difference with a borrow in, and the borrow out.";
    AddC "addc" Arithmetic Same(2), "left, right" "The sum, and glue that takes its carry to an adde.";
    AddE "adde" Arithmetic Any, "left, right, carry" "The sum with the carry of the node that it is glued to.";
    SubC "subc" Arithmetic Same(2), "left, right" "The difference, and glue that takes its borrow to a sube.";
    SubE "sube" Arithmetic Any, "left, right, borrow" "The difference, less the borrow of the node that it is glued to.";
    SAddSat "saddsat" Arithmetic Same(2), "left, right" "The signed sum, clamped to the type's range.";
    UAddSat "uaddsat" Arithmetic Same(2), "left, right" "The unsigned sum, clamped to the type's range.";
    SSubSat "ssubsat" Arithmetic Same(2), "left, right" "The signed difference, clamped to the type's range.";
    USubSat "usubsat" Arithmetic Same(2), "left, right" "The unsigned difference, or zero.";
    SShlSat "sshlsat" Arithmetic Shift, "value, amount" "A signed left shift, clamped to the type's range.";
    UShlSat "ushlsat" Arithmetic Shift, "value, amount" "An unsigned left shift, clamped to the type's range.";
    Bswap "bswap" Arithmetic Same(1), "value" "Reverses the bytes.";
    BitReverse "bitreverse" Arithmetic Same(1), "value" "Reverses the bits.";
    Ctpop "ctpop" Arithmetic Same(1), "value" "Counts the set bits.";
    Parity "parity" Arithmetic Same(1), "value" "1 if an odd number of bits is set.";
    Ctlz "ctlz" Arithmetic Same(1), "value" "Counts leading zeros.";
    Cttz "cttz" Arithmetic Same(1), "value" "Counts trailing zeros.";
    CtlzZeroUndef "ctlz_zero_undef" Arithmetic Same(1), "value" "Counts leading zeros; undefined for zero.";
    CttzZeroUndef "cttz_zero_undef" Arithmetic Same(1), "value" "Counts trailing zeros; undefined for zero.";
    SetCc "setcc" Arithmetic Compare, "left, right, comparison" "Compares, giving a boolean.";
    SetCcCarry "setcccarry" Arithmetic Any, "left, right, borrow, condition" "Compares the high parts of two numbers, given the borrow from subtracting their low parts.";
    Select "select" Arithmetic Select, "condition, if true, if false" "Chooses one of two values.";
    VSelect "vselect" Arithmetic Select, "conditions, if true, if false" "Chooses lane by lane.";
    SelectCc "select_cc" Arithmetic Any, "left, right, if true, if false, comparison"
        "Compares, and chooses one of two values.";
    SignExtend "sign_extend" Arithmetic Widen, "value" "Widens, copying the sign bit.";
    ZeroExtend "zero_extend" Arithmetic Widen, "value" "Widens, filling with zeros.";
    AnyExtend "any_extend" Arithmetic Widen, "value" "Widens; nothing depends on the new bits.";
    Truncate "truncate" Arithmetic Narrow, "value" "Keeps the low bits.";
    SignExtendInReg "sign_extend_inreg" Arithmetic InRegister, "value, narrow type"
        "Copies the narrow type's sign bit over the bits above it.";
    Bitcast "bitcast" Copy Reinterpret, "value" "The same bits as another type.";
    BuildPair "build_pair" Copy Any, "low, high" "Joins two halves into one wide integer.";
    ExtractElement "extract_element" Copy Any, "value, half" "The low (0) or high (1) half of a wide integer.";
    FAdd "fadd" Arithmetic Same(2), "left, right" "Floating-point addition.";
    FSub "fsub" Arithmetic Same(2), "left, right" "Floating-point subtraction.";
    FMul "fmul" Arithmetic Same(2), "left, right" "Floating-point multiplication.";
    FDiv "fdiv" Arithmetic Same(2), "dividend, divisor" "Floating-point division.";
    FRem "frem" Arithmetic Same(2), "dividend, divisor" "The floating-point remainder, as C's fmod.";
    Fma "fma" Arithmetic Same(3), "left, right, addend" "Multiplies and adds, rounding once.";
    FNeg "fneg" Arithmetic Same(1), "value" "Flips the sign bit.";
    FAbs "fabs" Arithmetic Same(1), "value" "Clears the sign bit.";
    FCopySign "fcopysign" Arithmetic Any, "magnitude, sign" "The first number with the sign of the second.";
    FCanonicalize "fcanonicalize" Arithmetic Same(1), "value" "The standard encoding of a number.";
    FMinNum "fminnum" Arithmetic Same(2), "left, right" "The smaller number, ignoring a NaN.";
    FMaxNum "fmaxnum" Arithmetic Same(2), "left, right" "The larger number, ignoring a NaN.";
    FMinimum "fminimum" Arithmetic Same(2), "left, right" "The smaller number, or NaN if either is.";
    FMaximum "fmaximum" Arithmetic Same(2), "left, right" "The larger number, or NaN if either is.";
    FPow "fpow" Arithmetic Same(2), "base, exponent" "Raises to a power.";
    FPowI "fpowi" Arithmetic Any, "base, exponent" "Raises to an integer power.";
    FLdexp "fldexp" Arithmetic Any, "value, exponent" "Multiplies by a power of two.";
    FFrexp "ffrexp" Arithmetic Any, "value" "Splits into a fraction and an exponent.";
    FAtan2 "fatan2" Arithmetic Same(2), "y, x" "The angle of a point.";
    FpExtend "fp_extend" Arithmetic Widen, "value" "Converts to a wider floating-point type.";
    FpRound "fp_round" Arithmetic Narrow, "value, known to be exact" "Rounds to a narrower floating-point type.";
    SIntToFp "sint_to_fp" Arithmetic Any, "value" "Converts a signed integer to floating point.";
    UIntToFp "uint_to_fp" Arithmetic Any, "value" "Converts an unsigned integer to floating point.";
    FpToSInt "fp_to_sint" Arithmetic Any, "value" "Converts to a signed integer, rounding towards zero.";
    FpToUInt "fp_to_uint" Arithmetic Any, "value" "Converts to an unsigned integer, rounding towards zero.";
    FpToSIntSat "fp_to_sint_sat" Arithmetic Any, "value, range"
        "Converts to a signed integer, clamped to a type's range.";
    FpToUIntSat "fp_to_uint_sat" Arithmetic Any, "value, range"
        "Converts to an unsigned integer, clamped to a type's range.";
    Fp16ToFp "fp16_to_fp" Arithmetic Any, "bits" "Converts from a half-precision number held in an integer.";
    FpToFp16 "fp_to_fp16" Arithmetic Any, "value" "Converts to a half-precision number held in an integer.";
    IsFpClass "is_fpclass" Arithmetic Any, "value, classes"
        "Whether a number is in one of these classes, such as NaN or infinite.";
    LRound "lround" Arithmetic Any, "value" "The nearest long, with halves away from zero.";
    LlRound "llround" Arithmetic Any, "value" "The nearest long long, with halves away from zero.";
    LRint "lrint" Arithmetic Any, "value" "Rounds to a long in the current mode.";
    LlRint "llrint" Arithmetic Any, "value" "Rounds to a long long in the current mode.";
    BuildVector "BUILD_VECTOR" Copy Any, "lane" "A vector made of these scalars.";
    ScalarToVector "scalar_to_vector" Copy Any, "lane 0" "A vector of which only the first lane is defined.";
    InsertVectorElt "insert_vector_elt" Copy Any, "vector, value, lane" "The vector with one lane replaced.";
    ExtractVectorElt "extract_vector_elt" Copy Any, "vector, lane" "One lane of a vector.";
    ConcatVectors "concat_vectors" Copy Any, "vector" "Joins vectors end to end.";
    InsertSubvector "insert_subvector" Copy Any, "vector, part, first lane" "The vector with a run of lanes replaced.";
    ExtractSubvector "extract_subvector" Copy Any, "vector, first lane" "A run of lanes.";
    AnyExtendVectorInReg "any_extend_vector_inreg" Arithmetic Any, "vector" "The low lanes of a vector as fewer, wider ones, whose new bits are undefined.";
    SignExtendVectorInReg "sign_extend_vector_inreg" Arithmetic Any, "vector" "The low lanes of a vector as fewer, wider ones, filled with their sign.";
    ZeroExtendVectorInReg "zero_extend_vector_inreg" Arithmetic Any, "vector" "The low lanes of a vector as fewer, wider ones, filled with zeros.";
    VectorShuffle "vector_shuffle" Copy Same(2), "first, second" "Picks each lane from two vectors, by a fixed mask.";
    AtomicLoadAdd "AtomicLoadAdd" Memory Chained, "chain, address, value"
        "Indivisibly adds a value into memory, and returns the old one.";
    AtomicLoadSub "AtomicLoadSub" Memory Chained, "chain, address, value"
        "Indivisibly subtracts a value from memory, and returns the old one.";
    AtomicLoadAnd "AtomicLoadAnd" Memory Chained, "chain, address, value"
        "Indivisibly ands a value into memory, and returns the old one.";
    AtomicLoadOr "AtomicLoadOr" Memory Chained, "chain, address, value"
        "Indivisibly ors a value into memory, and returns the old one.";
    AtomicLoadXor "AtomicLoadXor" Memory Chained, "chain, address, value"
        "Indivisibly xors a value into memory, and returns the old one.";
    AtomicLoadNand "AtomicLoadNand" Memory Chained, "chain, address, value"
        "Indivisibly nands a value into memory, and returns the old one.";
    AtomicLoadMin "AtomicLoadMin" Memory Chained, "chain, address, value"
        "Indivisibly stores the signed minimum, and returns the old value.";
    AtomicLoadMax "AtomicLoadMax" Memory Chained, "chain, address, value"
        "Indivisibly stores the signed maximum, and returns the old value.";
    AtomicLoadUMin "AtomicLoadUMin" Memory Chained, "chain, address, value"
        "Indivisibly stores the unsigned minimum, and returns the old value.";
    AtomicLoadUMax "AtomicLoadUMax" Memory Chained, "chain, address, value"
        "Indivisibly stores the unsigned maximum, and returns the old value.";
    FSqrt "fsqrt" Arithmetic Same(1), "value" "The square root.";
    FSin "fsin" Arithmetic Same(1), "value" "The sine.";
    FCos "fcos" Arithmetic Same(1), "value" "The cosine.";
    FTan "ftan" Arithmetic Same(1), "value" "The tangent.";
    FAsin "fasin" Arithmetic Same(1), "value" "The arc sine.";
    FAcos "facos" Arithmetic Same(1), "value" "The arc cosine.";
    FAtan "fatan" Arithmetic Same(1), "value" "The arc tangent.";
    FSinh "fsinh" Arithmetic Same(1), "value" "The hyperbolic sine.";
    FCosh "fcosh" Arithmetic Same(1), "value" "The hyperbolic cosine.";
    FTanh "ftanh" Arithmetic Same(1), "value" "The hyperbolic tangent.";
    FExp "fexp" Arithmetic Same(1), "value" "e to this power.";
    FExp2 "fexp2" Arithmetic Same(1), "value" "2 to this power.";
    FExp10 "fexp10" Arithmetic Same(1), "value" "10 to this power.";
    FLog "flog" Arithmetic Same(1), "value" "The natural logarithm.";
    FLog2 "flog2" Arithmetic Same(1), "value" "The logarithm to base 2.";
    FLog10 "flog10" Arithmetic Same(1), "value" "The logarithm to base 10.";
    FFloor "ffloor" Arithmetic Same(1), "value" "Rounds down.";
    FCeil "fceil" Arithmetic Same(1), "value" "Rounds up.";
    FTrunc "ftrunc" Arithmetic Same(1), "value" "Rounds towards zero.";
    FRound "fround" Arithmetic Same(1), "value" "Rounds to nearest, with halves away from zero.";
    FRoundEven "froundeven" Arithmetic Same(1), "value" "Rounds to nearest, with halves to even.";
    FRint "frint" Arithmetic Same(1), "value" "Rounds in the current mode.";
    FNearbyInt "fnearbyint" Arithmetic Same(1), "value" "Rounds in the current mode, raising no exception.";
    VecReduceAdd "vecreduce_add" Arithmetic Any, "vector" "The sum of all lanes.";
    VecReduceMul "vecreduce_mul" Arithmetic Any, "vector" "The product of all lanes.";
    VecReduceAnd "vecreduce_and" Arithmetic Any, "vector" "The bitwise and of all lanes.";
    VecReduceOr "vecreduce_or" Arithmetic Any, "vector" "The bitwise or of all lanes.";
    VecReduceXor "vecreduce_xor" Arithmetic Any, "vector" "The bitwise xor of all lanes.";
    VecReduceSMax "vecreduce_smax" Arithmetic Any, "vector" "The signed maximum of all lanes.";
    VecReduceSMin "vecreduce_smin" Arithmetic Any, "vector" "The signed minimum of all lanes.";
    VecReduceUMax "vecreduce_umax" Arithmetic Any, "vector" "The unsigned maximum of all lanes.";
    VecReduceUMin "vecreduce_umin" Arithmetic Any, "vector" "The unsigned minimum of all lanes.";
    VecReduceFAdd "vecreduce_fadd" Arithmetic Any, "vector" "The sum, in any order, of all lanes.";
    VecReduceFMul "vecreduce_fmul" Arithmetic Any, "vector" "The product, in any order, of all lanes.";
    VecReduceFMax "vecreduce_fmax" Arithmetic Any, "vector" "The largest number of all lanes.";
    VecReduceFMin "vecreduce_fmin" Arithmetic Any, "vector" "The smallest number of all lanes.";
    VecReduceSeqFAdd "vecreduce_seq_fadd" Arithmetic Any, "start, vector" "Adds each lane, in order.";
    VecReduceSeqFMul "vecreduce_seq_fmul" Arithmetic Any, "start, vector" "Multiplies by each lane, in order.";
}
