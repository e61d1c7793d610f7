; Written by `./x rule-examples`.
; dagscope
; target: cpu0
%triple = type { i32, i64, i32 }
define %triple @bump(ptr byval(%triple) %own) {
  store i32 1000, ptr %own
  %r = load %triple, ptr %own
  ret %triple %r
}
; dagscope
; target: cpu0
; level: 0
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
define i64 @refine-load-alignment(i64 %a, i64 %b, i64 %c) {
  %r = load i32, ptr getelementptr (i8, ptr @memory, i32 4), align 1
  %wide = zext i32 %r to i64
  ret i64 %wide
}
; dagscope
; target: cpu0
; level: 0
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
define i64 @refine-store-alignment(i64 %a, i64 %b, i64 %c) {
  store i64 %a, ptr getelementptr (i8, ptr @memory, i32 8), align 1
  ret i64 0
}
; dagscope
; target: cpu0
@memory = global [32 x i8] [i8 -124, i8 90, i8 -116, i8 17, i8 -28, i8 -7, i8 39, i8 73, i8 -117, i8 19, i8 58, i8 -105, i8 -123, i8 77, i8 -113, i8 47, i8 102, i8 -38, i8 -16, i8 68, i8 126, i8 10, i8 22, i8 82, i8 29, i8 6, i8 -74, i8 -38, i8 -66, i8 105, i8 109, i8 -73], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %b to i16
  %v1 = xor  i16 %v0, 8191
  %v2 = or  i16 %v1, 31
  %v3 = call i16 @llvm.ctlz.i16(i16 %v2, i1 false)
  %v4 = zext i16 %v3 to i64
  ret i64 %v4
}
; dagscope
; target: cpu0
@memory = global [32 x i8] [i8 -25, i8 -108, i8 -39, i8 70, i8 64, i8 2, i8 83, i8 -15, i8 -72, i8 28, i8 -113, i8 38, i8 -8, i8 -26, i8 73, i8 25, i8 74, i8 -48, i8 -19, i8 97, i8 61, i8 -73, i8 -63, i8 47, i8 -9, i8 -19, i8 61, i8 38, i8 -100, i8 72, i8 -32, i8 72], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = and  i64 %b, 1
  %v1 = icmp eq i64 %v0, 0
  %v2 = trunc i64 %c to i1
  %v3 = shl  i1 %v2, 0
  %v4 = select i1 %v3, i16 8294, i16 -1
  %v5 = select i1 %v1, i16 0, i16 %v4
  %v6 = zext i16 %v5 to i64
  ret i64 %v6
}
; dagscope
; target: cpu0
@memory = global [32 x i8] [i8 -25, i8 -108, i8 -39, i8 70, i8 64, i8 2, i8 83, i8 -15, i8 -72, i8 28, i8 -113, i8 38, i8 -8, i8 -26, i8 73, i8 25, i8 74, i8 -48, i8 -19, i8 97, i8 61, i8 -73, i8 -63, i8 47, i8 -9, i8 -19, i8 61, i8 38, i8 -100, i8 72, i8 -32, i8 72], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %a to i32
  %v1 = and  i32 %v0, 1
  %v2 = icmp eq i32 %v1, 0
  %v3 = zext i1 %v2 to i16
  %v4 = add nsw i16 %v3, 9
  %v5 = zext i16 %v4 to i64
  ret i64 %v5
}
; dagscope
; target: cpu0
@memory = global [32 x i8] [i8 -25, i8 -108, i8 -39, i8 70, i8 64, i8 2, i8 83, i8 -15, i8 -72, i8 28, i8 -113, i8 38, i8 -8, i8 -26, i8 73, i8 25, i8 74, i8 -48, i8 -19, i8 97, i8 61, i8 -73, i8 -63, i8 47, i8 -9, i8 -19, i8 61, i8 38, i8 -100, i8 72, i8 -32, i8 72], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %b to i16
  %v1 = add  i16 %v0, 1
  %v2 = mul  i16 %v1, 15
  %v3 = xor  i16 %v2, 4096
  %v4 = zext i16 %v3 to i64
  ret i64 %v4
}
; dagscope
; target: cpu0
@memory = global [32 x i8] [i8 -25, i8 -108, i8 -39, i8 70, i8 64, i8 2, i8 83, i8 -15, i8 -72, i8 28, i8 -113, i8 38, i8 -8, i8 -26, i8 73, i8 25, i8 74, i8 -48, i8 -19, i8 97, i8 61, i8 -73, i8 -63, i8 47, i8 -9, i8 -19, i8 61, i8 38, i8 -100, i8 72, i8 -32, i8 72], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %c to i16
  %v1 = and  i16 %v0, 1
  %v2 = sub  i16 %v0, %v1
  store i16 %v2, ptr @out
  %v3 = zext i16 %v2 to i64
  ret i64 %v3
}
; dagscope
; target: cpu0
@memory = global [32 x i8] [i8 -25, i8 -108, i8 -39, i8 70, i8 64, i8 2, i8 83, i8 -15, i8 -72, i8 28, i8 -113, i8 38, i8 -8, i8 -26, i8 73, i8 25, i8 74, i8 -48, i8 -19, i8 97, i8 61, i8 -73, i8 -63, i8 47, i8 -9, i8 -19, i8 61, i8 38, i8 -100, i8 72, i8 -32, i8 72], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %c to i16
  %v1 = sub nuw i16 0, %v0
  store i16 %v0, ptr @out
  %v2 = zext i16 %v1 to i64
  ret i64 %v2
}
; dagscope
; target: cpu0
@memory = global [32 x i8] [i8 -30, i8 -3, i8 44, i8 -22, i8 -109, i8 -117, i8 -61, i8 39, i8 105, i8 -105, i8 -95, i8 -54, i8 -107, i8 -23, i8 -94, i8 77, i8 98, i8 80, i8 -13, i8 43, i8 -91, i8 109, i8 -68, i8 -17, i8 104, i8 30, i8 -93, i8 -75, i8 63, i8 -22, i8 113, i8 -107], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %b to i32
  %v1 = trunc i64 %a to i16
  %v2 = sext i16 %v1 to i32
  %v3 = ashr  i32 %v2, 18
  %v4 = and  i32 %v3, 1
  %v5 = add  i32 %v0, %v4
  store i32 %v3, ptr @out
  %v6 = zext i32 %v5 to i64
  ret i64 %v6
}
; dagscope
; target: cpu0
@memory = global [32 x i8] [i8 -32, i8 -22, i8 -101, i8 30, i8 -92, i8 -90, i8 49, i8 33, i8 -28, i8 -82, i8 121, i8 0, i8 79, i8 5, i8 105, i8 122, i8 64, i8 -25, i8 99, i8 50, i8 28, i8 -126, i8 63, i8 -121, i8 69, i8 -107, i8 44, i8 21, i8 -5, i8 27, i8 117, i8 99], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %c to i32
  %v1 = zext i32 %v0 to i64
  %v2 = shl  i64 %b, 32
  %v3 = or  i64 %v1, %v2
  %v4 = icmp ne i64 %v3, -1
  %v5 = zext i1 %v4 to i64
  ret i64 %v5
}
; dagscope
; target: cpu0
@memory = global [32 x i8] [i8 126, i8 -124, i8 50, i8 32, i8 -101, i8 26, i8 70, i8 -54, i8 84, i8 7, i8 87, i8 -14, i8 -77, i8 95, i8 -55, i8 25, i8 -2, i8 -120, i8 118, i8 25, i8 -92, i8 -119, i8 -47, i8 -14, i8 102, i8 -4, i8 84, i8 74, i8 110, i8 -31, i8 56, i8 8], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = or  i64 %b, -1
  %v1 = and i64 %a, 31
  %v2 = shl nuw i64 %b, %v1
  %v3 = and  i64 %v2, 2
  %v4 = or  i64 %v0, %v3
  ret i64 %v4
}
; dagscope
; target: cpu0
@memory = global [32 x i8] [i8 32, i8 115, i8 -111, i8 44, i8 9, i8 93, i8 -24, i8 -91, i8 112, i8 41, i8 68, i8 73, i8 48, i8 -90, i8 -111, i8 51, i8 -125, i8 116, i8 37, i8 -104, i8 116, i8 6, i8 -103, i8 -121, i8 63, i8 -7, i8 116, i8 11, i8 -43, i8 20, i8 -37, i8 29], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %c to i1
  %v1 = zext i1 %v0 to i8
  %v2 = trunc i64 %b to i8
  %v3 = icmp uge i8 %v1, %v2
  %v4 = zext i1 %v3 to i64
  %v5 = add nuw i64 %v4, 15315
  %v6 = mul  i64 %v5, -15316
  %v7 = add  i64 %v6, 15315
  store i1 %v3, ptr @out
  ret i64 %v7
}
; dagscope
; target: cpu0
@out = global i64 0
define i64 @sign-is-dropped(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to double
  %g = sitofp i64 %b to double
  %s = call double @llvm.copysign.f64(double %f, double %g)
  %r = call double @llvm.fabs.f64(double %s)
  store double %r, ptr @out
  ret i64 0
}
; dagscope
; target: cpu0
@table = dso_local global [16 x i32] zeroinitializer
define ptr @address() {
  ret ptr @table
}
; dagscope
; target: cpu0
define <3 x float> @f(<3 x float> %a, <3 x float> %b, <3 x float> %c)  {

%r = fadd <3 x float> %a, %b
ret <3 x float> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: cpu0
define <4 x float> @f(<4 x float> %a, <4 x float> %b, <4 x float> %c)  {

%r = fadd <4 x float> %a, %b
ret <4 x float> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: cpu0
define double @f(double %a, double %b, double %c)  {

%r = call double (i32, ...) @variadic(i32 1, double %a, double %b)
ret double %r
}
define double @variadic(i32 %n, ...) {
 %l = alloca [3 x ptr]
 %k = alloca [3 x ptr]
         call void @llvm.va_start(ptr %l)
         call void @llvm.va_copy(ptr %k, ptr %l)
 %r = va_arg ptr %k, double
         call void @llvm.va_end(ptr %l)
 ret double %r
}

@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: cpu0
define double @rounds(double %x, float %y) {
  %wide = fpext float %y to double
  %scaled = fmul double %wide, 1.000000e-01
  %sum = fadd double %x, %scaled
  %r = call double @llvm.floor(double %sum)
  ret double %r
}
; dagscope
; target: cpu0
define float @f(float %a, float %b, float %c)  {
%p = call ptr @same(ptr @m)
%v = load float, ptr %p, align 1
%w = fadd float %v, %a
%x = call float @llvm.fabs(float %w)
%z = call float @llvm.minnum(float %x, float 9.0)
store float %z, ptr %p, align 2
%y = freeze float %x
%r = fadd float %y, %b
ret float %r
}
define ptr @same(ptr %p) {
 ret ptr %p
}

@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: cpu0
define float @f(float %a, float %b, float %c)  {
%p = call {float, i32} @llvm.frexp(float %a)
%e = extractvalue {float, i32} %p, 1
store i32 %e, ptr @m
%r = extractvalue {float, i32} %p, 0
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: cpu0
define float @f(float %x) {
  %r = call float @llvm.fmuladd.f32(float %x, float %x, float 1.0)
  ret float %r
}
; dagscope
; target: cpu0
define float @whole_part(float %x) {
  %parts = call { float, float } @llvm.modf.f32(float %x)
  %r = extractvalue { float, float } %parts, 1
  ret float %r
}
; dagscope
; target: cpu0
define half @f(half %a, half %b, half %c)  {

%r = call half @llvm.canonicalize(half %a)
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: cpu0
define half @f(half %a, half %b, half %c)  {

%r = fadd half %a, %b
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: cpu0
define half @f(half %a, half %b, half %c)  {
%i = call i8 @llvm.fptosi.sat(half %a)
store i8 %i, ptr @m
%r = fadd half %a, %a
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: cpu0
define half @f(half %a, half %b, half %c)  {
%i = fptosi half %a to i8
%r = sitofp i8 %i to half
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: cpu0
define i1 @f(i48 %a, i48 %b, i48 %c)  {

%r = icmp eq i48 %a, %b
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: cpu0
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%f = call ptr @same(ptr @triple)
%r = tail call i32 %f(i32 4)
ret i32 %r
}
define ptr @same(ptr %p) {
 ret ptr %p
}
define i32 @triple(i32 %x) {
 %r = mul i32 %x, 3
 ret i32 %r
}

@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: cpu0
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%p = call ptr @llvm.frameaddress(i32 0)
%i = ptrtoint ptr %p to i32
store volatile i32 %i, ptr @m
store volatile i32 0, ptr @m
%r = add i32 %a, 1
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: cpu0
define i32 @f(i32 %a, i32 %b, i32 %c)  {
store i32 %a, ptr @m
fence acquire
%r = load volatile i32, ptr @m
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: cpu0
define i32 @mod() {
  %a = alloca i32
  %b = alloca i32
  store i32 11, ptr %a
  store volatile i32 12, ptr %b
  %x = load i32, ptr %a
  %n = add nsw i32 %x, 1
  %d = load volatile i32, ptr %b
  %r = srem i32 %n, %d
  store i32 %r, ptr %a
  %y = load i32, ptr %a
  ret i32 %y
}
; dagscope
; target: cpu0
define i48 @f(i48 %a, i48 %b, i48 %c)  {

%r = sdiv i48 %a, %b
ret i48 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: cpu0
define i64 @cleared-bit-by-rotation(i64 %a, i64 %b, i64 %c) {
  %n = and i64 %a, 63
  %m = shl i64 1, %n
  %r = xor i64 %m, -1
  ret i64 %r
}
; dagscope
; target: cpu0
define i64 @constant-to-the-right(i64 %a, i64 %b, i64 %c) {
  %zero = sub i64 %a, %a
  %one = or i64 %zero, 5
  %r = mul i64 %one, %b
  ret i64 %r
}
; dagscope
; target: cpu0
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
; dagscope
; target: cpu0
define i64 @extend-extended-register(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %up = shl i32 %x, 24
  %down = ashr i32 %up, 24
  %r = sext i32 %down to i64
  ret i64 %r
}
; dagscope
; target: cpu0
define i64 @high-half-of-shift(i64 %a, i64 %b, i64 %c) {
  %r = mul i64 %a, 1421634174984
  ret i64 %r
}
; dagscope
; target: cpu0
define i64 @lane-of-shuffle(i64 %a, i64 %b, i64 %c) {
  %v = bitcast i64 %a to <4 x i16>
  %w = bitcast i64 %b to <4 x i16>
  %s = shufflevector <4 x i16> %v, <4 x i16> %w, <4 x i32> <i32 3, i32 6, i32 0, i32 5>
  %r = extractelement <4 x i16> %s, i32 1
  %wide = zext i16 %r to i64
  ret i64 %wide
}
; dagscope
; target: cpu0
define i64 @multiply-by-zero(i64 %a, i64 %b, i64 %c) {
  %r = mul i64 %a, 21474836480
  ret i64 %r
}
; dagscope
; target: cpu0
define i64 @riscv-sign-of-moved-float(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to float
  %n = fneg float %f
  %v = insertelement <2 x float> zeroinitializer, float %n, i32 0
  %w = bitcast <2 x float> %v to <2 x i32>
  %m = mul <2 x i32> %w, %w
  %r = bitcast <2 x i32> %m to i64
  ret i64 %r
}
; dagscope
; target: cpu0
define i64 @sign-of-bits(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to double
  %r = fneg double %f
  %bits = bitcast double %r to i64
  ret i64 %bits
}
; dagscope
; target: cpu0
define i64 @wide(i64 %a, i64 %b) {
  %sum = add i64 %a, %b
  ret i64 %sum
}
; dagscope
; target: cpu0
define i64 @x86-compare-untruncated(i64 %a, i64 %b, i64 %c) {
  %s = lshr i64 %a, 40
  %n = trunc i64 %s to i32
  %t = icmp eq i32 %n, 5
  %r = select i1 %t, i64 %b, i64 %c
  ret i64 %r
}
; dagscope
; target: cpu0
define i64 @x86-float-min-max(i64 %a, i64 %b, i64 %c) {
  %x = sitofp i64 %a to double
  %y = sitofp i64 %b to double
  %t = fcmp olt double %x, %y
  %m = select i1 %t, double %x, double %y
  %r = bitcast double %m to i64
  ret i64 %r
}
; dagscope
; target: cpu0
define i64 @x86-move-twice(i64 %a, i64 %b, i64 %c) {
  %x = sitofp i64 %a to double
  %y = sitofp i64 %b to double
  %t = fcmp une double %x, %y
  %r = select i1 %t, i64 %b, i64 %c
  ret i64 %r
}
; dagscope
; target: cpu0
define i64 @x86-multiply-by-lea(i64 %a, i64 %b, i64 %c) {
  %x = mul i64 %a, 45
  %y = mul i64 %b, 23
  %z = mul i64 %c, -17
  %s = xor i64 %x, %y
  %r = xor i64 %s, %z
  ret i64 %r
}
; dagscope
; target: cpu0
define i8 @f(i8 %a, i8 %b, i8 %c)  {
%t = icmp ult i8 %a, 0
%x = zext i1 %t to i8
%r = add i8 %c, %x
ret i8 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: cpu0
define void @nothing() {
  ret void
}
; dagscope
; target: mips
%triple = type { i32, i32, i32 }
define %triple @large_result() {
  %r = call %triple @large_result()
  ret %triple %r
}
; dagscope
; target: mips
%triple = type { i32, i32, i32 }
define i32 @unnamed(i64, i64, i64, ...) {
  %list = alloca ptr
  call void @llvm.va_start.p0(ptr %list)
  %r = va_arg ptr %list, i32
  ret i32 %r
}
; dagscope
; target: mips
%triple = type { i32, i64, i32 }
define %triple @bump(ptr byval(%triple) %own) {
  store i32 1000, ptr %own
  %r = load %triple, ptr %own
  ret %triple %r
}
; dagscope
; target: mips
; level: 0
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
define i64 @refine-load-alignment(i64 %a, i64 %b, i64 %c) {
  %r = load i32, ptr getelementptr (i8, ptr @memory, i32 4), align 1
  %wide = zext i32 %r to i64
  ret i64 %wide
}
; dagscope
; target: mips
; level: 0
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
define i64 @refine-store-alignment(i64 %a, i64 %b, i64 %c) {
  store i64 %a, ptr getelementptr (i8, ptr @memory, i32 8), align 1
  ret i64 0
}
; dagscope
; target: mips
; level: 0
define i32 @ninth(i64, i64, i64, i64, i32 %x) {
entry:
  %x.addr = alloca i32, align 4
  store i32 %x, ptr %x.addr, align 4
  br label %next
next:
  %r = load i32, ptr %x.addr, align 4
  ret i32 %r
}
; dagscope
; target: mips
; level: 0
define i64 @store-before-end-of-life(i64 %a, i64 %b, i64 %c) {
  %t = alloca i64
  call void @llvm.lifetime.start.p0(ptr %t)
  store i64 %a, ptr %t
  call void @llvm.lifetime.end.p0(ptr %t)
  ret i64 0
}
; dagscope
; target: mips
@cell = global i64 -1
define i64 @main() {
  call void @split(i64 -4294967289, ptr @cell)
  %r = load i64, ptr @cell
  ret i64 %r
}
; dagscope
; target: mips
@memory = global [32 x i8] [i8 -23, i8 -7, i8 36, i8 82, i8 83, i8 73, i8 -64, i8 93, i8 -37, i8 115, i8 123, i8 63, i8 -2, i8 24, i8 -17, i8 -74, i8 78, i8 -5, i8 -85, i8 56, i8 -25, i8 -40, i8 -74, i8 -29, i8 96, i8 -26, i8 -122, i8 -75, i8 -106, i8 6, i8 -119, i8 -33], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %b to i32
  %v1 = ashr  i32 %v0, 31
  %v2 = trunc i64 %b to i32
  %v3 = icmp eq i32 %v1, %v2
  %v4 = zext i1 %v3 to i32
  %v5 = and  i32 %v4, 1
  %v6 = trunc i64 %b to i8
  %v7 = trunc i64 %c to i8
  %v8 = icmp sge i8 %v6, %v7
  %v9 = select i1 %v8, i32 1, i32 10
  %v10 = and  i32 %v9, 1
  %v11 = or  i32 %v5, %v10
  %v12 = zext i32 %v11 to i64
  ret i64 %v12
}
; dagscope
; target: mips
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
@out = global i64 0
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
; dagscope
; target: mips
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
@out = global i64 0
define i64 @narrow-shifted-load(i64 %a, i64 %b, i64 %c) {
  %v = load i32, ptr @memory
  %r = lshr i32 %v, 16
  store i32 %r, ptr @out
  ret i64 0
}
; dagscope
; target: mips
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
@out = global i64 0
define i64 @promote-shift(i64 %a, i64 %b, i64 %c) {
  %w = trunc i64 %a to i16
  %s = lshr i16 %w, 3
  %t = ashr i16 %w, 5
  store i16 %s, ptr @out
  store i16 %t, ptr @memory
  %r = add i64 %b, 1
  ret i64 %r
}
; dagscope
; target: mips
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
@out = global i64 0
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
; dagscope
; target: mips
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
@out = global i64 0
define i64 @store-of-float-constant(i64 %a, i64 %b, i64 %c) {
  store double 1.5, ptr @out
  store float 2.5, ptr @memory
  ret i64 0
}
; dagscope
; target: mips
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
@out = global i64 0
define i64 @truncate-extending-load(i64 %a, i64 %b, i64 %c) {
  %v = load i32, ptr @memory
  %s = ashr i32 %v, 24
  %x = trunc i32 %s to i16
  %r = mul i16 %x, %x
  store i16 %r, ptr @out
  ret i64 0
}
; dagscope
; target: mips
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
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
; dagscope
; target: mips
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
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
; dagscope
; target: mips
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
define i64 @forward-store(i64 %a, i64 %b, i64 %c) {
  store i64 %a, ptr @memory
  %r = load i32, ptr @memory
  %wide = zext i32 %r to i64
  ret i64 %wide
}
; dagscope
; target: mips
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
define i64 @lane-of-load(i64 %a, i64 %b, i64 %c) {
  %v = load <4 x i32>, ptr @memory
  %r = extractelement <4 x i32> %v, i32 2
  %wide = zext i32 %r to i64
  ret i64 %wide
}
; dagscope
; target: mips
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
define i64 @mergeTruncStores(i64 %a, i64 %b, i64 %c) {
  %lo = trunc i64 %a to i8
  %s = lshr i64 %a, 8
  %hi = trunc i64 %s to i8
  store i8 %hi, ptr @memory, align 2
  store i8 %lo, ptr getelementptr (i8, ptr @memory, i32 1)
  ret i64 0
}
; dagscope
; target: mips
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
define i64 @narrow-masked-store(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %old = load i32, ptr @memory
  %kept = and i32 %old, -65281
  %new = and i32 %x, 65280
  %v = or i32 %kept, %new
  store i32 %v, ptr @memory
  ret i64 0
}
; dagscope
; target: mips
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
define i64 @select-of-loads(i64 %a, i64 %b, i64 %c) {
  %p = load i32, ptr @memory
  %q = load i32, ptr getelementptr (i8, ptr @memory, i32 4)
  %t = icmp ult i64 %a, %b
  %r = select i1 %t, i32 %p, i32 %q
  %wide = zext i32 %r to i64
  ret i64 %wide
}
; dagscope
; target: mips
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
define i64 @store-of-extension(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i16
  %s = udiv i16 %x, 3
  %w = zext i16 %s to i80
  %h = shl i80 %w, 64
  store i80 %h, ptr @memory
  %r = add i64 %a, 1
  ret i64 %r
}
; dagscope
; target: mips
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
define i64 @store-of-loaded-value(i64 %a, i64 %b, i64 %c) {
  %v = load i32, ptr @memory
  store i32 %v, ptr @memory
  ret i64 0
}
; dagscope
; target: mips
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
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
; dagscope
; target: mips
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
define i64 @x86-mask-to-integer(i64 %a, i64 %b, i64 %c) {
  %v = load <4 x i32>, ptr @memory
  %x = trunc i64 %a to i32
  %w = insertelement <4 x i32> %v, i32 %x, i32 1
  %t = icmp slt <4 x i32> %w, %v
  %m = bitcast <4 x i1> %t to i4
  %r = zext i4 %m to i64
  ret i64 %r
}
; dagscope
; target: mips
@out = global i64 0
define i64 @commuted-twin(i64 %a, i64 %b, i64 %c) {
  %p = mul i64 %a, %b
  %q = mul i64 %b, %a
  store i64 %p, ptr @out
  ret i64 %q
}
; dagscope
; target: mips
@out = global i64 0
define i64 @compare-like-subtraction(i64 %a, i64 %b, i64 %c) {
  %d = sub i64 %b, %a
  store i64 %d, ptr @out
  %r = icmp ult i64 %a, %b
  %wide = zext i1 %r to i64
  ret i64 %wide
}
; dagscope
; target: mips
@out = global i64 0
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
; dagscope
; target: mips
@out = global i64 0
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
; dagscope
; target: mips
@out = global i64 0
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
; dagscope
; target: mips
@out = global i64 0
define i64 @repeated-store(i64 %a, i64 %b, i64 %c) {
  store i64 %a, ptr @out
  store i64 %a, ptr @out
  ret i64 0
}
; dagscope
; target: mips
@out = global i64 0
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
; dagscope
; target: mips
@out = global i64 0
define i64 @sign-by-integer-logic(i64 %a, i64 %b, i64 %c) {
  %f = bitcast i64 %a to double
  %r = fneg double %f
  store double %r, ptr @out
  ret i64 0
}
; dagscope
; target: mips
@out = global i64 0
define i64 @sign-is-dropped(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to double
  %g = sitofp i64 %b to double
  %s = call double @llvm.copysign.f64(double %f, double %g)
  %r = call double @llvm.fabs.f64(double %s)
  store double %r, ptr @out
  ret i64 0
}
; dagscope
; target: mips
@out = global i64 0
define i64 @store-bypass(i64 %a, i64 %b, i64 %c) {
  store i8 -1, ptr @out
  ret i64 0
}
; dagscope
; target: mips
@out = global i64 0
define i64 @store-of-bitcast(i64 %a, i64 %b, i64 %c) {
  %v = bitcast i64 %a to double
  store double %v, ptr @out
  ret i64 0
}
; dagscope
; target: mips
@out = global i64 0
define i64 @store-of-undef(i64 %a, i64 %b, i64 %c) {
  store i64 undef, ptr @out
  %v = load volatile i8, ptr @out
  store i64 %a, ptr @out
  ret i64 0
}
; dagscope
; target: mips
@out = global i64 0
define i64 @x86-sign-as-comparison(i64 %a, i64 %b, i64 %c) {
  %s = lshr i64 %a, 63
  %n = trunc i64 %s to i8
  %x = xor i8 %n, 1
  store i8 %x, ptr @out
  %r = add i64 %b, 1
  ret i64 %r
}
; dagscope
; target: mips
@out = global i64 0
define i64 @x86-test-before-extension(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i8
  %y = udiv i8 200, %x
  %z = zext i8 %y to i64
  store i64 %z, ptr @out
  %t = icmp eq i64 %z, 0
  %r = select i1 %t, i64 %b, i64 %c
  ret i64 %r
}
; dagscope
; target: mips
@table = dso_local global [16 x i32] zeroinitializer
define ptr @address() {
  ret ptr @table
}
; dagscope
; target: mips
@text = constant [8 x i8] c"abcdefg\00"
declare i32 @memcmp(ptr, ptr, i64)
define i1 @transfers(ptr %p, i64 %n) {
  %local = alloca [8 x i8]
  call void @llvm.lifetime.start.p0(ptr %local)
  call void @llvm.memcpy.p0.p0.i64(ptr %local, ptr @text, i64 6, i1 false)
  call void @llvm.memmove.p0.p0.i64(ptr align 2 %p, ptr align 2 %local, i64 3, i1 false)
  %dynamic = alloca i32, i64 %n
  call void @llvm.memset.p0.i64(ptr %dynamic, i8 0, i64 %n, i1 false)
  %order = call i32 @memcmp(ptr %p, ptr @text, i64 2)
  %r = icmp eq i32 %order, 0
  ret i1 %r
}
; dagscope
; target: mips
@text = constant [8 x i8] c"abcdefg\00"
define i32 @chains(ptr %p, ptr %q, i32 %i) {
  %element = getelementptr inbounds i32, ptr %p, i32 %i
  %same = getelementptr i8, ptr %q, i64 0
  %a = load i32, ptr %element
  %b = load { i8, i32 }, ptr %same
  %c = load i32, ptr @text, align 1
  store i32 %c, ptr %q
  store {} zeroinitializer, ptr %q
  %d = load volatile i32, ptr %p
  %e = extractvalue { i8, i32 } %b, 1
  fence acquire
  ret i32 %e
}
; dagscope
; target: mips
declare double @sqrt(double) memory(none)
define float @floats(double %x) {
  %root = call double @sqrt(double %x)
  %cube = call double @llvm.powi.f64.i32(double %root, i32 3)
  %r = fptrunc double %cube to float
  ret float %r
}
; dagscope
; target: mips
define <2 x i32> @f(<2 x i32> %a, <2 x i32> %b, <2 x i32> %c)  {
%x = extractelement <2 x i32> %b, i32 0
%i = and i32 %x, 1
%y = extractelement <2 x i32> %c, i32 %i
%r = insertelement <2 x i32> %a, i32 %y, i32 %i
ret <2 x i32> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define <2 x i64> @f(<2 x i64> %a, <2 x i64> %b, <2 x i64> %c)  {

%r = add <2 x i64> %a, %b
ret <2 x i64> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define <4 x i32> @f(<4 x i32> %a, <4 x i32> %b, <4 x i32> %c)  {
%w = shufflevector <4 x i32> %a, <4 x i32> %b, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
%x = add <8 x i32> %w, %w
%r = shufflevector <8 x i32> %x, <8 x i32> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
ret <4 x i32> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define <6 x i4> @f(<6 x i4> %a, <6 x i4> %b, <6 x i4> %c)  {

%r = add <6 x i4> %a, %b
ret <6 x i4> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define <6 x i4> @f(<6 x i4> %a, <6 x i4> %b, <6 x i4> %c)  {

%r = udiv <6 x i4> %a, %b
ret <6 x i4> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define <8 x i1> @f(<8 x i1> %a, <8 x i1> %b, <8 x i1> %c)  {

%r = add <8 x i1> %a, %b
ret <8 x i1> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define <8 x i1> @f(<8 x i1> %a, <8 x i1> %b, <8 x i1> %c)  {
%v = load <8 x i1>, ptr @m
%w = add <8 x i1> %v, %a
store <8 x i1> %w, ptr @n
%r = freeze <8 x i1> %w
ret <8 x i1> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define <8 x i8> @f(<8 x i8> %a, <8 x i8> %b, <8 x i8> %c)  {

%r = add <8 x i8> %a, %b
ret <8 x i8> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define <8 x i8> @f(<8 x i8> %a, <8 x i8> %b, <8 x i8> %c)  {
%t = icmp slt <8 x i8> %a, %b
%r = select <8 x i1> %t, <8 x i8> %a, <8 x i8> %c
ret <8 x i8> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define <8 x i8> @f(<8 x i8> %a, <8 x i8> %b, <8 x i8> %c)  {
%x = sext <8 x i8> %a to <8 x i64>
%y = sext <8 x i8> %b to <8 x i64>
%z = add <8 x i64> %x, %y
%h = lshr <8 x i64> %z, splat (i64 1)
%r = trunc <8 x i64> %h to <8 x i8>
ret <8 x i8> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define double @f(double %a, double %b, double %c)  {

%r = fdiv double %a, %b
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define double @f(double %a, double %b, double %c)  {

%r = fdiv double 0.0, %a
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define double @f(double %a, double %b, double %c)  {

%r = fneg double %a
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define double @f(double %a, double %b, double %c)  {
%i = bitcast double %a to i64
%j = xor i64 %i, 1
%r = bitcast i64 %j to double
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define double @f(double %a, double %b, double %c)  {
%i = fptosi double %a to i8
%r = sitofp i8 %i to double
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define double @f(double %a, double %b, double %c)  {
%i = load i32, ptr @m
%j = load i32, ptr @n
%t = icmp eq i32 %i, %j
%r = select i1 %t, double %a, double %b
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define double @f(double %a, double %b, double %c)  {
%i = load i32, ptr @m
%j = load i32, ptr @n
%t = icmp eq i32 %i, 0
%r = select i1 %t, double %a, double %b
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define double @f(double %a, double %b, double %c)  {
%i = load i32, ptr @m
%j = load i32, ptr @n
%t = icmp ne i32 %i, %j
%r = select i1 %t, double %a, double %b
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define double @f(double %a, double %b, double %c)  {
%i = load i32, ptr @m
%j = load i32, ptr @n
%t = icmp ne i32 %i, 0
%r = select i1 %t, double %a, double %b
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define double @f(double %a, double %b, double %c)  {
%i = load i32, ptr @m
%j = load i32, ptr @n
%t = icmp slt i32 %i, 0
%r = select i1 %t, double %a, double %b
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define double @f(double %a, double %b, double %c)  {
%m = fmul double %a, %b
%r = fsub double %m, %c
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define double @f(double %a, double %b, double %c)  {
%t = fcmp ogt double %a, %b
%r = select i1 %t, double %a, double %c
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define double @f(double %a, double %b, double %c)  {
%x = fadd double %a, %b
%t = fcmp ord double %x, %x
%y = select i1 %t, double %x, double 1.0
%r = call nnan double @llvm.fabs(double %y)
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define double @rounds(double %x, float %y) {
  %wide = fpext float %y to double
  %scaled = fmul double %wide, 1.000000e-01
  %sum = fadd double %x, %scaled
  %r = call double @llvm.floor(double %sum)
  ret double %r
}
; dagscope
; target: mips
define float @f(<4 x float> %a, <4 x float> %b, <4 x float> %c)  {
%v = fmul <4 x float> %a, %b
%n = load i8, ptr @m
%i = and i8 %n, 1
%r = extractelement <4 x float> %v, i8 %i
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define float @f(float %a, float %b, float %c)  {

%r = call float @llvm.copysign(float %a, float %b)
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define float @f(float %a, float %b, float %c)  {

%r = fdiv float 0.0, %a
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define float @f(float %a, float %b, float %c)  {

%r = fneg float %a
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define float @f(float %a, float %b, float %c)  {
%h = fptrunc float %a to half
store half %h, ptr @m
%v = load volatile half, ptr @m
%r = fpext half %v to float
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define float @f(float %a, float %b, float %c)  {
%i = fptosi float %a to i32
store i32 %i, ptr @m
%p = call ptr @same(ptr @n)
%s = fneg float %b
%x = fmul float %s, 0.0
%t = fcmp ord float %x, %x
%y = select i1 %t, float %x, float 1.0
store float %y, ptr %p
%r = fadd float %a, %b
ret float %r
}
define ptr @same(ptr %p) {
 ret ptr %p
}

@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define float @f(float %a, float %b, float %c)  {
%i = load i32, ptr @m
%j = load i32, ptr @n
%t = icmp eq i32 %i, %j
%r = select i1 %t, float %a, float %b
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define float @f(float %a, float %b, float %c)  {
%i = load i32, ptr @m
%j = load i32, ptr @n
%t = icmp eq i32 %i, 0
%r = select i1 %t, float %a, float %b
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define float @f(float %a, float %b, float %c)  {
%i = load i32, ptr @m
%j = load i32, ptr @n
%t = icmp ne i32 %i, %j
%r = select i1 %t, float %a, float %b
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define float @f(float %a, float %b, float %c)  {
%i = load i32, ptr @m
%j = load i32, ptr @n
%t = icmp ne i32 %i, 0
%r = select i1 %t, float %a, float %b
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define float @f(float %a, float %b, float %c)  {
%i = load i32, ptr @m
%j = load i32, ptr @n
%t = icmp slt i32 %i, 0
%r = select i1 %t, float %a, float %b
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define float @f(float %a, float %b, float %c)  {
%m = fmul float %a, %b
%r = fsub float %m, %c
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define float @f(float %a, float %b, float %c)  {
%p = call {float, i32} @llvm.frexp(float %a)
%e = extractvalue {float, i32} %p, 1
store i32 %e, ptr @m
%r = extractvalue {float, i32} %p, 0
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define float @f(float %a, float %b, float %c)  {
%t = fcmp ogt float %a, %b
%r = select i1 %t, float %a, float %c
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define float @f(float %a, float %b, float %c)  {
%t = fcmp ogt float %a, %b
br i1 %t, label %y, label %n
y:
ret float %c
n:
%r = fadd float %a, %b
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define float @f(float %a, float %b, float %c)  {
%t = fcmp olt float %a, %b
%r = select i1 %t, float %a, float %c
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define float @f(float %a, float %b, float %c)  {
%t = fcmp olt float %a, %b
br i1 %t, label %y, label %n
y:
ret float %c
n:
%r = fadd float %a, %b
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define float @f(float %a, float %b, float %c)  {
%x = fadd float %a, %b
%t = fcmp ord float %x, %x
%y = select i1 %t, float %x, float 1.0
%r = call nnan float @llvm.fabs(float %y)
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define float @f(float %x) {
  %r = call float @llvm.fmuladd.f32(float %x, float %x, float 1.0)
  ret float %r
}
; dagscope
; target: mips
define float @whole_part(float %x) {
  %parts = call { float, float } @llvm.modf.f32(float %x)
  %r = extractvalue { float, float } %parts, 1
  ret float %r
}
; dagscope
; target: mips
define half @f(half %a, half %b, half %c)  {

%r = call half @llvm.canonicalize(half %a)
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define half @f(half %a, half %b, half %c)  {

%r = call half @llvm.copysign(half %a, half %b)
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define half @f(half %a, half %b, half %c)  {

%r = call half @llvm.sqrt(half %a)
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define half @f(half %a, half %b, half %c)  {

%r = fadd half %a, %b
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define half @f(half %a, half %b, half %c)  {

%r = fdiv half %a, %b
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define half @f(half %a, half %b, half %c)  {

%r = fmul half %a, %b
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define half @f(half %a, half %b, half %c)  {

%r = fneg half %a
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define half @f(half %a, half %b, half %c)  {

%r = fsub half %a, %b
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define half @f(half %a, half %b, half %c)  {
%i = call i64 @llvm.fptosi.sat(half %a)
store i64 %i, ptr @m
%r = fadd half %a, %a
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define half @f(half %a, half %b, half %c)  {
%i = call i8 @llvm.fptosi.sat(half %a)
store i8 %i, ptr @m
%r = fadd half %a, %a
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define half @f(half %a, half %b, half %c)  {
%i = fptosi half %a to i64
%r = sitofp i64 %i to half
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define half @f(half %a, half %b, half %c)  {
%i = fptosi half %a to i8
%r = sitofp i8 %i to half
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define half @f(half %a, half %b, half %c)  {
%i = fptoui half %a to i32
%r = uitofp i32 %i to half
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define half @f(half %a, half %b, half %c)  {
%i = fptoui half %a to i8
%r = uitofp i8 %i to half
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i1 @f(float %a, float %b, float %c)  {

%r = call i1 @llvm.is.fpclass(float %a, i32 3)
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i1 @f(fp128 %a, fp128 %b, fp128 %c)  {

%r = call i1 @llvm.is.fpclass(fp128 %a, i32 3)
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i1 @f(half %a, half %b, half %c)  {

%r = call i1 @llvm.is.fpclass(half %a, i32 3)
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i1 @f(half %a, half %b, half %c)  {

%r = fcmp oeq half %a, %b
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i1 @f(half %a, half %b, half %c)  {

%r = fcmp ogt half %a, %b
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i1 @f(i1 %a, i1 %b, i1 %c)  {

%r = call i1 @llvm.bitreverse(i1 %a)
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i1 @f(i1 %a, i1 %b, i1 %c)  {

%r = call i1 @llvm.ctlz(i1 %a, i1 true)
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i1 @f(i1 %a, i1 %b, i1 %c)  {

%r = call i1 @llvm.cttz(i1 %a, i1 true)
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i1 @f(i1 %a, i1 %b, i1 %c)  {

%r = call i1 @llvm.fshl(i1 %a, i1 %b, i1 %c)
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i1 @f(i1 %a, i1 %b, i1 %c)  {

%r = call i1 @llvm.fshl(i1 %a, i1 %b, i1 0)
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i1 @f(i1 %a, i1 %b, i1 %c)  {

%r = call i1 @llvm.smin(i1 %a, i1 -1)
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i1 @f(i1 %a, i1 %b, i1 %c)  {

%r = call i1 @llvm.ssub.sat(i1 %a, i1 %b)
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i1 @f(i1 %a, i1 %b, i1 %c)  {

%r = call i1 @llvm.usub.sat(i1 %a, i1 %b)
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i1 @f(i1 %a, i1 %b, i1 %c)  {

%r = or i1 %a, %b
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i1 @f(i1 %a, i1 %b, i1 %c)  {

%r = sdiv i1 %a, %b
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i1 @f(i1 %a, i1 %b, i1 %c)  {

%r = sdiv i1 %a, -1
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i1 @f(i1 %a, i1 %b, i1 %c)  {

%r = udiv i1 %a, -1
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i1 @f(i1 %a, i1 %b, i1 %c)  {

%r = urem i1 %a, -1
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i1 @f(i1 %a, i1 %b, i1 %c)  {
%n = urem i1 %b, 1
%r = call i1 @llvm.sshl.sat(i1 %a, i1 %n)
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i1 @f(i1 %a, i1 %b, i1 %c)  {
%p = call {i1, i1} @llvm.sadd.with.overflow(i1 %a, i1 %b)
%v = extractvalue {i1, i1} %p, 0
%o = extractvalue {i1, i1} %p, 1
%r = select i1 %o, i1 %c, i1 %v
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i1 @f(i1 %a, i1 %b, i1 %c)  {
%p = call {i1, i1} @llvm.uadd.with.overflow(i1 %a, i1 1)
%v = extractvalue {i1, i1} %p, 0
%o = extractvalue {i1, i1} %p, 1
%r = select i1 %o, i1 %c, i1 %v
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i1 @f(i1 %a, i1 %b, i1 %c)  {
%t = icmp slt i1 %a, %b
%r = select i1 %t, i1 0, i1 -1
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i1 @f(i32 %a, i32 %b, i32 %c)  {
%x = and i32 %a, 1
%r = icmp ne i32 %x, 0
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i1 @f(i48 %a, i48 %b, i48 %c)  {

%r = icmp eq i48 %a, %b
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i1 @f(i48 %a, i48 %b, i48 %c)  {

%r = icmp eq i48 %a, -1
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i1 @f(i48 %a, i48 %b, i48 %c)  {

%r = icmp ugt i48 %a, -256
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i1 @f(i8 %a, i8 %b, i8 %c)  {

%r = icmp ne i8 %a, %b
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i1 @f(i8 %a, i8 %b, i8 %c)  {

%r = icmp ult i8 %a, -128
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i128 @f(i128 %a, i128 %b, i128 %c)  {

%r = or i128 %a, %b
ret i128 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i128 @f(i128 %a, i128 %b, i128 %c)  {
%n = urem i128 %b, 128
%r = call i128 @llvm.sshl.sat(i128 %a, i128 %n)
ret i128 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i128 @f(i128 %a, i128 %b, i128 %c)  {
%p = call {i128, i1} @llvm.umul.with.overflow(i128 %a, i128 4)
%v = extractvalue {i128, i1} %p, 0
%o = extractvalue {i128, i1} %p, 1
%r = select i1 %o, i128 %c, i128 %v
ret i128 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i128 @f(i128 %a, i128 %b, i128 %c)  {
%w = zext i128 %a to i256
%x = zext i128 %b to i256
%s = sub i256 %w, %x
%h = lshr i256 %s, 100
%r = trunc i256 %h to i128
ret i128 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i16 @f(i16 %a, i16 %b, i16 %c)  {

%r = urem i16 %a, -1
ret i16 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i16 @f(i16 %a, i16 %b, i16 %c)  {
%t = trunc i16 %a to i1
store volatile i1 %t, ptr @m
%v = load volatile i1, ptr @m
%r = sext i1 %v to i16
ret i16 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i16 @f(i16 %a, i16 %b, i16 %c)  {
%v = load i16, ptr @m
%x = and i16 %v, 16
%t = icmp eq i16 %x, 0
%r = select i1 %t, i16 %b, i16 %c
ret i16 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i200 @f(i200 %a, i200 %b, i200 %c)  {

%r = add i200 %a, %b
ret i200 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i200 @f(i200 %a, i200 %b, i200 %c)  {
%m = and i200 %b, 127
%r = shl i200 %a, %m
ret i200 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i24 @f(i24 %a, i24 %b, i24 %c)  {

%r = sdiv i24 %a, 8388606
ret i24 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i32 @f(i32 %a, i32 %b, i32 %c)  {

%r = call i32 @llvm.fshl(i32 %a, i32 %a, i32 %c)
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i32 @f(i32 %a, i32 %b, i32 %c)  {

%r = call i32 @llvm.fshl(i32 %a, i32 %a, i32 2)
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i32 @f(i32 %a, i32 %b, i32 %c)  {

%r = call i32 @sink(i32 undef, i32 poison, i32 %a)
ret i32 %r
}
define i32 @sink(i32 %x, i32 %y, i32 %z) {
 ret i32 %z
}

@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%f = call ptr @same(ptr @triple)
%r = tail call i32 %f(i32 4)
ret i32 %r
}
define ptr @same(ptr %p) {
 ret ptr %p
}
define i32 @triple(i32 %x) {
 %r = mul i32 %x, 3
 ret i32 %r
}

@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%n = and i32 %b, 63
%s = call ptr @llvm.stacksave()
%p = alloca i8, i32 %n, align 8
%q = alloca i32
store volatile i32 %a, ptr %q
%v = load volatile i32, ptr %q
call void @llvm.stackrestore(ptr %s)
%r = add i32 %v, 1
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%p = call ptr @llvm.frameaddress(i32 0)
%i = ptrtoint ptr %p to i32
store volatile i32 %i, ptr @m
store volatile i32 0, ptr @m
%r = add i32 %a, 1
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%p = call ptr @llvm.returnaddress(i32 0)
%i = ptrtoint ptr %p to i32
store volatile i32 %i, ptr @m
store volatile i32 0, ptr @m
%r = add i32 %a, 1
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%p = call ptr @same(ptr @m)
call void @llvm.prefetch(ptr %p, i32 0, i32 3, i32 1)
%r = add i32 %a, 1
ret i32 %r
}
define ptr @same(ptr %p) {
 ret ptr %p
}

@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%t = icmp eq i32 %a, 0
br i1 %t, label %y, label %n
y:
ret i32 %c
n:
%r = add i32 %b, 1
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%t = icmp eq i32 %a, 1
br i1 %t, label %y, label %n
y:
ret i32 %c
n:
%r = add i32 %b, 1
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%t = icmp eq i32 %a, 123456
br i1 %t, label %y, label %n
y:
call void @llvm.debugtrap()
ret i32 0
n:
%r = add i32 %b, 1
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%t = icmp eq i32 %a, 123456
br i1 %t, label %y, label %n
y:
call void @llvm.trap()
ret i32 0
n:
%r = add i32 %b, 1
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%t = icmp ne i32 %a, 0
br i1 %t, label %y, label %n
y:
ret i32 %c
n:
%r = add i32 %b, 1
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%t = icmp ne i32 %a, 1
br i1 %t, label %y, label %n
y:
ret i32 %c
n:
%r = add i32 %b, 1
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%t = icmp sge i32 %a, 0
br i1 %t, label %y, label %n
y:
ret i32 %c
n:
%r = add i32 %b, 1
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%t = icmp slt i32 %a, 0
br i1 %t, label %y, label %n
y:
ret i32 %c
n:
%r = add i32 %b, 1
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%t = icmp slt i32 %a, 1
br i1 %t, label %y, label %n
y:
ret i32 %c
n:
%r = add i32 %b, 1
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%x = and i32 %a, 65535
%y = and i32 %a, 65535
%r = udiv i32 %x, %y
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%x = and i32 %a, 65535
%y = and i32 %a, 65535
%r = urem i32 %x, %y
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%x = shl i32 %a, 3
%r = xor i32 %x, 1
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%x = trunc i32 %a to i8
%y = zext i8 %x to i32
%z = or i32 %y, 256
%w = mul i32 %z, 1
%i = zext i32 %w to i64
%p = getelementptr i16, ptr @big, i64 %i
store i16 1, ptr %p
%r = add i32 %b, 1
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%x = xor i32 %a, -1
%r = call i32 @llvm.ctlz(i32 %x, i1 false)
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i32 @f(i32 %a, i32 %b, i32 %c)  {
store i32 %a, ptr @m
fence acquire
%r = load volatile i32, ptr @m
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i32 @main() {
  %retval = alloca i32
  store i32 0, ptr %retval
  ret i32 0
}
; dagscope
; target: mips
define i32 @mod() {
  %a = alloca i32
  %b = alloca i32
  store i32 11, ptr %a
  store volatile i32 12, ptr %b
  %x = load i32, ptr %a
  %n = add nsw i32 %x, 1
  %d = load volatile i32, ptr %b
  %r = srem i32 %n, %d
  store i32 %r, ptr %a
  %y = load i32, ptr %a
  ret i32 %y
}
; dagscope
; target: mips
define i32 @ninth(i64, i64, i64, i64, i32 %x) {
entry:
  %x.addr = alloca i32, align 4
  store i32 %x, ptr %x.addr, align 4
  br label %next
next:
  %r = load i32, ptr %x.addr, align 4
  ret i32 %r
}
; dagscope
; target: mips
define i32 @reload(ptr %p, i32 %x) {
  store i32 %x, ptr %p
  %y = load i32, ptr %p
  %z = add i32 %y, 1
  ret i32 %z
}
; dagscope
; target: mips
define i32 @scale(i32 %x, i32 %y) {
  %sum = add i32 %x, %y
  %back = sub i32 %sum, %y
  %scaled = mul i32 %back, 8
  ret i32 %scaled
}
; dagscope
; target: mips
define i32 @vectors(<2 x i32> %v) {
  %longer = shufflevector <2 x i32> %v, <2 x i32> poison, <4 x i32> <i32 1, i32 0, i32 0, i32 1>
  %r = extractelement <4 x i32> %longer, i32 2
  ret i32 %r
}
; dagscope
; target: mips
define i48 @f(i48 %a, i48 %b, i48 %c)  {

%r = call i48 @llvm.bswap(i48 %a)
ret i48 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i48 @f(i48 %a, i48 %b, i48 %c)  {

%r = call i48 @llvm.ctlz(i48 %a, i1 true)
ret i48 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i48 @f(i48 %a, i48 %b, i48 %c)  {

%r = call i48 @llvm.ctpop(i48 %a)
ret i48 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i48 @f(i48 %a, i48 %b, i48 %c)  {

%r = call i48 @llvm.cttz(i48 %a, i1 true)
ret i48 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i48 @f(i48 %a, i48 %b, i48 %c)  {

%r = lshr i48 %a, 29
ret i48 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i48 @f(i48 %a, i48 %b, i48 %c)  {

%r = or i48 %a, %b
ret i48 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i48 @f(i48 %a, i48 %b, i48 %c)  {

%r = udiv i48 %a, %b
ret i48 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i48 @f(i48 %a, i48 %b, i48 %c)  {
%p = call {i48, i1} @llvm.smul.with.overflow(i48 %a, i48 1)
%v = extractvalue {i48, i1} %p, 0
%o = extractvalue {i48, i1} %p, 1
%r = select i1 %o, i48 %c, i48 %v
ret i48 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i48 @f(i48 %a, i48 %b, i48 %c)  {
%p = call {i48, i1} @llvm.umul.with.overflow(i48 %a, i48 4)
%v = extractvalue {i48, i1} %p, 0
%o = extractvalue {i48, i1} %p, 1
%r = select i1 %o, i48 %c, i48 %v
ret i48 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i48 @f(i48 %a, i48 %b, i48 %c)  {
%t = trunc i48 %a to i1
%r = sext i1 %t to i48
ret i48 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i64 @add-negated-float(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to double
  %g = sitofp i64 %b to double
  %n = fneg double %g
  %m = fmul double %n, %f
  %r = fadd double %f, %m
  %bits = bitcast double %r to i64
  ret i64 %bits
}
; dagscope
; target: mips
define i64 @assertions-around-truncation(i64 %a, i64 %b, i64 %c) {
  %r = call noundef signext range(i32 0, 8) i32 @callee.small(i64 %a)
  %w = mul i32 %r, %r
  %z = sext i32 %w to i64
  ret i64 %z
}
; dagscope
; target: mips
define i64 @branch-compares(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %t = icmp ult i32 %x, 6
  br i1 %t, label %yes, label %no
yes:
  ret i64 %b
no:
  ret i64 %c
}
; dagscope
; target: mips
define i64 @branch-on-comparison(i64 %a, i64 %b, i64 %c) {
  %k = icmp ult i64 %a, %b
  br i1 %k, label %yes, label %no
yes:
  ret i64 1
no:
  ret i64 %c
}
; dagscope
; target: mips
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
; dagscope
; target: mips
define i64 @carry-is-zero(i64 %a, i64 %b, i64 %c) {
  %h = shl i64 %b, 32
  %s = add i64 %h, %a
  %r = sub i64 %s, 4294967296
  %t = sub i64 %r, %h
  %u = xor i64 %t, %s
  ret i64 %u
}
; dagscope
; target: mips
define i64 @cast-undefined(i64 %a, i64 %b, i64 %c) {
  %v = bitcast i64 %a to <4 x i16>
  %s = shufflevector <4 x i16> %v, <4 x i16> %v, <4 x i32> <i32 3, i32 undef, i32 0, i32 1>
  %u = extractelement <4 x i16> %s, i32 1
  %e = zext i16 %u to i64
  %t = alloca i64
  store volatile i64 %e, ptr %t
  ret i64 0
}
; dagscope
; target: mips
define i64 @checked-sub-of-constant(i64 %a, i64 %b, i64 %c) {
  %s = call {i64, i1} @llvm.ssub.with.overflow.i64(i64 %a, i64 5)
  %r = extractvalue {i64, i1} %s, 1
  %wide = zext i1 %r to i64
  ret i64 %wide
}
; dagscope
; target: mips
define i64 @cleared-bit-by-rotation(i64 %a, i64 %b, i64 %c) {
  %n = and i64 %a, 63
  %m = shl i64 1, %n
  %r = xor i64 %m, -1
  ret i64 %r
}
; dagscope
; target: mips
define i64 @compare-untruncated(i64 %a, i64 %b, i64 %c) {
  %s = ashr i64 %a, 50
  %x = trunc nsw i64 %s to i16
  %r = icmp slt i16 %x, -3
  %wide = zext i1 %r to i64
  ret i64 %wide
}
; dagscope
; target: mips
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
; dagscope
; target: mips
define i64 @double-by-adding(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to double
  %r = fmul double %f, 2.0
  %bits = bitcast double %r to i64
  ret i64 %bits
}
; dagscope
; target: mips
define i64 @extend-extended-register(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %up = shl i32 %x, 24
  %down = ashr i32 %up, 24
  %r = sext i32 %down to i64
  ret i64 %r
}
; dagscope
; target: mips
define i64 @extend-from-source(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i8
  %d = mul i8 %x, %x
  %e = zext i8 %d to i64
  %up = shl i64 %e, 56
  %r = ashr i64 %up, 56
  ret i64 %r
}
; dagscope
; target: mips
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
; dagscope
; target: mips
define i64 @f(i64 %a, i64 %b, i64 %c)  {

%r = call i64 (i32, ...) @variadic(i32 1, i64 %a, i64 %b)
ret i64 %r
}
define i64 @variadic(i32 %n, ...) {
 %l = alloca [3 x ptr]
 %k = alloca [3 x ptr]
         call void @llvm.va_start(ptr %l)
         call void @llvm.va_copy(ptr %k, ptr %l)
 %r = va_arg ptr %k, i64
         call void @llvm.va_end(ptr %l)
 ret i64 %r
}

@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i64 @f(i64 %a, i64 %b, i64 %c)  {

%r = call i64 @llvm.abs(i64 %a, i1 true)
ret i64 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i64 @f(i64 %a, i64 %b, i64 %c)  {

%r = call i64 @llvm.fshl(i64 %a, i64 %a, i64 %c)
ret i64 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i64 @f(i64 %a, i64 %b, i64 %c)  {

%r = call i64 @llvm.uadd.sat(i64 %a, i64 %b)
ret i64 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i64 @f(i64 %a, i64 %b, i64 %c)  {

%r = udiv i64 %a, -1
ret i64 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i64 @f(i64 %a, i64 %b, i64 %c)  {
%v = load i64, ptr @m
%x = and i64 %v, 16
%t = icmp slt i64 %x, 0
%r = select i1 %t, i64 %b, i64 %c
ret i64 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i64 @f(i64 %a, i64 %b, i64 %c)  {
%x = and i64 %a, 6578176
%r = mul i64 %x, -2
ret i64 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i64 @f(i64 %a, i64 %b, i64 %c)  {
%x = shl i64 %a, 2
%y = and i64 %x, 60
%p = getelementptr i8, ptr @big, i64 %y
store i8 1, ptr %p
%r = add i64 %b, 1
ret i64 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i64 @f(i64 %a, i64 %b, i64 %c)  {
%x = trunc i64 %a to i32
%y = trunc i64 %b to i32
%p = sext i32 %x to i64
%q = sext i32 %y to i64
%m = mul i64 %p, %q
%r = sub i64 %c, %m
ret i64 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i64 @f(i64 %a, i64 %b, i64 %c)  {
%x = trunc i64 %a to i32
%y = trunc i64 %b to i32
%p = zext i32 %x to i64
%q = zext i32 %y to i64
%m = mul i64 %p, %q
%r = add i64 %c, %m
ret i64 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i64 @fold-constants(i64 %a, i64 %b, i64 %c) {
  %zero = sub i64 %a, %a
  %r = mul i64 %zero, 7
  ret i64 %r
}
; dagscope
; target: mips
define i64 @gather-shifts(i64 %a, i64 %b, i64 %c) {
  %p = shl i64 %a, 3
  %q = shl i64 %b, 3
  %i = xor i64 %p, %c
  %r = xor i64 %i, %q
  ret i64 %r
}
; dagscope
; target: mips
define i64 @high-half-by-wide-product(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %q = udiv i32 %x, 7
  %r = zext i32 %q to i64
  ret i64 %r
}
; dagscope
; target: mips
define i64 @high-half-of-one(i64 %a, i64 %b, i64 %c) {
  %r = mul i64 %a, 1421634174977
  ret i64 %r
}
; dagscope
; target: mips
define i64 @high-half-of-shift(i64 %a, i64 %b, i64 %c) {
  %r = mul i64 %a, 1421634174984
  ret i64 %r
}
; dagscope
; target: mips
define i64 @impossible-overflow(i64 %a, i64 %b, i64 %c) {
  %p = lshr i64 %a, 1
  %q = lshr i64 %b, 1
  %s = call {i64, i1} @llvm.uadd.with.overflow.i64(i64 %p, i64 %q)
  %r = extractvalue {i64, i1} %s, 1
  %wide = zext i1 %r to i64
  ret i64 %wide
}
; dagscope
; target: mips
define i64 @insert-into-built-vector(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %v = insertelement <2 x i32> <i32 1, i32 2>, i32 %x, i32 1
  %r = bitcast <2 x i32> %v to i64
  ret i64 %r
}
; dagscope
; target: mips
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
; dagscope
; target: mips
define i64 @lane-of-shuffle(i64 %a, i64 %b, i64 %c) {
  %v = bitcast i64 %a to <4 x i16>
  %w = bitcast i64 %b to <4 x i16>
  %s = shufflevector <4 x i16> %v, <4 x i16> %w, <4 x i32> <i32 3, i32 6, i32 0, i32 5>
  %r = extractelement <4 x i16> %s, i32 1
  %wide = zext i16 %r to i64
  ret i64 %wide
}
; dagscope
; target: mips
define i64 @main() {
  %r = call i64 (i32, ...) @sum(i32 9, i64 1, i64 1, i64 1, i64 1, i64 5000000000, i64 1, i64 1, i64 1, i64 3)
  ret i64 %r
}
; dagscope
; target: mips
define i64 @mask-before-any-extend(i64 %a, i64 %b, i64 %c) {
  %s = sub i64 %a, %b
  %r = and i64 %s, 12
  ret i64 %r
}
; dagscope
; target: mips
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
; dagscope
; target: mips
define i64 @mips-extract-low-bits(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %r = and i32 %x, 1048575
  %z = zext i32 %r to i64
  ret i64 %z
}
; dagscope
; target: mips
define i64 @mips-insert-top(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %l = and i32 %x, 255
  %h = shl i32 %y, 8
  %r = or i32 %l, %h
  %z = zext i32 %r to i64
  ret i64 %z
}
; dagscope
; target: mips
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
; dagscope
; target: mips
define i64 @mips-zero-first-on-flag(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %f = sitofp i32 %x to float
  %t = fcmp olt float %f, 3.0
  %r = select i1 %t, i32 %y, i32 0
  %z = zext i32 %r to i64
  ret i64 %z
}
; dagscope
; target: mips
define i64 @multiply-by-reciprocal(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to double
  %r = fdiv double %f, 8.0
  %bits = bitcast double %r to i64
  ret i64 %bits
}
; dagscope
; target: mips
define i64 @multiply-by-zero(i64 %a, i64 %b, i64 %c) {
  %r = mul i64 %a, 21474836480
  ret i64 %r
}
; dagscope
; target: mips
define i64 @multiply-float-by-minus-one(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to double
  %r = fmul double %f, -1.0
  %bits = bitcast double %r to i64
  ret i64 %bits
}
; dagscope
; target: mips
define i64 @one-half-of-product(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %p = zext i32 %x to i64
  %q = zext i32 %y to i64
  %w = mul i64 %p, %q
  %r = lshr i64 %w, 32
  ret i64 %r
}
; dagscope
; target: mips
define i64 @one-of-two-constants(i64 %a, i64 %b, i64 %c) {
  %x = and i64 %a, 7
  %p = icmp eq i64 %x, 1
  %q = icmp eq i64 %x, 5
  %t = or i1 %p, %q
  %r = zext i1 %t to i64
  ret i64 %r
}
; dagscope
; target: mips
define i64 @pair-of-loads(i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i64 %f, i128 %g) {
  %h = lshr i128 %g, 7
  %r = trunc i128 %h to i64
  ret i64 %r
}
; dagscope
; target: mips
define i64 @parity-of-count(i64 %a, i64 %b, i64 %c) {
  %n = call i64 @llvm.ctpop.i64(i64 %a)
  %r = and i64 %n, 1
  ret i64 %r
}
; dagscope
; target: mips
define i64 @recognise-variable-rotate(i64 %a, i64 %b, i64 %c) {
  %n = and i64 %b, 63
  %m = sub i64 0, %b
  %k = and i64 %m, 63
  %x = shl i64 %a, %n
  %y = lshr i64 %a, %k
  %r = or i64 %x, %y
  ret i64 %r
}
; dagscope
; target: mips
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
; dagscope
; target: mips
define i64 @riscv-sign-of-moved-float(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to float
  %n = fneg float %f
  %v = insertelement <2 x float> zeroinitializer, float %n, i32 0
  %w = bitcast <2 x float> %v to <2 x i32>
  %m = mul <2 x i32> %w, %w
  %r = bitcast <2 x i32> %m to i64
  ret i64 %r
}
; dagscope
; target: mips
define i64 @shift-before-extension(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i16
  %d = mul i16 %x, %x
  %e = sext i16 %d to i64
  %s = lshr i64 %e, 4
  %r = and i64 %s, 255
  ret i64 %r
}
; dagscope
; target: mips
define i64 @sign-of-bits(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to double
  %r = fneg double %f
  %bits = bitcast double %r to i64
  ret i64 %bits
}
; dagscope
; target: mips
define i64 @signed-distance(i64 %a, i64 %b, i64 %c) {
  %x = call i64 @llvm.smax.i64(i64 %a, i64 %b)
  %y = call i64 @llvm.smin.i64(i64 %a, i64 %b)
  %r = sub i64 %x, %y
  ret i64 %r
}
; dagscope
; target: mips
define i64 @signed-field-by-casts(i64 %a, i64 %b, i64 %c) {
  %x = shl i64 %a, 20
  %r = ashr i64 %x, 32
  ret i64 %r
}
; dagscope
; target: mips
define i64 @signs-cancel(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to double
  %g = sitofp i64 %b to double
  %m = fneg double %f
  %n = fneg double %g
  %r = fmul double %m, %n
  %bits = bitcast double %r to i64
  ret i64 %bits
}
; dagscope
; target: mips
define i64 @store-before-end-of-life(i64 %a, i64 %b, i64 %c) {
  %t = alloca i64
  call void @llvm.lifetime.start.p0(ptr %t)
  store i64 %a, ptr %t
  call void @llvm.lifetime.end.p0(ptr %t)
  ret i64 0
}
; dagscope
; target: mips
define i64 @subtract-negated-float(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to double
  %r = fsub double %f, 2.5
  %bits = bitcast double %r to i64
  ret i64 %bits
}
; dagscope
; target: mips
define i64 @test-signed-range(i64 %a, i64 %b, i64 %c) {
  %s = add i64 %a, 2147483648
  %r = icmp ult i64 %s, 4294967296
  %wide = zext i1 %r to i64
  ret i64 %wide
}
; dagscope
; target: mips
define i64 @truncate-extended-register(i64 %a, i64 %b, i64 %c) {
  %up = shl i64 %a, 56
  %down = ashr i64 %up, 56
  %x = trunc i64 %down to i32
  %r = mul i32 %x, %x
  %wide = zext i32 %r to i64
  ret i64 %wide
}
; dagscope
; target: mips
define i64 @unbundle(i64 %a, i64 %b, i64 %c) {
  %pair = insertvalue {i64, i64} {i64 1, i64 2}, i64 %a, 0
  %r = extractvalue {i64, i64} %pair, 0
  ret i64 %r
}
; dagscope
; target: mips
define i64 @unused-overflow(i64 %a, i64 %b, i64 %c) {
  %p = call {i64, i1} @llvm.sadd.with.overflow.i64(i64 %a, i64 %b)
  %r = extractvalue {i64, i1} %p, 0
  ret i64 %r
}
; dagscope
; target: mips
define i64 @wide(i64 %a, i64 %b) {
  %sum = add i64 %a, %b
  ret i64 %sum
}
; dagscope
; target: mips
define i64 @x86-add-condition(i64 %a, i64 %b, i64 %c) {
  %t = icmp eq i64 %a, 0
  %z = zext i1 %t to i64
  %r = sub i64 %c, %z
  ret i64 %r
}
; dagscope
; target: mips
define i64 @x86-add-opposite-condition(i64 %a, i64 %b, i64 %c) {
  %t = icmp slt i64 %a, %b
  %z = zext i1 %t to i64
  %r = sub i64 6, %z
  ret i64 %r
}
; dagscope
; target: mips
define i64 @x86-and-in-32-bits(i64 %a, i64 %b, i64 %c) {
  %x = lshr i64 %a, 40
  %r = and i64 %x, %b
  ret i64 %r
}
; dagscope
; target: mips
define i64 @x86-bit-number(i64 %a, i64 %b, i64 %c) {
  %n = and i64 %b, 63
  %m = shl i64 1, %n
  %x = and i64 %a, %m
  %t = icmp eq i64 %x, 0
  %r = select i1 %t, i64 %b, i64 %c
  ret i64 %r
}
; dagscope
; target: mips
define i64 @x86-clamp-by-sign(i64 %a, i64 %b, i64 %c) {
  %t = icmp sgt i64 %a, 0
  %r = select i1 %t, i64 %a, i64 0
  ret i64 %r
}
; dagscope
; target: mips
define i64 @x86-compare-untruncated(i64 %a, i64 %b, i64 %c) {
  %s = lshr i64 %a, 40
  %n = trunc i64 %s to i32
  %t = icmp eq i32 %n, 5
  %r = select i1 %t, i64 %b, i64 %c
  ret i64 %r
}
; dagscope
; target: mips
define i64 @x86-extend-moved-constants(i64 %a, i64 %b, i64 %c) {
  %t = icmp slt i64 %a, %b
  %s = select i1 %t, i32 -70, i32 1000
  %r = sext i32 %s to i64
  ret i64 %r
}
; dagscope
; target: mips
define i64 @x86-float-equality-by-mask(i64 %a, i64 %b, i64 %c) {
  %x = sitofp i64 %a to double
  %y = sitofp i64 %b to double
  %t = fcmp oeq double %x, %y
  %r = zext i1 %t to i64
  ret i64 %r
}
; dagscope
; target: mips
define i64 @x86-float-min-max(i64 %a, i64 %b, i64 %c) {
  %x = sitofp i64 %a to double
  %y = sitofp i64 %b to double
  %t = fcmp olt double %x, %y
  %m = select i1 %t, double %x, double %y
  %r = bitcast double %m to i64
  ret i64 %r
}
; dagscope
; target: mips
define i64 @x86-logic-with-condition(i64 %a, i64 %b, i64 %c) {
  %t = icmp ugt i64 %a, %b
  %z = zext i1 %t to i64
  %r = or i64 %z, 6
  ret i64 %r
}
; dagscope
; target: mips
define i64 @x86-move-compared-value(i64 %a, i64 %b, i64 %c) {
  %t = icmp eq i64 %a, 7
  %r = select i1 %t, i64 7, i64 %b
  ret i64 %r
}
; dagscope
; target: mips
define i64 @x86-move-twice(i64 %a, i64 %b, i64 %c) {
  %x = sitofp i64 %a to double
  %y = sitofp i64 %b to double
  %t = fcmp une double %x, %y
  %r = select i1 %t, i64 %b, i64 %c
  ret i64 %r
}
; dagscope
; target: mips
define i64 @x86-multiply-by-lea(i64 %a, i64 %b, i64 %c) {
  %x = mul i64 %a, 45
  %y = mul i64 %b, 23
  %z = mul i64 %c, -17
  %s = xor i64 %x, %y
  %r = xor i64 %s, %z
  ret i64 %r
}
; dagscope
; target: mips
define i64 @x86-reuse-flags(i64 %a, i64 %b, i64 %c) {
  %w = zext i64 %a to i128
  %x = mul i128 %w, %w
  %y = sext i64 %b to i128
  %t = icmp ult i128 %x, %y
  %r = select i1 %t, i64 %b, i64 %c
  ret i64 %r
}
; dagscope
; target: mips
define i64 @x86-select-by-scaling(i64 %a, i64 %b, i64 %c) {
  %t = icmp slt i64 %a, %b
  %r = select i1 %t, i64 4, i64 13
  ret i64 %r
}
; dagscope
; target: mips
define i8 @conditions(i32 %a, i32 %b) {
entry:
  %positive = icmp sgt i32 %a, 0
  %below = icmp ult i32 %b, 10
  %both = and i1 %positive, %below
  %low = trunc i32 %b to i8
  br i1 %both, label %then, label %join
then:
  br label %join
join:
  %r = phi i8 [ 1, %entry ], [ 2, %then ]
  %sum = add i8 %r, %low
  ret i8 %sum
}
; dagscope
; target: mips
define i8 @f(i1 %a, i1 %b, i1 %c)  {

%r = call i8 @llvm.scmp(i1 %a, i1 %b)
ret i8 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i8 @f(i48 %a, i48 %b, i48 %c)  {

%r = call i8 @llvm.scmp(i48 %a, i48 %b)
ret i8 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i8 @f(i8 %a, i8 %b, i8 %c)  {

%r = call i8 (i32, ...) @variadic(i32 1, i8 %a, i8 %b)
ret i8 %r
}
define i8 @variadic(i32 %n, ...) {
 %l = alloca [3 x ptr]
 %k = alloca [3 x ptr]
         call void @llvm.va_start(ptr %l)
         call void @llvm.va_copy(ptr %k, ptr %l)
 %r = va_arg ptr %k, i8
         call void @llvm.va_end(ptr %l)
 ret i8 %r
}

@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i8 @f(i8 %a, i8 %b, i8 %c)  {

%r = call i8 @llvm.cttz(i8 %a, i1 false)
ret i8 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i8 @f(i8 %a, i8 %b, i8 %c)  {

%r = call i8 @llvm.fshl(i8 %a, i8 %b, i8 1)
ret i8 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i8 @f(i8 %a, i8 %b, i8 %c)  {

%r = call i8 @llvm.uadd.sat(i8 %a, i8 %b)
ret i8 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i8 @f(i8 %a, i8 %b, i8 %c)  {

%r = call i8 @llvm.umin(i8 %a, i8 %b)
ret i8 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i8 @f(i8 %a, i8 %b, i8 %c)  {

%r = call i8 @llvm.umin(i8 %a, i8 0)
ret i8 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i8 @f(i8 %a, i8 %b, i8 %c)  {

%r = mul i8 %a, -32
ret i8 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i8 @f(i8 %a, i8 %b, i8 %c)  {

%r = sdiv i8 %a, -3
ret i8 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i8 @f(i8 %a, i8 %b, i8 %c)  {

%r = udiv i8 %a, -4
ret i8 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i8 @f(i8 %a, i8 %b, i8 %c)  {

%r = urem i8 %a, -16
ret i8 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i8 @f(i8 %a, i8 %b, i8 %c)  {

%r = urem i8 %a, 62
ret i8 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i8 @f(i8 %a, i8 %b, i8 %c)  {
%n = urem i8 %b, 8
%r = ashr i8 %a, %n
ret i8 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i8 @f(i8 %a, i8 %b, i8 %c)  {
%n = urem i8 %b, 8
%r = call i8 @llvm.sshl.sat(i8 %a, i8 %n)
ret i8 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i8 @f(i8 %a, i8 %b, i8 %c)  {
%n = urem i8 %b, 8
%r = shl i8 %a, %n
ret i8 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i8 @f(i8 %a, i8 %b, i8 %c)  {
%p = call ptr @same(ptr @m)
%v = atomicrmw add ptr %p, i8 %a seq_cst
%r = add i8 %v, %b
ret i8 %r
}
define ptr @same(ptr %p) {
 ret ptr %p
}

@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: mips
define i8 @halve(i8 %a, i8 %b) {
  %sum = add i8 %a, %b
  %half = lshr i8 %sum, 1
  ret i8 %half
}
; dagscope
; target: mips
define signext i32 @callee.small(i64 %a) {
  %x = trunc i64 %a to i32
  %r = and i32 %x, 7
  ret i32 %r
}
; dagscope
; target: mips
define void @cases(i32 %x, ptr %p) {
entry:
  switch i32 %x, label %done [
    i32 1, label %a  i32 2, label %b  i32 3, label %c  i32 4, label %d  i32 6, label %a
    i32 1000, label %b  i32 1005, label %b  i32 1009, label %b
    i32 5000, label %c  i32 9000, label %d
  ]
a:
  indirectbr ptr %p, [ label %b, label %c ]
b:
  %odd = trunc i32 %x to i1
  br i1 %odd, label %done, label %d
c:
  %small = icmp ult i32 %x, 4
  br i1 %small, label %d, label %done
d:
  switch i32 %x, label %done []
done:
  call void @llvm.trap()
  unreachable
}
; dagscope
; target: mips
define void @clip_pair(ptr %v, i32 %most) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i32, ptr %v, i32 %i
  call void @clip(ptr %at, i32 %most)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %loop, label %done
done:
  ret void
}
; dagscope
; target: mips
define void @fill(ptr %p) {
  %p1 = getelementptr i8, ptr %p, i32 1
  store i8 1, ptr %p, align 1
  store i8 2, ptr %p1, align 1
  ret void
}
; dagscope
; target: mips
define void @nothing() {
  ret void
}
; dagscope
; target: mips
define { i64, i1 } @aggregates(i64 %a, i1 %c) {
  %sum = call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %a, i64 1)
  %other = insertvalue { i64, i1 } poison, i64 %a, 0
  %r = select i1 %c, { i64, i1 } %sum, { i64, i1 } %other
  ret { i64, i1 } %r
}
; dagscope
; target: pred32
%triple = type { i32, i32, i32 }
define i32 @unnamed(i64, i64, i64, ...) {
  %list = alloca ptr
  call void @llvm.va_start.p0(ptr %list)
  %r = va_arg ptr %list, i32
  ret i32 %r
}
; dagscope
; target: pred32
@memory = global [32 x i8] [i8 -15, i8 61, i8 81, i8 5, i8 118, i8 37, i8 16, i8 -62, i8 -96, i8 6, i8 62, i8 -71, i8 -119, i8 105, i8 -4, i8 34, i8 114, i8 -77, i8 111, i8 72, i8 63, i8 -40, i8 98, i8 -7, i8 118, i8 10, i8 -110, i8 -38, i8 -78, i8 82, i8 100, i8 -93], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %c to i32
  %v1 = xor  i32 %v0, -1
  %v2 = icmp ule i32 %v1, -2147483648
  store i1 %v2, ptr @out
  %v3 = zext i1 %v2 to i64
  ret i64 %v3
}
; dagscope
; target: pred32
@memory = global [32 x i8] [i8 -40, i8 -54, i8 -48, i8 -75, i8 32, i8 -107, i8 -81, i8 108, i8 43, i8 2, i8 -21, i8 118, i8 40, i8 -14, i8 -122, i8 -4, i8 -122, i8 -86, i8 77, i8 104, i8 -35, i8 59, i8 -2, i8 91, i8 33, i8 -66, i8 94, i8 122, i8 34, i8 -75, i8 -38, i8 16], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %c to i8
  %v1 = shl  i8 %v0, 0
  %v2 = zext i8 %v1 to i16
  %v3 = shl  i16 %v2, 8
  %v4 = zext i16 %v3 to i64
  ret i64 %v4
}
; dagscope
; target: pred32
@memory = global [32 x i8] [i8 -72, i8 65, i8 -119, i8 112, i8 -66, i8 50, i8 -37, i8 -112, i8 -23, i8 -59, i8 70, i8 -110, i8 65, i8 -115, i8 -75, i8 -21, i8 58, i8 -21, i8 84, i8 36, i8 -24, i8 109, i8 -86, i8 -108, i8 -66, i8 113, i8 75, i8 115, i8 121, i8 121, i8 -83, i8 57], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %a to i8
  %v1 = lshr exact i8 %v0, 7
  %v2 = zext i8 %v1 to i32
  %v3 = shl nuw i32 %v2, 7
  store i32 %v2, ptr @out
  %v4 = zext i32 %v3 to i64
  ret i64 %v4
}
; dagscope
; target: pred32
@memory = global [32 x i8] [i8 -72, i8 65, i8 -119, i8 112, i8 -66, i8 50, i8 -37, i8 -112, i8 -23, i8 -59, i8 70, i8 -110, i8 65, i8 -115, i8 -75, i8 -21, i8 58, i8 -21, i8 84, i8 36, i8 -24, i8 109, i8 -86, i8 -108, i8 -66, i8 113, i8 75, i8 115, i8 121, i8 121, i8 -83, i8 57], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %b to i32
  %v1 = xor  i32 %v0, -1
  %v2 = lshr exact i32 %v1, 31
  %v3 = add  i32 %v2, 2569
  store i32 %v2, ptr @out
  %v4 = zext i32 %v3 to i64
  ret i64 %v4
}
; dagscope
; target: pred32
@memory = global [32 x i8] [i8 -72, i8 65, i8 -119, i8 112, i8 -66, i8 50, i8 -37, i8 -112, i8 -23, i8 -59, i8 70, i8 -110, i8 65, i8 -115, i8 -75, i8 -21, i8 58, i8 -21, i8 84, i8 36, i8 -24, i8 109, i8 -86, i8 -108, i8 -66, i8 113, i8 75, i8 115, i8 121, i8 121, i8 -83, i8 57], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %b to i8
  %v1 = trunc i64 %c to i8
  %v2 = xor  i8 %v0, %v1
  %v3 = ashr  i8 %v2, 7
  %v4 = zext i8 %v3 to i16
  %v5 = add  i16 %v4, -1
  %v6 = sext i16 %v5 to i32
  %v7 = zext i32 %v6 to i64
  ret i64 %v7
}
; dagscope
; target: pred32
@memory = global [32 x i8] [i8 9, i8 -20, i8 -26, i8 83, i8 59, i8 79, i8 -3, i8 -56, i8 -77, i8 127, i8 -20, i8 -78, i8 -41, i8 57, i8 31, i8 1, i8 -32, i8 111, i8 0, i8 114, i8 -32, i8 70, i8 -4, i8 -84, i8 60, i8 -77, i8 56, i8 20, i8 -16, i8 95, i8 -66, i8 39], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %b to i1
  %v1 = select i1 %v0, i16 7, i16 -1
  %v2 = sext i16 %v1 to i64
  %v3 = and  i64 %v2, 65535
  store i64 %v2, ptr @out
  ret i64 %v3
}
; dagscope
; target: pred32
@memory = global [32 x i8] [i8 90, i8 -73, i8 104, i8 9, i8 -73, i8 8, i8 -58, i8 32, i8 -58, i8 123, i8 -86, i8 -30, i8 -5, i8 19, i8 66, i8 -90, i8 71, i8 -30, i8 120, i8 15, i8 105, i8 20, i8 -108, i8 -88, i8 -61, i8 48, i8 71, i8 124, i8 102, i8 -37, i8 77, i8 -46], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %c to i8
  %v1 = or  i8 %v0, %v0
  %v2 = trunc i64 %c to i8
  %v3 = xor  i8 %v2, 1
  %v4 = shl  i8 %v3, 4
  %v5 = trunc i64 %b to i1
  %v6 = select i1 %v5, i8 1, i8 2
  %v7 = or  i8 %v4, %v6
  %v8 = and  i8 %v1, %v7
  store i8 %v0, ptr @out
  %v9 = zext i8 %v8 to i64
  ret i64 %v9
}
; dagscope
; target: pred32
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
@out = global i64 0
define i64 @narrow-shifted-load(i64 %a, i64 %b, i64 %c) {
  %v = load i32, ptr @memory
  %r = lshr i32 %v, 16
  store i32 %r, ptr @out
  ret i64 0
}
; dagscope
; target: pred32
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
@out = global i64 0
define i64 @promote-operation(i64 %a, i64 %b, i64 %c) {
  %v = load i16, ptr @memory
  %s = add i16 %v, 300
  store i16 %s, ptr @out
  %w = trunc i64 %a to i16
  %t = xor i16 %w, %s
  %r = sext i16 %t to i64
  ret i64 %r
}
; dagscope
; target: pred32
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
@out = global i64 0
define i64 @truncate-extending-load(i64 %a, i64 %b, i64 %c) {
  %v = load i32, ptr @memory
  %s = ashr i32 %v, 24
  %x = trunc i32 %s to i16
  %r = mul i16 %x, %x
  store i16 %r, ptr @out
  ret i64 0
}
; dagscope
; target: pred32
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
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
; dagscope
; target: pred32
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
define i64 @mergeTruncStores(i64 %a, i64 %b, i64 %c) {
  %lo = trunc i64 %a to i8
  %s = lshr i64 %a, 8
  %hi = trunc i64 %s to i8
  store i8 %hi, ptr @memory, align 2
  store i8 %lo, ptr getelementptr (i8, ptr @memory, i32 1)
  ret i64 0
}
; dagscope
; target: pred32
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
define i64 @store-of-extension(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i16
  %s = udiv i16 %x, 3
  %w = zext i16 %s to i80
  %h = shl i80 %w, 64
  store i80 %h, ptr @memory
  %r = add i64 %a, 1
  ret i64 %r
}
; dagscope
; target: pred32
@out = global i64 0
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
; dagscope
; target: pred32
@out = global i64 0
define i64 @store-bypass(i64 %a, i64 %b, i64 %c) {
  store i8 -1, ptr @out
  ret i64 0
}
; dagscope
; target: pred32
@out = global i64 0
define i64 @store-of-undef(i64 %a, i64 %b, i64 %c) {
  store i64 undef, ptr @out
  %v = load volatile i8, ptr @out
  store i64 %a, ptr @out
  ret i64 0
}
; dagscope
; target: pred32
@table = dso_local global [16 x i32] zeroinitializer
@own = dso_local thread_local global i32 0
@foreign = external thread_local global i32
define i32 @in_place(i64 %i, i32 %by) {
  %p = getelementptr i32, ptr @table, i64 %i
  %old = load i32, ptr %p
  %new = sdiv i32 %old, %by
  %count = load i32, ptr @own
  %more = add i32 %count, 1
  store i32 %more, ptr @own
  store i32 %new, ptr @foreign
  ret i32 %new
}
; dagscope
; target: pred32
@table = dso_local global [16 x i32] zeroinitializer
define ptr @address() {
  ret ptr @table
}
; dagscope
; target: pred32
define i1 @f(i1 %a, i1 %b, i1 %c)  {

%r = add i1 %a, -1
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: pred32
define i1 @f(i1 %a, i1 %b, i1 %c)  {

%r = call i1 @llvm.abs(i1 %a, i1 true)
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: pred32
define i1 @f(i1 %a, i1 %b, i1 %c)  {

%r = call i1 @sink(i1 undef, i1 poison, i1 %a)
ret i1 %r
}
define i1 @sink(i1 %x, i1 %y, i1 %z) {
 ret i1 %z
}

@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: pred32
define i1 @f(i1 %a, i1 %b, i1 %c)  {

%r = udiv i1 %a, %b
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: pred32
define i1 @f(i1 %a, i1 %b, i1 %c)  {

%r = udiv i1 %a, -1
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: pred32
define i1 @f(i1 %a, i1 %b, i1 %c)  {
%p = call {i1, i1} @llvm.smul.with.overflow(i1 %a, i1 1)
%v = extractvalue {i1, i1} %p, 0
%o = extractvalue {i1, i1} %p, 1
%r = select i1 %o, i1 %c, i1 %v
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: pred32
define i1 @f(i1 %a, i1 %b, i1 %c)  {
%t = icmp slt i1 %a, %b
%r = select i1 %t, i1 %a, i1 %c
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: pred32
define i1 @f(i128 %a, i128 %b, i128 %c)  {

%r = icmp sgt i128 %a, 18014398509481982
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: pred32
define i1 @f(i48 %a, i48 %b, i48 %c)  {

%r = icmp slt i48 %a, 1
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: pred32
define i1 @f(i8 %a, i8 %b, i8 %c)  {

%r = icmp slt i8 %a, 0
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: pred32
define i128 @f(i128 %a, i128 %b, i128 %c)  {

%r = add i128 %a, %b
ret i128 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: pred32
define i32 @f(i32 %a, i32 %b, i32 %c)  {

%r = add i32 %a, 2048
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: pred32
define i32 @f(i32 %a, i32 %b, i32 %c)  {

%r = call i32 @llvm.sadd.sat(i32 %a, i32 %b)
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: pred32
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%t = icmp eq i32 %a, 123456
br i1 %t, label %y, label %n
y:
call void @llvm.trap()
ret i32 0
n:
%r = add i32 %b, 1
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: pred32
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%x = shl i32 %a, 2
%r = and i32 %x, 4096
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: pred32
define i32 @f(i32 %a, i32 %b, i32 %c)  {
store i32 %a, ptr @m
fence acq_rel
%r = load volatile i32, ptr @m
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: pred32
define i32 @f(i32 %a, i32 %b, i32 %c)  {
store i32 %a, ptr @m
fence acquire
%r = load volatile i32, ptr @m
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: pred32
define i32 @f(i32 %a, i32 %b, i32 %c)  {
store i32 %a, ptr @m
fence release
%r = load volatile i32, ptr @m
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: pred32
define i32 @f(i32 %a, i32 %b, i32 %c)  {
store i32 %a, ptr @m
fence seq_cst
%r = load volatile i32, ptr @m
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: pred32
define i32 @main() {
  %retval = alloca i32
  store i32 0, ptr %retval
  ret i32 0
}
; dagscope
; target: pred32
define i32 @mod() {
  %a = alloca i32
  %b = alloca i32
  store i32 11, ptr %a
  store volatile i32 12, ptr %b
  %x = load i32, ptr %a
  %n = add nsw i32 %x, 1
  %d = load volatile i32, ptr %b
  %r = srem i32 %n, %d
  store i32 %r, ptr %a
  %y = load i32, ptr %a
  ret i32 %y
}
; dagscope
; target: pred32
define i32 @ninth(i64, i64, i64, i64, i32 %x) {
entry:
  %x.addr = alloca i32, align 4
  store i32 %x, ptr %x.addr, align 4
  br label %next
next:
  %r = load i32, ptr %x.addr, align 4
  ret i32 %r
}
; dagscope
; target: pred32
define i32 @reload(ptr %p, i32 %x) {
  store i32 %x, ptr %p
  %y = load i32, ptr %p
  %z = add i32 %y, 1
  ret i32 %z
}
; dagscope
; target: pred32
define i48 @f(i48 %a, i48 %b, i48 %c)  {

%r = call i48 @llvm.umin(i48 %a, i48 2147483647)
ret i48 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: pred32
define i48 @f(i48 %a, i48 %b, i48 %c)  {

%r = lshr i48 %a, 29
ret i48 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: pred32
define i64 @branch-on-comparison(i64 %a, i64 %b, i64 %c) {
  %k = icmp ult i64 %a, %b
  br i1 %k, label %yes, label %no
yes:
  ret i64 1
no:
  ret i64 %c
}
; dagscope
; target: pred32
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
; dagscope
; target: pred32
define i64 @checked-sub-of-constant(i64 %a, i64 %b, i64 %c) {
  %s = call {i64, i1} @llvm.ssub.with.overflow.i64(i64 %a, i64 5)
  %r = extractvalue {i64, i1} %s, 1
  %wide = zext i1 %r to i64
  ret i64 %wide
}
; dagscope
; target: pred32
define i64 @cleared-bit-by-rotation(i64 %a, i64 %b, i64 %c) {
  %n = and i64 %a, 63
  %m = shl i64 1, %n
  %r = xor i64 %m, -1
  ret i64 %r
}
; dagscope
; target: pred32
define i64 @constant-to-the-right(i64 %a, i64 %b, i64 %c) {
  %zero = sub i64 %a, %a
  %one = or i64 %zero, 5
  %r = mul i64 %one, %b
  ret i64 %r
}
; dagscope
; target: pred32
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
; dagscope
; target: pred32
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
; dagscope
; target: pred32
define i64 @f(i64 %a, i64 %b, i64 %c)  {
%n = and i64 %a, 7
switch i64 %n, label %z [i64 0, label %u i64 1, label %v i64 2, label %w i64 3, label %x i64 4, label %y]
u:
ret i64 9
v:
ret i64 %b
w:
ret i64 %c
x:
ret i64 77
y:
ret i64 5
z:
%r = add i64 %a, 1
ret i64 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: pred32
define i64 @f(i64 %a, i64 %b, i64 %c)  {
%x = and i64 %a, 4294967295
%r = mul i64 %x, -3
ret i64 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: pred32
define i64 @high-half-of-one(i64 %a, i64 %b, i64 %c) {
  %r = mul i64 %a, 1421634174977
  ret i64 %r
}
; dagscope
; target: pred32
define i64 @high-half-of-shift(i64 %a, i64 %b, i64 %c) {
  %r = mul i64 %a, 1421634174984
  ret i64 %r
}
; dagscope
; target: pred32
define i64 @mask-before-any-extend(i64 %a, i64 %b, i64 %c) {
  %s = sub i64 %a, %b
  %r = and i64 %s, 12
  ret i64 %r
}
; dagscope
; target: pred32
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
; dagscope
; target: pred32
define i64 @mips-extract-low-bits(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %r = and i32 %x, 1048575
  %z = zext i32 %r to i64
  ret i64 %z
}
; dagscope
; target: pred32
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
; dagscope
; target: pred32
define i64 @multiply-by-zero(i64 %a, i64 %b, i64 %c) {
  %r = mul i64 %a, 21474836480
  ret i64 %r
}
; dagscope
; target: pred32
define i64 @parity-of-count(i64 %a, i64 %b, i64 %c) {
  %n = call i64 @llvm.ctpop.i64(i64 %a)
  %r = and i64 %n, 1
  ret i64 %r
}
; dagscope
; target: pred32
define i64 @shift-before-extension(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i16
  %d = mul i16 %x, %x
  %e = sext i16 %d to i64
  %s = lshr i64 %e, 4
  %r = and i64 %s, 255
  ret i64 %r
}
; dagscope
; target: pred32
define i64 @signed-field-by-casts(i64 %a, i64 %b, i64 %c) {
  %x = shl i64 %a, 20
  %r = ashr i64 %x, 32
  ret i64 %r
}
; dagscope
; target: pred32
define i64 @test-signed-range(i64 %a, i64 %b, i64 %c) {
  %s = add i64 %a, 2147483648
  %r = icmp ult i64 %s, 4294967296
  %wide = zext i1 %r to i64
  ret i64 %wide
}
; dagscope
; target: pred32
define i64 @wide(i64 %a, i64 %b) {
  %sum = add i64 %a, %b
  ret i64 %sum
}
; dagscope
; target: pred32
define i64 @x86-add-opposite-condition(i64 %a, i64 %b, i64 %c) {
  %t = icmp slt i64 %a, %b
  %z = zext i1 %t to i64
  %r = sub i64 6, %z
  ret i64 %r
}
; dagscope
; target: pred32
define i64 @x86-and-in-32-bits(i64 %a, i64 %b, i64 %c) {
  %x = lshr i64 %a, 40
  %r = and i64 %x, %b
  ret i64 %r
}
; dagscope
; target: pred32
define i64 @x86-bit-number(i64 %a, i64 %b, i64 %c) {
  %n = and i64 %b, 63
  %m = shl i64 1, %n
  %x = and i64 %a, %m
  %t = icmp eq i64 %x, 0
  %r = select i1 %t, i64 %b, i64 %c
  ret i64 %r
}
; dagscope
; target: pred32
define i64 @x86-clamp-by-sign(i64 %a, i64 %b, i64 %c) {
  %t = icmp sgt i64 %a, 0
  %r = select i1 %t, i64 %a, i64 0
  ret i64 %r
}
; dagscope
; target: pred32
define i64 @x86-extend-moved-constants(i64 %a, i64 %b, i64 %c) {
  %t = icmp slt i64 %a, %b
  %s = select i1 %t, i32 -70, i32 1000
  %r = sext i32 %s to i64
  ret i64 %r
}
; dagscope
; target: pred32
define i64 @x86-logic-with-condition(i64 %a, i64 %b, i64 %c) {
  %t = icmp ugt i64 %a, %b
  %z = zext i1 %t to i64
  %r = or i64 %z, 6
  ret i64 %r
}
; dagscope
; target: pred32
define i64 @x86-move-compared-value(i64 %a, i64 %b, i64 %c) {
  %t = icmp eq i64 %a, 7
  %r = select i1 %t, i64 7, i64 %b
  ret i64 %r
}
; dagscope
; target: pred32
define i64 @x86-reuse-carry(i64 %a, i64 %b, i64 %c) {
  %w = sext i64 %a to i128
  %x = sext i64 %b to i128
  %s = add i128 %w, %x
  %h = lshr i128 %s, 64
  %r = trunc i128 %h to i64
  ret i64 %r
}
; dagscope
; target: pred32
define i8 @f(i1 %a, i1 %b, i1 %c)  {

%r = call i8 @llvm.scmp(i1 %a, i1 %b)
ret i8 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: pred32
define i8 @f(i8 %a, i8 %b, i8 %c)  {

%r = sdiv i8 %a, %b
ret i8 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: pred32
define i8 @f(i8 %a, i8 %b, i8 %c)  {

%r = sdiv i8 %a, -32
ret i8 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: pred32
define i8 @f(i8 %a, i8 %b, i8 %c)  {
%n = urem i8 %b, 8
%r = ashr i8 %a, %n
ret i8 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: pred32
define i8 @halve(i8 %a, i8 %b) {
  %sum = add i8 %a, %b
  %half = lshr i8 %sum, 1
  ret i8 %half
}
; dagscope
; target: pred32
define signext i32 @callee.small(i64 %a) {
  %x = trunc i64 %a to i32
  %r = and i32 %x, 7
  ret i32 %r
}
; dagscope
; target: pred32
define void @clip(ptr %p, i32 %most) {
entry:
  %x = load i32, ptr %p
  %over = icmp sgt i32 %x, %most
  br i1 %over, label %cut, label %keep
cut:
  store i32 %most, ptr %p
  br label %keep
keep:
  ret void
}
; dagscope
; target: pred32
define void @nothing() {
  ret void
}
; dagscope
; target: pred32
define { i64, i1 } @aggregates(i64 %a, i1 %c) {
  %sum = call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %a, i64 1)
  %other = insertvalue { i64, i1 } poison, i64 %a, 0
  %r = select i1 %c, { i64, i1 } %sum, { i64, i1 } %other
  ret { i64, i1 } %r
}
; dagscope
; target: riscv32
%triple = type { i32, i32, i32 }
declare void @variadic(i32, ...)
declare noundef range(i32 0, 100) i32 @small()
define void @tail(double %x) {
  %n = call i32 @small()
  tail call void (i32, ...) @variadic(i32 %n, double %x)
  ret void
}
; dagscope
; target: riscv32
%triple = type { i32, i32, i32 }
define %triple @large_result() {
  %r = call %triple @large_result()
  ret %triple %r
}
; dagscope
; target: riscv32
@counter = dso_local thread_local global i32 0
@pair = global [2 x i32] zeroinitializer, align 8
define signext i32 @words(i32 signext %a, ptr %callee) {
  %second = load i32, ptr getelementptr (i8, ptr @pair, i64 4)
  %sum = add i32 %a, %second
  store i32 %sum, ptr @counter
  %r = tail call signext i32 %callee(i32 signext %sum, i64 81985529216486895, i64 4294967295)
  ret i32 %r
}
; dagscope
; target: riscv32
@memory = global [32 x i8] [i8 -28, i8 16, i8 -21, i8 -30, i8 -2, i8 91, i8 -7, i8 37, i8 68, i8 -112, i8 6, i8 111, i8 -91, i8 -31, i8 -102, i8 5, i8 84, i8 -123, i8 90, i8 78, i8 -36, i8 -39, i8 55, i8 -110, i8 -90, i8 80, i8 -57, i8 29, i8 -70, i8 -114, i8 -52, i8 82], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %c to i32
  %v1 = add  i32 %v0, 2147483647
  %v2 = trunc i64 %b to i32
  %v3 = lshr exact i32 %v2, 1
  %v4 = and  i32 %v1, %v3
  %v5 = zext i32 %v4 to i64
  ret i64 %v5
}
; dagscope
; target: riscv32
@memory = global [32 x i8] [i8 -29, i8 20, i8 48, i8 80, i8 50, i8 -67, i8 109, i8 -72, i8 -81, i8 -80, i8 -117, i8 -54, i8 -33, i8 -116, i8 55, i8 21, i8 0, i8 -21, i8 26, i8 56, i8 71, i8 -49, i8 -34, i8 -116, i8 -38, i8 94, i8 -113, i8 -26, i8 -10, i8 -1, i8 53, i8 -1], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = load i8, ptr getelementptr (i8, ptr @memory, i32 2)
  %v1 = xor  i8 %v0, 1
  %v2 = and  i8 %v1, 1
  %v3 = icmp ne i8 %v2, 0
  br i1 %v3, label %yes, label %no
no:
  ret i64 %b
yes:
  ret i64 %c
}
; dagscope
; target: riscv32
@memory = global [32 x i8] [i8 -49, i8 -117, i8 23, i8 -103, i8 1, i8 -4, i8 31, i8 -45, i8 -51, i8 48, i8 25, i8 -62, i8 -60, i8 -29, i8 2, i8 -35, i8 19, i8 37, i8 34, i8 -29, i8 -37, i8 84, i8 33, i8 100, i8 72, i8 -76, i8 -10, i8 86, i8 -41, i8 -92, i8 -120, i8 -114], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %c to i32
  %v1 = ashr  i32 %v0, 31
  %v2 = trunc i32 %v1 to i1
  %v3 = sext i1 %v2 to i8
  store i8 %v3, ptr @out
  %v4 = zext i8 %v3 to i64
  ret i64 %v4
}
; dagscope
; target: riscv32
@memory = global [32 x i8] [i8 -56, i8 84, i8 89, i8 -32, i8 -6, i8 -1, i8 54, i8 -80, i8 24, i8 25, i8 113, i8 11, i8 102, i8 -22, i8 -56, i8 -1, i8 37, i8 -57, i8 12, i8 -31, i8 2, i8 -16, i8 -18, i8 -92, i8 -24, i8 -128, i8 -100, i8 -99, i8 97, i8 -42, i8 55, i8 -127], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = and  i64 %c, 1
  %v1 = icmp eq i64 %v0, 1
  br i1 %v1, label %yes, label %no
no:
  ret i64 %b
yes:
  ret i64 %c
}
; dagscope
; target: riscv32
@memory = global [32 x i8] [i8 13, i8 -8, i8 45, i8 -19, i8 -91, i8 102, i8 -109, i8 5, i8 64, i8 51, i8 24, i8 -2, i8 95, i8 -88, i8 -91, i8 -82, i8 84, i8 116, i8 -6, i8 13, i8 80, i8 21, i8 125, i8 38, i8 -35, i8 -128, i8 -56, i8 -98, i8 -96, i8 65, i8 -52, i8 -36], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = and  i64 %b, 1
  %v1 = icmp eq i64 %v0, 0
  %v2 = zext i1 %v1 to i8
  %v3 = sub  i8 1, %v2
  %v4 = zext i8 %v3 to i64
  ret i64 %v4
}
; dagscope
; target: riscv32
@memory = global [32 x i8] [i8 13, i8 -8, i8 45, i8 -19, i8 -91, i8 102, i8 -109, i8 5, i8 64, i8 51, i8 24, i8 -2, i8 95, i8 -88, i8 -91, i8 -82, i8 84, i8 116, i8 -6, i8 13, i8 80, i8 21, i8 125, i8 38, i8 -35, i8 -128, i8 -56, i8 -98, i8 -96, i8 65, i8 -52, i8 -36], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %a to i1
  %v1 = sext i1 %v0 to i8
  %v2 = add  i8 %v1, 1
  %v3 = zext i8 %v2 to i64
  ret i64 %v3
}
; dagscope
; target: riscv32
@memory = global [32 x i8] [i8 13, i8 -8, i8 45, i8 -19, i8 -91, i8 102, i8 -109, i8 5, i8 64, i8 51, i8 24, i8 -2, i8 95, i8 -88, i8 -91, i8 -82, i8 84, i8 116, i8 -6, i8 13, i8 80, i8 21, i8 125, i8 38, i8 -35, i8 -128, i8 -56, i8 -98, i8 -96, i8 65, i8 -52, i8 -36], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %a to i1
  %v1 = trunc i64 %b to i1
  %v2 = icmp ule i1 %v0, %v1
  %v3 = zext i1 %v2 to i8
  %v4 = xor  i8 -128, -1
  %v5 = sdiv  i8 %v3, %v4
  store i8 %v5, ptr @out
  %v6 = zext i8 %v5 to i64
  ret i64 %v6
}
; dagscope
; target: riscv32
@memory = global [32 x i8] [i8 13, i8 -8, i8 45, i8 -19, i8 -91, i8 102, i8 -109, i8 5, i8 64, i8 51, i8 24, i8 -2, i8 95, i8 -88, i8 -91, i8 -82, i8 84, i8 116, i8 -6, i8 13, i8 80, i8 21, i8 125, i8 38, i8 -35, i8 -128, i8 -56, i8 -98, i8 -96, i8 65, i8 -52, i8 -36], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %c to i1
  %v1 = sext i1 %v0 to i8
  %v2 = xor  i8 %v1, -74
  %v3 = ashr  i8 %v2, 3
  %v4 = shl  i8 %v3, 3
  store i8 %v4, ptr @out
  %v5 = zext i8 %v4 to i64
  ret i64 %v5
}
; dagscope
; target: riscv32
@memory = global [32 x i8] [i8 13, i8 -8, i8 45, i8 -19, i8 -91, i8 102, i8 -109, i8 5, i8 64, i8 51, i8 24, i8 -2, i8 95, i8 -88, i8 -91, i8 -82, i8 84, i8 116, i8 -6, i8 13, i8 80, i8 21, i8 125, i8 38, i8 -35, i8 -128, i8 -56, i8 -98, i8 -96, i8 65, i8 -52, i8 -36], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = xor  i64 %c, 13770
  %v1 = call i64 @llvm.ctpop.i64(i64 %v0)
  %v2 = icmp ne i64 %v1, 1
  %v3 = zext i1 %v2 to i8
  %v4 = zext i8 %v3 to i64
  ret i64 %v4
}
; dagscope
; target: riscv32
@memory = global [32 x i8] [i8 48, i8 -107, i8 -19, i8 -39, i8 -102, i8 33, i8 -113, i8 -127, i8 -96, i8 -38, i8 -77, i8 -33, i8 -74, i8 21, i8 -96, i8 -25, i8 -15, i8 -109, i8 99, i8 12, i8 47, i8 -78, i8 125, i8 -101, i8 -71, i8 -50, i8 79, i8 18, i8 97, i8 22, i8 -62, i8 126], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %a to i32
  %v1 = shl  i32 %v0, 29
  %v2 = zext i32 %v1 to i64
  %v3 = shl  i64 %v2, 32
  ret i64 %v3
}
; dagscope
; target: riscv32
@memory = global [32 x i8] [i8 52, i8 -117, i8 -128, i8 -63, i8 -107, i8 28, i8 84, i8 83, i8 110, i8 67, i8 3, i8 124, i8 -41, i8 -7, i8 -69, i8 -24, i8 4, i8 -10, i8 25, i8 -8, i8 -30, i8 -10, i8 117, i8 -91, i8 -121, i8 -41, i8 86, i8 -61, i8 112, i8 -98, i8 -43, i8 101], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %c to i8
  %v1 = and  i8 %v0, -128
  %v2 = icmp ne i8 %v1, -128
  br i1 %v2, label %yes, label %no
no:
  ret i64 %b
yes:
  ret i64 %c
}
; dagscope
; target: riscv32
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
define i64 @select-of-loads(i64 %a, i64 %b, i64 %c) {
  %p = load i32, ptr @memory
  %q = load i32, ptr getelementptr (i8, ptr @memory, i32 4)
  %t = icmp ult i64 %a, %b
  %r = select i1 %t, i32 %p, i32 %q
  %wide = zext i32 %r to i64
  ret i64 %wide
}
; dagscope
; target: riscv32
declare void @use(ptr)
declare i32 @personality(...)
define void @unwinds() personality ptr @personality {
  invoke void @use(ptr blockaddress(@unwinds, %done)) to label %done unwind label %pad
done:
  ret void
pad:
  %exception = landingpad { ptr, i32 } cleanup
  %object = extractvalue { ptr, i32 } %exception, 0
  call void @use(ptr %object)
  call void @llvm.trap()
  unreachable
}
; dagscope
; target: riscv32
declare void @use(ptr)
define void @variadic(i32 %size, ...) {
  %list = alloca ptr
  %1 = alloca i32
  %"the buffer" = alloca i8, i32 %size
  call void @llvm.lifetime.start.p0(ptr %list)
  call void @llvm.lifetime.start.p0(ptr %1)
  call void @llvm.va_start(ptr %list)
  call void @use(ptr %"the buffer")
  %frame = call ptr @llvm.frameaddress(i32 1)
  %caller = call ptr @llvm.returnaddress(i32 0)
  store ptr %frame, ptr %caller
  ret void
}
; dagscope
; target: riscv32
define float @f(float %x) {
  %r = call float @llvm.fmuladd.f32(float %x, float %x, float 1.0)
  ret float %r
}
; dagscope
; target: riscv32
define i1 @f(i1 %a, i1 %b, i1 %c)  {

%r = sdiv i1 %a, %b
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv32
define i1 @f(i128 %a, i128 %b, i128 %c)  {

%r = icmp ugt i128 %a, 37778355402204858286080
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv32
define i1 @f(i16 %a, i16 %b, i16 %c)  {

%r = icmp eq i16 %a, 0
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv32
define i1 @f(i16 %a, i16 %b, i16 %c)  {

%r = icmp ne i16 %a, 0
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv32
define i1 @f(i32 %a, i32 %b, i32 %c)  {

%r = icmp ne i32 %a, -1
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv32
define i1 @f(i32 %a, i32 %b, i32 %c)  {
%x = and i32 %a, -536870912
%r = icmp ne i32 %x, 0
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv32
define i128 @f(i128 %a, i128 %b, i128 %c)  {

%r = mul i128 %a, -2
ret i128 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv32
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%f = call ptr @same(ptr @triple)
tail call i32 %f(i32 4)
%r = add i32 %a, 0
ret i32 %r
}
define ptr @same(ptr %p) {
 ret ptr %p
}
define i32 @triple(i32 %x) {
 %r = mul i32 %x, 3
 ret i32 %r
}

@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv32
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%t = icmp eq i32 %a, 123456
br i1 %t, label %y, label %n
y:
call void @llvm.debugtrap()
ret i32 0
n:
%r = add i32 %b, 1
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv32
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%t = icmp slt i32 %a, 0
%r = select i1 %t, i32 5, i32 1
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv32
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%t = icmp ugt i32 %a, 0
%r = select i1 %t, i32 %a, i32 1
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv32
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%t = icmp ult i32 %a, %b
%x = select i1 %t, i32 4, i32 %c
%r = sub i32 %x, 4
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv32
define i32 @table(i32 %key, i32 %x) {
entry:
  switch i32 %key, label %join [i32 0, label %a  i32 1, label %b  i32 2, label %c  i32 3, label %d  i32 4, label %e]
a:
  br label %join
b:
  br label %join
c:
  br label %join
d:
  br label %join
e:
  %count = call i32 @llvm.cttz(i32 %x, i1 true)
  br label %join
join:
  %r = phi i32 [0, %entry], [%x, %a], [70000, %b], [undef, %c], [-1, %d], [%count, %e]
  ret i32 %r
}
; dagscope
; target: riscv32
define i64 @branch-compares(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %t = icmp ult i32 %x, 6
  br i1 %t, label %yes, label %no
yes:
  ret i64 %b
no:
  ret i64 %c
}
; dagscope
; target: riscv32
define i64 @branch-on-comparison(i64 %a, i64 %b, i64 %c) {
  %k = icmp ult i64 %a, %b
  br i1 %k, label %yes, label %no
yes:
  ret i64 1
no:
  ret i64 %c
}
; dagscope
; target: riscv32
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
; dagscope
; target: riscv32
define i64 @cleared-bit-by-rotation(i64 %a, i64 %b, i64 %c) {
  %n = and i64 %a, 63
  %m = shl i64 1, %n
  %r = xor i64 %m, -1
  ret i64 %r
}
; dagscope
; target: riscv32
define i64 @compare-untruncated(i64 %a, i64 %b, i64 %c) {
  %s = ashr i64 %a, 50
  %x = trunc nsw i64 %s to i16
  %r = icmp slt i16 %x, -3
  %wide = zext i1 %r to i64
  ret i64 %wide
}
; dagscope
; target: riscv32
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
; dagscope
; target: riscv32
define i64 @one-of-two-constants(i64 %a, i64 %b, i64 %c) {
  %x = and i64 %a, 7
  %p = icmp eq i64 %x, 1
  %q = icmp eq i64 %x, 5
  %t = or i1 %p, %q
  %r = zext i1 %t to i64
  ret i64 %r
}
; dagscope
; target: riscv32
define i64 @recognise-variable-rotate(i64 %a, i64 %b, i64 %c) {
  %n = and i64 %b, 63
  %m = sub i64 0, %b
  %k = and i64 %m, 63
  %x = shl i64 %a, %n
  %y = lshr i64 %a, %k
  %r = or i64 %x, %y
  ret i64 %r
}
; dagscope
; target: riscv32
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
; dagscope
; target: riscv32
define i64 @riscv-de-morgan(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %p = icmp sge i32 %x, %y
  %q = icmp uge i32 %x, %y
  %r = and i1 %p, %q
  %wide = zext i1 %r to i64
  ret i64 %wide
}
; dagscope
; target: riscv32
define i64 @wide(i64 %a, i64 %b) {
  %sum = add i64 %a, %b
  ret i64 %sum
}
; dagscope
; target: riscv32
define i64 @x86-add-opposite-condition(i64 %a, i64 %b, i64 %c) {
  %t = icmp slt i64 %a, %b
  %z = zext i1 %t to i64
  %r = sub i64 6, %z
  ret i64 %r
}
; dagscope
; target: riscv32
define i64 @x86-clamp-by-sign(i64 %a, i64 %b, i64 %c) {
  %t = icmp sgt i64 %a, 0
  %r = select i1 %t, i64 %a, i64 0
  ret i64 %r
}
; dagscope
; target: riscv32
define i64 @x86-move-compared-value(i64 %a, i64 %b, i64 %c) {
  %t = icmp eq i64 %a, 7
  %r = select i1 %t, i64 7, i64 %b
  ret i64 %r
}
; dagscope
; target: riscv32
define i64 @x86-select-by-scaling(i64 %a, i64 %b, i64 %c) {
  %t = icmp slt i64 %a, %b
  %r = select i1 %t, i64 4, i64 13
  ret i64 %r
}
; dagscope
; target: riscv32
define i8 @f(i8 %a, i8 %b, i8 %c)  {

%r = call i8 @llvm.smax(i8 %a, i8 -1)
ret i8 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv32
define i8 @f(i8 %a, i8 %b, i8 %c)  {
%v = load i8, ptr @m
%x = and i8 %v, %a
%t = icmp slt i8 %x, 0
%r = select i1 %t, i8 %b, i8 %c
ret i8 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv32
define { i64, i1 } @aggregates(i64 %a, i1 %c) {
  %sum = call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %a, i64 1)
  %other = insertvalue { i64, i1 } poison, i64 %a, 0
  %r = select i1 %c, { i64, i1 } %sum, { i64, i1 } %other
  ret { i64, i1 } %r
}
; dagscope
; target: riscv64
%triple = type { i32, i32, i32 }
declare void @variadic(i32, ...)
declare noundef range(i32 0, 100) i32 @small()
define void @tail(double %x) {
  %n = call i32 @small()
  tail call void (i32, ...) @variadic(i32 %n, double %x)
  ret void
}
; dagscope
; target: riscv64
%triple = type { i32, i32, i32 }
define %triple @large_result() {
  %r = call %triple @large_result()
  ret %triple %r
}
; dagscope
; target: riscv64
%triple = type { i32, i32, i32 }
define i32 @unnamed(i64, i64, i64, ...) {
  %list = alloca ptr
  call void @llvm.va_start.p0(ptr %list)
  %r = va_arg ptr %list, i32
  ret i32 %r
}
; dagscope
; target: riscv64
; level: 0
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
define i64 @forward-store(i64 %a, i64 %b, i64 %c) {
  store i64 %a, ptr @memory
  %r = load i32, ptr @memory
  %wide = zext i32 %r to i64
  ret i64 %wide
}
; dagscope
; target: riscv64
; level: 0
define i32 @reload(ptr %p, i32 %x) {
  store i32 %x, ptr %p
  %y = load i32, ptr %p
  %z = add i32 %y, 1
  ret i32 %z
}
; dagscope
; target: riscv64
@cell = global i64 -1
define i64 @main() {
  call void @split(i64 -4294967289, ptr @cell)
  %r = load i64, ptr @cell
  ret i64 %r
}
; dagscope
; target: riscv64
@memory = global [32 x i8] [i8 -122, i8 -113, i8 53, i8 6, i8 -58, i8 116, i8 -88, i8 -98, i8 -54, i8 -6, i8 -55, i8 -74, i8 127, i8 -112, i8 -88, i8 32, i8 -1, i8 65, i8 29, i8 63, i8 25, i8 -46, i8 80, i8 59, i8 -105, i8 -70, i8 -48, i8 -92, i8 -48, i8 28, i8 -60, i8 -16], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = shl nsw i64 %c, 17
  %v1 = trunc i64 %v0 to i32
  %v2 = sext i32 %v1 to i64
  %v3 = ashr  i64 %v2, 17
  ret i64 %v3
}
; dagscope
; target: riscv64
@memory = global [32 x i8] [i8 -14, i8 125, i8 2, i8 74, i8 0, i8 -98, i8 96, i8 90, i8 87, i8 -4, i8 117, i8 -49, i8 -60, i8 -111, i8 4, i8 -39, i8 -96, i8 48, i8 -85, i8 -66, i8 90, i8 -123, i8 -76, i8 -55, i8 -98, i8 60, i8 64, i8 57, i8 66, i8 8, i8 -4, i8 42], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = icmp slt i64 -1, %a
  %v1 = zext i1 %v0 to i64
  %v2 = xor  i64 %v1, 1
  ret i64 %v2
}
; dagscope
; target: riscv64
@memory = global [32 x i8] [i8 -37, i8 6, i8 72, i8 109, i8 39, i8 -47, i8 107, i8 47, i8 72, i8 60, i8 13, i8 -77, i8 -56, i8 -25, i8 83, i8 -80, i8 31, i8 110, i8 -116, i8 -25, i8 -69, i8 103, i8 45, i8 121, i8 65, i8 -80, i8 13, i8 -90, i8 -37, i8 -112, i8 -82, i8 -33], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = and  i64 %c, 32767
  %v1 = ashr  i64 %v0, 33
  %v2 = sub  i64 0, %v1
  ret i64 %v2
}
; dagscope
; target: riscv64
@memory = global [32 x i8] [i8 -5, i8 10, i8 22, i8 31, i8 56, i8 -73, i8 -3, i8 -22, i8 -56, i8 97, i8 12, i8 58, i8 -47, i8 59, i8 39, i8 -111, i8 109, i8 112, i8 -83, i8 49, i8 95, i8 -66, i8 23, i8 -103, i8 89, i8 7, i8 -55, i8 -58, i8 6, i8 112, i8 15, i8 -13], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = shl  i64 %b, 32
  %v1 = ashr  i64 %v0, 1
  store i64 %v1, ptr @out
  ret i64 %v1
}
; dagscope
; target: riscv64
@memory = global [32 x i8] [i8 -89, i8 36, i8 -54, i8 -38, i8 -1, i8 11, i8 -52, i8 16, i8 113, i8 -12, i8 40, i8 -27, i8 -123, i8 -74, i8 -9, i8 41, i8 -123, i8 44, i8 18, i8 7, i8 -91, i8 50, i8 -29, i8 88, i8 1, i8 45, i8 22, i8 -2, i8 -120, i8 65, i8 103, i8 83], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %c to i16
  %v1 = zext i16 %v0 to i32
  %v2 = or  i32 %v1, 32768
  %v3 = icmp ne i32 %v2, 0
  %v4 = select i1 %v3, i16 %v0, i16 32767
  store i16 %v4, ptr @out
  %v5 = zext i16 %v4 to i64
  ret i64 %v5
}
; dagscope
; target: riscv64
@memory = global [32 x i8] [i8 106, i8 -36, i8 -27, i8 30, i8 106, i8 -55, i8 -37, i8 -71, i8 24, i8 85, i8 -48, i8 -98, i8 -105, i8 46, i8 -20, i8 -48, i8 -116, i8 24, i8 50, i8 25, i8 -101, i8 127, i8 53, i8 -26, i8 -91, i8 -91, i8 0, i8 121, i8 -23, i8 127, i8 -124, i8 -128], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %a to i32
  %v1 = add  i32 %v0, -2147483648
  %v2 = mul  i32 %v1, -2147483616
  %v3 = add  i32 %v2, -2147483615
  %v4 = zext i32 %v3 to i64
  ret i64 %v4
}
; dagscope
; target: riscv64
@memory = global [32 x i8] [i8 106, i8 -36, i8 -27, i8 30, i8 106, i8 -55, i8 -37, i8 -71, i8 24, i8 85, i8 -48, i8 -98, i8 -105, i8 46, i8 -20, i8 -48, i8 -116, i8 24, i8 50, i8 25, i8 -101, i8 127, i8 53, i8 -26, i8 -91, i8 -91, i8 0, i8 121, i8 -23, i8 127, i8 -124, i8 -128], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %b to i32
  %v1 = trunc i64 %c to i8
  %v2 = trunc i64 %c to i8
  %v3 = icmp ne i8 %v1, %v2
  %v4 = zext i1 %v3 to i32
  %v5 = call i32 @llvm.smax.i32(i32 %v0, i32 %v4)
  %v6 = call i32 @llvm.smax.i32(i32 %v5, i32 %v0)
  %v7 = zext i32 %v6 to i64
  ret i64 %v7
}
; dagscope
; target: riscv64
@memory = global [32 x i8] [i8 106, i8 -36, i8 -27, i8 30, i8 106, i8 -55, i8 -37, i8 -71, i8 24, i8 85, i8 -48, i8 -98, i8 -105, i8 46, i8 -20, i8 -48, i8 -116, i8 24, i8 50, i8 25, i8 -101, i8 127, i8 53, i8 -26, i8 -91, i8 -91, i8 0, i8 121, i8 -23, i8 127, i8 -124, i8 -128], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %c to i8
  %v1 = trunc i64 %c to i8
  %v2 = icmp ne i8 %v0, %v1
  %v3 = zext i1 %v2 to i32
  %v4 = shl  i32 %v3, 31
  %v5 = trunc i64 %b to i32
  %v6 = call i32 @llvm.sadd.sat.i32(i32 %v4, i32 %v5)
  %v7 = zext i32 %v6 to i64
  ret i64 %v7
}
; dagscope
; target: riscv64
@memory = global [32 x i8] [i8 15, i8 55, i8 -2, i8 -90, i8 -58, i8 51, i8 -64, i8 -26, i8 -39, i8 -21, i8 123, i8 -32, i8 86, i8 -83, i8 -90, i8 -108, i8 -75, i8 -78, i8 -7, i8 -73, i8 46, i8 127, i8 49, i8 -86, i8 -22, i8 127, i8 79, i8 -114, i8 101, i8 -50, i8 22, i8 -68], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %a to i32
  %v1 = trunc i64 %b to i32
  %v2 = icmp slt i32 %v0, %v1
  %v3 = zext i1 %v2 to i64
  %v4 = and  i64 %v3, -274877906944
  %v5 = icmp ne i64 %v4, -274877906944
  %v6 = zext i1 %v5 to i64
  ret i64 %v6
}
; dagscope
; target: riscv64
@memory = global [32 x i8] [i8 22, i8 81, i8 56, i8 -79, i8 7, i8 -128, i8 15, i8 -5, i8 85, i8 -94, i8 -31, i8 -34, i8 -26, i8 -75, i8 95, i8 -60, i8 -52, i8 60, i8 -122, i8 23, i8 -15, i8 91, i8 -23, i8 59, i8 20, i8 2, i8 -41, i8 0, i8 -19, i8 126, i8 37, i8 -63], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %a to i16
  %v1 = lshr  i16 %v0, 15
  %v2 = icmp ne i16 %v1, 0
  %v3 = icmp ne i64 9359, %c
  %v4 = zext i1 %v3 to i8
  %v5 = load i8, ptr getelementptr (i8, ptr @memory, i32 0)
  %v6 = select i1 %v2, i8 %v4, i8 %v5
  %v7 = zext i8 %v6 to i64
  ret i64 %v7
}
; dagscope
; target: riscv64
@memory = global [32 x i8] [i8 30, i8 -28, i8 1, i8 -90, i8 0, i8 -90, i8 17, i8 25, i8 -94, i8 76, i8 -118, i8 -30, i8 -27, i8 30, i8 85, i8 -76, i8 -112, i8 -31, i8 -98, i8 26, i8 127, i8 39, i8 92, i8 14, i8 5, i8 52, i8 66, i8 0, i8 -1, i8 -15, i8 11, i8 79], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = lshr  i64 %b, 1
  %v1 = xor  i64 %v0, -1
  %v2 = and  i64 %v1, 1
  ret i64 %v2
}
; dagscope
; target: riscv64
@memory = global [32 x i8] [i8 45, i8 57, i8 -28, i8 49, i8 -22, i8 32, i8 11, i8 -41, i8 -82, i8 -120, i8 -23, i8 -14, i8 -51, i8 -123, i8 107, i8 43, i8 -86, i8 98, i8 -69, i8 83, i8 125, i8 6, i8 116, i8 127, i8 -96, i8 98, i8 -28, i8 106, i8 70, i8 66, i8 -71, i8 112], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = and i64 %c, 31
  %v1 = shl  i64 %c, %v0
  %v2 = trunc i64 %v1 to i32
  %v3 = sext i32 %v2 to i64
  store i64 %v1, ptr @out
  ret i64 %v3
}
; dagscope
; target: riscv64
@memory = global [32 x i8] [i8 59, i8 111, i8 -108, i8 -104, i8 -43, i8 -11, i8 -6, i8 -9, i8 -20, i8 8, i8 -30, i8 2, i8 -17, i8 68, i8 67, i8 -35, i8 127, i8 48, i8 49, i8 -1, i8 -27, i8 4, i8 -39, i8 -60, i8 98, i8 6, i8 33, i8 47, i8 -26, i8 -73, i8 38, i8 -73], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = shl  i64 %b, 63
  %v1 = trunc i64 %v0 to i32
  %v2 = sext i32 %v1 to i64
  ret i64 %v2
}
; dagscope
; target: riscv64
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
@out = global i64 0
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
; dagscope
; target: riscv64
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
@out = global i64 0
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
; dagscope
; target: riscv64
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
define i64 @lane-of-load(i64 %a, i64 %b, i64 %c) {
  %v = load <4 x i32>, ptr @memory
  %r = extractelement <4 x i32> %v, i32 2
  %wide = zext i32 %r to i64
  ret i64 %wide
}
; dagscope
; target: riscv64
@out = global i64 0
define i64 @repeated-store(i64 %a, i64 %b, i64 %c) {
  store i64 %a, ptr @out
  store i64 %a, ptr @out
  ret i64 0
}
; dagscope
; target: riscv64
@out = global i64 0
define i64 @sign-is-dropped(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to double
  %g = sitofp i64 %b to double
  %s = call double @llvm.copysign.f64(double %f, double %g)
  %r = call double @llvm.fabs.f64(double %s)
  store double %r, ptr @out
  ret i64 0
}
; dagscope
; target: riscv64
declare double @sqrt(double) memory(none)
define float @floats(double %x) {
  %root = call double @sqrt(double %x)
  %cube = call double @llvm.powi.f64.i32(double %root, i32 3)
  %r = fptrunc double %cube to float
  ret float %r
}
; dagscope
; target: riscv64
define double @f(double %a, double %b, double %c)  {

%r = call double @llvm.canonicalize(double %a)
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define double @f(double %a, double %b, double %c)  {

%r = call double @llvm.copysign(double %a, double %b)
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define double @f(double %a, double %b, double %c)  {

%r = call double @llvm.maxnum(double %a, double %b)
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define double @f(double %a, double %b, double %c)  {

%r = call double @llvm.minnum(double %a, double %b)
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define double @f(double %a, double %b, double %c)  {

%r = fdiv double %a, %b
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define double @f(double %a, double %b, double %c)  {

%r = fneg double %a
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define double @f(double %a, double %b, double %c)  {
%i = bitcast double %a to i64
%j = xor i64 %i, 1
%r = bitcast i64 %j to double
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define double @f(double %a, double %b, double %c)  {
%i = call i64 @llvm.fptosi.sat(double %a)
store i64 %i, ptr @m
%r = fadd double %a, %a
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define double @f(double %a, double %b, double %c)  {
%i = call i64 @llvm.fptoui.sat(double %a)
store i64 %i, ptr @m
%r = fadd double %a, %a
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define double @f(double %a, double %b, double %c)  {
%i = fptosi double %a to i32
%r = sitofp i32 %i to double
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define double @f(double %a, double %b, double %c)  {
%i = fptosi double %a to i8
%r = sitofp i8 %i to double
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define double @f(double %a, double %b, double %c)  {
%i = fptoui double %a to i32
%r = uitofp i32 %i to double
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define double @f(double %a, double %b, double %c)  {
%i = fptoui double %a to i64
%r = uitofp i64 %i to double
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define double @f(double %a, double %b, double %c)  {
%i = fptoui double %a to i8
%r = uitofp i8 %i to double
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define double @f(double %a, double %b, double %c)  {
%n = fneg double %a
%m = fneg double %c
%r = call double @llvm.fma(double %a, double %b, double %m)
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define double @f(double %a, double %b, double %c)  {
%n = fneg double %a
%m = fneg double %c
%r = call double @llvm.fma(double %a, double %n, double %c)
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define double @f(double %a, double %b, double %c)  {
%n = fneg double %a
%m = fneg double %c
%r = call double @llvm.fma(double %a, double %n, double %m)
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define double @f(double %a, double %b, double %c)  {
%n = fneg double %a
%m = fneg double %c
%r = call double @llvm.fma(double %n, double %b, double %c)
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define double @f(double %a, double %b, double %c)  {
%n = fneg double %a
%m = fneg double %c
%r = call double @llvm.fma(double %n, double %b, double %m)
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define double @f(double %a, double %b, double %c)  {
%n = fneg double %b
%r = call double @llvm.copysign(double %a, double %n)
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define double @rounds(double %x, float %y) {
  %wide = fpext float %y to double
  %scaled = fmul double %wide, 1.000000e-01
  %sum = fadd double %x, %scaled
  %r = call double @llvm.floor(double %sum)
  ret double %r
}
; dagscope
; target: riscv64
define float @f(float %a, float %b, float %c)  {

%r = call float @llvm.copysign(float %a, float %b)
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define float @f(float %a, float %b, float %c)  {

%r = call float @llvm.fabs(float %a)
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define float @f(float %a, float %b, float %c)  {

%r = call float @llvm.minimum(float %a, float %b)
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define float @f(float %a, float %b, float %c)  {

%r = fneg float %a
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define float @f(float %a, float %b, float %c)  {
%i = fptosi float %a to i32
%r = sitofp i32 %i to float
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define float @f(float %a, float %b, float %c)  {
%i = fptoui float %a to i32
%r = uitofp i32 %i to float
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define float @f(float %a, float %b, float %c)  {
%n = fneg float %a
%m = fneg float %c
%r = call float @llvm.fma(float %a, float %b, float %m)
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define float @f(float %a, float %b, float %c)  {
%n = fneg float %a
%m = fneg float %c
%r = call float @llvm.fma(float %a, float %n, float %c)
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define float @f(float %a, float %b, float %c)  {
%n = fneg float %a
%m = fneg float %c
%r = call float @llvm.fma(float %a, float %n, float %m)
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define float @f(float %a, float %b, float %c)  {
%n = fneg float %a
%m = fneg float %c
%r = call float @llvm.fma(float %n, float %b, float %c)
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define float @f(float %a, float %b, float %c)  {
%n = fneg float %a
%m = fneg float %c
%r = call float @llvm.fma(float %n, float %b, float %m)
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define float @f(float %a, float %b, float %c)  {
%n = fneg float %b
%r = call float @llvm.copysign(float %a, float %n)
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define float @f(float %a, float %b, float %c)  {
%p = call {float, i32} @llvm.frexp(float %a)
%e = extractvalue {float, i32} %p, 1
store i32 %e, ptr @m
%r = extractvalue {float, i32} %p, 0
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define float @f(float %a, float %b, float %c)  {
%t = fcmp olt float %a, %b
%r = select i1 %t, float 1.0, float 0.0
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define float @f(float %x) {
  %r = call float @llvm.fmuladd.f32(float %x, float %x, float 1.0)
  ret float %r
}
; dagscope
; target: riscv64
define float @whole_part(float %x) {
  %parts = call { float, float } @llvm.modf.f32(float %x)
  %r = extractvalue { float, float } %parts, 1
  ret float %r
}
; dagscope
; target: riscv64
define fp128 @f(fp128 %a, fp128 %b, fp128 %c)  {

%r = call fp128 @llvm.copysign(fp128 %a, fp128 %b)
ret fp128 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define half @f(half %a, half %b, half %c)  {

%r = call half @llvm.canonicalize(half %a)
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define half @f(half %a, half %b, half %c)  {

%r = call half @llvm.ceil(half %a)
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define half @f(half %a, half %b, half %c)  {

%r = call half @llvm.maxnum(half %a, half %b)
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define half @f(half %a, half %b, half %c)  {

%r = call half @llvm.minnum(half %a, half %b)
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define half @f(half %a, half %b, half %c)  {

%r = call half @llvm.powi(half %a, i32 3)
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define half @f(half %a, half %b, half %c)  {

%r = call half @llvm.sqrt(half %a)
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define half @f(half %a, half %b, half %c)  {

%r = fadd half %a, %b
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define half @f(half %a, half %b, half %c)  {

%r = fdiv half %a, %b
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define half @f(half %a, half %b, half %c)  {

%r = fmul half %a, %b
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define half @f(half %a, half %b, half %c)  {

%r = fneg half %a
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define half @f(half %a, half %b, half %c)  {

%r = fsub half %a, %b
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define half @f(half %a, half %b, half %c)  {
%i = call i32 @llvm.fptosi.sat(half %a)
store i32 %i, ptr @m
%r = fadd half %a, %a
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define half @f(half %a, half %b, half %c)  {
%i = call i64 @llvm.fptosi.sat(half %a)
store i64 %i, ptr @m
%r = fadd half %a, %a
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define half @f(half %a, half %b, half %c)  {
%i = call i64 @llvm.fptoui.sat(half %a)
store i64 %i, ptr @m
%r = fadd half %a, %a
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define half @f(half %a, half %b, half %c)  {
%i = fptosi half %a to i8
%r = sitofp i8 %i to half
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define half @f(half %a, half %b, half %c)  {
%i = fptoui half %a to i64
%r = uitofp i64 %i to half
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define half @f(half %a, half %b, half %c)  {
%i = fptoui half %a to i8
%r = uitofp i8 %i to half
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define half @f(half %a, half %b, half %c)  {
%n = fneg half %a
%m = fneg half %c
%r = call half @llvm.fma(half %a, half %b, half %c)
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i1 @f(double %a, double %b, double %c)  {

%r = call i1 @llvm.is.fpclass(double %a, i32 3)
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i1 @f(double %a, double %b, double %c)  {

%r = fcmp nnan oeq double %a, %b
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i1 @f(double %a, double %b, double %c)  {

%r = fcmp nnan ole double %a, %b
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i1 @f(double %a, double %b, double %c)  {

%r = fcmp nnan olt double %a, %b
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i1 @f(double %a, double %b, double %c)  {

%r = fcmp oge double %a, %b
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i1 @f(float %a, float %b, float %c)  {

%r = call i1 @llvm.is.fpclass(float %a, i32 3)
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i1 @f(float %a, float %b, float %c)  {

%r = fcmp nnan oeq float %a, %b
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i1 @f(float %a, float %b, float %c)  {

%r = fcmp nnan ole float %a, %b
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i1 @f(float %a, float %b, float %c)  {

%r = fcmp nnan olt float %a, %b
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i1 @f(half %a, half %b, half %c)  {

%r = fcmp oeq half %a, %b
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i1 @f(half %a, half %b, half %c)  {

%r = fcmp oge half %a, %b
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i1 @f(half %a, half %b, half %c)  {

%r = fcmp ogt half %a, %b
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i1 @f(half %a, half %b, half %c)  {

%r = fcmp one half %a, %b
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i1 @f(i32 %a, i32 %b, i32 %c)  {

%r = icmp slt i32 %a, 0
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i1 @f(i64 %a, i64 %b, i64 %c)  {
%x = and i64 %a, 4294967295
%r = icmp eq i64 %x, 0
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i128 @f(float %a, float %b, float %c)  {
%i = bitcast float %a to i32
%r = sext i32 %i to i128
ret i128 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i16 @f(i16 %a, i16 %b, i16 %c)  {

%r = sdiv i16 %a, 32767
ret i16 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i16 @f(i16 %a, i16 %b, i16 %c)  {

%r = urem i16 %a, -1
ret i16 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i32 @f(i32 %a, i32 %b, i32 %c)  {

%r = add i32 %a, 2048
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i32 @f(i32 %a, i32 %b, i32 %c)  {

%r = ashr i32 %a, 10
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i32 @f(i32 %a, i32 %b, i32 %c)  {

%r = call i32 @llvm.abs(i32 %a, i1 true)
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i32 @f(i32 %a, i32 %b, i32 %c)  {

%r = call i32 @llvm.sadd.sat(i32 %a, i32 %b)
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i32 @f(i32 %a, i32 %b, i32 %c)  {

%r = call i32 @llvm.uadd.sat(i32 %a, i32 %b)
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i32 @f(i32 %a, i32 %b, i32 %c)  {

%r = sdiv i32 %a, -1705707862
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%n = urem i32 %b, 32
%r = ashr i32 %a, %n
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%n = urem i32 %b, 32
%r = shl i32 %a, %n
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%x = shl i32 %a, 2
%y = and i32 %x, 60
%p = getelementptr i8, ptr @big, i32 %y
store i8 1, ptr %p
%r = add i32 %b, 1
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i32 @f(i32, i32, i32, i32, i32, i32,
              i32, i32, i32 %x, i32 %y) {
  %d = sub i32 %x, %y
  ret i32 %d
}
; dagscope
; target: riscv64
define i32 @main() {
  %retval = alloca i32
  store i32 0, ptr %retval
  ret i32 0
}
; dagscope
; target: riscv64
define i32 @mix(i32 %a, i32 %b) {
  %sum = add i32 %a, %b
  %bits = xor i32 %a, %b
  %product = mul i32 %sum, %bits
  ret i32 %product
}
; dagscope
; target: riscv64
define i32 @mod() {
  %a = alloca i32
  %b = alloca i32
  store i32 11, ptr %a
  store volatile i32 12, ptr %b
  %x = load i32, ptr %a
  %n = add nsw i32 %x, 1
  %d = load volatile i32, ptr %b
  %r = srem i32 %n, %d
  store i32 %r, ptr %a
  %y = load i32, ptr %a
  ret i32 %y
}
; dagscope
; target: riscv64
define i32 @reload(ptr %p, i32 %x) {
  store i32 %x, ptr %p
  %y = load i32, ptr %p
  %z = add i32 %y, 1
  ret i32 %z
}
; dagscope
; target: riscv64
define i32 @scale(i32 %x, i32 %y) {
  %sum = add i32 %x, %y
  %back = sub i32 %sum, %y
  %scaled = mul i32 %back, 8
  ret i32 %scaled
}
; dagscope
; target: riscv64
define i48 @f(i48 %a, i48 %b, i48 %c)  {

%r = call i48 @llvm.bswap(i48 %a)
ret i48 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i64 @add-negated-float(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to double
  %g = sitofp i64 %b to double
  %n = fneg double %g
  %m = fmul double %n, %f
  %r = fadd double %f, %m
  %bits = bitcast double %r to i64
  ret i64 %bits
}
; dagscope
; target: riscv64
define i64 @assertions-around-truncation(i64 %a, i64 %b, i64 %c) {
  %r = call noundef signext range(i32 0, 8) i32 @callee.small(i64 %a)
  %w = mul i32 %r, %r
  %z = sext i32 %w to i64
  ret i64 %z
}
; dagscope
; target: riscv64
define i64 @branch-compares(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %t = icmp ult i32 %x, 6
  br i1 %t, label %yes, label %no
yes:
  ret i64 %b
no:
  ret i64 %c
}
; dagscope
; target: riscv64
define i64 @branch-on-comparison(i64 %a, i64 %b, i64 %c) {
  %k = icmp ult i64 %a, %b
  br i1 %k, label %yes, label %no
yes:
  ret i64 1
no:
  ret i64 %c
}
; dagscope
; target: riscv64
define i64 @checked-sub-of-constant(i64 %a, i64 %b, i64 %c) {
  %s = call {i64, i1} @llvm.ssub.with.overflow.i64(i64 %a, i64 5)
  %r = extractvalue {i64, i1} %s, 1
  %wide = zext i1 %r to i64
  ret i64 %wide
}
; dagscope
; target: riscv64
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
; dagscope
; target: riscv64
define i64 @double-by-adding(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to double
  %r = fmul double %f, 2.0
  %bits = bitcast double %r to i64
  ret i64 %bits
}
; dagscope
; target: riscv64
define i64 @f(double %a, double %b, double %c)  {
%i = bitcast double %a to i64
%j = trunc i64 %i to i8
%x = sitofp i8 %j to double
%r = call i64 @llvm.llrint(double %x)
ret i64 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i64 @f(double %a, double %b, double %c)  {
%i = bitcast double %a to i64
%j = trunc i64 %i to i8
%x = sitofp i8 %j to double
%r = call i64 @llvm.llround(double %x)
ret i64 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i64 @f(half %a, half %b, half %c)  {
%i = bitcast half %a to i16
%j = trunc i16 %i to i8
%x = sitofp i8 %j to half
%r = call i64 @llvm.llrint(half %x)
ret i64 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i64 @f(half %a, half %b, half %c)  {
%i = bitcast half %a to i16
%j = trunc i16 %i to i8
%x = sitofp i8 %j to half
%r = call i64 @llvm.llround(half %x)
ret i64 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i64 @f(i64 %a, i64 %b, i64 %c)  {
%t = trunc i64 %a to i32
%u = trunc i64 %b to i32
%x = add i32 %t, %u
%r = zext nneg i32 %x to i64
ret i64 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i64 @f(i64 %a, i64 %b, i64 %c)  {
%x = and i64 %a, 4294967295
%r = mul i64 %x, -3
ret i64 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i64 @f(i64 %a, i64 %b, i64 %c)  {
%x = and i64 %a, 4294967295
%y = and i64 %a, 4294967295
%r = mul i64 %x, %y
ret i64 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i64 @f(i64 %a, i64 %b, i64 %c)  {
%x = shl i64 %a, 32
store i64 %x, ptr @m
%r = lshr i64 %x, 37
ret i64 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i64 @high-half-by-wide-product(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %q = udiv i32 %x, 7
  %r = zext i32 %q to i64
  ret i64 %r
}
; dagscope
; target: riscv64
define i64 @insert-into-built-vector(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %v = insertelement <2 x i32> <i32 1, i32 2>, i32 %x, i32 1
  %r = bitcast <2 x i32> %v to i64
  ret i64 %r
}
; dagscope
; target: riscv64
define i64 @mask-before-any-extend(i64 %a, i64 %b, i64 %c) {
  %s = sub i64 %a, %b
  %r = and i64 %s, 12
  ret i64 %r
}
; dagscope
; target: riscv64
define i64 @mips-zero-first-on-flag(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %f = sitofp i32 %x to float
  %t = fcmp olt float %f, 3.0
  %r = select i1 %t, i32 %y, i32 0
  %z = zext i32 %r to i64
  ret i64 %z
}
; dagscope
; target: riscv64
define i64 @multiply-by-reciprocal(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to double
  %r = fdiv double %f, 8.0
  %bits = bitcast double %r to i64
  ret i64 %bits
}
; dagscope
; target: riscv64
define i64 @multiply-by-zero(i64 %a, i64 %b, i64 %c) {
  %r = mul i64 %a, 21474836480
  ret i64 %r
}
; dagscope
; target: riscv64
define i64 @one-half-of-product(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %p = zext i32 %x to i64
  %q = zext i32 %y to i64
  %w = mul i64 %p, %q
  %r = lshr i64 %w, 32
  ret i64 %r
}
; dagscope
; target: riscv64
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
; dagscope
; target: riscv64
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
; dagscope
; target: riscv64
define i64 @riscv-move-there-and-back(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %f = bitcast i32 %x to float
  %v = insertelement <2 x float> zeroinitializer, float %f, i32 0
  %w = bitcast <2 x float> %v to <2 x i32>
  %m = mul <2 x i32> %w, %w
  %r = bitcast <2 x i32> %m to i64
  ret i64 %r
}
; dagscope
; target: riscv64
define i64 @riscv-sign-of-moved-float(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to float
  %n = fneg float %f
  %v = insertelement <2 x float> zeroinitializer, float %n, i32 0
  %w = bitcast <2 x float> %v to <2 x i32>
  %m = mul <2 x i32> %w, %w
  %r = bitcast <2 x i32> %m to i64
  ret i64 %r
}
; dagscope
; target: riscv64
define i64 @riscv-test-opposite(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %p = icmp eq i32 %x, 5
  %q = icmp sge i32 %x, %y
  %k = and i1 %p, %q
  %r = select i1 %k, i64 %c, i64 %b
  ret i64 %r
}
; dagscope
; target: riscv64
define i64 @riscv-word-shift-operands(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %m = and i32 %y, 31
  %r = lshr i32 %x, %m
  %wide = zext i32 %r to i64
  ret i64 %wide
}
; dagscope
; target: riscv64
define i64 @select-cc-as-arithmetic(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %t = icmp slt i32 %x, 0
  %r = select i1 %t, i32 %y, i32 0
  %z = zext i32 %r to i64
  ret i64 %z
}
; dagscope
; target: riscv64
define i64 @sign-of-bits(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to double
  %r = fneg double %f
  %bits = bitcast double %r to i64
  ret i64 %bits
}
; dagscope
; target: riscv64
define i64 @signed-distance(i64 %a, i64 %b, i64 %c) {
  %x = call i64 @llvm.smax.i64(i64 %a, i64 %b)
  %y = call i64 @llvm.smin.i64(i64 %a, i64 %b)
  %r = sub i64 %x, %y
  ret i64 %r
}
; dagscope
; target: riscv64
define i64 @signed-sum-by-casts(i64 %a, i64 %b, i64 %c) {
  %x = shl i64 %a, 32
  %s = add i64 %x, 30064771072
  %r = ashr i64 %s, 32
  ret i64 %r
}
; dagscope
; target: riscv64
define i64 @simplify-select-comparison(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %t = icmp ule i32 %x, 6
  %r = select i1 %t, i32 %x, i32 %y
  %z = zext i32 %r to i64
  ret i64 %z
}
; dagscope
; target: riscv64
define i64 @trivial-full-product(i64 %a, i64 %b, i64 %c) {
  %r = mul i64 %a, 1234560000000001
  %s = mul i64 %b, 6148914689804861441
  %t = add i64 %r, %s
  ret i64 %t
}
; dagscope
; target: riscv64
define i64 @truncate-extended-register(i64 %a, i64 %b, i64 %c) {
  %up = shl i64 %a, 56
  %down = ashr i64 %up, 56
  %x = trunc i64 %down to i32
  %r = mul i32 %x, %x
  %wide = zext i32 %r to i64
  ret i64 %wide
}
; dagscope
; target: riscv64
define i64 @x86-float-min-max(i64 %a, i64 %b, i64 %c) {
  %x = sitofp i64 %a to double
  %y = sitofp i64 %b to double
  %t = fcmp olt double %x, %y
  %m = select i1 %t, double %x, double %y
  %r = bitcast double %m to i64
  ret i64 %r
}
; dagscope
; target: riscv64
define i64 @x86-logic-with-condition(i64 %a, i64 %b, i64 %c) {
  %t = icmp ugt i64 %a, %b
  %z = zext i1 %t to i64
  %r = or i64 %z, 6
  ret i64 %r
}
; dagscope
; target: riscv64
define i64 @x86-move-twice(i64 %a, i64 %b, i64 %c) {
  %x = sitofp i64 %a to double
  %y = sitofp i64 %b to double
  %t = fcmp une double %x, %y
  %r = select i1 %t, i64 %b, i64 %c
  ret i64 %r
}
; dagscope
; target: riscv64
define i8 @f(i8 %a, i8 %b, i8 %c)  {

%r = sdiv i8 %a, %b
ret i8 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: riscv64
define i8 @halve(i8 %a, i8 %b) {
  %sum = add i8 %a, %b
  %half = lshr i8 %sum, 1
  ret i8 %half
}
; dagscope
; target: riscv64
define signext i32 @callee.small(i64 %a) {
  %x = trunc i64 %a to i32
  %r = and i32 %x, 7
  ret i32 %r
}
; dagscope
; target: sparc
!0 = !{!"root"}
!1 = !{!"A", !0, i64 0}
!2 = !{!"B", !0, i64 0}
!3 = !{!1, !1, i64 0}
!4 = !{!2, !2, i64 0}
define i32 @f(ptr %p, ptr %q) {
  %hi = getelementptr i16, ptr %p, i32 1
  store i16 0, ptr %hi, !tbaa !3
  %a = load ptr, ptr %q, !tbaa !3
  %v = load i32, ptr %a, !tbaa !4
  store i16 0, ptr %p, align 4, !tbaa !4
  ret i32 %v
}
; dagscope
; target: sparc
%triple = type { i32, i32, i32 }
declare void @variadic(i32, ...)
declare noundef range(i32 0, 100) i32 @small()
define void @tail(double %x) {
  %n = call i32 @small()
  tail call void (i32, ...) @variadic(i32 %n, double %x)
  ret void
}
; dagscope
; target: sparc
%triple = type { i32, i32, i32 }
define %triple @large_result() {
  %r = call %triple @large_result()
  ret %triple %r
}
; dagscope
; target: sparc
%triple = type { i32, i32, i32 }
define i32 @unnamed(i64, i64, i64, ...) {
  %list = alloca ptr
  call void @llvm.va_start.p0(ptr %list)
  %r = va_arg ptr %list, i32
  ret i32 %r
}
; dagscope
; target: sparc
; level: 0
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
define i64 @refine-store-alignment(i64 %a, i64 %b, i64 %c) {
  store i64 %a, ptr getelementptr (i8, ptr @memory, i32 8), align 1
  ret i64 0
}
; dagscope
; target: sparc
; level: 0
define i32 @reload(ptr %p, i32 %x) {
  store i32 %x, ptr %p
  %y = load i32, ptr %p
  %z = add i32 %y, 1
  ret i32 %z
}
; dagscope
; target: sparc
@cell = global i64 -1
define i64 @main() {
  call void @split(i64 -4294967289, ptr @cell)
  %r = load i64, ptr @cell
  ret i64 %r
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 -102, i8 49, i8 76, i8 -91, i8 122, i8 25, i8 59, i8 -50, i8 -92, i8 120, i8 -18, i8 -74, i8 126, i8 16, i8 -16, i8 101, i8 97, i8 -68, i8 -101, i8 -59, i8 43, i8 -52, i8 73, i8 -18, i8 121, i8 73, i8 -36, i8 -42, i8 28, i8 24, i8 104, i8 20], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %b to i16
  %v1 = ashr  i16 %v0, 15
  %v2 = icmp ne i16 %v1, -1
  %v3 = zext i1 %v2 to i32
  %v4 = zext i32 %v3 to i64
  ret i64 %v4
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 -102, i8 49, i8 76, i8 -91, i8 122, i8 25, i8 59, i8 -50, i8 -92, i8 120, i8 -18, i8 -74, i8 126, i8 16, i8 -16, i8 101, i8 97, i8 -68, i8 -101, i8 -59, i8 43, i8 -52, i8 73, i8 -18, i8 121, i8 73, i8 -36, i8 -42, i8 28, i8 24, i8 104, i8 20], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %b to i32
  %v1 = ashr exact i32 %v0, 1
  %v2 = shl  i32 %v1, 1
  %v3 = zext i32 %v2 to i64
  ret i64 %v3
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 -11, i8 -106, i8 -7, i8 -76, i8 -94, i8 -98, i8 -30, i8 -91, i8 0, i8 -19, i8 14, i8 -74, i8 25, i8 120, i8 -52, i8 112, i8 13, i8 7, i8 13, i8 53, i8 -63, i8 75, i8 53, i8 -58, i8 18, i8 60, i8 127, i8 -56, i8 101, i8 -125, i8 -75, i8 -40], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = add  i64 %a, -1
  %v1 = xor  i64 %v0, -1
  ret i64 %v1
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 -11, i8 -106, i8 -7, i8 -76, i8 -94, i8 -98, i8 -30, i8 -91, i8 0, i8 -19, i8 14, i8 -74, i8 25, i8 120, i8 -52, i8 112, i8 13, i8 7, i8 13, i8 53, i8 -63, i8 75, i8 53, i8 -58, i8 18, i8 60, i8 127, i8 -56, i8 101, i8 -125, i8 -75, i8 -40], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = sub  i64 -17592186044416, %c
  %v1 = xor  i64 %v0, -1
  ret i64 %v1
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 -11, i8 -106, i8 -7, i8 -76, i8 -94, i8 -98, i8 -30, i8 -91, i8 0, i8 -19, i8 14, i8 -74, i8 25, i8 120, i8 -52, i8 112, i8 13, i8 7, i8 13, i8 53, i8 -63, i8 75, i8 53, i8 -58, i8 18, i8 60, i8 127, i8 -56, i8 101, i8 -125, i8 -75, i8 -40], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = sub  i64 -17592186044416, %c
  %v1 = zext i8 38 to i64
  %v2 = sub  i64 %b, %v1
  %v3 = add  i64 %v0, %v2
  ret i64 %v3
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 -11, i8 -106, i8 -7, i8 -76, i8 -94, i8 -98, i8 -30, i8 -91, i8 0, i8 -19, i8 14, i8 -74, i8 25, i8 120, i8 -52, i8 112, i8 13, i8 7, i8 13, i8 53, i8 -63, i8 75, i8 53, i8 -58, i8 18, i8 60, i8 127, i8 -56, i8 101, i8 -125, i8 -75, i8 -40], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %b to i32
  %v1 = sext i32 %v0 to i64
  %v2 = icmp ne i64 %v1, -4294967296
  br i1 %v2, label %yes, label %no
no:
  ret i64 %b
yes:
  ret i64 %c
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 -11, i8 -106, i8 -7, i8 -76, i8 -94, i8 -98, i8 -30, i8 -91, i8 0, i8 -19, i8 14, i8 -74, i8 25, i8 120, i8 -52, i8 112, i8 13, i8 7, i8 13, i8 53, i8 -63, i8 75, i8 53, i8 -58, i8 18, i8 60, i8 127, i8 -56, i8 101, i8 -125, i8 -75, i8 -40], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %b to i32
  %v1 = trunc i64 %b to i32
  %v2 = add  i32 %v0, %v1
  %v3 = trunc i64 %a to i32
  %v4 = trunc i64 %b to i32
  %v5 = add  i32 %v3, %v4
  %v6 = icmp slt i32 %v2, %v5
  %v7 = zext i1 %v6 to i64
  %v8 = call i64 @llvm.abs.i64(i64 %v7, i1 false)
  %v9 = call i64 @llvm.abs.i64(i64 %v8, i1 false)
  ret i64 %v9
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 -11, i8 -106, i8 -7, i8 -76, i8 -94, i8 -98, i8 -30, i8 -91, i8 0, i8 -19, i8 14, i8 -74, i8 25, i8 120, i8 -52, i8 112, i8 13, i8 7, i8 13, i8 53, i8 -63, i8 75, i8 53, i8 -58, i8 18, i8 60, i8 127, i8 -56, i8 101, i8 -125, i8 -75, i8 -40], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %b to i32
  %v1 = trunc i64 %b to i32
  %v2 = add  i32 %v0, %v1
  %v3 = trunc i64 %a to i32
  %v4 = trunc i64 %b to i32
  %v5 = add  i32 %v3, %v4
  %v6 = icmp slt i32 %v2, %v5
  %v7 = zext i1 %v6 to i64
  %v8 = call i64 @llvm.abs.i64(i64 %v7, i1 false)
  %v9 = sub  i64 0, %v8
  ret i64 %v9
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 -11, i8 -106, i8 -7, i8 -76, i8 -94, i8 -98, i8 -30, i8 -91, i8 0, i8 -19, i8 14, i8 -74, i8 25, i8 120, i8 -52, i8 112, i8 13, i8 7, i8 13, i8 53, i8 -63, i8 75, i8 53, i8 -58, i8 18, i8 60, i8 127, i8 -56, i8 101, i8 -125, i8 -75, i8 -40], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %b to i32
  %v1 = trunc i64 %b to i32
  %v2 = add  i32 %v0, %v1
  %v3 = trunc i64 %a to i32
  %v4 = trunc i64 %b to i32
  %v5 = add  i32 %v3, %v4
  %v6 = icmp slt i32 %v2, %v5
  %v7 = zext i1 %v6 to i64
  %v8 = call i64 @llvm.bswap.i64(i64 %v7)
  %v9 = trunc i64 %b to i16
  %v10 = zext i16 %v9 to i64
  %v11 = call i64 @llvm.bswap.i64(i64 %v10)
  %v12 = and  i64 %v8, %v11
  store i64 %v7, ptr @out
  ret i64 %v12
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 -11, i8 -106, i8 -7, i8 -76, i8 -94, i8 -98, i8 -30, i8 -91, i8 0, i8 -19, i8 14, i8 -74, i8 25, i8 120, i8 -52, i8 112, i8 13, i8 7, i8 13, i8 53, i8 -63, i8 75, i8 53, i8 -58, i8 18, i8 60, i8 127, i8 -56, i8 101, i8 -125, i8 -75, i8 -40], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %b to i32
  %v1 = trunc i64 %b to i32
  %v2 = add  i32 %v0, %v1
  %v3 = trunc i64 %a to i32
  %v4 = trunc i64 %b to i32
  %v5 = add  i32 %v3, %v4
  %v6 = icmp slt i32 %v2, %v5
  %v7 = zext i1 %v6 to i64
  %v8 = call i64 @llvm.fshr.i64(i64 %v7, i64 %v7, i64 6)
  %v9 = call i64 @llvm.fshl.i64(i64 %v8, i64 %v8, i64 58)
  ret i64 %v9
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 -11, i8 -106, i8 -7, i8 -76, i8 -94, i8 -98, i8 -30, i8 -91, i8 0, i8 -19, i8 14, i8 -74, i8 25, i8 120, i8 -52, i8 112, i8 13, i8 7, i8 13, i8 53, i8 -63, i8 75, i8 53, i8 -58, i8 18, i8 60, i8 127, i8 -56, i8 101, i8 -125, i8 -75, i8 -40], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %b to i32
  %v1 = trunc i64 %b to i32
  %v2 = add  i32 %v0, %v1
  %v3 = trunc i64 %a to i32
  %v4 = trunc i64 %b to i32
  %v5 = add  i32 %v3, %v4
  %v6 = icmp slt i32 %v2, %v5
  %v7 = zext i1 %v6 to i64
  %v8 = lshr exact i64 %v7, 32
  %v9 = call i64 @llvm.bswap.i64(i64 %v8)
  ret i64 %v9
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 -11, i8 -106, i8 -7, i8 -76, i8 -94, i8 -98, i8 -30, i8 -91, i8 0, i8 -19, i8 14, i8 -74, i8 25, i8 120, i8 -52, i8 112, i8 13, i8 7, i8 13, i8 53, i8 -63, i8 75, i8 53, i8 -58, i8 18, i8 60, i8 127, i8 -56, i8 101, i8 -125, i8 -75, i8 -40], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %b to i32
  %v1 = trunc i64 %b to i32
  %v2 = add  i32 %v0, %v1
  %v3 = trunc i64 %a to i32
  %v4 = trunc i64 %b to i32
  %v5 = add  i32 %v3, %v4
  %v6 = icmp slt i32 %v2, %v5
  %v7 = zext i1 %v6 to i64
  %v8 = mul nuw i64 %v7, 6
  %v9 = add  i64 %v8, %v7
  ret i64 %v9
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 -11, i8 -106, i8 -7, i8 -76, i8 -94, i8 -98, i8 -30, i8 -91, i8 0, i8 -19, i8 14, i8 -74, i8 25, i8 120, i8 -52, i8 112, i8 13, i8 7, i8 13, i8 53, i8 -63, i8 75, i8 53, i8 -58, i8 18, i8 60, i8 127, i8 -56, i8 101, i8 -125, i8 -75, i8 -40], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %b to i32
  %v1 = trunc i64 %b to i32
  %v2 = add  i32 %v0, %v1
  %v3 = trunc i64 %a to i32
  %v4 = trunc i64 %b to i32
  %v5 = add  i32 %v3, %v4
  %v6 = icmp slt i32 %v2, %v5
  %v7 = zext i1 %v6 to i64
  %v8 = shl nuw i64 %v7, 32
  %v9 = and  i64 %a, 10
  %v10 = mul nuw i64 %v8, %v9
  ret i64 %v10
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 -11, i8 -106, i8 -7, i8 -76, i8 -94, i8 -98, i8 -30, i8 -91, i8 0, i8 -19, i8 14, i8 -74, i8 25, i8 120, i8 -52, i8 112, i8 13, i8 7, i8 13, i8 53, i8 -63, i8 75, i8 53, i8 -58, i8 18, i8 60, i8 127, i8 -56, i8 101, i8 -125, i8 -75, i8 -40], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %b to i32
  %v1 = trunc i64 %b to i32
  %v2 = add  i32 %v0, %v1
  %v3 = trunc i64 %a to i32
  %v4 = trunc i64 %b to i32
  %v5 = add  i32 %v3, %v4
  %v6 = icmp slt i32 %v2, %v5
  %v7 = zext i1 %v6 to i64
  %v8 = sub  i64 %v7, %c
  %v9 = sub  i64 %v8, %v7
  %v10 = add  i64 %v8, %v9
  store i1 %v6, ptr @out
  ret i64 %v10
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 -11, i8 -106, i8 -7, i8 -76, i8 -94, i8 -98, i8 -30, i8 -91, i8 0, i8 -19, i8 14, i8 -74, i8 25, i8 120, i8 -52, i8 112, i8 13, i8 7, i8 13, i8 53, i8 -63, i8 75, i8 53, i8 -58, i8 18, i8 60, i8 127, i8 -56, i8 101, i8 -125, i8 -75, i8 -40], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %b to i32
  %v1 = trunc i64 %b to i32
  %v2 = add  i32 %v0, %v1
  %v3 = trunc i64 %a to i32
  %v4 = trunc i64 %b to i32
  %v5 = add  i32 %v3, %v4
  %v6 = icmp slt i32 %v2, %v5
  %v7 = zext i1 %v6 to i64
  %v8 = trunc i64 %b to i32
  %v9 = zext i32 %v8 to i64
  %v10 = shl  i64 %v9, 24
  %v11 = xor  i64 %v7, %v10
  %v12 = lshr  i64 %v11, 24
  ret i64 %v12
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 -11, i8 -106, i8 -7, i8 -76, i8 -94, i8 -98, i8 -30, i8 -91, i8 0, i8 -19, i8 14, i8 -74, i8 25, i8 120, i8 -52, i8 112, i8 13, i8 7, i8 13, i8 53, i8 -63, i8 75, i8 53, i8 -58, i8 18, i8 60, i8 127, i8 -56, i8 101, i8 -125, i8 -75, i8 -40], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %b to i32
  %v1 = trunc i64 %b to i32
  %v2 = add  i32 %v0, %v1
  %v3 = trunc i64 %a to i32
  %v4 = trunc i64 %b to i32
  %v5 = add  i32 %v3, %v4
  %v6 = icmp slt i32 %v2, %v5
  %v7 = zext i1 %v6 to i64
  %v8 = xor  i64 %v7, %c
  %v9 = or  i64 %v7, %c
  %v10 = or  i64 %v8, %v9
  ret i64 %v10
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 -11, i8 -106, i8 -7, i8 -76, i8 -94, i8 -98, i8 -30, i8 -91, i8 0, i8 -19, i8 14, i8 -74, i8 25, i8 120, i8 -52, i8 112, i8 13, i8 7, i8 13, i8 53, i8 -63, i8 75, i8 53, i8 -58, i8 18, i8 60, i8 127, i8 -56, i8 101, i8 -125, i8 -75, i8 -40], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %b to i32
  %v1 = trunc i64 %b to i32
  %v2 = add  i32 %v0, %v1
  %v3 = trunc i64 %a to i32
  %v4 = trunc i64 %b to i32
  %v5 = add  i32 %v3, %v4
  %v6 = icmp slt i32 %v2, %v5
  %v7 = zext i1 %v6 to i64
  %v8 = xor  i64 %v7, -1
  %v9 = add  i64 %v8, 1
  ret i64 %v9
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 -11, i8 -106, i8 -7, i8 -76, i8 -94, i8 -98, i8 -30, i8 -91, i8 0, i8 -19, i8 14, i8 -74, i8 25, i8 120, i8 -52, i8 112, i8 13, i8 7, i8 13, i8 53, i8 -63, i8 75, i8 53, i8 -58, i8 18, i8 60, i8 127, i8 -56, i8 101, i8 -125, i8 -75, i8 -40], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %c to i32
  %v1 = add  i32 %v0, 128
  %v2 = sext i32 %v1 to i64
  %v3 = shl  i64 %v2, 63
  ret i64 %v3
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 -11, i8 -106, i8 -7, i8 -76, i8 -94, i8 -98, i8 -30, i8 -91, i8 0, i8 -19, i8 14, i8 -74, i8 25, i8 120, i8 -52, i8 112, i8 13, i8 7, i8 13, i8 53, i8 -63, i8 75, i8 53, i8 -58, i8 18, i8 60, i8 127, i8 -56, i8 101, i8 -125, i8 -75, i8 -40], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %c to i8
  %v1 = zext i8 %v0 to i64
  %v2 = call i64 @llvm.smin.i64(i64 %v1, i64 %v1)
  ret i64 %v2
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 -11, i8 -106, i8 -7, i8 -76, i8 -94, i8 -98, i8 -30, i8 -91, i8 0, i8 -19, i8 14, i8 -74, i8 25, i8 120, i8 -52, i8 112, i8 13, i8 7, i8 13, i8 53, i8 -63, i8 75, i8 53, i8 -58, i8 18, i8 60, i8 127, i8 -56, i8 101, i8 -125, i8 -75, i8 -40], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %c to i8
  %v1 = zext i8 %v0 to i64
  %v2 = or  i32 0, -65536
  %v3 = sext i32 %v2 to i64
  %v4 = add  i64 %v1, %b
  %v5 = sub  i64 %v3, %v4
  %v6 = add  i64 %v1, %v5
  store i64 %v3, ptr @out
  ret i64 %v6
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 -11, i8 -106, i8 -7, i8 -76, i8 -94, i8 -98, i8 -30, i8 -91, i8 0, i8 -19, i8 14, i8 -74, i8 25, i8 120, i8 -52, i8 112, i8 13, i8 7, i8 13, i8 53, i8 -63, i8 75, i8 53, i8 -58, i8 18, i8 60, i8 127, i8 -56, i8 101, i8 -125, i8 -75, i8 -40], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %c to i8
  %v1 = zext i8 %v0 to i64
  %v2 = or  i32 0, -65536
  %v3 = sext i32 %v2 to i64
  %v4 = sub  i64 %v1, %v3
  %v5 = sub  i64 %v1, %v4
  store i64 %v5, ptr @out
  ret i64 %v5
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 -11, i8 -106, i8 -7, i8 -76, i8 -94, i8 -98, i8 -30, i8 -91, i8 0, i8 -19, i8 14, i8 -74, i8 25, i8 120, i8 -52, i8 112, i8 13, i8 7, i8 13, i8 53, i8 -63, i8 75, i8 53, i8 -58, i8 18, i8 60, i8 127, i8 -56, i8 101, i8 -125, i8 -75, i8 -40], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %c to i8
  %v1 = zext i8 %v0 to i64
  %v2 = or  i32 0, -65536
  %v3 = sext i32 %v2 to i64
  %v4 = sub  i64 %v3, %v1
  %v5 = add  i64 %v1, %v4
  store i64 %v5, ptr @out
  ret i64 %v5
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 -11, i8 -106, i8 -7, i8 -76, i8 -94, i8 -98, i8 -30, i8 -91, i8 0, i8 -19, i8 14, i8 -74, i8 25, i8 120, i8 -52, i8 112, i8 13, i8 7, i8 13, i8 53, i8 -63, i8 75, i8 53, i8 -58, i8 18, i8 60, i8 127, i8 -56, i8 101, i8 -125, i8 -75, i8 -40], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %c to i8
  %v1 = zext i8 %v0 to i64
  %v2 = sdiv  i64 %v1, 1
  ret i64 %v2
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 -11, i8 -106, i8 -7, i8 -76, i8 -94, i8 -98, i8 -30, i8 -91, i8 0, i8 -19, i8 14, i8 -74, i8 25, i8 120, i8 -52, i8 112, i8 13, i8 7, i8 13, i8 53, i8 -63, i8 75, i8 53, i8 -58, i8 18, i8 60, i8 127, i8 -56, i8 101, i8 -125, i8 -75, i8 -40], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %c to i8
  %v1 = zext i8 %v0 to i64
  %v2 = sdiv  i64 0, %v1
  ret i64 %v2
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 -11, i8 -106, i8 -7, i8 -76, i8 -94, i8 -98, i8 -30, i8 -91, i8 0, i8 -19, i8 14, i8 -74, i8 25, i8 120, i8 -52, i8 112, i8 13, i8 7, i8 13, i8 53, i8 -63, i8 75, i8 53, i8 -58, i8 18, i8 60, i8 127, i8 -56, i8 101, i8 -125, i8 -75, i8 -40], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %c to i8
  %v1 = zext i8 %v0 to i64
  %v2 = sub  i64 0, %b
  %v3 = or  i64 0, -65536
  %v4 = mul  i64 %v2, %v3
  %v5 = sub  i64 %v1, %v4
  store i64 %v5, ptr @out
  ret i64 %v5
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 -11, i8 -106, i8 -7, i8 -76, i8 -94, i8 -98, i8 -30, i8 -91, i8 0, i8 -19, i8 14, i8 -74, i8 25, i8 120, i8 -52, i8 112, i8 13, i8 7, i8 13, i8 53, i8 -63, i8 75, i8 53, i8 -58, i8 18, i8 60, i8 127, i8 -56, i8 101, i8 -125, i8 -75, i8 -40], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %c to i8
  %v1 = zext i8 %v0 to i64
  %v2 = trunc i64 %a to i1
  %v3 = trunc i64 %b to i1
  %v4 = add  i1 %v2, %v3
  %v5 = zext i1 %v4 to i64
  %v6 = sub  i64 %v5, %v1
  %v7 = sub  i64 %v6, %c
  %v8 = add  i64 %v1, %v7
  store i64 %v8, ptr @out
  ret i64 %v8
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 -11, i8 -106, i8 -7, i8 -76, i8 -94, i8 -98, i8 -30, i8 -91, i8 0, i8 -19, i8 14, i8 -74, i8 25, i8 120, i8 -52, i8 112, i8 13, i8 7, i8 13, i8 53, i8 -63, i8 75, i8 53, i8 -58, i8 18, i8 60, i8 127, i8 -56, i8 101, i8 -125, i8 -75, i8 -40], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = urem  i64 %a, 6
  %v1 = icmp ne i64 %v0, 0
  br i1 %v1, label %yes, label %no
no:
  ret i64 %b
yes:
  ret i64 %c
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 -11, i8 -106, i8 -7, i8 -76, i8 -94, i8 -98, i8 -30, i8 -91, i8 0, i8 -19, i8 14, i8 -74, i8 25, i8 120, i8 -52, i8 112, i8 13, i8 7, i8 13, i8 53, i8 -63, i8 75, i8 53, i8 -58, i8 18, i8 60, i8 127, i8 -56, i8 101, i8 -125, i8 -75, i8 -40], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = xor  i64 %a, -1
  %v1 = zext i8 0 to i64
  %v2 = add  i64 %b, %v1
  %v3 = and  i64 %v0, %v2
  %v4 = and  i64 %a, %c
  %v5 = or  i64 %v3, %v4
  store i64 %v5, ptr @out
  ret i64 %v5
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 -11, i8 -106, i8 -7, i8 -76, i8 -94, i8 -98, i8 -30, i8 -91, i8 0, i8 -19, i8 14, i8 -74, i8 25, i8 120, i8 -52, i8 112, i8 13, i8 7, i8 13, i8 53, i8 -63, i8 75, i8 53, i8 -58, i8 18, i8 60, i8 127, i8 -56, i8 101, i8 -125, i8 -75, i8 -40], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = xor  i64 %b, -1
  %v1 = add  i64 %v0, %b
  %v2 = add  i64 %v1, 1
  ret i64 %v2
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 -11, i8 -106, i8 -7, i8 -76, i8 -94, i8 -98, i8 -30, i8 -91, i8 0, i8 -19, i8 14, i8 -74, i8 25, i8 120, i8 -52, i8 112, i8 13, i8 7, i8 13, i8 53, i8 -63, i8 75, i8 53, i8 -58, i8 18, i8 60, i8 127, i8 -56, i8 101, i8 -125, i8 -75, i8 -40], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = zext i8 0 to i64
  %v1 = add  i64 %b, %v0
  %v2 = sub  i64 %v1, %v1
  %v3 = add  i64 %a, %v2
  %v4 = sub  i64 %v3, %v1
  ret i64 %v4
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 -118, i8 -116, i8 -50, i8 113, i8 -60, i8 -48, i8 -35, i8 48, i8 116, i8 121, i8 81, i8 81, i8 -15, i8 -91, i8 72, i8 29, i8 45, i8 50, i8 59, i8 -76, i8 -8, i8 -108, i8 -68, i8 30, i8 117, i8 -110, i8 8, i8 80, i8 -99, i8 -78, i8 94, i8 81], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = xor  i64 %c, %b
  %v1 = lshr  i64 %v0, 63
  %v2 = or  i64 %v1, %b
  %v3 = or  i64 %v0, %v2
  ret i64 %v3
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 -44, i8 -118, i8 -67, i8 -72, i8 -44, i8 -7, i8 -93, i8 72, i8 -60, i8 13, i8 -25, i8 93, i8 93, i8 -58, i8 8, i8 -78, i8 -109, i8 35, i8 64, i8 108, i8 -55, i8 37, i8 -14, i8 -81, i8 -42, i8 -70, i8 81, i8 -70, i8 -71, i8 -79, i8 113, i8 65], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = load i32, ptr getelementptr (i8, ptr @memory, i32 0)
  %v1 = shl nuw i32 %v0, 16
  %v2 = and  i32 %v1, -17
  %v3 = zext i32 %v2 to i64
  store i64 %v3, ptr @out
  ret i64 %v3
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 -44, i8 -118, i8 -67, i8 -72, i8 -44, i8 -7, i8 -93, i8 72, i8 -60, i8 13, i8 -25, i8 93, i8 93, i8 -58, i8 8, i8 -78, i8 -109, i8 35, i8 64, i8 108, i8 -55, i8 37, i8 -14, i8 -81, i8 -42, i8 -70, i8 81, i8 -70, i8 -71, i8 -79, i8 113, i8 65], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = load i8, ptr getelementptr (i8, ptr @memory, i32 0)
  %v1 = zext i8 %v0 to i64
  %v2 = ashr exact i64 %v1, 1
  %v3 = mul  i64 %v2, 4294967296
  %v4 = mul  i64 %v3, 127
  store i64 %v2, ptr @out
  ret i64 %v4
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 -46, i8 2, i8 42, i8 111, i8 -119, i8 59, i8 -73, i8 -56, i8 100, i8 -122, i8 97, i8 45, i8 54, i8 60, i8 88, i8 18, i8 94, i8 -117, i8 75, i8 45, i8 -42, i8 -52, i8 87, i8 24, i8 49, i8 83, i8 -48, i8 -124, i8 -27, i8 -34, i8 -54, i8 -18], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %b to i32
  %v1 = and  i32 %v0, 3
  %v2 = sext i32 %v1 to i64
  %v3 = and  i64 %v2, 4121
  ret i64 %v3
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 55, i8 -98, i8 4, i8 39, i8 81, i8 91, i8 25, i8 124, i8 109, i8 -100, i8 -46, i8 65, i8 -52, i8 -70, i8 -90, i8 3, i8 22, i8 9, i8 -92, i8 -25, i8 -20, i8 87, i8 64, i8 22, i8 32, i8 -54, i8 -15, i8 -52, i8 -58, i8 -104, i8 -17, i8 -35], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %c to i32
  %v1 = call i32 @llvm.ctpop.i32(i32 %v0)
  %v2 = icmp ule i32 %v1, 1
  %v3 = zext i1 %v2 to i32
  store i32 %v0, ptr @out
  %v4 = zext i32 %v3 to i64
  ret i64 %v4
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 59, i8 111, i8 -108, i8 -104, i8 -43, i8 -11, i8 -6, i8 -9, i8 -20, i8 8, i8 -30, i8 2, i8 -17, i8 68, i8 67, i8 -35, i8 127, i8 48, i8 49, i8 -1, i8 -27, i8 4, i8 -39, i8 -60, i8 98, i8 6, i8 33, i8 47, i8 -26, i8 -73, i8 38, i8 -73], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %c to i1
  %v1 = icmp ne i1 %v0, 0
  %v2 = zext i1 %v1 to i64
  store i1 %v0, ptr @out
  ret i64 %v2
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 61, i8 -122, i8 -80, i8 -55, i8 122, i8 -11, i8 42, i8 49, i8 -56, i8 -117, i8 71, i8 86, i8 97, i8 -51, i8 4, i8 -106, i8 69, i8 39, i8 68, i8 105, i8 120, i8 33, i8 -3, i8 -10, i8 -38, i8 93, i8 -73, i8 -73, i8 -67, i8 -92, i8 124, i8 125], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %a to i32
  %v1 = shl  i32 %v0, 16
  %v2 = lshr  i32 %v1, 25
  %v3 = call i32 @llvm.smax.i32(i32 %v2, i32 25)
  %v4 = call i32 @llvm.umin.i32(i32 %v3, i32 25)
  %v5 = zext i32 %v4 to i64
  ret i64 %v5
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 61, i8 -122, i8 -80, i8 -55, i8 122, i8 -11, i8 42, i8 49, i8 -56, i8 -117, i8 71, i8 86, i8 97, i8 -51, i8 4, i8 -106, i8 69, i8 39, i8 68, i8 105, i8 120, i8 33, i8 -3, i8 -10, i8 -38, i8 93, i8 -73, i8 -73, i8 -67, i8 -92, i8 124, i8 125], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %a to i32
  %v1 = shl  i32 %v0, 16
  %v2 = lshr  i32 %v1, 25
  %v3 = icmp ne i64 65535, %c
  %v4 = zext i1 %v3 to i32
  %v5 = lshr exact i32 %v4, 31
  %v6 = sub  i32 %v0, %v5
  %v7 = sub  i32 %v2, %v6
  %v8 = sub nsw i32 %v7, %v5
  store i32 %v4, ptr @out
  %v9 = zext i32 %v8 to i64
  ret i64 %v9
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 61, i8 -122, i8 -80, i8 -55, i8 122, i8 -11, i8 42, i8 49, i8 -56, i8 -117, i8 71, i8 86, i8 97, i8 -51, i8 4, i8 -106, i8 69, i8 39, i8 68, i8 105, i8 120, i8 33, i8 -3, i8 -10, i8 -38, i8 93, i8 -73, i8 -73, i8 -67, i8 -92, i8 124, i8 125], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %a to i32
  %v1 = shl  i32 %v0, 16
  %v2 = lshr  i32 %v1, 25
  %v3 = or  i32 %v2, 25
  %v4 = and  i32 %v3, 25
  %v5 = zext i32 %v4 to i64
  ret i64 %v5
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 61, i8 -122, i8 -80, i8 -55, i8 122, i8 -11, i8 42, i8 49, i8 -56, i8 -117, i8 71, i8 86, i8 97, i8 -51, i8 4, i8 -106, i8 69, i8 39, i8 68, i8 105, i8 120, i8 33, i8 -3, i8 -10, i8 -38, i8 93, i8 -73, i8 -73, i8 -67, i8 -92, i8 124, i8 125], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %b to i1
  %v1 = or  i1 %v0, -1
  %v2 = shl  i1 %v1, 0
  %v3 = zext i1 %v2 to i8
  %v4 = sub  i8 0, %v3
  %v5 = sext i8 %v4 to i32
  %v6 = zext i32 %v5 to i64
  ret i64 %v6
}
; dagscope
; target: sparc
@memory = global [32 x i8] [i8 61, i8 -122, i8 -80, i8 -55, i8 122, i8 -11, i8 42, i8 49, i8 -56, i8 -117, i8 71, i8 86, i8 97, i8 -51, i8 4, i8 -106, i8 69, i8 39, i8 68, i8 105, i8 120, i8 33, i8 -3, i8 -10, i8 -38, i8 93, i8 -73, i8 -73, i8 -67, i8 -92, i8 124, i8 125], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %b to i32
  %v1 = or  i32 %v0, 6015
  %v2 = shl  i32 %v1, 5
  %v3 = add  i32 %v2, 5
  %v4 = mul  i32 %v3, 10
  %v5 = trunc i64 %c to i32
  %v6 = lshr exact i32 %v5, 16
  %v7 = add nuw i32 1, %v6
  %v8 = add nsw i32 %v4, %v7
  %v9 = add nuw i32 %v8, -17
  %v10 = zext i32 %v9 to i64
  ret i64 %v10
}
; dagscope
; target: sparc
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
@out = global i64 0
define i64 @narrow-shifted-load(i64 %a, i64 %b, i64 %c) {
  %v = load i32, ptr @memory
  %r = lshr i32 %v, 16
  store i32 %r, ptr @out
  ret i64 0
}
; dagscope
; target: sparc
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
@out = global i64 0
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
; dagscope
; target: sparc
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
@out = global i64 0
define i64 @truncate-extending-load(i64 %a, i64 %b, i64 %c) {
  %v = load i32, ptr @memory
  %s = ashr i32 %v, 24
  %x = trunc i32 %s to i16
  %r = mul i16 %x, %x
  store i16 %r, ptr @out
  ret i64 0
}
; dagscope
; target: sparc
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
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
; dagscope
; target: sparc
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
define i64 @store-of-extension(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i16
  %s = udiv i16 %x, 3
  %w = zext i16 %s to i80
  %h = shl i80 %w, 64
  store i80 %h, ptr @memory
  %r = add i64 %a, 1
  ret i64 %r
}
; dagscope
; target: sparc
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
define i64 @x86-mask-to-integer(i64 %a, i64 %b, i64 %c) {
  %v = load <4 x i32>, ptr @memory
  %x = trunc i64 %a to i32
  %w = insertelement <4 x i32> %v, i32 %x, i32 1
  %t = icmp slt <4 x i32> %w, %v
  %m = bitcast <4 x i1> %t to i4
  %r = zext i4 %m to i64
  ret i64 %r
}
; dagscope
; target: sparc
@out = global i64 0
define i64 @repeated-store(i64 %a, i64 %b, i64 %c) {
  store i64 %a, ptr @out
  store i64 %a, ptr @out
  ret i64 0
}
; dagscope
; target: sparc
@out = global i64 0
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
; dagscope
; target: sparc
@out = global i64 0
define i64 @sign-is-dropped(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to double
  %g = sitofp i64 %b to double
  %s = call double @llvm.copysign.f64(double %f, double %g)
  %r = call double @llvm.fabs.f64(double %s)
  store double %r, ptr @out
  ret i64 0
}
; dagscope
; target: sparc
@out = global i64 0
define i64 @store-bypass(i64 %a, i64 %b, i64 %c) {
  store i8 -1, ptr @out
  ret i64 0
}
; dagscope
; target: sparc
@out = global i64 0
define i64 @store-of-undef(i64 %a, i64 %b, i64 %c) {
  store i64 undef, ptr @out
  %v = load volatile i8, ptr @out
  store i64 %a, ptr @out
  ret i64 0
}
; dagscope
; target: sparc
@out = global i64 0
define i64 @x86-opposite-condition(i64 %a, i64 %b, i64 %c) {
  %p = call {i64, i1} @llvm.sadd.with.overflow(i64 %a, i64 %b)
  %o = extractvalue {i64, i1} %p, 1
  %n = xor i1 %o, true
  store i1 %n, ptr @out
  %r = zext i1 %o to i64
  ret i64 %r
}
; dagscope
; target: sparc
@table = dso_local global [16 x i32] zeroinitializer
define ptr @address() {
  ret ptr @table
}
; dagscope
; target: sparc
declare double @sqrt(double) memory(none)
define float @floats(double %x) {
  %root = call double @sqrt(double %x)
  %cube = call double @llvm.powi.f64.i32(double %root, i32 3)
  %r = fptrunc double %cube to float
  ret float %r
}
; dagscope
; target: sparc
declare void @use(ptr)
define void @variadic(i32 %size, ...) {
  %list = alloca ptr
  %1 = alloca i32
  %"the buffer" = alloca i8, i32 %size
  call void @llvm.lifetime.start.p0(ptr %list)
  call void @llvm.lifetime.start.p0(ptr %1)
  call void @llvm.va_start(ptr %list)
  call void @use(ptr %"the buffer")
  %frame = call ptr @llvm.frameaddress(i32 1)
  %caller = call ptr @llvm.returnaddress(i32 0)
  store ptr %frame, ptr %caller
  ret void
}
; dagscope
; target: sparc
define <2 x i32> @f(<2 x i32> %a, <2 x i32> %b, <2 x i32> %c)  {
%v = shufflevector <2 x i32> %a, <2 x i32> %b, <2 x i32> <i32 1, i32 2>
store volatile <2 x i32> %v, ptr @m
%r = add <2 x i32> %v, %c
ret <2 x i32> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define <2 x i32> @f(<2 x i32> %a, <2 x i32> %b, <2 x i32> %c)  {
%x = extractelement <2 x i32> %b, i32 0
%i = and i32 %x, 1
%y = extractelement <2 x i32> %c, i32 %i
%r = insertelement <2 x i32> %a, i32 %y, i32 %i
ret <2 x i32> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define <2 x i32> @f(<2 x i32> %a, <2 x i32> %b, <2 x i32> %c)  {
%x = load <1 x i32>, ptr @m
%y = add <1 x i32> %x, %x
%v = shufflevector <1 x i32> %x, <1 x i32> %y, <2 x i32> <i32 0, i32 1>
store volatile <2 x i32> %v, ptr @n
%r = add <2 x i32> %v, %c
ret <2 x i32> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define <4 x i32> @f(<4 x i32> %a, <4 x i32> %b, <4 x i32> %c)  {

%r = add <4 x i32> %a, %b
ret <4 x i32> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define <8 x i16> @f(<8 x i16> %a, <8 x i16> %b, <8 x i16> %c)  {

%r = ashr <8 x i16> %a, splat (i16 3)
ret <8 x i16> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define <8 x i16> @f(<8 x i16> %a, <8 x i16> %b, <8 x i16> %c)  {

%r = sub <8 x i16> %a, %b
ret <8 x i16> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define double @f(<2 x double> %a, <2 x double> %b, <2 x double> %c)  {
%v = fmul <2 x double> %a, %b
%n = load i8, ptr @m
%i = and i8 %n, 1
%r = extractelement <2 x double> %v, i8 %i
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define double @f(double %a, double %b, double %c)  {

%r = call double @llvm.copysign(double %a, double %b)
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define double @f(double %a, double %b, double %c)  {

%r = fdiv double %a, %b
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define double @f(double %a, double %b, double %c)  {
%i = fptosi double %a to i32
store i32 %i, ptr @m
%p = call ptr @same(ptr @n)
%s = fneg double %b
%x = fmul double %s, 0.0
%t = fcmp ord double %x, %x
%y = select i1 %t, double %x, double 1.0
store double %y, ptr %p
%r = fadd double %a, %b
ret double %r
}
define ptr @same(ptr %p) {
 ret ptr %p
}

@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define double @f(double %a, double %b, double %c)  {
%i = fptosi double %a to i8
%r = sitofp i8 %i to double
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define double @f(double %a, double %b, double %c)  {
%x = fptrunc double %a to float
%y = fptrunc double %b to float
%p = fpext float %x to double
%q = fpext float %y to double
%r = fmul double %p, %q
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define double @rounds(double %x, float %y) {
  %wide = fpext float %y to double
  %scaled = fmul double %wide, 1.000000e-01
  %sum = fadd double %x, %scaled
  %r = call double @llvm.floor(double %sum)
  ret double %r
}
; dagscope
; target: sparc
define float @f(<4 x float> %a, <4 x float> %b, <4 x float> %c)  {
%v = fmul <4 x float> %a, %b
%n = load i8, ptr @m
%i = and i8 %n, 1
%r = extractelement <4 x float> %v, i8 %i
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define float @f(float %a, float %b, float %c)  {

%r = call float @llvm.copysign(float %a, float %b)
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define float @f(float %a, float %b, float %c)  {
%t = fcmp olt float %a, %b
%r = select i1 %t, float %a, float %c
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define float @f(float %a, float %b, float %c)  {
%t = fcmp olt float %a, %b
br i1 %t, label %y, label %n
y:
ret float %c
n:
%r = fadd float %a, %b
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define float @f(float %x) {
  %r = call float @llvm.fmuladd.f32(float %x, float %x, float 1.0)
  ret float %r
}
; dagscope
; target: sparc
define half @f(half %a, half %b, half %c)  {

%r = call half @llvm.sqrt(half %a)
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define half @f(half %a, half %b, half %c)  {

%r = fdiv half %a, %b
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define half @f(half %a, half %b, half %c)  {

%r = fsub half %a, %b
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define half @f(half %a, half %b, half %c)  {
%i = fptosi half %a to i8
%r = sitofp i8 %i to half
ret half %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define i1 @f(i200 %a, i200 %b, i200 %c)  {

%r = icmp eq i200 %a, %b
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define i1 @f(i200 %a, i200 %b, i200 %c)  {

%r = icmp slt i200 %a, %b
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define i1 @f(i48 %a, i48 %b, i48 %c)  {

%r = icmp eq i48 %a, -1
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define i16 @f(i16 %a, i16 %b, i16 %c)  {
%v = load i16, ptr @m
%r = srem i16 %a, %v
ret i16 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define i200 @f(i200 %a, i200 %b, i200 %c)  {
%m = and i200 %b, 127
%r = shl i200 %a, %m
ret i200 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define i256 @f(i256 %a, i256 %b, i256 %c)  {

%r = add i256 %a, %b
ret i256 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define i32 @f(<4 x i32> %a, <4 x i32> %b, <4 x i32> %c)  {

%r = call i32 @llvm.vector.reduce.add(<4 x i32> %a)
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define i32 @f(i32 %a, i32 %b, i32 %c)  {

%r = call i32 @llvm.ctlz(i32 %a, i1 false)
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define i32 @f(i32 %a, i32 %b, i32 %c)  {

%r = call i32 @llvm.cttz(i32 %a, i1 true)
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define i32 @f(i32 %a, i32 %b, i32 %c)  {

%r = xor i32 %a, 4194303
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%f = call ptr @same(ptr @triple)
%r = tail call i32 %f(i32 4)
ret i32 %r
}
define ptr @same(ptr %p) {
 ret ptr %p
}
define i32 @triple(i32 %x) {
 %r = mul i32 %x, 3
 ret i32 %r
}

@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%f = call ptr @same(ptr @triple)
tail call i32 %f(i32 4)
%r = add i32 %a, 0
ret i32 %r
}
define ptr @same(ptr %p) {
 ret ptr %p
}
define i32 @triple(i32 %x) {
 %r = mul i32 %x, 3
 ret i32 %r
}

@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%p = call ptr @same(ptr @m)
%q = getelementptr i8, ptr %p, i32 0
store volatile i32 0, ptr %q
%v = load volatile i16, ptr %q
%r = sext i16 %v to i32
ret i32 %r
}
define ptr @same(ptr %p) {
 ret ptr %p
}

@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%t = icmp eq i32 %a, 123456
br i1 %t, label %y, label %n
y:
call void @llvm.debugtrap()
ret i32 0
n:
%r = add i32 %b, 1
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%t = icmp eq i32 %a, 123456
br i1 %t, label %y, label %n
y:
call void @llvm.trap()
ret i32 0
n:
%r = add i32 %b, 1
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%x = xor i32 %a, %b
%r = xor i32 %x, -1
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define i32 @f(i32 %a, i32 %b, i32 %c)  {
store i32 %a, ptr @m
fence acquire
%r = load volatile i32, ptr @m
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define i32 @f(i32 %a, i32 %b, i32 %c)  {
store i32 %a, ptr @m
fence release
%r = load volatile i32, ptr @m
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define i32 @f(i32 %a, i32 %b, i32 %c)  {
store i32 %a, ptr @m
fence seq_cst
%r = load volatile i32, ptr @m
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define i32 @f(i32, i32, i32, i32, i32, i32,
              i32, i32, i32 %x, i32 %y) {
  %d = sub i32 %x, %y
  ret i32 %d
}
; dagscope
; target: sparc
define i32 @main() {
  %retval = alloca i32
  store i32 0, ptr %retval
  ret i32 0
}
; dagscope
; target: sparc
define i32 @mix(i32 %a, i32 %b) {
  %sum = add i32 %a, %b
  %bits = xor i32 %a, %b
  %product = mul i32 %sum, %bits
  ret i32 %product
}
; dagscope
; target: sparc
define i32 @reload(ptr %p, i32 %x) {
  store i32 %x, ptr %p
  %y = load i32, ptr %p
  %z = add i32 %y, 1
  ret i32 %z
}
; dagscope
; target: sparc
define i48 @f(i48 %a, i48 %b, i48 %c)  {

%r = call i48 @llvm.ctlz(i48 %a, i1 false)
ret i48 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define i64 @add-negated-float(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to double
  %g = sitofp i64 %b to double
  %n = fneg double %g
  %m = fmul double %n, %f
  %r = fadd double %f, %m
  %bits = bitcast double %r to i64
  ret i64 %bits
}
; dagscope
; target: sparc
define i64 @branch-compares(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %t = icmp ult i32 %x, 6
  br i1 %t, label %yes, label %no
yes:
  ret i64 %b
no:
  ret i64 %c
}
; dagscope
; target: sparc
define i64 @branch-on-comparison(i64 %a, i64 %b, i64 %c) {
  %k = icmp ult i64 %a, %b
  br i1 %k, label %yes, label %no
yes:
  ret i64 1
no:
  ret i64 %c
}
; dagscope
; target: sparc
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
; dagscope
; target: sparc
define i64 @double-by-adding(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to double
  %r = fmul double %f, 2.0
  %bits = bitcast double %r to i64
  ret i64 %bits
}
; dagscope
; target: sparc
define i64 @f(i64 %a, i64 %b, i64 %c)  {
%p = call ptr @same(ptr @m)
%v = load i64, ptr %p, align 16
%w = add i64 %v, %a
store i64 %w, ptr %p, align 1
%r = freeze i64 %w
ret i64 %r
}
define ptr @same(ptr %p) {
 ret ptr %p
}

@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define i64 @f(i64 %a, i64 %b, i64 %c)  {
%x = shl i64 %a, 46
%r = or i64 %x, 140737488355327
ret i64 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define i64 @high-half-by-wide-product(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %q = udiv i32 %x, 7
  %r = zext i32 %q to i64
  ret i64 %r
}
; dagscope
; target: sparc
define i64 @high-half-of-shift(i64 %a, i64 %b, i64 %c) {
  %r = mul i64 %a, 1421634174984
  ret i64 %r
}
; dagscope
; target: sparc
define i64 @main() {
  %r = call i64 (i32, ...) @sum(i32 9, i64 1, i64 1, i64 1, i64 1, i64 5000000000, i64 1, i64 1, i64 1, i64 3)
  ret i64 %r
}
; dagscope
; target: sparc
define i64 @mask-before-any-extend(i64 %a, i64 %b, i64 %c) {
  %s = sub i64 %a, %b
  %r = and i64 %s, 12
  ret i64 %r
}
; dagscope
; target: sparc
define i64 @mips-extract-low-bits(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %r = and i32 %x, 1048575
  %z = zext i32 %r to i64
  ret i64 %z
}
; dagscope
; target: sparc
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
; dagscope
; target: sparc
define i64 @mips-zero-first-on-flag(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %f = sitofp i32 %x to float
  %t = fcmp olt float %f, 3.0
  %r = select i1 %t, i32 %y, i32 0
  %z = zext i32 %r to i64
  ret i64 %z
}
; dagscope
; target: sparc
define i64 @multiply-by-reciprocal(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to double
  %r = fdiv double %f, 8.0
  %bits = bitcast double %r to i64
  ret i64 %bits
}
; dagscope
; target: sparc
define i64 @multiply-by-zero(i64 %a, i64 %b, i64 %c) {
  %r = mul i64 %a, 21474836480
  ret i64 %r
}
; dagscope
; target: sparc
define i64 @parity-of-count(i64 %a, i64 %b, i64 %c) {
  %n = call i64 @llvm.ctpop.i64(i64 %a)
  %r = and i64 %n, 1
  ret i64 %r
}
; dagscope
; target: sparc
define i64 @riscv-sign-of-moved-float(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to float
  %n = fneg float %f
  %v = insertelement <2 x float> zeroinitializer, float %n, i32 0
  %w = bitcast <2 x float> %v to <2 x i32>
  %m = mul <2 x i32> %w, %w
  %r = bitcast <2 x i32> %m to i64
  ret i64 %r
}
; dagscope
; target: sparc
define i64 @riscv-word-shift-operands(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %m = and i32 %y, 31
  %r = lshr i32 %x, %m
  %wide = zext i32 %r to i64
  ret i64 %wide
}
; dagscope
; target: sparc
define i64 @select-cc-as-arithmetic(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %t = icmp slt i32 %x, 0
  %r = select i1 %t, i32 %y, i32 0
  %z = zext i32 %r to i64
  ret i64 %z
}
; dagscope
; target: sparc
define i64 @sign-of-bits(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to double
  %r = fneg double %f
  %bits = bitcast double %r to i64
  ret i64 %bits
}
; dagscope
; target: sparc
define i64 @signed-field-by-casts(i64 %a, i64 %b, i64 %c) {
  %x = shl i64 %a, 20
  %r = ashr i64 %x, 32
  ret i64 %r
}
; dagscope
; target: sparc
define i64 @signed-sum-by-casts(i64 %a, i64 %b, i64 %c) {
  %x = shl i64 %a, 32
  %s = add i64 %x, 30064771072
  %r = ashr i64 %s, 32
  ret i64 %r
}
; dagscope
; target: sparc
define i64 @simplify-select-comparison(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %t = icmp ule i32 %x, 6
  %r = select i1 %t, i32 %x, i32 %y
  %z = zext i32 %r to i64
  ret i64 %z
}
; dagscope
; target: sparc
define i64 @subtract-negated-float(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to double
  %r = fsub double %f, 2.5
  %bits = bitcast double %r to i64
  ret i64 %bits
}
; dagscope
; target: sparc
define i64 @test-signed-range(i64 %a, i64 %b, i64 %c) {
  %s = add i64 %a, 2147483648
  %r = icmp ult i64 %s, 4294967296
  %wide = zext i1 %r to i64
  ret i64 %wide
}
; dagscope
; target: sparc
define i64 @wide(i64 %a, i64 %b) {
  %sum = add i64 %a, %b
  ret i64 %sum
}
; dagscope
; target: sparc
define i64 @x86-add-condition(i64 %a, i64 %b, i64 %c) {
  %t = icmp eq i64 %a, 0
  %z = zext i1 %t to i64
  %r = sub i64 %c, %z
  ret i64 %r
}
; dagscope
; target: sparc
define i64 @x86-and-in-32-bits(i64 %a, i64 %b, i64 %c) {
  %x = lshr i64 %a, 40
  %r = and i64 %x, %b
  ret i64 %r
}
; dagscope
; target: sparc
define i64 @x86-carry-constant-right(i64 %a, i64 %b, i64 %c) {
  %t = icmp ne i64 %a, 0
  %u = icmp ult i64 %a, %b
  %z = zext i1 %u to i64
  %s = add i64 %c, %z
  %r = add i64 %s, 9
  ret i64 %r
}
; dagscope
; target: sparc
define i64 @x86-clamp-by-sign(i64 %a, i64 %b, i64 %c) {
  %t = icmp sgt i64 %a, 0
  %r = select i1 %t, i64 %a, i64 0
  ret i64 %r
}
; dagscope
; target: sparc
define i64 @x86-float-min-max(i64 %a, i64 %b, i64 %c) {
  %x = sitofp i64 %a to double
  %y = sitofp i64 %b to double
  %t = fcmp olt double %x, %y
  %m = select i1 %t, double %x, double %y
  %r = bitcast double %m to i64
  ret i64 %r
}
; dagscope
; target: sparc
define i64 @x86-logic-with-condition(i64 %a, i64 %b, i64 %c) {
  %t = icmp ugt i64 %a, %b
  %z = zext i1 %t to i64
  %r = or i64 %z, 6
  ret i64 %r
}
; dagscope
; target: sparc
define i64 @x86-mask-after-shift(i64 %a, i64 %b, i64 %c) {
  %x = and i64 %a, 28672
  %r = lshr i64 %x, 12
  ret i64 %r
}
; dagscope
; target: sparc
define i64 @x86-move-compared-value(i64 %a, i64 %b, i64 %c) {
  %t = icmp eq i64 %a, 7
  %r = select i1 %t, i64 7, i64 %b
  ret i64 %r
}
; dagscope
; target: sparc
define i64 @x86-move-twice(i64 %a, i64 %b, i64 %c) {
  %x = sitofp i64 %a to double
  %y = sitofp i64 %b to double
  %t = fcmp une double %x, %y
  %r = select i1 %t, i64 %b, i64 %c
  ret i64 %r
}
; dagscope
; target: sparc
define i64 @x86-select-by-scaling(i64 %a, i64 %b, i64 %c) {
  %t = icmp slt i64 %a, %b
  %r = select i1 %t, i64 4, i64 13
  ret i64 %r
}
; dagscope
; target: sparc
define i64 @x86-share-with-flags(i64 %a, i64 %b, i64 %c) {
  %d = sub i64 %a, %b
  %t = icmp ult i64 %a, %b
  %r = select i1 %t, i64 %c, i64 %d
  ret i64 %r
}
; dagscope
; target: sparc
define i8 @f(i8 %a, i8 %b, i8 %c)  {
%n = urem i8 %b, 8
%r = ashr i8 %a, %n
ret i8 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define i8 @f(i8 %a, i8 %b, i8 %c)  {
%n = urem i8 %b, 8
%r = shl i8 %a, %n
ret i8 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: sparc
define i8 @halve(i8 %a, i8 %b) {
  %sum = add i8 %a, %b
  %half = lshr i8 %sum, 1
  ret i8 %half
}
; dagscope
; target: sparc
define void @cases(i32 %x, ptr %p) {
entry:
  switch i32 %x, label %done [
    i32 1, label %a  i32 2, label %b  i32 3, label %c  i32 4, label %d  i32 6, label %a
    i32 1000, label %b  i32 1005, label %b  i32 1009, label %b
    i32 5000, label %c  i32 9000, label %d
  ]
a:
  indirectbr ptr %p, [ label %b, label %c ]
b:
  %odd = trunc i32 %x to i1
  br i1 %odd, label %done, label %d
c:
  %small = icmp ult i32 %x, 4
  br i1 %small, label %d, label %done
d:
  switch i32 %x, label %done []
done:
  call void @llvm.trap()
  unreachable
}
; dagscope
; target: sparc
define void @fill(ptr %p) {
  %p1 = getelementptr i8, ptr %p, i32 1
  store i8 1, ptr %p, align 1
  store i8 2, ptr %p1, align 1
  ret void
}
; dagscope
; target: sparc
define void @nothing() {
  ret void
}
; dagscope
; target: x86_64
%triple = type { i32, i32, i32 }
define %triple @large_result() {
  %r = call %triple @large_result()
  ret %triple %r
}
; dagscope
; target: x86_64
%triple = type { i32, i32, i32 }
define i32 @unnamed(i64, i64, i64, ...) {
  %list = alloca ptr
  call void @llvm.va_start.p0(ptr %list)
  %r = va_arg ptr %list, i32
  ret i32 %r
}
; dagscope
; target: x86_64
; level: 0
%triple = type { i32, i32, i32 }
define i32 @unnamed(i64, i64, i64, ...) {
  %list = alloca ptr
  call void @llvm.va_start.p0(ptr %list)
  %r = va_arg ptr %list, i32
  ret i32 %r
}
; dagscope
; target: x86_64
; level: 0
define float @f(float %x) {
  %r = call float @llvm.fmuladd.f32(float %x, float %x, float 1.0)
  ret float %r
}
; dagscope
; target: x86_64
@cell = global i32 5
define i32 @main() {
  %old = atomicrmw add ptr @cell, i32 2 seq_cst
  %first = cmpxchg ptr @cell, i32 7, i32 1900 acquire monotonic
  %second = cmpxchg ptr @cell, i32 7, i32 0 acquire monotonic
  %seven = extractvalue { i32, i1 } %first, 0
  %found = extractvalue { i32, i1 } %second, 0
  %succeeded = extractvalue { i32, i1 } %second, 1
  %partial = add i32 %old, %seven
  %sum = add i32 %partial, %found
  %r = select i1 %succeeded, i32 0, i32 %sum
  ret i32 %r
}
; dagscope
; target: x86_64
@counter = dso_local thread_local global i32 0
@pair = global [2 x i32] zeroinitializer, align 8
define signext i32 @words(i32 signext %a, ptr %callee) {
  %second = load i32, ptr getelementptr (i8, ptr @pair, i64 4)
  %sum = add i32 %a, %second
  store i32 %sum, ptr @counter
  %r = tail call signext i32 %callee(i32 signext %sum, i64 81985529216486895, i64 4294967295)
  ret i32 %r
}
; dagscope
; target: x86_64
@counter = thread_local global i32 0
declare i32 @personality(...)
declare i32 @may_throw()
define i32 @guarded() personality ptr @personality {
entry:
  %r = invoke i32 @may_throw() to label %fine unwind label %failed
fine:
  %sum = call i32 asm sideeffect "addi $0, $1, $2", "=r,r,i,~{memory},~{x5}"(i32 %r, i32 3)
  %address = call ptr @llvm.threadlocal.address.p0(ptr @counter)
  %old = atomicrmw add ptr %address, i32 %sum seq_cst
  ret i32 %old
failed:
  %exception = landingpad { ptr, i32 } catch ptr null
  %id = call i32 @llvm.eh.typeid.for.p0(ptr null)
  resume { ptr, i32 } %exception
}
; dagscope
; target: x86_64
@memory = global [32 x i8] [i8 -100, i8 43, i8 -11, i8 -29, i8 111, i8 -110, i8 107, i8 -20, i8 12, i8 -15, i8 47, i8 -126, i8 37, i8 81, i8 -64, i8 68, i8 90, i8 13, i8 9, i8 80, i8 -111, i8 78, i8 58, i8 -49, i8 31, i8 -63, i8 26, i8 -61, i8 96, i8 -36, i8 -71, i8 -44], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = load i8, ptr getelementptr (i8, ptr @memory, i32 2)
  %v1 = xor  i8 %v0, 15
  %v2 = zext i8 %v1 to i32
  %v3 = xor  i32 %v2, 30
  %v4 = zext i32 %v3 to i64
  ret i64 %v4
}
; dagscope
; target: x86_64
@memory = global [32 x i8] [i8 -100, i8 43, i8 -11, i8 -29, i8 111, i8 -110, i8 107, i8 -20, i8 12, i8 -15, i8 47, i8 -126, i8 37, i8 81, i8 -64, i8 68, i8 90, i8 13, i8 9, i8 80, i8 -111, i8 78, i8 58, i8 -49, i8 31, i8 -63, i8 26, i8 -61, i8 96, i8 -36, i8 -71, i8 -44], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %a to i1
  %v1 = select i1 %v0, i32 32768, i32 65536
  %v2 = or  i32 %v1, 7
  %v3 = icmp ne i32 %v2, 0
  %v4 = zext i1 %v3 to i32
  %v5 = icmp ne i32 %v2, -1
  %v6 = zext i1 %v5 to i32
  %v7 = and  i32 %v4, %v6
  store i32 %v1, ptr @out
  %v8 = zext i32 %v7 to i64
  ret i64 %v8
}
; dagscope
; target: x86_64
@memory = global [32 x i8] [i8 -100, i8 43, i8 -11, i8 -29, i8 111, i8 -110, i8 107, i8 -20, i8 12, i8 -15, i8 47, i8 -126, i8 37, i8 81, i8 -64, i8 68, i8 90, i8 13, i8 9, i8 80, i8 -111, i8 78, i8 58, i8 -49, i8 31, i8 -63, i8 26, i8 -61, i8 96, i8 -36, i8 -71, i8 -44], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %c to i1
  %v1 = xor  i1 %v0, -1
  %v2 = and  i1 %v1, -1
  %v3 = icmp sgt i1 %v2, -1
  br i1 %v3, label %yes, label %no
no:
  ret i64 %b
yes:
  ret i64 %c
}
; dagscope
; target: x86_64
@memory = global [32 x i8] [i8 -100, i8 43, i8 -11, i8 -29, i8 111, i8 -110, i8 107, i8 -20, i8 12, i8 -15, i8 47, i8 -126, i8 37, i8 81, i8 -64, i8 68, i8 90, i8 13, i8 9, i8 80, i8 -111, i8 78, i8 58, i8 -49, i8 31, i8 -63, i8 26, i8 -61, i8 96, i8 -36, i8 -71, i8 -44], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %c to i32
  %v1 = shl  i32 %v0, 1
  %v2 = mul  i32 %v1, 65535
  store i32 %v2, ptr @out
  %v3 = zext i32 %v2 to i64
  ret i64 %v3
}
; dagscope
; target: x86_64
@memory = global [32 x i8] [i8 -107, i8 -1, i8 68, i8 -52, i8 81, i8 5, i8 -74, i8 -34, i8 42, i8 7, i8 -70, i8 100, i8 115, i8 52, i8 -57, i8 49, i8 66, i8 -85, i8 82, i8 -16, i8 39, i8 76, i8 -62, i8 106, i8 67, i8 -39, i8 104, i8 100, i8 18, i8 8, i8 17, i8 -53], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %a to i1
  %v1 = trunc i64 %a to i16
  %v2 = trunc i64 %b to i16
  %v3 = select i1 %v0, i16 %v1, i16 %v2
  %v4 = trunc i16 %v3 to i1
  br i1 %v4, label %yes, label %no
no:
  ret i64 %b
yes:
  ret i64 %c
}
; dagscope
; target: x86_64
@memory = global [32 x i8] [i8 -11, i8 -106, i8 -7, i8 -76, i8 -94, i8 -98, i8 -30, i8 -91, i8 0, i8 -19, i8 14, i8 -74, i8 25, i8 120, i8 -52, i8 112, i8 13, i8 7, i8 13, i8 53, i8 -63, i8 75, i8 53, i8 -58, i8 18, i8 60, i8 127, i8 -56, i8 101, i8 -125, i8 -75, i8 -40], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = zext i8 38 to i64
  %v1 = add  i64 %b, %v0
  %v2 = xor  i64 %v1, 76
  %v3 = sub  i64 -32768, %v2
  ret i64 %v3
}
; dagscope
; target: x86_64
@memory = global [32 x i8] [i8 -57, i8 -93, i8 68, i8 -121, i8 -76, i8 4, i8 122, i8 -97, i8 58, i8 25, i8 106, i8 94, i8 37, i8 -36, i8 56, i8 -113, i8 -54, i8 90, i8 93, i8 -77, i8 -27, i8 51, i8 64, i8 -9, i8 38, i8 -68, i8 -112, i8 81, i8 127, i8 50, i8 -55, i8 73], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %c to i16
  %v1 = lshr  i16 %v0, 8
  %v2 = xor  i16 %v1, -1
  %v3 = and  i16 %v2, 1
  %v4 = zext i16 %v3 to i64
  ret i64 %v4
}
; dagscope
; target: x86_64
@memory = global [32 x i8] [i8 -74, i8 110, i8 52, i8 -62, i8 -115, i8 -16, i8 -97, i8 54, i8 -62, i8 17, i8 -44, i8 100, i8 41, i8 -98, i8 -81, i8 43, i8 -6, i8 83, i8 64, i8 73, i8 87, i8 89, i8 106, i8 -70, i8 90, i8 -30, i8 -60, i8 102, i8 42, i8 60, i8 52, i8 127], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %a to i16
  %v1 = trunc i64 %a to i16
  %v2 = sub  i16 %v0, %v1
  %v3 = trunc i64 %c to i16
  %v4 = or  i16 %v3, -1
  %v5 = add nuw i16 %v2, %v4
  %v6 = sext i16 %v5 to i32
  %v7 = and  i32 %v6, 11
  %v8 = zext i32 %v7 to i64
  ret i64 %v8
}
; dagscope
; target: x86_64
@memory = global [32 x i8] [i8 112, i8 43, i8 -32, i8 47, i8 -34, i8 105, i8 30, i8 -13, i8 -6, i8 32, i8 127, i8 -27, i8 3, i8 -58, i8 -72, i8 8, i8 113, i8 19, i8 121, i8 73, i8 71, i8 42, i8 -3, i8 9, i8 -70, i8 -85, i8 -117, i8 10, i8 29, i8 -5, i8 119, i8 123], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = xor  i64 %a, 1
  %v1 = or  i64 %b, %v0
  %v2 = and i64 %c, 31
  %v3 = ashr  i64 2, %v2
  %v4 = or  i64 %v3, %a
  %v5 = and  i64 %v1, %v4
  ret i64 %v5
}
; dagscope
; target: x86_64
@memory = global [32 x i8] [i8 121, i8 76, i8 38, i8 83, i8 -66, i8 55, i8 -46, i8 3, i8 104, i8 -126, i8 96, i8 -74, i8 58, i8 -126, i8 -5, i8 6, i8 -80, i8 -126, i8 71, i8 54, i8 82, i8 -57, i8 115, i8 49, i8 5, i8 95, i8 -18, i8 -28, i8 -23, i8 105, i8 19, i8 -102], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = and  i64 %a, %c
  %v1 = shl  i64 %b, 63
  %v2 = and i64 %v1, 31
  %v3 = shl  i64 %v0, %v2
  %v4 = xor  i64 %v3, %c
  %v5 = or  i64 %v0, %v4
  ret i64 %v5
}
; dagscope
; target: x86_64
@memory = global [32 x i8] [i8 44, i8 103, i8 52, i8 32, i8 12, i8 -87, i8 113, i8 -111, i8 -69, i8 76, i8 75, i8 -34, i8 -37, i8 -110, i8 -75, i8 17, i8 -113, i8 80, i8 46, i8 -99, i8 112, i8 -37, i8 -30, i8 -117, i8 -42, i8 90, i8 113, i8 -21, i8 -62, i8 24, i8 -84, i8 -13], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %a to i16
  %v1 = trunc i64 %b to i16
  %v2 = icmp ne i16 %v0, %v1
  %v3 = zext i1 %v2 to i8
  %v4 = ashr exact i8 %v3, 1
  %v5 = and  i8 %v4, 1
  %v6 = sub  i8 127, %v5
  store i16 %v1, ptr @out
  %v7 = zext i8 %v6 to i64
  ret i64 %v7
}
; dagscope
; target: x86_64
@memory = global [32 x i8] [i8 85, i8 -11, i8 -24, i8 -52, i8 -87, i8 82, i8 -124, i8 10, i8 85, i8 -50, i8 19, i8 -14, i8 -78, i8 49, i8 -111, i8 -21, i8 21, i8 120, i8 111, i8 0, i8 92, i8 1, i8 10, i8 50, i8 -31, i8 -59, i8 -52, i8 -110, i8 106, i8 42, i8 -56, i8 106], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %b to i32
  %v1 = and  i32 %v0, 127
  %v2 = trunc i64 %b to i32
  %v3 = and  i32 %v2, -128
  %v4 = or  i32 %v1, %v3
  store i32 %v3, ptr @out
  %v5 = zext i32 %v4 to i64
  ret i64 %v5
}
; dagscope
; target: x86_64
@memory = global [32 x i8] [i8 85, i8 -11, i8 -24, i8 -52, i8 -87, i8 82, i8 -124, i8 10, i8 85, i8 -50, i8 19, i8 -14, i8 -78, i8 49, i8 -111, i8 -21, i8 21, i8 120, i8 111, i8 0, i8 92, i8 1, i8 10, i8 50, i8 -31, i8 -59, i8 -52, i8 -110, i8 106, i8 42, i8 -56, i8 106], align 16
@out = global i64 0
define i64 @f(i64 %a, i64 %b, i64 %c) {
  %v0 = trunc i64 %c to i16
  %v1 = add nsw i16 %v0, 7745
  %v2 = sext i16 %v1 to i32
  %v3 = shl nuw i32 %v2, 7
  store i16 %v1, ptr @out
  %v4 = zext i32 %v3 to i64
  ret i64 %v4
}
; dagscope
; target: x86_64
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
define i64 @mergeTruncStores(i64 %a, i64 %b, i64 %c) {
  %lo = trunc i64 %a to i8
  %s = lshr i64 %a, 8
  %hi = trunc i64 %s to i8
  store i8 %hi, ptr @memory, align 2
  store i8 %lo, ptr getelementptr (i8, ptr @memory, i32 1)
  ret i64 0
}
; dagscope
; target: x86_64
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
define i64 @narrow-masked-store(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %old = load i32, ptr @memory
  %kept = and i32 %old, -65281
  %new = and i32 %x, 65280
  %v = or i32 %kept, %new
  store i32 %v, ptr @memory
  ret i64 0
}
; dagscope
; target: x86_64
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
define i64 @narrow-updated-bytes(i64 %a, i64 %b, i64 %c) {
  %v = load i64, ptr @memory
  %w = or i64 %v, 12288
  store i64 %w, ptr @memory
  %r = add i64 %a, 1
  ret i64 %r
}
; dagscope
; target: x86_64
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
define i64 @store-of-extension(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i16
  %s = udiv i16 %x, 3
  %w = zext i16 %s to i80
  %h = shl i80 %w, 64
  store i80 %h, ptr @memory
  %r = add i64 %a, 1
  ret i64 %r
}
; dagscope
; target: x86_64
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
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
; dagscope
; target: x86_64
@memory = global [32 x i8] c"The quick brown fox jumps over\F0\9F", align 16
define i64 @x86-mask-to-integer(i64 %a, i64 %b, i64 %c) {
  %v = load <4 x i32>, ptr @memory
  %x = trunc i64 %a to i32
  %w = insertelement <4 x i32> %v, i32 %x, i32 1
  %t = icmp slt <4 x i32> %w, %v
  %m = bitcast <4 x i1> %t to i4
  %r = zext i4 %m to i64
  ret i64 %r
}
; dagscope
; target: x86_64
@out = global i64 0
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
; dagscope
; target: x86_64
@out = global i64 0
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
; dagscope
; target: x86_64
@out = global i64 0
define i64 @sign-is-dropped(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to double
  %g = sitofp i64 %b to double
  %s = call double @llvm.copysign.f64(double %f, double %g)
  %r = call double @llvm.fabs.f64(double %s)
  store double %r, ptr @out
  ret i64 0
}
; dagscope
; target: x86_64
@out = global i64 0
define i64 @store-bypass(i64 %a, i64 %b, i64 %c) {
  store i8 -1, ptr @out
  ret i64 0
}
; dagscope
; target: x86_64
@out = global i64 0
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
; dagscope
; target: x86_64
@out = global i64 0
define i64 @x86-carry-into-operation(i64 %a, i64 %b, i64 %c) {
  %t = icmp ult i64 %a, %b
  %z = zext i1 %t to i64
  %s = add i64 %c, %a
  store i64 %s, ptr @out
  %r = add i64 %s, %z
  ret i64 %r
}
; dagscope
; target: x86_64
@out = global i64 0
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
; dagscope
; target: x86_64
@out = global i64 0
define i64 @x86-opposite-condition(i64 %a, i64 %b, i64 %c) {
  %p = call {i64, i1} @llvm.sadd.with.overflow(i64 %a, i64 %b)
  %o = extractvalue {i64, i1} %p, 1
  %n = xor i1 %o, true
  store i1 %n, ptr @out
  %r = zext i1 %o to i64
  ret i64 %r
}
; dagscope
; target: x86_64
@out = global i64 0
define i64 @x86-sign-as-comparison(i64 %a, i64 %b, i64 %c) {
  %s = lshr i64 %a, 63
  %n = trunc i64 %s to i8
  %x = xor i8 %n, 1
  store i8 %x, ptr @out
  %r = add i64 %b, 1
  ret i64 %r
}
; dagscope
; target: x86_64
@table = dso_local global [16 x i32] zeroinitializer
@own = dso_local thread_local global i32 0
@foreign = external thread_local global i32
define i32 @in_place(i64 %i, i32 %by) {
  %p = getelementptr i32, ptr @table, i64 %i
  %old = load i32, ptr %p
  %new = sdiv i32 %old, %by
  %count = load i32, ptr @own
  %more = add i32 %count, 1
  store i32 %more, ptr @own
  store i32 %new, ptr @foreign
  ret i32 %new
}
; dagscope
; target: x86_64
@table = dso_local global [16 x i32] zeroinitializer
define ptr @address() {
  ret ptr @table
}
; dagscope
; target: x86_64
declare void @throws()
declare i32 @__gxx_personality_v0(...)
define i32 @catches() personality ptr @__gxx_personality_v0 {
entry:
  invoke void @throws() to label %fine unwind label %caught
fine:
  ret i32 0
caught:
  %exception = landingpad { ptr, i32 } catch ptr null
  %selector = extractvalue { ptr, i32 } %exception, 1
  ret i32 %selector
}
; dagscope
; target: x86_64
declare void @use(ptr)
declare i32 @personality(...)
define void @unwinds() personality ptr @personality {
  invoke void @use(ptr blockaddress(@unwinds, %done)) to label %done unwind label %pad
done:
  ret void
pad:
  %exception = landingpad { ptr, i32 } cleanup
  %object = extractvalue { ptr, i32 } %exception, 0
  call void @use(ptr %object)
  call void @llvm.trap()
  unreachable
}
; dagscope
; target: x86_64
declare void @use(ptr)
define void @variadic(i32 %size, ...) {
  %list = alloca ptr
  %1 = alloca i32
  %"the buffer" = alloca i8, i32 %size
  call void @llvm.lifetime.start.p0(ptr %list)
  call void @llvm.lifetime.start.p0(ptr %1)
  call void @llvm.va_start(ptr %list)
  call void @use(ptr %"the buffer")
  %frame = call ptr @llvm.frameaddress(i32 1)
  %caller = call ptr @llvm.returnaddress(i32 0)
  store ptr %frame, ptr %caller
  ret void
}
; dagscope
; target: x86_64
define <16 x i8> @f(<16 x i8> %a, <16 x i8> %b, <16 x i8> %c)  {

%r = call <16 x i8> @llvm.fshl(<16 x i8> %a, <16 x i8> %a, <16 x i8> splat (i8 3))
ret <16 x i8> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define <16 x i8> @f(<16 x i8> %a, <16 x i8> %b, <16 x i8> %c)  {
%x = extractelement <16 x i8> %b, i32 0
%r = insertelement <16 x i8> %a, i8 %x, i32 0
ret <16 x i8> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define <16 x i8> @f(<16 x i8> %a, <16 x i8> %b, <16 x i8> %c)  {
%x = extractelement <16 x i8> %b, i32 1
%n = and i8 %x, 7
%i = insertelement <16 x i8> poison, i8 %n, i32 0
%s = shufflevector <16 x i8> %i, <16 x i8> poison, <16 x i32> zeroinitializer
%r = shl <16 x i8> %a, %s
ret <16 x i8> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define <2 x i32> @f(<2 x i32> %a, <2 x i32> %b, <2 x i32> %c)  {
%t = icmp slt <2 x i32> %a, %b
%r = sext <2 x i1> %t to <2 x i32>
ret <2 x i32> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define <2 x i64> @f(<2 x i64> %a, <2 x i64> %b, <2 x i64> %c)  {

%r = shufflevector <2 x i64> %a, <2 x i64> %b, <2 x i32> <i32 0, i32 3>
ret <2 x i64> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define <3 x float> @f(<3 x float> %a, <3 x float> %b, <3 x float> %c)  {

%r = fdiv <3 x float> %a, %b
ret <3 x float> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define <3 x i16> @f(<3 x i16> %a, <3 x i16> %b, <3 x i16> %c)  {

%r = shufflevector <3 x i16> %a, <3 x i16> %b, <3 x i32> <i32 5, i32 2, i32 1>
ret <3 x i16> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define <3 x i16> @f(<3 x i16> %a, <3 x i16> %b, <3 x i16> %c)  {
%i = bitcast <3 x i16> %a to i48
%j = add i48 %i, 1
%v = bitcast i48 %j to <3 x i16>
%r = add <3 x i16> %v, %b
ret <3 x i16> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define <3 x i16> @f(<3 x i16> %a, <3 x i16> %b, <3 x i16> %c)  {
%t = icmp eq <3 x i16> %a, %b
%r = select <3 x i1> %t, <3 x i16> %a, <3 x i16> %c
ret <3 x i16> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define <4 x float> @f(<4 x float> %a, <4 x float> %b, <4 x float> %c)  {
%t = fcmp olt <4 x float> %a, %b
%r = select <4 x i1> %t, <4 x float> %a, <4 x float> %c
ret <4 x float> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define <4 x i32> @f(<4 x i32> %a, <4 x i32> %b, <4 x i32> %c)  {

%r = call <4 x i32> @llvm.uadd.sat(<4 x i32> %a, <4 x i32> %b)
ret <4 x i32> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define <4 x i32> @f(<4 x i32> %a, <4 x i32> %b, <4 x i32> %c)  {

%r = udiv <4 x i32> %a, %b
ret <4 x i32> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define <8 x i16> @f(<8 x i16> %a, <8 x i16> %b, <8 x i16> %c)  {

%r = shl <8 x i16> %a, <i16 1, i16 2, i16 3, i16 4, i16 5, i16 6, i16 7, i16 8>
ret <8 x i16> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define <8 x i16> @f(<8 x i16> %a, <8 x i16> %b, <8 x i16> %c)  {

%r = shufflevector <8 x i16> %a, <8 x i16> %b, <8 x i32> <i32 0, i32 9, i32 2, i32 3, i32 4, i32 13, i32 6, i32 7>
ret <8 x i16> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define <8 x i16> @f(<8 x i16> %a, <8 x i16> %b, <8 x i16> %c)  {

%r = shufflevector <8 x i16> %a, <8 x i16> %b, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
ret <8 x i16> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define <8 x i16> @f(<8 x i16> %a, <8 x i16> %b, <8 x i16> %c)  {
%x = extractelement <8 x i16> %b, i32 1
%n = and i16 %x, 7
%i = insertelement <8 x i16> poison, i16 %n, i32 0
%s = shufflevector <8 x i16> %i, <8 x i16> poison, <8 x i32> zeroinitializer
%r = shl <8 x i16> %a, %s
ret <8 x i16> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define <8 x i1> @f(<8 x i1> %a, <8 x i1> %b, <8 x i1> %c)  {

%r = shufflevector <8 x i1> %a, <8 x i1> %b, <8 x i32> <i32 4, i32 10, i32 3, i32 3, i32 13, i32 2, i32 7, i32 6>
ret <8 x i1> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define <8 x i1> @f(<8 x i1> %a, <8 x i1> %b, <8 x i1> %c)  {

%r = udiv <8 x i1> %a, %b
ret <8 x i1> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define <8 x i1> @f(<8 x i1> %a, <8 x i1> %b, <8 x i1> %c)  {
%i = bitcast <8 x i1> %a to i8
%j = add i8 %i, 1
%v = bitcast i8 %j to <8 x i1>
%r = add <8 x i1> %v, %b
ret <8 x i1> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define <8 x i1> @f(<8 x i1> %a, <8 x i1> %b, <8 x i1> %c)  {
%t = icmp eq <8 x i1> %a, %b
%r = select <8 x i1> %t, <8 x i1> %a, <8 x i1> %c
ret <8 x i1> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define <8 x i1> @f(<8 x i1> %a, <8 x i1> %b, <8 x i1> %c)  {
%x = extractelement <8 x i1> %b, i32 0
%i = zext i1 %x to i128
%j = urem i128 %i, 8
%y = extractelement <8 x i1> %c, i128 0
%r = insertelement <8 x i1> %a, i1 %y, i128 %j
ret <8 x i1> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define <8 x i8> @f(<8 x i8> %a, <8 x i8> %b, <8 x i8> %c)  {

%r = add <8 x i8> %a, %b
ret <8 x i8> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define <8 x i8> @f(<8 x i8> %a, <8 x i8> %b, <8 x i8> %c)  {

%r = mul <8 x i8> %a, %b
ret <8 x i8> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define <8 x i8> @f(<8 x i8> %a, <8 x i8> %b, <8 x i8> %c)  {

%r = udiv <8 x i8> %a, %b
ret <8 x i8> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define <8 x i8> @f(<8 x i8> %a, <8 x i8> %b, <8 x i8> %c)  {
%t = icmp eq <8 x i8> %a, %b
%r = select <8 x i1> %t, <8 x i8> %a, <8 x i8> %c
ret <8 x i8> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define <8 x i8> @f(<8 x i8> %a, <8 x i8> %b, <8 x i8> %c)  {
%v = load <8 x i8>, ptr @m
%w = add <8 x i8> %v, %a
store <8 x i8> %w, ptr @n
%r = freeze <8 x i8> %w
ret <8 x i8> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define <8 x i8> @f(<8 x i8> %a, <8 x i8> %b, <8 x i8> %c)  {
%x = sext <8 x i8> %a to <8 x i64>
%y = sext <8 x i8> %b to <8 x i64>
%z = add <8 x i64> %x, %y
%h = lshr <8 x i64> %z, splat (i64 1)
%r = trunc <8 x i64> %h to <8 x i8>
ret <8 x i8> %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define double @f(double %a, double %b, double %c)  {
%i = fptoui double %a to i64
%r = uitofp i64 %i to double
ret double %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define double @rounds(double %x, float %y) {
  %wide = fpext float %y to double
  %scaled = fmul double %wide, 1.000000e-01
  %sum = fadd double %x, %scaled
  %r = call double @llvm.floor(double %sum)
  ret double %r
}
; dagscope
; target: x86_64
define float @f(<4 x float> %a, <4 x float> %b, <4 x float> %c)  {
%v = fmul <4 x float> %a, %b
%n = load i8, ptr @m
%i = and i8 %n, 1
%r = extractelement <4 x float> %v, i8 %i
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define float @f(float %a, float %b, float %c)  {

%r = call float @llvm.copysign(float %a, float %b)
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define float @f(float %a, float %b, float %c)  {

%r = call float @llvm.minnum(float %a, float %b)
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define float @f(float %a, float %b, float %c)  {
%i = fptosi float %a to i8
%r = sitofp i8 %i to float
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define float @f(float %a, float %b, float %c)  {
%i = fptoui float %a to i64
%r = uitofp i64 %i to float
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define float @f(float %a, float %b, float %c)  {
%t = fcmp oeq float %a, %b
br i1 %t, label %y, label %n
y:
ret float %c
n:
%r = fadd float %a, %b
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define float @f(float %a, float %b, float %c)  {
%v = load float, ptr @m, align 1
%w = fneg float %v
store float %a, ptr @n, align 2
%r = fmul float %w, %b
ret float %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define float @f(float %x) {
  %r = call float @llvm.fmuladd.f32(float %x, float %x, float 1.0)
  ret float %r
}
; dagscope
; target: x86_64
define i1 @f(i1 %a, i1 %b, i1 %c)  {

%r = call i1 @llvm.bitreverse(i1 %a)
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i1 @f(i1 %a, i1 %b, i1 %c)  {

%r = call i1 @llvm.ctlz(i1 %a, i1 true)
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i1 @f(i1 %a, i1 %b, i1 %c)  {

%r = call i1 @llvm.cttz(i1 %a, i1 true)
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i1 @f(i48 %a, i48 %b, i48 %c)  {

%r = icmp eq i48 %a, 0
ret i1 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i128 @f(i128 %a, i128 %b, i128 %c)  {

%r = call i128 @llvm.sadd.sat(i128 %a, i128 %b)
ret i128 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i128 @f(i128 %a, i128 %b, i128 %c)  {

%r = call i128 @llvm.uadd.sat(i128 %a, i128 %b)
ret i128 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i128 @f(i128 %a, i128 %b, i128 %c)  {

%r = mul i128 %a, -2
ret i128 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i128 @f(i128 %a, i128 %b, i128 %c) minsize {
%n = and i128 %b, 63
%r = shl i128 %a, %n
ret i128 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i16 @f(i16 %a, i16 %b, i16 %c)  {

%r = call i16 @llvm.abs(i16 %a, i1 true)
ret i16 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i16 @f(i16 %a, i16 %b, i16 %c)  {

%r = call i16 @llvm.fshl(i16 %a, i16 %a, i16 3)
ret i16 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i200 @f(i200 %a, i200 %b, i200 %c)  {

%r = call i200 @llvm.ctlz(i200 %a, i1 false)
ret i200 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i200 @f(i200 %a, i200 %b, i200 %c)  {
%m = and i200 %b, 127
%r = shl i200 %a, %m
ret i200 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i24 @f(i24 %a, i24 %b, i24 %c)  {

%r = call i24 @llvm.abs(i24 %a, i1 true)
ret i24 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i256 @f(i256 %a, i256 %b, i256 %c)  {

%r = call i256 @llvm.ctlz(i256 %a, i1 false)
ret i256 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i32 @assembly(i32 %x, ptr %p) {
  %r = call i32 asm "addl $2, $0", "={ax},0,*m,~{dirflag},~{fpsr},~{flags}"(i32 %x, ptr elementtype(i32) %p)
  ret i32 %r
}
; dagscope
; target: x86_64
define i32 @f(i32 %a, i32 %b, i32 %c)  {

%r = call i32 @llvm.bswap(i32 %a)
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i32 @f(i32 %a, i32 %b, i32 %c)  {

%r = call i32 @llvm.cttz(i32 %a, i1 false)
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i32 @f(i32 %a, i32 %b, i32 %c)  {

%r = call i32 @llvm.fshr(i32 %a, i32 %b, i32 4)
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%n = and i32 %b, 31
%m = shl i32 1, %n
%k = xor i32 %m, -1
%r = and i32 %a, %k
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%n = and i32 %b, 31
%m = shl i32 1, %n
%r = or i32 %a, %m
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%p = call ptr @same(ptr @m)
call void @llvm.prefetch(ptr %p, i32 0, i32 3, i32 1)
%r = add i32 %a, 1
ret i32 %r
}
define ptr @same(ptr %p) {
 ret ptr %p
}

@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%t = icmp sgt i32 %a, -1
%r = select i1 %t, i32 5, i32 6
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%t = icmp slt i32 %a, 0
%r = select i1 %t, i32 5, i32 -1
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%t = icmp slt i32 %a, 0
%r = select i1 %t, i32 5, i32 6
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%x = and i32 %a, 65535
%r = lshr i32 %x, 8
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%x = shl i32 %a, 8
%r = xor i32 %x, -512
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i32 @f(i32 %a, i32 %b, i32 %c)  {
%x = trunc i32 %a to i8
%y = zext i8 %x to i32
%z = or i32 %y, 256
%w = mul i32 %z, 1
%i = zext i32 %w to i64
%p = getelementptr i16, ptr @big, i64 %i
store i16 1, ptr %p
%r = add i32 %b, 1
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i32 @f(i32 %a, i32 %b, i32 %c)  {
store i32 %a, ptr @m
fence acquire
%r = load volatile i32, ptr @m
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i32 @f(i32 %a, i32 %b, i32 %c)  {
store i32 %a, ptr @m
fence seq_cst
%r = load volatile i32, ptr @m
ret i32 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i32 @f(i32 %a, i32 %b, i32 %c)  {
store ptr @triple, ptr @m
%q = call ptr @same(ptr @m)
%f = load ptr, ptr %q
%s = call i32 %f(i32 4)
store i32 %s, ptr @m
%r = add i32 %a, 0
ret i32 %r
}
define ptr @same(ptr %p) {
 ret ptr %p
}
define i32 @triple(i32 %x) {
 %r = mul i32 %x, 3
 ret i32 %r
}

@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i32 @f(i32, i32, i32, i32, i32, i32,
              i32, i32, i32 %x, i32 %y) {
  %d = sub i32 %x, %y
  ret i32 %d
}
; dagscope
; target: x86_64
define i32 @main() {
  %retval = alloca i32
  store i32 0, ptr %retval
  ret i32 0
}
; dagscope
; target: x86_64
define i32 @reload(ptr %p, i32 %x) {
  store i32 %x, ptr %p
  %y = load i32, ptr %p
  %z = add i32 %y, 1
  ret i32 %z
}
; dagscope
; target: x86_64
define i32 @vectors(<2 x i32> %v) {
  %longer = shufflevector <2 x i32> %v, <2 x i32> poison, <4 x i32> <i32 1, i32 0, i32 0, i32 1>
  %r = extractelement <4 x i32> %longer, i32 2
  ret i32 %r
}
; dagscope
; target: x86_64
define i64 @branch-on-comparison(i64 %a, i64 %b, i64 %c) {
  %k = icmp ult i64 %a, %b
  br i1 %k, label %yes, label %no
yes:
  ret i64 1
no:
  ret i64 %c
}
; dagscope
; target: x86_64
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
; dagscope
; target: x86_64
define i64 @checked-sub-of-constant(i64 %a, i64 %b, i64 %c) {
  %s = call {i64, i1} @llvm.ssub.with.overflow.i64(i64 %a, i64 5)
  %r = extractvalue {i64, i1} %s, 1
  %wide = zext i1 %r to i64
  ret i64 %wide
}
; dagscope
; target: x86_64
define i64 @cleared-bit-by-rotation(i64 %a, i64 %b, i64 %c) {
  %n = and i64 %a, 63
  %m = shl i64 1, %n
  %r = xor i64 %m, -1
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @compare-before-truncation(i64 %a, i64 %b, i64 %c) {
  %s = lshr i64 %a, 50
  %t = lshr i64 %b, 50
  %p = trunc nuw i64 %s to i16
  %q = trunc nuw i64 %t to i16
  %r = icmp ult i16 %p, %q
  %wide = zext i1 %r to i64
  ret i64 %wide
}
; dagscope
; target: x86_64
define i64 @compare-untruncated(i64 %a, i64 %b, i64 %c) {
  %s = ashr i64 %a, 50
  %x = trunc nsw i64 %s to i16
  %r = icmp slt i16 %x, -3
  %wide = zext i1 %r to i64
  ret i64 %wide
}
; dagscope
; target: x86_64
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
; dagscope
; target: x86_64
define i64 @f(i64 %a, i64 %b, i64 %c)  {

%r = xor i64 %a, -1
ret i64 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i64 @high-half-by-wide-product(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %q = udiv i32 %x, 7
  %r = zext i32 %q to i64
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @high-half-of-one(i64 %a, i64 %b, i64 %c) {
  %r = mul i64 %a, 1421634174977
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @insert-into-built-vector(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %v = insertelement <2 x i32> <i32 1, i32 2>, i32 %x, i32 1
  %r = bitcast <2 x i32> %v to i64
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @lane-of-shuffle(i64 %a, i64 %b, i64 %c) {
  %v = bitcast i64 %a to <4 x i16>
  %w = bitcast i64 %b to <4 x i16>
  %s = shufflevector <4 x i16> %v, <4 x i16> %w, <4 x i32> <i32 3, i32 6, i32 0, i32 5>
  %r = extractelement <4 x i16> %s, i32 1
  %wide = zext i16 %r to i64
  ret i64 %wide
}
; dagscope
; target: x86_64
define i64 @mask-before-any-extend(i64 %a, i64 %b, i64 %c) {
  %s = sub i64 %a, %b
  %r = and i64 %s, 12
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @mask-of-any-extend(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i8
  %s = udiv i8 %x, %x
  %d = mul i8 %x, %x
  %e = sext i8 %d to i64
  %r = and i64 %e, 255
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @mips-insert-top(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %l = and i32 %x, 255
  %h = shl i32 %y, 8
  %r = or i32 %l, %h
  %z = zext i32 %r to i64
  ret i64 %z
}
; dagscope
; target: x86_64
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
; dagscope
; target: x86_64
define i64 @multiply-by-zero(i64 %a, i64 %b, i64 %c) {
  %r = mul i64 %a, 21474836480
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @one-of-two-constants(i64 %a, i64 %b, i64 %c) {
  %x = and i64 %a, 7
  %p = icmp eq i64 %x, 1
  %q = icmp eq i64 %x, 5
  %t = or i1 %p, %q
  %r = zext i1 %t to i64
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @pair-of-loads(i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i64 %f, i128 %g) {
  %h = lshr i128 %g, 7
  %r = trunc i128 %h to i64
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @parity-of-count(i64 %a, i64 %b, i64 %c) {
  %n = call i64 @llvm.ctpop.i64(i64 %a)
  %r = and i64 %n, 1
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @recognise-funnel-shift(i64 %a, i64 %b, i64 %c) {
  %x = shl i64 %a, 20
  %y = lshr i64 %b, 44
  %r = or i64 %x, %y
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @recognise-variable-rotate(i64 %a, i64 %b, i64 %c) {
  %n = and i64 %b, 63
  %m = sub i64 0, %b
  %k = and i64 %m, 63
  %x = shl i64 %a, %n
  %y = lshr i64 %a, %k
  %r = or i64 %x, %y
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @riscv-sign-of-moved-float(i64 %a, i64 %b, i64 %c) {
  %f = sitofp i64 %a to float
  %n = fneg float %f
  %v = insertelement <2 x float> zeroinitializer, float %n, i32 0
  %w = bitcast <2 x float> %v to <2 x i32>
  %m = mul <2 x i32> %w, %w
  %r = bitcast <2 x i32> %m to i64
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @riscv-test-opposite(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %p = icmp eq i32 %x, 5
  %q = icmp sge i32 %x, %y
  %k = and i1 %p, %q
  %r = select i1 %k, i64 %c, i64 %b
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @shift-before-extension(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i16
  %d = mul i16 %x, %x
  %e = sext i16 %d to i64
  %s = lshr i64 %e, 4
  %r = and i64 %s, 255
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @signed-distance(i64 %a, i64 %b, i64 %c) {
  %x = call i64 @llvm.smax.i64(i64 %a, i64 %b)
  %y = call i64 @llvm.smin.i64(i64 %a, i64 %b)
  %r = sub i64 %x, %y
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @signed-field-by-casts(i64 %a, i64 %b, i64 %c) {
  %x = shl i64 %a, 20
  %r = ashr i64 %x, 32
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @signed-sum-by-casts(i64 %a, i64 %b, i64 %c) {
  %x = shl i64 %a, 32
  %s = add i64 %x, 30064771072
  %r = ashr i64 %s, 32
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @test-signed-range(i64 %a, i64 %b, i64 %c) {
  %s = add i64 %a, 2147483648
  %r = icmp ult i64 %s, 4294967296
  %wide = zext i1 %r to i64
  ret i64 %wide
}
; dagscope
; target: x86_64
define i64 @unsigned-distance(i64 %a, i64 %b, i64 %c) {
  %x = call i64 @llvm.umax.i64(i64 %a, i64 %b)
  %y = call i64 @llvm.umin.i64(i64 %a, i64 %b)
  %r = sub i64 %x, %y
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @wide(i64 %a, i64 %b) {
  %sum = add i64 %a, %b
  ret i64 %sum
}
; dagscope
; target: x86_64
define i64 @x86-add-condition(i64 %a, i64 %b, i64 %c) {
  %t = icmp eq i64 %a, 0
  %z = zext i1 %t to i64
  %r = sub i64 %c, %z
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @x86-add-into-carry(i64 %a, i64 %b, i64 %c) {
  %t = icmp ult i64 %a, %b
  %z = zext i1 %t to i64
  %s = add i64 %c, %z
  %r = add i64 %s, %a
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @x86-add-opposite-condition(i64 %a, i64 %b, i64 %c) {
  %t = icmp slt i64 %a, %b
  %z = zext i1 %t to i64
  %r = sub i64 6, %z
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @x86-and-in-32-bits(i64 %a, i64 %b, i64 %c) {
  %x = lshr i64 %a, 40
  %r = and i64 %x, %b
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @x86-bit-number(i64 %a, i64 %b, i64 %c) {
  %n = and i64 %b, 63
  %m = shl i64 1, %n
  %x = and i64 %a, %m
  %t = icmp eq i64 %x, 0
  %r = select i1 %t, i64 %b, i64 %c
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @x86-carry-constant-right(i64 %a, i64 %b, i64 %c) {
  %t = icmp ne i64 %a, 0
  %u = icmp ult i64 %a, %b
  %z = zext i1 %u to i64
  %s = add i64 %c, %z
  %r = add i64 %s, 9
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @x86-clamp-by-sign(i64 %a, i64 %b, i64 %c) {
  %t = icmp sgt i64 %a, 0
  %r = select i1 %t, i64 %a, i64 0
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @x86-compare-untruncated(i64 %a, i64 %b, i64 %c) {
  %s = lshr i64 %a, 40
  %n = trunc i64 %s to i32
  %t = icmp eq i32 %n, 5
  %r = select i1 %t, i64 %b, i64 %c
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @x86-extend-before-add(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %s = add nsw i32 %x, 5
  %w = sext i32 %s to i64
  %r = add i64 %w, %b
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @x86-float-equality-by-mask(i64 %a, i64 %b, i64 %c) {
  %x = sitofp i64 %a to double
  %y = sitofp i64 %b to double
  %t = fcmp oeq double %x, %y
  %r = zext i1 %t to i64
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @x86-float-min-max(i64 %a, i64 %b, i64 %c) {
  %x = sitofp i64 %a to double
  %y = sitofp i64 %b to double
  %t = fcmp olt double %x, %y
  %m = select i1 %t, double %x, double %y
  %r = bitcast double %m to i64
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @x86-logic-with-condition(i64 %a, i64 %b, i64 %c) {
  %t = icmp ugt i64 %a, %b
  %z = zext i1 %t to i64
  %r = or i64 %z, 6
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @x86-mask-after-shift(i64 %a, i64 %b, i64 %c) {
  %x = and i64 %a, 28672
  %r = lshr i64 %x, 12
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @x86-move-compared-value(i64 %a, i64 %b, i64 %c) {
  %t = icmp eq i64 %a, 7
  %r = select i1 %t, i64 7, i64 %b
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @x86-move-twice(i64 %a, i64 %b, i64 %c) {
  %x = sitofp i64 %a to double
  %y = sitofp i64 %b to double
  %t = fcmp une double %x, %y
  %r = select i1 %t, i64 %b, i64 %c
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @x86-multiply-by-lea(i64 %a, i64 %b, i64 %c) {
  %x = mul i64 %a, 45
  %y = mul i64 %b, 23
  %z = mul i64 %c, -17
  %s = xor i64 %x, %y
  %r = xor i64 %s, %z
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @x86-narrow-tested-operation(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %s = add i32 %x, %y
  %n = trunc i32 %s to i8
  %t = icmp eq i8 %n, 0
  %r = select i1 %t, i64 %b, i64 %c
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @x86-reuse-carry(i64 %a, i64 %b, i64 %c) {
  %w = sext i64 %a to i128
  %x = sext i64 %b to i128
  %s = add i128 %w, %x
  %h = lshr i128 %s, 64
  %r = trunc i128 %h to i64
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @x86-reuse-flags(i64 %a, i64 %b, i64 %c) {
  %w = zext i64 %a to i128
  %x = mul i128 %w, %w
  %y = sext i64 %b to i128
  %t = icmp ult i128 %x, %y
  %r = select i1 %t, i64 %b, i64 %c
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @x86-select-by-scaling(i64 %a, i64 %b, i64 %c) {
  %t = icmp slt i64 %a, %b
  %r = select i1 %t, i64 4, i64 13
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @x86-share-with-flags(i64 %a, i64 %b, i64 %c) {
  %d = sub i64 %a, %b
  %t = icmp ult i64 %a, %b
  %r = select i1 %t, i64 %c, i64 %d
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @x86-shift-as-extension(i64 %a, i64 %b, i64 %c) {
  %x = shl i64 %a, 56
  %r = ashr i64 %x, 53
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @x86-subtract-with-borrow(i64 %a, i64 %b, i64 %c) {
  %t = icmp ult i64 %a, %b
  %z = zext i1 %t to i64
  %s = add i64 %c, %z
  %r = sub i64 %a, %s
  ret i64 %r
}
; dagscope
; target: x86_64
define i64 @x86-test-instead-of-shift(i64 %a, i64 %b, i64 %c) {
  %x = trunc i64 %a to i32
  %s = lshr i32 %x, 4
  %t = icmp eq i32 %s, 0
  %r = select i1 %t, i64 %b, i64 %c
  ret i64 %r
}
; dagscope
; target: x86_64
define i8 @conditions(i32 %a, i32 %b) {
entry:
  %positive = icmp sgt i32 %a, 0
  %below = icmp ult i32 %b, 10
  %both = and i1 %positive, %below
  %low = trunc i32 %b to i8
  br i1 %both, label %then, label %join
then:
  br label %join
join:
  %r = phi i8 [ 1, %entry ], [ 2, %then ]
  %sum = add i8 %r, %low
  ret i8 %sum
}
; dagscope
; target: x86_64
define i8 @f(<16 x i8> %a, <16 x i8> %b, <16 x i8> %c)  {

%r = call i8 @llvm.vector.reduce.add(<16 x i8> %a)
ret i8 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i8 @f(<16 x i8> %a, <16 x i8> %b, <16 x i8> %c)  {

%r = call i8 @llvm.vector.reduce.smin(<16 x i8> %a)
ret i8 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i8 @f(i8 %a, i8 %b, i8 %c)  {

%r = call i8 (i32, ...) @variadic(i32 1, i8 %a, i8 %b)
ret i8 %r
}
define i8 @variadic(i32 %n, ...) {
 %l = alloca [3 x ptr]
 %k = alloca [3 x ptr]
         call void @llvm.va_start(ptr %l)
         call void @llvm.va_copy(ptr %k, ptr %l)
 %r = va_arg ptr %k, i8
         call void @llvm.va_end(ptr %l)
 ret i8 %r
}

@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i8 @f(i8 %a, i8 %b, i8 %c)  {

%r = call i8 @llvm.ctpop(i8 %a)
ret i8 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i8 @f(i8 %a, i8 %b, i8 %c)  {

%r = urem i8 %a, 79
ret i8 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i8 @f(i8 %a, i8 %b, i8 %c)  {
%p = call ptr @same(ptr @m)
%v = atomicrmw add ptr %p, i8 %a seq_cst
%r = add i8 %v, %b
ret i8 %r
}
define ptr @same(ptr %p) {
 ret ptr %p
}

@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i8 @f(i8 %a, i8 %b, i8 %c)  {
%p = call ptr @same(ptr @m)
%v = atomicrmw or ptr %p, i8 1 seq_cst
%r = load atomic i8, ptr %p acquire, align 16
ret i8 %r
}
define ptr @same(ptr %p) {
 ret ptr %p
}

@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i8 @f(i8 %a, i8 %b, i8 %c)  {
%p = call ptr @same(ptr @m)
%v = atomicrmw sub ptr %p, i8 %a seq_cst
%r = add i8 %v, %b
ret i8 %r
}
define ptr @same(ptr %p) {
 ret ptr %p
}

@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i8 @f(i8 %a, i8 %b, i8 %c)  {
%t = icmp slt i8 %a, %b
%r = select i1 %t, i8 -2, i8 -1
ret i8 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i8 @f(i8 %a, i8 %b, i8 %c)  {
%v = load i8, ptr @m
%r = mul i8 %v, 77
ret i8 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i8 @f(i8 %a, i8 %b, i8 %c)  {
%v = load i8, ptr @m
%x = and i8 %v, -1
%t = icmp eq i8 %x, 0
%r = select i1 %t, i8 %b, i8 %c
ret i8 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i8 @f(i8 %a, i8 %b, i8 %c)  {
%x = call i8 @llvm.smax(i8 %a, i8 %b)
%y = call i8 @llvm.smin(i8 %a, i8 %b)
%r = sub i8 %x, %y
ret i8 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i8 @f(i8 %a, i8 %b, i8 %c)  {
store atomic i8 %a, ptr @m seq_cst, align 16
%p = cmpxchg ptr @m, i8 %a, i8 %c seq_cst seq_cst
%v = extractvalue {i8, i1} %p, 0
%o = extractvalue {i8, i1} %p, 1
%r = select i1 %o, i8 %v, i8 %c
ret i8 %r
}


@m = global [4 x i64] [i64 -1234567890123456789, i64 4629771061636907161, i64 -8644934341102468607, i64 77], align 32
@n = global [32 x i8] zeroinitializer, align 32
@big = global [70016 x i8] zeroinitializer, align 16
@own = dso_local thread_local global i64 0
@foreign = thread_local global i64 0
; dagscope
; target: x86_64
define i8 @halve(i8 %a, i8 %b) {
  %sum = add i8 %a, %b
  %half = lshr i8 %sum, 1
  ret i8 %half
}
; dagscope
; target: x86_64
define signext i32 @callee.small(i64 %a) {
  %x = trunc i64 %a to i32
  %r = and i32 %x, 7
  ret i32 %r
}
; dagscope
; target: x86_64
define void @fill(ptr %p) {
  %p1 = getelementptr i8, ptr %p, i32 1
  store i8 1, ptr %p, align 1
  store i8 2, ptr %p1, align 1
  ret void
}
; dagscope
; target: x86_64
define void @nothing() {
  ret void
}
