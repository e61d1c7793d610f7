; There are no 8-bit registers either. The
; shift is done in 32 bits, after clearing
; the bits that it would pull in.
define i8 @halve(i8 %a, i8 %b) {
  %sum = add i8 %a, %b
  %half = lshr i8 %sum, 1
  ret i8 %half
}
