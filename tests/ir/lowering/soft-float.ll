; riscv32 -O2: without a fused instruction, fmuladd is two operations.
define float @f(float %x) {
  %r = call float @llvm.fmuladd.f32(float %x, float %x, float 1.0)
  ret float %r
}
