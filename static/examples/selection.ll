; One instruction can cover several nodes:
; LW takes in the add. A large constant
; goes the other way, and needs two.
define i32 @field(ptr %p) {
  %at = getelementptr i32, ptr %p, i32 3
  %value = load i32, ptr %at
  %masked = xor i32 %value, 305419896
  ret i32 %masked
}
