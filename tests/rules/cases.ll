; Inputs for the rules whose conditions chance would not meet. Each function is named after its rule.

@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
@out = global i64 0

define signext i32 @callee.small(i64 %a) {
  %x = trunc i64 %a to i32
  %r = and i32 %x, 7
  ret i32 %r
}

define i64 @unbundle(i64 %a, i64 %b, i64 %c) {
  %pair = insertvalue {i64, i64} {i64 1, i64 2}, i64 %a, 0
  %r = extractvalue {i64, i64} %pair, 0
  ret i64 %r
}

define i64 @fold-constants(i64 %a, i64 %b, i64 %c) {
  %zero = sub i64 %a, %a
  %r = mul i64 %zero, 7
  ret i64 %r
}

define i64 @constant-to-the-right(i64 %a, i64 %b, i64 %c) {
  %zero = sub i64 %a, %a
  %one = or i64 %zero, 5
  %r = mul i64 %one, %b
  ret i64 %r
}

define i64 @commuted-twin(i64 %a, i64 %b, i64 %c) {
  %p = mul i64 %a, %b
  %q = mul i64 %b, %a
  store i64 %p, ptr @out
  ret i64 %q
}

define i64 @dead-load(i64 %a, i64 %b, i64 %c) {
  %v = load i64, ptr @memory
  store i64 %a, ptr @memory
  ret i64 %b
}

define i64 @forward-store(i64 %a, i64 %b, i64 %c) {
  store i64 %a, ptr @memory
  %r = load i32, ptr @memory
  %wide = zext i32 %r to i64
  ret i64 %wide
}

define i64 @refine-load-alignment(i64 %a, i64 %b, i64 %c) {
  %r = load i32, ptr getelementptr (i8, ptr @memory, i32 4), align 1
  %wide = zext i32 %r to i64
  ret i64 %wide
}

define i64 @refine-store-alignment(i64 %a, i64 %b, i64 %c) {
  store i64 %a, ptr getelementptr (i8, ptr @memory, i32 8), align 1
  ret i64 0
}

define i64 @rechain-load(i64 %a, i64 %b, i64 %c) {
  store i64 %a, ptr @out
  %r = load i64, ptr @memory
  ret i64 %r
}

define i64 @rechain-store(i64 %a, i64 %b, i64 %c) {
  store i64 %a, ptr @out
  store i64 %b, ptr @memory
  ret i64 0
}

define i64 @bitcast-of-load(i64 %a, i64 %b, i64 %c) {
  %v = load double, ptr @memory
  %r = bitcast double %v to i64
  ret i64 %r
}

define i64 @store-of-bitcast(i64 %a, i64 %b, i64 %c) {
  %v = bitcast i64 %a to double
  store double %v, ptr @out
  ret i64 0
}

define i64 @store-of-undef(i64 %a, i64 %b, i64 %c) {
  store i64 undef, ptr @out
  %v = load volatile i8, ptr @out
  store i64 %a, ptr @out
  ret i64 0
}

define i64 @mergeTruncStores(i64 %a, i64 %b, i64 %c) {
  %lo = trunc i64 %a to i8
  %s = lshr i64 %a, 8
  %hi = trunc i64 %s to i8
  store i8 %hi, ptr @memory, align 2
  store i8 %lo, ptr getelementptr (i8, ptr @memory, i32 1)
  ret i64 0
}

define i64 @parallelizeChainedStores(i64 %a, i64 %b, i64 %c) {
  store i64 %a, ptr @memory
  store i64 %b, ptr getelementptr (i8, ptr @memory, i32 8)
  store i64 %c, ptr getelementptr (i8, ptr @memory, i32 16)
  ret i64 0
}

define i64 @mergeConsecutiveStores(i64 %a, i64 %b, i64 %c) {
  %p = load i16, ptr getelementptr (i8, ptr @memory, i32 8), align 4
  %q = load i16, ptr getelementptr (i8, ptr @memory, i32 10)
  store i16 %p, ptr getelementptr (i8, ptr @memory, i32 4), align 4
  store i16 %q, ptr getelementptr (i8, ptr @memory, i32 6)
  store i8 1, ptr @memory, align 4
  store i8 2, ptr getelementptr (i8, ptr @memory, i32 1)
  ret i64 0
}

define i64 @simplify-token-factor(i64 %a, i64 %b, i64 %c) {
  store i64 %a, ptr @out
  store i64 %b, ptr getelementptr (i8, ptr @memory, i32 8)
  store i64 %c, ptr @memory
  ret i64 0
}

define i64 @token-factor-of-successor(i64 %a, i64 %b, i64 %c) {
  %i = and i64 %a, 7
  %at = getelementptr i8, ptr @memory, i64 %i
  store i8 1, ptr %at
  store i64 %b, ptr @out
  %q = load i8, ptr @memory
  store i8 %q, ptr %at
  ret i64 0
}

define i64 @store-demanded-bits(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %m = or i32 %x, 256
  %s = add i32 %m, %y
  %v = trunc i32 %s to i8
  store i8 %v, ptr @out
  ret i64 0
}

define i64 @truncating-store(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %m = or i32 %x, 256
  %s = add i32 %m, %y
  %v = trunc i32 %s to i8
  store i8 %v, ptr @out
  ret i64 0
}

