; The combiner cancels the add and the sub,
; and multiplies by 8 with a shift.
define i32 @scale(i32 %x, i32 %y) {
  %sum = add i32 %x, %y
  %back = sub i32 %sum, %y
  %scaled = mul i32 %back, 8
  ret i32 %scaled
}
