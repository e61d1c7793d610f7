; Everything around the instructions: stack objects, variadic arguments, jump tables, phis, assembly and landing pads.
target triple = "riscv32-unknown-linux-gnu"

declare void @use(ptr)
declare i32 @personality(...)

define i32 @assembly(i32 %a, ptr %p) {
  %field = getelementptr i8, ptr %p, i32 8
  %r = call i32 asm sideeffect "add $0, $1, $2\0A", "=r,r,i,*m,0,~{memory},~{x5}"(i32 %a, i32 5, ptr elementtype(i32) %field, i32 %a)
  ret i32 %r
}

define void @variadic(i32 %size, ...) {
  %list = alloca ptr
  %1 = alloca i32
  %"the buffer" = alloca i8, i32 %size
  call void @llvm.lifetime.start.p0(ptr %list)
  call void @llvm.lifetime.start.p0(ptr %1)
  call void @llvm.va_start(ptr %list)
  call void @use(ptr %"the buffer")
  %frame = call ptr @llvm.frameaddress(i32 1)
  %caller = call ptr @llvm.returnaddress(i32 0)
  store ptr %frame, ptr %caller
  ret void
}

define void @unwinds() personality ptr @personality {
  invoke void @use(ptr blockaddress(@unwinds, %done)) to label %done unwind label %pad
done:
  ret void
pad:
  %exception = landingpad { ptr, i32 } cleanup
  %object = extractvalue { ptr, i32 } %exception, 0
  call void @use(ptr %object)
  call void @llvm.trap()
  unreachable
}

define i32 @table(i32 %key, i32 %x) {
entry:
  switch i32 %key, label %join [i32 0, label %a  i32 1, label %b  i32 2, label %c  i32 3, label %d  i32 4, label %e]
a:
  br label %join
b:
  br label %join
c:
  br label %join
d:
  br label %join
e:
  %count = call i32 @llvm.cttz(i32 %x, i1 true)
  br label %join
join:
  %r = phi i32 [0, %entry], [%x, %a], [70000, %b], [undef, %c], [-1, %d], [%count, %e]
  ret i32 %r
}