define i64 @store-bypass(i64 %a, i64 %b, i64 %c) {
  store i8 -1, ptr @out
  ret i64 0
}

define i64 @store-of-loaded-value(i64 %a, i64 %b, i64 %c) {
  %v = load i32, ptr @memory
  store i32 %v, ptr @memory
  ret i64 0
}

define i64 @repeated-store(i64 %a, i64 %b, i64 %c) {
  store i64 %a, ptr @out
  store i64 %a, ptr @out
  ret i64 0
}

define i64 @dead-store(i64 %a, i64 %b, i64 %c) {
  %y = trunc i64 %b to i32
  store i32 %y, ptr @out
  store i64 %a, ptr @out
  ret i64 0
}

define i64 @store-before-end-of-life(i64 %a, i64 %b, i64 %c) {
  %t = alloca i64
  call void @llvm.lifetime.start.p0(ptr %t)
  store i64 %a, ptr %t
  call void @llvm.lifetime.end.p0(ptr %t)
  ret i64 0
}

define i64 @store-of-float-constant(i64 %a, i64 %b, i64 %c) {
  store double 1.5, ptr @out
  store float 2.5, ptr @memory
  ret i64 0
}

define i64 @narrow-masked-store(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %old = load i32, ptr @memory
  %kept = and i32 %old, -65281
  %new = and i32 %x, 65280
  %v = or i32 %kept, %new
  store i32 %v, ptr @memory
  ret i64 0
}

define i64 @MatchLoadCombine(i64 %a, i64 %b, i64 %c) {
  %p = load i8, ptr @memory, align 2
  %q = load i8, ptr getelementptr (i8, ptr @memory, i32 1)
  %lo = zext i8 %q to i16
  %e = zext i8 %p to i16
  %hi = shl i16 %e, 8
  %r = or i16 %hi, %lo
  %wide = zext i16 %r to i64
  ret i64 %wide
}

define i64 @select-of-loads(i64 %a, i64 %b, i64 %c) {
  %p = load i32, ptr @memory
  %q = load i32, ptr getelementptr (i8, ptr @memory, i32 4)
  %t = icmp ult i64 %a, %b
  %r = select i1 %t, i32 %p, i32 %q
  %wide = zext i32 %r to i64
  ret i64 %wide
}

define i64 @unused-overflow(i64 %a, i64 %b, i64 %c) {
  %p = call {i64, i1} @llvm.sadd.with.overflow.i64(i64 %a, i64 %b)
  %r = extractvalue {i64, i1} %p, 0
  ret i64 %r
}

define i64 @impossible-overflow(i64 %a, i64 %b, i64 %c) {
  %p = lshr i64 %a, 1
  %q = lshr i64 %b, 1
  %s = call {i64, i1} @llvm.uadd.with.overflow.i64(i64 %p, i64 %q)
  %r = extractvalue {i64, i1} %s, 1
  %wide = zext i1 %r to i64
  ret i64 %wide
}

define i64 @checked-sub-of-constant(i64 %a, i64 %b, i64 %c) {
  %s = call {i64, i1} @llvm.ssub.with.overflow.i64(i64 %a, i64 5)
  %r = extractvalue {i64, i1} %s, 1
  %wide = zext i1 %r to i64
  ret i64 %wide
}

define i64 @add-negated-float(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to double
  %g = sitofp i64 %b to double
  %n = fneg double %g
  %m = fmul double %n, %f
  %r = fadd double %f, %m
  %bits = bitcast double %r to i64
  ret i64 %bits
}

define i64 @subtract-negated-float(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to double
  %r = fsub double %f, 2.5
  %bits = bitcast double %r to i64
  ret i64 %bits
}

define i64 @negate-operand(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to double
  %m = fmul double %f, 2.5
  %r = fneg double %m
  %bits = bitcast double %r to i64
  ret i64 %bits
}

define i64 @float-negation(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to double
  %h = fadd double %f, 0.5
  %r = fsub nsz double 0.0, %h
  %bits = bitcast double %r to i64
  ret i64 %bits
}

define i64 @double-by-adding(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to double
  %r = fmul double %f, 2.0
  %bits = bitcast double %r to i64
  ret i64 %bits
}

define i64 @multiply-float-by-minus-one(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to double
  %r = fmul double %f, -1.0
  %bits = bitcast double %r to i64
  ret i64 %bits
}

define i64 @signs-cancel(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to double
  %g = sitofp i64 %b to double
  %m = fneg double %f
  %n = fneg double %g
  %r = fmul double %m, %n
  %bits = bitcast double %r to i64
  ret i64 %bits
}

define i64 @multiply-by-reciprocal(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to double
  %r = fdiv double %f, 8.0
  %bits = bitcast double %r to i64
  ret i64 %bits
}

define i64 @sign-is-dropped(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to double
  %g = sitofp i64 %b to double
  %s = call double @llvm.copysign.f64(double %f, double %g)
  %r = call double @llvm.fabs.f64(double %s)
  store double %r, ptr @out
  ret i64 0
}

define i64 @sign-by-integer-logic(i64 %a, i64 %b, i64 %c) {
  %f = bitcast i64 %a to double
  %r = fneg double %f
  store double %r, ptr @out
  ret i64 0
}

