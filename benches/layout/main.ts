// The layout benchmark. Its arguments are the folder of the module built from wasm.rs and, if only one is wanted, a part.
// docs/performance.md explains the figures.

import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import type { Engine } from "./engines.js";
import { type Drawing, type Graph, crossings, median, movement } from "./geometry.js";
import { modules } from "./inputs.js";
import { Peers } from "./peers.js";
import { fastestRun } from "./timing.js";

interface Picture {
  lay_out(): void;
  place_with_layout_rs(band: number): void;
  measure(): string;
  faults(): string[];
}

interface Corpus {
  add(source: string): number;
  dags(): string;
  picture(block: number, phase: string, step: number): Picture;
  after_steps(block: number, count: number): Picture;
}

interface Dag {
  function: string;
  block: number;
  phase: string;
  steps: number;
  /** The steps of earlier phases. */
  earlier: number;
  nodes: number;
}

/** Drawn nodes, from and below, and how many DAGs of that size to take. */
const SIZES = [[20, 50, 20], [50, 100, 12], [100, 300, 8], [300, 1000, 3], [1000, 5000, 3]] as const;
const ENGINES: Engine[] = ["Viz.js", "ELK", "dagre"];
const BAND = 8;
const STEPS = 2000;
/** dot lays out both sides of each step, so larger DAGs would take hours. */
const MOST_NODES_IN_A_STEP = 150;

const folder = resolve(process.argv[2] ?? ".");
const wasm = createRequire(import.meta.url)(join(folder, "layout_bench.js")) as { Corpus: { empty(): Corpus } };
const corpus = wasm.Corpus.empty();
const peers = new Peers();

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const short = (value: number) => (value < 100 ? value.toPrecision(2) : value.toFixed(0)).replace("1.0e+2", "100");
const row = (...cells: (string | number)[]) => console.log(`| ${cells.join(" | ")} |`);
const measure = (picture: Picture) => JSON.parse(picture.measure()) as [Graph, Drawing];

function heading(title: string, ...columns: string[]) {
  console.log(`\n## ${title}\n`);
  row(...columns);
  row(...columns.map(() => "---"));
}

/** Evenly spaced, so that nobody chooses. */
function sample<Item>(items: Item[], count: number): Item[] {
  if (items.length <= count) return items;
  return Array.from({ length: count }, (_, index) => items[Math.round((index * (items.length - 1)) / (count - 1))] as Item);
}

async function speed(classes: Picture[][]) {
  heading("Layout in WebAssembly: median ms, and the least lead over the fastest peer on any one DAG",
    "nodes", "DAGs", "dagscope", ...ENGINES, "least lead", "layout-rs's placer alone, in bands", "its least lead");
  for (const pictures of classes) {
    const runs: { nodes: number; ours: number; others: number[]; placer: number; best: number }[] = [];
    for (const picture of pictures) {
      const [graph] = measure(picture);
      const others = [];
      for (const engine of ENGINES) others.push((await peers.time(engine, graph)) ?? Infinity);
      const ours = await fastestRun(() => picture.lay_out());
      const placer = await fastestRun(() => picture.place_with_layout_rs(BAND));
      runs.push({ nodes: graph.nodes.length, ours, others, placer, best: Math.min(...others) });
    }
    const nodes = runs.map((run) => run.nodes);
    const time = (times: number[]) => (median(times) < Infinity ? short(median(times)) : "gave up");
    row(`${Math.min(...nodes)} to ${Math.max(...nodes)}`, runs.length, time(runs.map((run) => run.ours)),
      ...ENGINES.map((_, engine) => time(runs.map((run) => run.others[engine] ?? Infinity))),
      `${short(Math.min(...runs.map((run) => run.best / run.ours)))}x`, time(runs.map((run) => run.placer)),
      `${short(Math.min(...runs.map((run) => run.best / run.placer)))}x`);
  }
}

