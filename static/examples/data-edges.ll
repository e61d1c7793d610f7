; Arithmetic needs only data edges: each
; node points at the values that it uses.
define i32 @mix(i32 %a, i32 %b) {
  %sum = add i32 %a, %b
  %bits = xor i32 %a, %b
  %product = mul i32 %sum, %bits
  ret i32 %product
}