define i64 @sign-of-bits(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to double
  %r = fneg double %f
  %bits = bitcast double %r to i64
  ret i64 %bits
}

define i64 @extend-float-load(i64 %a, i64 %b, i64 %c) {
  %f = load float, ptr @memory
  %r = fpext float %f to double
  %bits = bitcast double %r to i64
  ret i64 %bits
}

define i64 @round-after-extending(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to float
  store volatile float %f, ptr @out
  %e = fpext float %f to double
  %n = fneg double %e
  %m = fneg double %n
  %r = fptrunc double %m to float
  store float %r, ptr @memory
  ret i64 0
}

define i64 @lane-of-shuffle(i64 %a, i64 %b, i64 %c) {
  %v = bitcast i64 %a to <4 x i16>
  %w = bitcast i64 %b to <4 x i16>
  %s = shufflevector <4 x i16> %v, <4 x i16> %w, <4 x i32> <i32 3, i32 6, i32 0, i32 5>
  %r = extractelement <4 x i16> %s, i32 1
  %wide = zext i16 %r to i64
  ret i64 %wide
}

define i64 @lane-of-load(i64 %a, i64 %b, i64 %c) {
  %v = load <4 x i32>, ptr @memory
  %r = extractelement <4 x i32> %v, i32 2
  %wide = zext i32 %r to i64
  ret i64 %wide
}

define i64 @insert-into-built-vector(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %v = insertelement <2 x i32> <i32 1, i32 2>, i32 %x, i32 1
  %r = bitcast <2 x i32> %v to i64
  ret i64 %r
}

define i64 @branch-on-frozen(i64 %a, i64 %b, i64 %c) {
  %v = load i8, ptr @memory
  %t = trunc i8 %v to i1
  %k = freeze i1 %t
  br i1 %k, label %yes, label %no
no:
  ret i64 1
yes:
  ret i64 %c
}

define i64 @branch-on-frozen-operand(i64 %a, i64 %b, i64 %c) {
  %v = udiv i64 %a, 3
  %f = freeze i64 %v
  %k = icmp ult i64 %f, 9
  br i1 %k, label %yes, label %no
no:
  ret i64 1
yes:
  ret i64 %c
}

define i64 @branch-on-comparison(i64 %a, i64 %b, i64 %c) {
  %k = icmp ult i64 %a, %b
  br i1 %k, label %yes, label %no
yes:
  ret i64 1
no:
  ret i64 %c
}

define i64 @multiply-by-zero(i64 %a, i64 %b, i64 %c) {
  %r = mul i64 %a, 21474836480
  ret i64 %r
}

define i64 @high-half-of-one(i64 %a, i64 %b, i64 %c) {
  %r = mul i64 %a, 1421634174977
  ret i64 %r
}

define i64 @high-half-of-shift(i64 %a, i64 %b, i64 %c) {
  %r = mul i64 %a, 1421634174984
  ret i64 %r
}

define i64 @mask-of-any-extend(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i8
  %s = udiv i8 %x, %x
  %d = mul i8 %x, %x
  %e = sext i8 %d to i64
  %r = and i64 %e, 255
  ret i64 %r
}

define i64 @shift-before-extension(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i16
  %d = mul i16 %x, %x
  %e = sext i16 %d to i64
  %s = lshr i64 %e, 4
  %r = and i64 %s, 255
  ret i64 %r
}

define i64 @extend-twice(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %d = mul i32 %x, %y
  %zero = sub i48 7, 7
  %e = zext i32 %d to i48
  %same = and i48 %e, %e
  %r = zext i48 %same to i64
  ret i64 %r
}

define i64 @extend-extended-register(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %up = shl i32 %x, 24
  %down = ashr i32 %up, 24
  %r = sext i32 %down to i64
  ret i64 %r
}

define i64 @extend-from-source(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i8
  %d = mul i8 %x, %x
  %e = zext i8 %d to i64
  %up = shl i64 %e, 56
  %r = ashr i64 %up, 56
  ret i64 %r
}

define i64 @truncate-extended-register(i64 %a, i64 %b, i64 %c) {
  %up = shl i64 %a, 56
  %down = ashr i64 %up, 56
  %x = trunc i64 %down to i32
  %r = mul i32 %x, %x
  %wide = zext i32 %r to i64
  ret i64 %wide
}

define i64 @narrow-shifted-load(i64 %a, i64 %b, i64 %c) {
  %v = load i32, ptr @memory
  %r = lshr i32 %v, 16
  store i32 %r, ptr @out
  ret i64 0
}

define i64 @extend-extending-load(i64 %a, i64 %b, i64 %c) {
  %v = load i32, ptr @memory
  %m = and i32 %v, 255
  %r = zext i32 %m to i64
  %t = mul i64 %r, %r
  store i64 %t, ptr @out
  %w = load i8, ptr @out
  %e = sext i8 %w to i32
  %same = and i32 %e, %e
  %f = sext i32 %same to i64
  ret i64 %f
}

define i64 @truncate-extending-load(i64 %a, i64 %b, i64 %c) {
  %v = load i32, ptr @memory
  %s = ashr i32 %v, 24
  %x = trunc i32 %s to i16
  %r = mul i16 %x, %x
  store i16 %r, ptr @out
  ret i64 0
}

