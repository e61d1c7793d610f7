; pred32 cannot branch or call. So the
; call is inlined, the loop unrolled, and
; the store gets a predicate operand.
define void @clip_pair(ptr %v, i32 %most) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i32, ptr %v, i32 %i
  call void @clip(ptr %at, i32 %most)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %loop, label %done
done:
  ret void
}

define void @clip(ptr %p, i32 %most) {
entry:
  %x = load i32, ptr %p
  %over = icmp sgt i32 %x, %most
  br i1 %over, label %cut, label %keep
cut:
  store i32 %most, ptr %p
  br label %keep
keep:
  ret void
}
