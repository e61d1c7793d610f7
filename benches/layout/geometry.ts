// What a finished drawing is judged by. The same code measures ours and dot's.

export type Point = [x: number, y: number];

/** A graph to lay out. Ports are given by their x within the node. */
export interface Graph {
  nodes: { label: string; width: number; height: number; operands: number[]; results: number[] }[];
  edges: { user: number; operand: number; producer: number; result: number }[];
}

/** Centres and lines are in the order of the graph's nodes and edges. */
export interface Drawing {
  width: number;
  height: number;
  centers: Point[];
  lines: Point[][];
}

export interface Crossings {
  /** Places where the lines of two different results cross. */
  visible: number;
  /** The same, but a shared line counts once for each edge that runs along it. */
  pairwise: number;
}

interface Segment {
  from: Point;
  to: Point;
  source: string;
  edges: number;
}

export function crossings(graph: Graph, drawing: Drawing): Crossings {
  const distinct = new Map<string, Segment>();
  graph.edges.forEach(({ producer, result }, index) => {
    const line = drawing.lines[index] ?? [];
    line.slice(1).forEach((end, at) => {
      const start = line[at] as Point;
      const [from, to] = start[1] <= end[1] ? [start, end] : [end, start];
      const source = `${producer}:${result}`;
      const key = `${source} ${from.join()} ${to.join()}`;
      distinct.set(key, { from, to, source, edges: (distinct.get(key)?.edges ?? 0) + 1 });
    });
  });
  const places = new Set<string>();
  let pairwise = 0;
  let open: Segment[] = [];
  for (const segment of [...distinct.values()].sort((a, b) => a.from[1] - b.from[1])) {
    open = open.filter((other) => other.to[1] >= segment.from[1]);
    for (const other of open) {
      const place = other.source !== segment.source && intersection(segment, other);
      if (!place) continue;
      places.add(`${[segment.source, other.source].sort().join()} ${place.map(Math.round).join()}`);
      pairwise += segment.edges * other.edges;
    }
    open.push(segment);
  }
  return { visible: places.size, pairwise };
}

function intersection({ from: a, to: b }: Segment, { from: c, to: d }: Segment): Point | undefined {
  const side = (p: Point, q: Point, r: Point) => (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0]);
  const [startSide, endSide] = [side(c, d, a), side(c, d, b)];
  if (startSide * endSide >= 0 || side(a, b, c) * side(a, b, d) >= 0) return undefined;
  const along = startSide / (startSide - endSide);
  return [a[0] + along * (b[0] - a[0]), a[1] + along * (b[1] - a[1])];
}

export function median(values: number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
}

/** How far the median surviving node moves, once a camera has followed the picture as a whole. */
export function movement(before: [Graph, Drawing], after: [Graph, Drawing]): number {
  const was = new Map(before[0].nodes.map(({ label }, index) => [label, before[1].centers[index]]));
  const moves = after[0].nodes.flatMap(({ label }, index): Point[] => {
    const [from, to] = [was.get(label), after[1].centers[index]];
    return from && to ? [[to[0] - from[0], to[1] - from[1]]] : [];
  });
  const camera = [median(moves.map(([x]) => x)), median(moves.map(([, y]) => y))] as const;
  return median(moves.map(([x, y]) => Math.hypot(x - camera[0], y - camera[1])));
}