define i64 @assertions-around-truncation(i64 %a, i64 %b, i64 %c) {
  %r = call noundef signext range(i32 0, 8) i32 @callee.small(i64 %a)
  %w = mul i32 %r, %r
  %z = sext i32 %w to i64
  ret i64 %z
}

define i64 @compare-like-subtraction(i64 %a, i64 %b, i64 %c) {
  %d = sub i64 %b, %a
  store i64 %d, ptr @out
  %r = icmp ult i64 %a, %b
  %wide = zext i1 %r to i64
  ret i64 %wide
}

define i64 @compare-untruncated(i64 %a, i64 %b, i64 %c) {
  %s = ashr i64 %a, 50
  %x = trunc nsw i64 %s to i16
  %r = icmp slt i16 %x, -3
  %wide = zext i1 %r to i64
  ret i64 %wide
}

define i64 @compare-before-truncation(i64 %a, i64 %b, i64 %c) {
  %s = lshr i64 %a, 50
  %t = lshr i64 %b, 50
  %p = trunc nuw i64 %s to i16
  %q = trunc nuw i64 %t to i16
  %r = icmp ult i16 %p, %q
  %wide = zext i1 %r to i64
  ret i64 %wide
}

define i64 @test-signed-range(i64 %a, i64 %b, i64 %c) {
  %s = add i64 %a, 2147483648
  %r = icmp ult i64 %s, 4294967296
  %wide = zext i1 %r to i64
  ret i64 %wide
}

define i64 @riscv-extend-word-sum(i64 %a, i64 %b, i64 %c) {
  %up = shl i64 %a, 32
  %s = add i64 %up, 21474836480
  %r = ashr i64 %s, 30
  ret i64 %r
}

define i64 @riscv-word-shift-operands(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %m = and i32 %y, 31
  %r = lshr i32 %x, %m
  %wide = zext i32 %r to i64
  ret i64 %wide
}

define i64 @riscv-move-there-and-back(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %f = bitcast i32 %x to float
  %v = insertelement <2 x float> zeroinitializer, float %f, i32 0
  %w = bitcast <2 x float> %v to <2 x i32>
  %m = mul <2 x i32> %w, %w
  %r = bitcast <2 x i32> %m to i64
  ret i64 %r
}

define i64 @riscv-sign-of-moved-float(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to float
  %n = fneg float %f
  %v = insertelement <2 x float> zeroinitializer, float %n, i32 0
  %w = bitcast <2 x float> %v to <2 x i32>
  %m = mul <2 x i32> %w, %w
  %r = bitcast <2 x i32> %m to i64
  ret i64 %r
}

define i64 @riscv-absorb-xor(i64 %a, i64 %b, i64 %c) {
  %p = add i64 %a, 0
  %q = add i64 %b, 0
  %k = icmp sge i64 %p, %q
  br i1 %k, label %yes, label %no
no:
  ret i64 1
yes:
  ret i64 %c
}

define i64 @riscv-absorb-comparison(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %s = call {i32, i1} @llvm.uadd.with.overflow.i32(i32 %x, i32 %y)
  %k = extractvalue {i32, i1} %s, 1
  br i1 %k, label %yes, label %no
no:
  ret i64 1
yes:
  ret i64 %c
}

define i64 @riscv-test-opposite(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %p = icmp eq i32 %x, 5
  %q = icmp sge i32 %x, %y
  %k = and i1 %p, %q
  %r = select i1 %k, i64 %c, i64 %b
  ret i64 %r
}

define i64 @riscv-test-against-zero(i64 %a, i64 %b, i64 %c) {
  %p = add i64 %a, 0
  %q = add i64 %b, 0
  %k = icmp sge i64 %p, %q
  br i1 %k, label %yes, label %no
no:
  ret i64 1
yes:
  ret i64 %c
}

define i64 @gather-shifts(i64 %a, i64 %b, i64 %c) {
  %p = shl i64 %a, 3
  %q = shl i64 %b, 3
  %i = xor i64 %p, %c
  %r = xor i64 %i, %q
  ret i64 %r
}

define i64 @riscv-de-morgan(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %p = icmp sge i32 %x, %y
  %q = icmp uge i32 %x, %y
  %r = and i1 %p, %q
  %wide = zext i1 %r to i64
  ret i64 %wide
}

define i64 @cast-undefined(i64 %a, i64 %b, i64 %c) {
  %v = bitcast i64 %a to <4 x i16>
  %s = shufflevector <4 x i16> %v, <4 x i16> %v, <4 x i32> <i32 3, i32 undef, i32 0, i32 1>
  %u = extractelement <4 x i16> %s, i32 1
  %e = zext i16 %u to i64
  %t = alloca i64
  store volatile i64 %e, ptr %t
  ret i64 0
}

define i64 @reuse-full-product(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %p = zext i32 %x to i64
  %q = zext i32 %y to i64
  %w = mul i64 %p, %q
  store i64 %w, ptr @out
  %r = mul i32 %x, %y
  %z = zext i32 %r to i64
  ret i64 %z
}

define i64 @one-half-of-product(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %p = zext i32 %x to i64
  %q = zext i32 %y to i64
  %w = mul i64 %p, %q
  %r = lshr i64 %w, 32
  ret i64 %r
}

