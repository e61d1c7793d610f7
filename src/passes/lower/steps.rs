//! The steps of lowering, in words. `{0}` is the instruction's node or, if it has no value, the new root.

crate::passes::steps! {
    ENTRY "lower-entry" "LowerFormalArguments"
        "The function has no arguments, so its DAG starts with the entry token alone.";
    ARGUMENTS "lower-arguments" "LowerFormalArguments"
        "The calling convention says where each argument arrives. One in a register becomes a CopyFromReg, and one \
         on the stack a load.";
    ELIDED_COPY "lower-elided-copy" "tryToElideArgumentCopy"
        "The argument arrived on the stack, and its slot serves as the variable, so this store needs no node.";
    RETURN "lower-return" "LowerReturn"
        "The result is copied to the register that the calling convention names, and the copy is glued to the \
         target's return node {0}.";
    RETURN_VOID "lower-return-void" "LowerReturn"
        "The target's return node {0} becomes the root. What it does not depend on is dead.";
    RETURN_IN_MEMORY "lower-return-in-memory" "visitRet"
        "The result is too large for registers, so it is stored through a hidden pointer argument before {0} returns.";
    EXPORT "export-value" "CopyToExportRegsIfNeeded"
        "Another block or a phi uses {1}. A DAG covers only one block, so {0} copies it to a virtual register.";
    PHI_INPUT "lower-phi-input" "HandlePHINodesInSuccessorBlocks"
        "The phi {1} takes its inputs in registers, so {0} puts this block's input in one. The phi itself is in \
         no DAG.";

    ARITHMETIC "lower-arithmetic" "visitBinary"
        "The instruction becomes the {1} node {0}. It has no chain: only its operands order it.";
    SHIFT "lower-shift" "visitShift"
        "The shift becomes the {1} node {0}, with its amount in the type that the target uses for amounts.";
    FOLDED "lower-folded" "getNode" "No {1} node is needed: getNode sees at once that the result is {0}.";
    EACH_MEMBER "lower-each-member" "ComputeValueVTs"
        "A DAG has no aggregates, so the operation is done for each member, and {0} bundles the results.";
    COMPARE "lower-compare" "visitICmp"
        "The comparison becomes the setcc node {0}, whose last operand is the condition.";
    SELECT "lower-select" "visitSelect" "The select becomes the {1} node {0}, which chooses without branching.";
    SELECT_IDIOM "lower-select-idiom" "visitSelect"
        "This compare and select make a minimum, maximum or absolute value, which {0} computes directly.";
    CAST "lower-cast" "visitCast" "The cast becomes the {1} node {0}.";
    CHEAPER_EXTENSION "lower-cheaper-extension" "visitZExt"
        "The value is not negative, so either extension will do, and this target prefers the sign extension {0}.";
    SAME_BITS "lower-same-bits" "visitBitCast"
        "In a DAG both types are the same (a pointer is an integer), so the cast is just {0}.";
    OPAQUE_CONSTANT "lower-opaque-constant" "visitBitCast"
        "A bitcast of a constant to its own type asks that it not be folded, so it becomes {0}.";
    ADDRESS "lower-address" "visitGetElementPtr"
        "A DAG has no pointer types, so the getelementptr becomes integer arithmetic in bytes, ending in {0}.";
    SAME_ADDRESS "lower-same-address" "visitGetElementPtr"
        "The getelementptr adds nothing, so the address is still {0}.";
    EXTRACT_MEMBER "lower-extractvalue" "visitExtractValue"
        "An aggregate is a node with a result for each member, so extractvalue merely picks from {0}.";
    INSERT_MEMBER "lower-insertvalue" "visitInsertValue"
        "An aggregate is a node with a result for each member, so insertvalue bundles the members anew as {0}.";
    LANE "lower-lanes" "visitShuffleVector" "The vector instruction becomes the {1} node {0}.";
    RESIZING_SHUFFLE "lower-resizing-shuffle" "visitShuffleVector"
        "A shuffle node cannot change a vector's length, so {0} is put together from parts or lanes.";

    LOAD "lower-load" "visitLoad"
        "The load {0} is chained to {1}, the last thing that may write memory. It does not become the root, so \
         neighbouring loads stay unordered.";
    VOLATILE_LOAD "lower-volatile-load" "visitLoad"
        "The load {0} is volatile, so it is ordered like a store: it follows {1}, and becomes the root.";
    CONSTANT_LOAD "lower-constant-load" "visitLoad"
        "Nothing can write what {0} reads, so it hangs off the entry token, and nothing waits for it.";
    STORE "lower-store" "visitStore"
        "The store {0} is chained to {1}, which follows every access so far, and becomes the new root.";
    PREDICATED "lower-predicated" "visitMaskedStore"
        "The access {0} is chained to {1}, and takes its predicate {2} as an operand like any other. So the nodes \
         that compute the predicate have a user, and cannot be deleted as dead.";
    NOTHING "lower-empty" "ComputeValueVTs" "The type has no bytes, so there is nothing to load or store.";
    STATIC_ALLOCA "lower-alloca" "visitAlloca"
        "The alloca needs no node: it is stack object {1}, and its uses will be FrameIndex leaves.";
    DYNAMIC_ALLOCA "lower-dynamic-alloca" "visitAlloca"
        "This alloca is not a fixed part of the frame, so {0} takes its size, rounded up, from the stack at run time.";
    LIFETIME "lower-lifetime" "visitIntrinsicCall"
        "The marker {0} joins the chain, so that stack objects that are never in use together can share a slot.";
    TRANSFER "lower-expanded-transfer" "findOptimalMemOpLowering"
        "The {1} is short, so it is done in place, in the widest pieces that the alignment allows, ending in {0}.";
    TRANSFER_CALL "lower-transfer-call" "getMemcpy"
        "The size is unknown, or would take too many stores at this alignment, so it becomes a call of {1}.";
    COMPARE_MEMORY "lower-memcmp" "visitMemCmpBCmpCall"
        "So few bytes are compared, and only for equality, that {0} needs no call.";
    FENCE "lower-fence" "visitFence"
        "The fence {0} joins the chain, after every access before it and before every later one.";
    ATOMIC "lower-atomic" "visitAtomicRMW"
        "The atomic access {0} follows every access before it, and becomes the root.";
    ATOMIC_CALL "lower-atomic-call" "AtomicExpand"
        "The target has no instruction for this atomic access, so it calls {1}. llc makes that change in the IR, \
         before it builds the DAG.";
    VA_ARG "lower-va-arg" "visitVAArg"
        "{0} reads the next variadic argument and advances the list, so it is chained like a store.";

    CALL "lower-call" "LowerCall"
        "The call of {1} becomes a sequence: callseq_start, a glued copy into each argument register, the target's \
         call node, callseq_end, and a glued copy from each result register.";
    TAIL_CALL "lower-tail-call" "LowerCall"
        "Nothing remains to be done after calling {1}, so {0} jumps to it, and it returns for us. The rest of the \
         block is dropped.";
    INVOKE "lower-invoke" "visitInvoke"
        "The call of {1} stands between two labels, by which the unwinder finds the landing pad. A branch follows \
         for the normal return.";
    LANDING_PAD "lower-landingpad" "visitLandingPad"
        "{0} holds the exception and its selector, which the unwinder left in registers.";
    RESUME "lower-resume" "DwarfEHPrepare"
        "Unwinding goes on by a call of _Unwind_Resume. llc makes that change in the IR, before it builds the DAG.";
    INLINE_ASSEMBLY "lower-inline-asm" "visitInlineAsm"
        "The assembly becomes one node, glued between the copies to its input registers and from its output registers.";
    INTRINSIC "lower-intrinsic" "visitIntrinsicCall" "The intrinsic is no call: it becomes the {1} node {0}.";
    EFFECT "lower-effect" "visitIntrinsicCall"
        "The intrinsic becomes the {1} node {0}, which has a side effect and so joins the chain.";
    HINT "lower-hint" "visitIntrinsicCall" "This intrinsic is only a hint, and needs no code here.";
    PASS_THROUGH "lower-pass-through" "visitIntrinsicCall" "This intrinsic gives back its argument, {0}.";
    QUERY "lower-query" "visitIntrinsicCall" "This intrinsic is a question to the compiler, which answers {0}.";
    MULTIPLY_ADD "lower-fmuladd" "visitIntrinsicCall"
        "The target has no fast fused multiply-add for this type, so {0} adds after a separate multiplication.";
    POWER "lower-powi" "ExpandPowI" "The exponent is a constant, so {0} is computed by repeated squaring.";
    TWO_RESULT_CALL "lower-two-result-call" "visitIntrinsicCall"
        "The intrinsic becomes a call of {1}, with stack slots for its results. LLVM makes one node here, and turns \
         it into this call during legalization.";
    MATH_CALL "lower-math-call" "visitUnaryFloatCall"
        "This library function is known, and the call does not set errno, so it becomes the {1} node {0}.";

    JUMP "lower-jump" "visitBr"
        "The branch becomes the jump {0}, which is the root: it comes after all else in the block.";
    FALL_THROUGH "lower-fall-through" "visitBr" "The destination is the next block, so no jump is needed.";
    BRANCH "lower-branch" "visitSwitchCase"
        "A conditional branch becomes two nodes: a brcond for one destination, then the jump {0} for the other.";
    INVERTED_BRANCH "lower-inverted-branch" "visitSwitchCase"
        "The true destination is the next block, so an xor inverts the condition: the brcond goes to the false one, \
         and the jump {0} can later be dropped.";
    SPLIT_BRANCH "lower-split-branch" "FindMergedConditions"
        "The condition joins {1} tests by and or by or. Branches are cheap here, so each test gets a block of its \
         own, and this block makes only the first.";
    NEXT_CONDITION "lower-next-condition" "visitSwitchCase"
        "This block is not in the IR: it makes one more test of a branch's split condition.";
    INDIRECT_BRANCH "lower-indirectbr" "visitIndirectBr" "{0} jumps to a computed address.";
    UNREACHABLE "lower-unreachable" "visitUnreachable" "Control never gets here, so no node is needed.";
    EMPTY_SWITCH "lower-empty-switch" "visitSwitch" "The switch has no cases, so it always goes to its default.";
    SWITCH "lower-switch" "visitSwitch"
        "The cases are sorted and grouped (ranges: {1}, jump tables: {2}, bit tests: {3}). This block makes the \
         first test, and new blocks make any others.";
    SWITCH_TEST "lower-switch-test" "visitSwitchCase"
        "This block is not in the IR: it makes one more comparison of a switch.";
    SWITCH_RANGE "lower-switch-range" "visitJumpTableHeader"
        "This block is not in the IR: it turns a switch's value into an index from zero, for a jump table or bit \
         tests.";
    TABLE_JUMP "lower-jump-table" "visitJumpTable"
        "This block is not in the IR: {0} jumps through the entry of a switch's table that the index picks.";
    BIT_TEST "lower-bit-test" "visitBitTestCase"
        "This block is not in the IR: it tests at once for all the cases of a switch that share a destination.";
}
