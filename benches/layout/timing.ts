// One way of timing, for every engine.

const BUDGET_MS = 250;

/** The fastest of as many runs as fit the budget, in milliseconds. */
export async function fastestRun(run: () => unknown): Promise<number> {
  let fastest = Infinity;
  for (const end = performance.now() + BUDGET_MS; performance.now() < end; ) {
    const start = performance.now();
    const result = run();
    if (result instanceof Promise) await result;
    fastest = Math.min(fastest, performance.now() - start);
  }
  return fastest;
}