define i64 @trivial-full-product(i64 %a, i64 %b, i64 %c) {
  %r = mul i64 %a, 1234560000000001
  %s = mul i64 %b, 6148914689804861441
  %t = add i64 %r, %s
  ret i64 %t
}

define i64 @divide-once(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %d = or i32 %y, 1
  %q = udiv i32 %x, %d
  %m = urem i32 %x, %d
  %r = xor i32 %q, %m
  %z = zext i32 %r to i64
  ret i64 %z
}

define i64 @cpu0-divide(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %d = or i32 %y, 1
  %q = udiv i32 %x, %d
  %m = urem i32 %x, %d
  %r = xor i32 %q, %m
  %z = zext i32 %r to i64
  ret i64 %z
}

define i64 @select-cc-of-one-value(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %t = icmp slt i32 %x, %y
  %p = and i64 %c, 255
  %q = and i64 %a, 255
  %l = trunc i64 %c to i32
  store i32 %l, ptr @out
  %m = load i32, ptr @out
  %r = select i1 %t, i32 %l, i32 %m
  %z = zext i32 %r to i64
  ret i64 %z
}

define i64 @simplify-select-comparison(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %t = icmp ule i32 %x, 6
  %r = select i1 %t, i32 %x, i32 %y
  %z = zext i32 %r to i64
  ret i64 %z
}

define i64 @select-cc-of-loads(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %t = icmp ult i32 %x, %y
  %p = load i32, ptr @memory
  %q = load i32, ptr @out
  %r = select i1 %t, i32 %p, i32 %q
  %z = zext i32 %r to i64
  ret i64 %z
}

define i64 @select-cc-as-arithmetic(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %t = icmp slt i32 %x, 0
  %r = select i1 %t, i32 %y, i32 0
  %z = zext i32 %r to i64
  ret i64 %z
}

define i64 @simplify-branch-comparison(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %t = icmp ult i32 %x, 6
  br i1 %t, label %yes, label %no
yes:
  ret i64 %b
no:
  ret i64 %c
}

define i64 @unused-carry(i64 %a, i64 %b, i64 %c) {
  %h = and i64 %a, -4294967296
  %w = add i64 %b, %c
  %v = shl i64 %w, 32
  %u = add i64 %v, %a
  store i64 %u, ptr @out
  %l = load i32, ptr @out
  %r = add i32 %l, 1
  %z = zext i32 %r to i64
  ret i64 %z
}

define i64 @carry-is-zero(i64 %a, i64 %b, i64 %c) {
  %h = shl i64 %b, 32
  %s = add i64 %h, %a
  %r = sub i64 %s, 4294967296
  %t = sub i64 %r, %h
  %u = xor i64 %t, %s
  ret i64 %u
}

define i64 @mips-zero-first-on-flag(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %f = sitofp i32 %x to float
  %t = fcmp olt float %f, 3.0
  %r = select i1 %t, i32 %y, i32 0
  %z = zext i32 %r to i64
  ret i64 %z
}

define i64 @mips-insert-top(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %l = and i32 %x, 255
  %h = shl i32 %y, 8
  %r = or i32 %l, %h
  %z = zext i32 %r to i64
  ret i64 %z
}

define i64 @mips-insert-field(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %k = and i32 %x, -241
  %s = shl i32 %y, 4
  %f = and i32 %s, 240
  %i = or i32 %k, %f
  %l = and i32 %i, -3841
  %g = and i32 %y, 768
  %j = or i32 %l, %g
  store i32 %j, ptr @out
  %m = and i32 %y, -15
  %r = or i32 %m, 6
  %z = zext i32 %r to i64
  ret i64 %z
}

define i64 @mips-extract-field(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %s = lshr i32 %x, 5
  %r = and i32 %s, 63
  %z = zext i32 %r to i64
  ret i64 %z
}

define i64 @mips-extract-low-bits(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %r = and i32 %x, 1048575
  %z = zext i32 %r to i64
  ret i64 %z
}

define i64 @mips-select-neighbours(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %t = icmp slt i32 %x, %y
  %p = select i1 %t, i32 5, i32 4
  %u = icmp ult i32 %x, %y
  %q = select i1 %u, i32 8, i32 9
  store i32 %q, ptr @out
  %r = add i32 %p, %x
  %z = zext i32 %r to i64
  ret i64 %z
}

define i64 @mips-accumulate(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %p = sext i32 %x to i64
  %q = sext i32 %y to i64
  %m = mul i64 %p, %q
  %s = add i64 %c, %m
  %u = zext i32 %x to i64
  %v = zext i32 %y to i64
  %n = mul i64 %u, %v
  %r = sub i64 %s, %n
  ret i64 %r
}

define i64 @mips-table-offset-last(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %n = and i32 %x, 7
  switch i32 %n, label %e [i32 0, label %p i32 1, label %q i32 2, label %r i32 3, label %s]
p:
  ret i64 %a
q:
  ret i64 %b
r:
  ret i64 %c
s:
  ret i64 3
e:
  ret i64 4
}

; On some targets the last arguments arrive on the stack, a word at a time.
define i64 @pair-of-loads(i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i64 %f, i128 %g) {
  %h = lshr i128 %g, 7
  %r = trunc i128 %h to i64
  ret i64 %r
}

