; No value links the stores to each other,
; so chains keep them in order. The loads
; may run in any order: a TokenFactor
; joins their chains.
define void @swap(ptr %p, ptr %q) {
  %a = load i32, ptr %p
  %b = load i32, ptr %q
  store i32 %b, ptr %p
  store i32 %a, ptr %q
  ret void
}
