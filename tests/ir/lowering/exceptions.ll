; riscv64 -O2: invoke, inline assembly, thread-locals, and what llc rewrites before it builds a DAG.
@counter = thread_local global i32 0

declare i32 @personality(...)
declare i32 @may_throw()

define i32 @guarded() personality ptr @personality {
entry:
  %r = invoke i32 @may_throw() to label %fine unwind label %failed
fine:
  %sum = call i32 asm sideeffect "addi $0, $1, $2", "=r,r,i,~{memory},~{x5}"(i32 %r, i32 3)
  %address = call ptr @llvm.threadlocal.address.p0(ptr @counter)
  %old = atomicrmw add ptr %address, i32 %sum seq_cst
  ret i32 %old
failed:
  %exception = landingpad { ptr, i32 } catch ptr null
  %id = call i32 @llvm.eh.typeid.for.p0(ptr null)
  resume { ptr, i32 } %exception
}