define i64 @branch-compares(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %t = icmp ult i32 %x, 6
  br i1 %t, label %yes, label %no
yes:
  ret i64 %b
no:
  ret i64 %c
}

define i64 @one-of-two-constants(i64 %a, i64 %b, i64 %c) {
  %x = and i64 %a, 7
  %p = icmp eq i64 %x, 1
  %q = icmp eq i64 %x, 5
  %t = or i1 %p, %q
  %r = zext i1 %t to i64
  ret i64 %r
}

define i64 @x86-unused-flags(i64 %a, i64 %b, i64 %c) {
  %p = call {i64, i1} @llvm.uadd.with.overflow(i64 %a, i64 %b)
  %v = extractvalue {i64, i1} %p, 0
  %o = extractvalue {i64, i1} %p, 1
  %x = zext i1 %o to i64
  %y = shl i64 %x, 63
  %z = add i64 %y, %y
  %w = zext i64 %a to i128
  %n = shl i128 %w, 64
  %s = zext i64 %v to i128
  %t = or i128 %n, %s
  %u = add i128 %t, 5
  %k = trunc i128 %u to i64
  %r = add i64 %k, %z
  ret i64 %r
}

define i64 @x86-share-with-flags(i64 %a, i64 %b, i64 %c) {
  %d = sub i64 %a, %b
  %t = icmp ult i64 %a, %b
  %r = select i1 %t, i64 %c, i64 %d
  ret i64 %r
}

define i64 @x86-test-instead-of-shift(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %s = lshr i32 %x, 4
  %t = icmp eq i32 %s, 0
  %r = select i1 %t, i64 %b, i64 %c
  ret i64 %r
}

define i64 @x86-test-before-extension(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i8
  %y = udiv i8 200, %x
  %z = zext i8 %y to i64
  store i64 %z, ptr @out
  %t = icmp eq i64 %z, 0
  %r = select i1 %t, i64 %b, i64 %c
  ret i64 %r
}

define i64 @x86-test-before-truncation(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %s = lshr i32 %x, 24
  %n = trunc i32 %s to i8
  %t = icmp eq i8 %n, 0
  %r = select i1 %t, i64 %b, i64 %c
  ret i64 %r
}

define i64 @x86-narrow-tested-operation(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %s = add i32 %x, %y
  %n = trunc i32 %s to i8
  %t = icmp eq i8 %n, 0
  %r = select i1 %t, i64 %b, i64 %c
  ret i64 %r
}

define i64 @x86-reuse-flags(i64 %a, i64 %b, i64 %c) {
  %w = zext i64 %a to i128
  %x = mul i128 %w, %w
  %y = sext i64 %b to i128
  %t = icmp ult i128 %x, %y
  %r = select i1 %t, i64 %b, i64 %c
  ret i64 %r
}

define i64 @x86-bit-number(i64 %a, i64 %b, i64 %c) {
  %n = and i64 %b, 63
  %m = shl i64 1, %n
  %x = and i64 %a, %m
  %t = icmp eq i64 %x, 0
  %r = select i1 %t, i64 %b, i64 %c
  ret i64 %r
}

define i64 @x86-opposite-condition(i64 %a, i64 %b, i64 %c) {
  %p = call {i64, i1} @llvm.sadd.with.overflow(i64 %a, i64 %b)
  %o = extractvalue {i64, i1} %p, 1
  %n = xor i1 %o, true
  store i1 %n, ptr @out
  %r = zext i1 %o to i64
  ret i64 %r
}

define i64 @x86-float-equality-by-mask(i64 %a, i64 %b, i64 %c) {
  %x = sitofp i64 %a to double
  %y = sitofp i64 %b to double
  %t = fcmp oeq double %x, %y
  %r = zext i1 %t to i64
  ret i64 %r
}

define i64 @x86-add-into-carry(i64 %a, i64 %b, i64 %c) {
  %t = icmp ult i64 %a, %b
  %z = zext i1 %t to i64
  %s = add i64 %c, %z
  %r = add i64 %s, %a
  ret i64 %r
}

define i64 @x86-subtract-with-borrow(i64 %a, i64 %b, i64 %c) {
  %t = icmp ult i64 %a, %b
  %z = zext i1 %t to i64
  %s = add i64 %c, %z
  %r = sub i64 %a, %s
  ret i64 %r
}

define i64 @x86-add-condition(i64 %a, i64 %b, i64 %c) {
  %t = icmp eq i64 %a, 0
  %z = zext i1 %t to i64
  %r = sub i64 %c, %z
  ret i64 %r
}

define i64 @x86-logic-with-condition(i64 %a, i64 %b, i64 %c) {
  %t = icmp ugt i64 %a, %b
  %z = zext i1 %t to i64
  %r = or i64 %z, 6
  ret i64 %r
}

define i64 @x86-add-opposite-condition(i64 %a, i64 %b, i64 %c) {
  %t = icmp slt i64 %a, %b
  %z = zext i1 %t to i64
  %r = sub i64 6, %z
  ret i64 %r
}

define i64 @x86-reuse-carry(i64 %a, i64 %b, i64 %c) {
  %w = sext i64 %a to i128
  %x = sext i64 %b to i128
  %s = add i128 %w, %x
  %h = lshr i128 %s, 64
  %r = trunc i128 %h to i64
  ret i64 %r
}

