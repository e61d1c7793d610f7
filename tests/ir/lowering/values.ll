; riscv64 -O2: arithmetic, casts, selects, vectors and the intrinsics that compute.
declare double @sqrt(double) memory(none)

define i64 @integers(i32 %a, ptr %p, i1 %c) {
  %nothing = add i32 %a, 0
  %shifted = shl nuw i32 %nothing, 2
  %negative = icmp slt i32 %shifted, 0
  %negated = sub i32 0, %shifted
  %magnitude = select i1 %negative, i32 %negated, i32 %shifted
  %rotated = call i32 @llvm.fshl.i32(i32 %magnitude, i32 %magnitude, i32 3)
  %wide = zext nneg i32 %rotated to i64
  %address = ptrtoint ptr %p to i64
  %kept = bitcast i64 4097 to i64
  %likely = call i64 @llvm.expect.i64(i64 %address, i64 0)
  call void @llvm.assume(i1 %c)
  %sum = add i64 %likely, %kept
  %r = select i1 %c, i64 %wide, i64 %sum
  ret i64 %r
}

define { i64, i1 } @aggregates(i64 %a, i1 %c) {
  %sum = call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %a, i64 1)
  %other = insertvalue { i64, i1 } poison, i64 %a, 0
  %r = select i1 %c, { i64, i1 } %sum, { i64, i1 } %other
  ret { i64, i1 } %r
}

define float @floats(double %x) {
  %root = call double @sqrt(double %x)
  %cube = call double @llvm.powi.f64.i32(double %root, i32 3)
  %r = fptrunc double %cube to float
  ret float %r
}

define i32 @vectors(<2 x i32> %v) {
  %longer = shufflevector <2 x i32> %v, <2 x i32> poison, <4 x i32> <i32 1, i32 0, i32 0, i32 1>
  %r = extractelement <4 x i32> %longer, i32 2
  ret i32 %r
}
