// Inputs that are too large to commit.

/** ChaCha with `quarterRounds` of its quarter rounds unrolled: one block of about 12 nodes for each. */
export function chacha(quarterRounds: number): string {
  const lines: string[] = [];
  const emit = (instruction: string): string => {
    lines.push(`  %v${lines.length} = ${instruction}`);
    return `%v${lines.length - 1}`;
  };
  const words = new Map<number, { address: string; value: string }>();
  const word = (index: number) => {
    let found = words.get(index);
    if (!found) {
      const address = emit(`getelementptr inbounds i32, ptr %state, i32 ${index}`);
      words.set(index, (found = { address, value: emit(`load i32, ptr ${address}, align 4`) }));
    }
    return found;
  };
  for (let round = 0; round < quarterRounds; round++) {
    const slant = Math.floor(round / 4) % 2;
    const row = (index: number) => word(4 * index + ((round + slant * index) % 4));
    const [a, b, c, d] = [row(0), row(1), row(2), row(3)];
    for (const [sum, addend, mixed, bits] of [[a, b, d, 16], [c, d, b, 12], [a, b, d, 8], [c, d, b, 7]] as const) {
      sum.value = emit(`add i32 ${sum.value}, ${addend.value}`);
      const xor = emit(`xor i32 ${mixed.value}, ${sum.value}`);
      mixed.value = emit(`call i32 @llvm.fshl.i32(i32 ${xor}, i32 ${xor}, i32 ${bits})`);
    }
  }
  const stores = [...words.values()].map(({ address, value }) => `  store i32 ${value}, ptr ${address}, align 4`);
  return ["define void @chacha(ptr %state) {", ...lines, ...stores, "  ret void", "}", ""].join("\n");
}

/** A function of `count` small blocks. */
export function manyBlocks(count: number): string {
  const block = (n: number) =>
    `b${n}:\n  %v${n} = call i32 @next(i32 ${n})\n  %c${n} = icmp eq i32 %v${n}, 0\n  br i1 %c${n}, label %end, label %b${n + 1}\n`;
  const blocks = Array.from({ length: count }, (_, n) => block(n)).join("");
  return `declare i32 @next(i32)\ndefine void @long() {\n${blocks}b${count}:\n  br label %end\nend:\n  ret void\n}\n`;
}
