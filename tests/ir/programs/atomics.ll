; Returns 1912
; The second exchange fails, and reports what it found.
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
