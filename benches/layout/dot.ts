// A graph as Graphviz input, and Graphviz's answer as a drawing. Spacing is dot's default.

import type { Drawing, Graph, Point } from "./geometry.js";

const POINTS_PER_INCH = 72;
const STEPS_PER_CURVE = 6;

/** Bare boxes, which is the least work for dot. */
export function withoutPorts({ nodes, edges }: Graph): string {
  const size = (pixels: number) => (pixels / POINTS_PER_INCH).toFixed(3);
  return `digraph { node [shape=box, fixedsize=true, label=""];
    ${nodes.map(({ width, height }, index) => `n${index} [width=${size(width)}, height=${size(height)}];`).join("\n")}
    ${edges.map(({ user, producer }) => `n${producer} -> n${user};`).join("\n")} }`;
}

/** Boxes of our sizes with ports where ours are, joined the way that LLVM's own .dot files join them. */
export function withPorts({ nodes, edges }: Graph): string {
  const table = (rows: string) => `<table border="0" cellborder="0" cellspacing="0" cellpadding="0">${rows}</table>`;
  const cell = (width: number, height: number, port = "") =>
    `<td width="${width}" height="${height}" fixedsize="true" ${port && `port="${port}"`}></td>`;
  const row = (ports: number[], prefix: string, width: number, height: number) => {
    const gapBefore = (x: number, index: number) => cell(x - (ports[index - 1] ?? -1) - 2, height);
    const cells = ports.map((x, index) => gapBefore(x, index) + cell(2, height, `${prefix}${index}`));
    return `<tr><td>${table(`<tr>${cells.join("")}${cell(width - (ports.at(-1) ?? -1) - 1, height)}</tr>`)}</td></tr>`;
  };
  const label = ({ width, height, operands, results }: Graph["nodes"][number]) =>
    table(row(operands, "s", width, height >> 1) + row(results, "d", width, height - (height >> 1)));
  // The plain format lists edges in its own order, so each carries its index as its colour.
  const edge = ({ user, operand, producer, result }: Graph["edges"][number], index: number) =>
    `n${user}:s${operand}:n -> n${producer}:d${result}:s [color="#${index.toString(16).padStart(6, "0")}"];`;
  return `digraph { rankdir=BT; node [shape=plain]; edge [arrowhead=none];
    ${nodes.map((node, index) => `n${index} [label=<${label(node)}>];`).join("\n")}
    ${edges.map(edge).join("\n")} }`;
}

export function readPlain(plain: string): Drawing {
  const drawing: Drawing = { width: 0, height: 0, centers: [], lines: [] };
  for (const line of plain.replaceAll("\\\n", "").split("\n")) {
    const words = line.split(" ");
    const point = (at: number): Point => [Number(words[at]) * POINTS_PER_INCH, Number(words[at + 1]) * POINTS_PER_INCH];
    if (words[0] === "graph") [drawing.width, drawing.height] = point(2);
    if (words[0] === "node") drawing.centers[Number(words[1]?.slice(1))] = point(2);
    if (words[0] === "edge") {
      const controls = Array.from({ length: Number(words[3]) }, (_, index) => point(4 + 2 * index));
      drawing.lines[parseInt(words.at(-1)?.slice(1) ?? "", 16)] = flatten(controls);
    }
  }
  return drawing;
}

function flatten(controls: Point[]): Point[] {
  const points = controls.slice(0, 1);
  for (let start = 0; start + 3 < controls.length; start += 3) {
    for (let step = 1; step <= STEPS_PER_CURVE; step++) {
      const [t, u] = [step / STEPS_PER_CURVE, 1 - step / STEPS_PER_CURVE];
      const weights = [u * u * u, 3 * u * u * t, 3 * u * t * t, t * t * t];
      const along = (axis: 0 | 1) => weights.reduce((sum, weight, at) => sum + weight * (controls[start + at]?.[axis] ?? 0), 0);
      points.push([along(0), along(1)]);
    }
  }
  return points;
}
