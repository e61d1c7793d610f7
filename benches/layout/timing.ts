// One way of timing, for every engine.

const BUDGET_MS = 250;

/** The fastest of as many runs as fit the budget, in milliseconds, less any time spent waiting for a processor. */
export async function fastestRun(run: () => unknown): Promise<number> {
  let fastest = Infinity;
  for (const end = performance.now() + BUDGET_MS; performance.now() < end; ) {
    const [startCpu, start] = [process.cpuUsage(), performance.now()];
    const result = run();
    if (result instanceof Promise) await result;
    const elapsed = performance.now() - start;
    const { user, system } = process.cpuUsage(startCpu);
    // Processor time is too coarse for the shortest runs, and those are seldom interrupted.
    fastest = Math.min(fastest, elapsed < 5 ? elapsed : Math.min(elapsed, Math.max(5, (user + system) / 1000)));
  }
  return fastest;
}
