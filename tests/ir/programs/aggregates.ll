; Returns 1117
; A byval copy is the callee's own, a large result returns through memory, and a dynamic alloca survives a call.
%triple = type { i32, i64, i32 }

@original = global %triple { i32 1, i64 10, i32 100 }

define %triple @bump(ptr byval(%triple) %own) {
  store i32 1000, ptr %own
  %r = load %triple, ptr %own
  ret %triple %r
}

define i32 @main() {
entry:
  %count = load i32, ptr @original
  br label %body
body:
  %dynamic = alloca i32, i32 %count
  store i32 6, ptr %dynamic
  %bumped = call %triple @bump(ptr byval(%triple) @original)
  %a = extractvalue %triple %bumped, 0
  %wide = extractvalue %triple %bumped, 1
  %b = trunc i64 %wide to i32
  %c = extractvalue %triple %bumped, 2
  %d = load i32, ptr @original
  %e = load i32, ptr %dynamic
  %ab = add i32 %a, %b
  %cd = add i32 %c, %d
  %abcd = add i32 %ab, %cd
  %r = add i32 %abcd, %e
  ret i32 %r
}
