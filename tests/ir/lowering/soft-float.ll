; riscv32 -O2: without a fused instruction, fmuladd is two operations.
define float @f(float %x) {
  %r = call float @llvm.fmuladd.f32(float %x, float %x, float 1.0)
  ret float %r
}

define float @whole_part(float %x) {
  %parts = call { float, float } @llvm.modf.f32(float %x)
  %r = extractvalue { float, float } %parts, 1
  ret float %r
}