define i64 @x86-carry-constant-right(i64 %a, i64 %b, i64 %c) {
  %t = icmp ne i64 %a, 0
  %u = icmp ult i64 %a, %b
  %z = zext i1 %u to i64
  %s = add i64 %c, %z
  %r = add i64 %s, 9
  ret i64 %r
}

define i64 @x86-carry-into-operation(i64 %a, i64 %b, i64 %c) {
  %t = icmp ult i64 %a, %b
  %z = zext i1 %t to i64
  %s = add i64 %c, %a
  store i64 %s, ptr @out
  %r = add i64 %s, %z
  ret i64 %r
}

define i64 @x86-float-min-max(i64 %a, i64 %b, i64 %c) {
  %x = sitofp i64 %a to double
  %y = sitofp i64 %b to double
  %t = fcmp olt double %x, %y
  %m = select i1 %t, double %x, double %y
  %r = bitcast double %m to i64
  ret i64 %r
}

define i64 @x86-clamp-by-sign(i64 %a, i64 %b, i64 %c) {
  %t = icmp sgt i64 %a, 0
  %r = select i1 %t, i64 %a, i64 0
  ret i64 %r
}

define i64 @x86-select-by-scaling(i64 %a, i64 %b, i64 %c) {
  %t = icmp slt i64 %a, %b
  %r = select i1 %t, i64 4, i64 13
  ret i64 %r
}

define i64 @x86-move-by-scaling(i64 %a, i64 %b, i64 %c) {
  %w = sext i64 %a to i128
  %t = icmp slt i64 %a, %b
  %s = select i1 %t, i128 1844674407370955161605, i128 1
  %r = trunc i128 %s to i64
  %h = lshr i128 %s, 64
  %k = trunc i128 %h to i64
  store i64 %k, ptr @out
  ret i64 %r
}

define i64 @x86-move-compared-value(i64 %a, i64 %b, i64 %c) {
  %t = icmp eq i64 %a, 7
  %r = select i1 %t, i64 7, i64 %b
  ret i64 %r
}

define i64 @x86-move-twice(i64 %a, i64 %b, i64 %c) {
  %x = sitofp i64 %a to double
  %y = sitofp i64 %b to double
  %t = fcmp une double %x, %y
  %r = select i1 %t, i64 %b, i64 %c
  ret i64 %r
}

define i64 @x86-extend-moved-constants(i64 %a, i64 %b, i64 %c) {
  %t = icmp slt i64 %a, %b
  %s = select i1 %t, i32 -70, i32 1000
  %r = sext i32 %s to i64
  ret i64 %r
}

define i64 @x86-compare-untruncated(i64 %a, i64 %b, i64 %c) {
  %s = lshr i64 %a, 40
  %n = trunc i64 %s to i32
  %t = icmp eq i32 %n, 5
  %r = select i1 %t, i64 %b, i64 %c
  ret i64 %r
}

define i64 @x86-sign-as-comparison(i64 %a, i64 %b, i64 %c) {
  %s = lshr i64 %a, 63
  %n = trunc i64 %s to i8
  %x = xor i8 %n, 1
  store i8 %x, ptr @out
  %r = add i64 %b, 1
  ret i64 %r
}

define i64 @x86-multiply-by-lea(i64 %a, i64 %b, i64 %c) {
  %x = mul i64 %a, 45
  %y = mul i64 %b, 23
  %z = mul i64 %c, -17
  %s = xor i64 %x, %y
  %r = xor i64 %s, %z
  ret i64 %r
}

define i64 @x86-and-in-32-bits(i64 %a, i64 %b, i64 %c) {
  %x = lshr i64 %a, 40
  %r = and i64 %x, %b
  ret i64 %r
}

define i64 @x86-mask-after-shift(i64 %a, i64 %b, i64 %c) {
  %x = and i64 %a, 28672
  %r = lshr i64 %x, 12
  ret i64 %r
}

define i64 @x86-shift-as-extension(i64 %a, i64 %b, i64 %c) {
  %x = shl i64 %a, 56
  %r = ashr i64 %x, 53
  ret i64 %r
}

define i64 @x86-extend-before-add(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %s = add nsw i32 %x, 5
  %w = sext i32 %s to i64
  %r = add i64 %w, %b
  ret i64 %r
}

define i64 @x86-mask-to-integer(i64 %a, i64 %b, i64 %c) {
  %v = load <4 x i32>, ptr @memory
  %x = trunc i64 %a to i32
  %w = insertelement <4 x i32> %v, i32 %x, i32 1
  %t = icmp slt <4 x i32> %w, %v
  %m = bitcast <4 x i1> %t to i4
  %r = zext i4 %m to i64
  ret i64 %r
}

define i64 @x86-and-not(i64 %a, i64 %b, i64 %c) {
  %v = load <4 x i32>, ptr @memory
  %x = trunc i64 %a to i32
  %w = insertelement <4 x i32> %v, i32 %x, i32 1
  %n = xor <4 x i32> %w, splat (i32 -1)
  %z = and <4 x i32> %n, %v
  %h = bitcast <4 x i32> %z to <2 x i64>
  %r = call i64 @llvm.vector.reduce.add(<2 x i64> %h)
  ret i64 %r
}

