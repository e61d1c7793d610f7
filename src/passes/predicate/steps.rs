//! The steps of predication, in words. LLVM has no such phase, so each names the function there that is most like it.

crate::passes::steps! {
    SORT "sort-blocks" "ReversePostOrderTraversal"
        "The reachable blocks are put in order: each after those that lead to it, back edges aside, and each loop's \
         blocks together.";
    INLINE "inline-call" "InlineFunction"
        "The machine cannot call, so a copy of `{0}` takes the call's place. Its returns jump to the rest of the block.";
    FOLD "fold-known" "ConstantFoldTerminator"
        "What is known before the function runs is worked out now, and blocks that cannot be reached go.";
    PEEL "peel-trip" "peelLoop"
        "Trip {1} of the loop at `{0}` is copied out in front of it, and what is known in that trip is worked out.";
    LAST_TRIP "peel-last-trip" "UnrollLoop"
        "Trip {1} of the loop at `{0}` is copied out. It can never go round again, so the loop itself goes.";
    DROP_UNUSED "drop-unused-ir" "eliminateDeadCode"
        "Instructions whose results nothing needs go, and so do hints, which may hold only on some paths: {0} in all.";
    JOIN_CHAINS "join-straight-blocks" "MergeBlockIntoPredecessor"
        "A block that is entered only by a plain jump from the one before it becomes part of that one: {0} in all.";
    JOIN_RETURNS "join-returns" "unifyReturnBlocks"
        "One block can return only at its end, so each return becomes a jump to the new last block `{0}`.";
    ALWAYS "block-always-runs" "createBlockInMask" "Every run that returns passes `{0}`, so it needs no condition.";
    SAME_CONDITION "block-shares-condition" "createBlockInMask"
        "Every path to `{0}` passes `{2}`, and every path from there leads here. So they share a condition: `{1}`.";
    CONDITION "block-condition" "createBlockInMask"
        "`{0}` is reached if `{1}`. That is the condition of `{2}`, which every path to it passes, together with the \
         branches in between.";
    PHI "phi-to-select" "foldTwoEntryPHINode"
        "A phi asks where control came from. Without branches, `{0}` must ask their conditions instead, and select.";
    MERGE "merge-block" "MergeBlocks"
        "All that leads to `{0}` is merged, so it joins the first block. Its instructions now run on every path.";
    ACCESS "predicate-access" "PredicateInstruction"
        "This {0} may touch memory only if `{1}`, so it takes that as its predicate, `{2}`.";
    TRAP "predicate-trap" "PredicateInstruction"
        "The program may stop here only if `{1}`, so the trap takes that as its predicate, `{2}`.";
    DIVISION "guard-division" "tryToWiden"
        "This {0} could trap where the original skips it. Unless `{1}`, it now divides by 1, and nothing uses the result.";
}
