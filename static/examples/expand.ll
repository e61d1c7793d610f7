; riscv32 has no 64-bit registers, so the
; add is split into two halves and a carry.
define i64 @wide(i64 %a, i64 %b) {
  %sum = add i64 %a, %b
  ret i64 %sum
}