define i64 @compare-in-wide-lanes(i64 %a, i64 %b, i64 %c) {
  %v = load <4 x i32>, ptr @memory
  %x = trunc i64 %a to i32
  %w = insertelement <4 x i32> %v, i32 %x, i32 1
  %t = icmp slt <4 x i32> %w, %v
  %z = sext <4 x i1> %t to <4 x i32>
  %h = bitcast <4 x i32> %z to <2 x i64>
  %r = call i64 @llvm.vector.reduce.add(<2 x i64> %h)
  ret i64 %r
}

define i64 @shuffle-of-lanes(i64 %a, i64 %b, i64 %c) {
  %v = load <4 x i32>, ptr @memory
  %x = trunc i64 %a to i32
  %w = insertelement <4 x i32> %v, i32 %x, i32 1
  %s = add <4 x i32> %w, %v
  %e = extractelement <4 x i32> %s, i32 1
  %f = extractelement <4 x i32> %s, i32 2
  %i = insertelement <4 x i32> zeroinitializer, i32 %e, i32 0
  %j = insertelement <4 x i32> %i, i32 %f, i32 1
  %k = insertelement <4 x i32> %j, i32 %f, i32 2
  %z = insertelement <4 x i32> %k, i32 %e, i32 3
  %h = bitcast <4 x i32> %z to <2 x i64>
  %r = call i64 @llvm.vector.reduce.add(<2 x i64> %h)
  ret i64 %r
}

define i64 @promote-operation(i64 %a, i64 %b, i64 %c) {
  %v = load i16, ptr @memory
  %s = add i16 %v, 300
  store i16 %s, ptr @out
  %w = trunc i64 %a to i16
  %t = xor i16 %w, %s
  %r = sext i16 %t to i64
  ret i64 %r
}

define i64 @promote-shift(i64 %a, i64 %b, i64 %c) {
  %w = trunc i64 %a to i16
  %s = lshr i16 %w, 3
  %t = ashr i16 %w, 5
  store i16 %s, ptr @out
  store i16 %t, ptr @memory
  %r = add i64 %b, 1
  ret i64 %r
}

define i64 @mask-before-any-extend(i64 %a, i64 %b, i64 %c) {
  %s = sub i64 %a, %b
  %r = and i64 %s, 12
  ret i64 %r
}

define i64 @signed-field-by-casts(i64 %a, i64 %b, i64 %c) {
  %x = shl i64 %a, 20
  %r = ashr i64 %x, 32
  ret i64 %r
}

define i64 @signed-sum-by-casts(i64 %a, i64 %b, i64 %c) {
  %x = shl i64 %a, 32
  %s = add i64 %x, 30064771072
  %r = ashr i64 %s, 32
  ret i64 %r
}

define i64 @recognise-funnel-shift(i64 %a, i64 %b, i64 %c) {
  %x = shl i64 %a, 20
  %y = lshr i64 %b, 44
  %r = or i64 %x, %y
  ret i64 %r
}

define i64 @recognise-variable-rotate(i64 %a, i64 %b, i64 %c) {
  %n = and i64 %b, 63
  %m = sub i64 0, %b
  %k = and i64 %m, 63
  %x = shl i64 %a, %n
  %y = lshr i64 %a, %k
  %r = or i64 %x, %y
  ret i64 %r
}

define i64 @recognise-half-word-swap(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %u = shl i32 %x, 8
  %v = and i32 %u, 65280
  %d = lshr i32 %x, 8
  %e = and i32 %d, 255
  %s = or i32 %v, %e
  store i32 %s, ptr @out
  %r = add i64 %b, 1
  ret i64 %r
}

define i64 @narrow-updated-bytes(i64 %a, i64 %b, i64 %c) {
  %v = load i64, ptr @memory
  %w = or i64 %v, 12288
  store i64 %w, ptr @memory
  %r = add i64 %a, 1
  ret i64 %r
}

define i64 @store-of-extension(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i16
  %s = udiv i16 %x, 3
  %w = zext i16 %s to i80
  %h = shl i80 %w, 64
  store i80 %h, ptr @memory
  %r = add i64 %a, 1
  ret i64 %r
}

define i64 @high-half-by-wide-product(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %q = udiv i32 %x, 7
  %r = zext i32 %q to i64
  ret i64 %r
}

define i64 @cleared-bit-by-rotation(i64 %a, i64 %b, i64 %c) {
  %n = and i64 %a, 63
  %m = shl i64 1, %n
  %r = xor i64 %m, -1
  ret i64 %r
}

define i64 @signed-distance(i64 %a, i64 %b, i64 %c) {
  %x = call i64 @llvm.smax.i64(i64 %a, i64 %b)
  %y = call i64 @llvm.smin.i64(i64 %a, i64 %b)
  %r = sub i64 %x, %y
  ret i64 %r
}

define i64 @unsigned-distance(i64 %a, i64 %b, i64 %c) {
  %x = call i64 @llvm.umax.i64(i64 %a, i64 %b)
  %y = call i64 @llvm.umin.i64(i64 %a, i64 %b)
  %r = sub i64 %x, %y
  ret i64 %r
}

define i64 @parity-of-count(i64 %a, i64 %b, i64 %c) {
  %n = call i64 @llvm.ctpop.i64(i64 %a)
  %r = and i64 %n, 1
  ret i64 %r
}
