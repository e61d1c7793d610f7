; riscv32 -O2: split conditions, phis with known bits, and each way of lowering a switch.
define i8 @conditions(i32 %a, i32 %b) {
entry:
  %positive = icmp sgt i32 %a, 0
  %below = icmp ult i32 %b, 10
  %both = and i1 %positive, %below
  %low = trunc i32 %b to i8
  br i1 %both, label %then, label %join
then:
  br label %join
join:
  %r = phi i8 [ 1, %entry ], [ 2, %then ]
  %sum = add i8 %r, %low
  ret i8 %sum
}

define void @cases(i32 %x, ptr %p) {
entry:
  switch i32 %x, label %done [
    i32 1, label %a  i32 2, label %b  i32 3, label %c  i32 4, label %d  i32 6, label %a
    i32 1000, label %b  i32 1005, label %b  i32 1009, label %b
    i32 5000, label %c  i32 9000, label %d
  ]
a:
  indirectbr ptr %p, [ label %b, label %c ]
b:
  %odd = trunc i32 %x to i1
  br i1 %odd, label %done, label %d
c:
  %small = icmp ult i32 %x, 4
  br i1 %small, label %d, label %done
d:
  switch i32 %x, label %done []
done:
  call void @llvm.trap()
  unreachable
}