async function quality(classes: Picture[][]) {
  heading("Crossings and area, in total, on the DAGs that dot finishes",
    "nodes", "DAGs", "crossings", "dot's", "counted for each edge", "dot's", "area as a share of dot's");
  const report = (name: string, pairs: [Graph, Drawing, Drawing][]) => {
    const [ours, dots] = ([1, 2] as const).map((side) => {
      const counts = pairs.map((pair) => crossings(pair[0], pair[side]));
      const area = sum(pairs.map((pair) => pair[side].width * pair[side].height));
      return { visible: sum(counts.map(({ visible }) => visible)), pairwise: sum(counts.map(({ pairwise }) => pairwise)), area };
    });
    if (!ours || !dots || pairs.length === 0) return;
    row(name, pairs.length, ours.visible, dots.visible, ours.pairwise, dots.pairwise, (ours.area / dots.area).toFixed(2));
  };
  const all: [Graph, Drawing, Drawing][] = [];
  for (const pictures of classes) {
    const pairs: typeof all = [];
    for (const [graph, ours] of pictures.map(measure)) {
      const dots = await peers.drawWithDot(graph);
      if (dots) pairs.push([graph, ours, dots]);
    }
    const nodes = pairs.map(([graph]) => graph.nodes.length);
    report(`${Math.min(...nodes)} to ${Math.max(...nodes)}`, pairs);
    all.push(...pairs);
  }
  report("all", all);
}

async function stillness(dags: Dag[]) {
  const steps = dags
    .filter(({ nodes }) => nodes >= SIZES[0][0] && nodes <= MOST_NODES_IN_A_STEP)
    .flatMap((dag) => Array.from({ length: dag.steps }, (_, step) => ({ ...dag, done: dag.earlier + step })))
    .filter(({ done }) => done > 0);
  const moves = [];
  for (const { block, phase, done } of sample(steps, STEPS)) {
    const [before, after] = [measure(corpus.after_steps(block, done)), measure(corpus.after_steps(block, done + 1))];
    const [dotBefore, dotAfter] = [await peers.drawWithDot(before[0]), await peers.drawWithDot(after[0])];
    if (!dotBefore || !dotAfter) continue;
    moves.push({ phase, ours: movement(before, after), dots: movement([before[0], dotBefore], [after[0], dotAfter]) });
  }
  heading("How far a step moves the median surviving node, in pixels",
    "phase", "steps", "mean", "dot's", "ratio", "median", "dot's");
  for (const name of [...new Set(moves.map(({ phase }) => phase)), "all"]) {
    const chosen = moves.filter(({ phase }) => name === "all" || phase === name);
    const [ours, dots] = [chosen.map((move) => move.ours), chosen.map((move) => move.dots)];
    row(name, chosen.length, short(sum(ours) / ours.length), short(sum(dots) / dots.length),
      (sum(ours) / sum(dots)).toFixed(2), short(median(ours)), short(median(dots)));
  }
}

const failures = sum(modules(join(folder, "sources")).map((source) => corpus.add(source)));
const dags = JSON.parse(corpus.dags()) as Dag[];
// Neighbouring phases often have the same DAG, so only the first and the last count.
const ends = dags.filter(({ phase }) => phase === "initial" || phase === "isel").sort((a, b) => a.nodes - b.nodes);
const classes = SIZES.map(([from, below, count]) =>
  sample(ends.filter(({ nodes }) => nodes >= from && nodes < below), count).map((dag) => corpus.picture(dag.block, dag.phase, dag.steps)),
).filter((pictures) => pictures.length > 0);
const faults = classes.flat().flatMap((picture) => picture.faults());
console.log(`${new Set(dags.map((dag) => dag.function)).size} functions; ${failures} more failed to compile.`);
console.log(`The layout checker finds ${faults.length} faults in the ${classes.flat().length} DAGs measured.`, ...faults.slice(0, 5));

const parts = { speed: () => speed(classes), quality: () => quality(classes), stillness: () => stillness(dags) };
for (const [name, run] of Object.entries(parts)) if ((process.argv[3] ?? name) === name) await run();
peers.stop();
process.exitCode = faults.length + failures > 0 ? 1 : 0;
