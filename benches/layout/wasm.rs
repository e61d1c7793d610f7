//! The Rust side of the layout benchmark: a WebAssembly module that `main.ts` drives.

use std::collections::BTreeSet;
use std::hint::black_box;
use std::rc::Rc;

use dagscope::layout::layers::Layers;
use dagscope::layout::{self, Point, card::Slot, check};
use dagscope::scene::{Beat, Scene, View};
use dagscope::trace::{Block, Phase, Position};
use dagscope::{ir, machine::Options, pipeline::Run, targets};
use layout_rs::core::{base::Orientation, geometry, style::StyleAttr};
use layout_rs::std_shapes::shapes::{Element, ShapeKind};
use layout_rs::topo::{layout::VisualGraph, placer::Placer};
use serde_json::json;
use wasm_bindgen::prelude::*;

/// The blocks of every module added so far, compiled for riscv32.
#[wasm_bindgen]
#[derive(Default)]
pub struct Corpus {
    blocks: Vec<(String, Block)>,
}

#[wasm_bindgen]
impl Corpus {
    pub fn empty() -> Self {
        Self::default()
    }

    /// Returns the number of functions that failed to compile.
    pub fn add(&mut self, source: &str) -> Result<usize, String> {
        let module = Rc::new(ir::parse(source).map_err(|error| error.message)?);
        let target = targets::by_name("riscv32").ok_or("riscv32 is missing")?;
        let mut failures = 0;
        for function in (0..module.functions.len()).filter(|&function| !module.functions[function].blocks.is_empty()) {
            match Run::new(&module, function, target, &Options::default())
                .and_then(|mut run| run.finish().map(|()| run))
            {
                Ok(run) => {
                    let trace = run.into_trace();
                    self.blocks.extend(trace.blocks.into_iter().map(|block| (trace.function.clone(), block)));
                }
                Err(_) => failures += 1,
            }
        }
        Ok(failures)
    }

    /// Each phase's result in each block: the `Dag[]` of `main.ts`, as JSON.
    pub fn dags(&self) -> String {
        let mut dags = Vec::new();
        for (index, (function, block)) in self.blocks.iter().enumerate() {
            let ends = block.phases.iter().map(|record| block.end_of(record.phase));
            let mut earlier = 0;
            let Ok(()) = block.replay(ends, |end, dag| {
                let nodes = dag.nodes().filter(|&id| !dag[id].is_leaf() || dag.use_count(id) == 0).count();
                dags.push(json!({ "function": function, "block": index, "phase": end.phase.name(), "steps": end.step, "earlier": earlier, "nodes": nodes }));
 earlier += end.step;
                Ok::<_, std::convert::Infallible>(())
            });
        }
        json!(dags).to_string()
    }

    pub fn picture(&self, block: usize, phase: &str, step: usize) -> Result<Picture, String> {
        let position = Position { phase: Phase::parse(phase).ok_or("no such phase")?, step };
        Ok(Scene::at(&self.blocks[block].1, position, &View::default()).into())
    }

    /// What the page shows after a block's first `count` steps, whatever their phases.
    pub fn after_steps(&self, block: usize, count: usize) -> Result<Picture, String> {
        let block = &self.blocks[block].1;
        let (position, _) = block.all_steps().nth(count - 1).ok_or("no such step")?;
        Ok(Scene::of_step(block, position, Beat::After, &View::default()).into())
    }
}

#[wasm_bindgen]
pub struct Picture {
    scene: Scene,
    layers: Layers,
}

impl From<Scene> for Picture {
    fn from(scene: Scene) -> Self {
        Self { layers: layout::ordered_layers(&scene), scene }
    }
}

#[wasm_bindgen]
impl Picture {
    pub fn lay_out(&self) {
        black_box(layout::lay_out(&self.scene));
    }

    /// The `Graph` and `Drawing` of `geometry.ts`, as JSON.
    pub fn measure(&self) -> String {
        let layout = layout::lay_out(&self.scene);
        // The peers get ports in operand order, as in LLVM's own .dot files.
        let ports = |slots: &[Slot]| BTreeSet::from_iter(slots.iter().map(|slot| slot.center));
        let pair = |point: Point| [point.x, point.y];
        let nodes = self.scene.nodes.iter().zip(&layout.cards).map(|(node, card)| {
            json!({ "label": node.label, "width": card.width, "height": card.height,
                    "operands": ports(&card.operands), "results": ports(&card.results) })
        });
        let edges = self.scene.edges.iter().map(
            |edge| json!({ "user": edge.user, "operand": edge.operand, "producer": edge.producer, "result": edge.result }),
        );
        let centers = Vec::from_iter(layout.nodes.iter().map(|node| pair(node.center())));
        let lines = Vec::from_iter(layout.edges.iter().map(|line| Vec::from_iter(line.iter().copied().map(pair))));
        // dot's size has no margin.
        let (width, height) = (layout.width - 2 * layout::MARGIN, layout.height - 2 * layout::MARGIN);
        json!([{ "nodes": Vec::from_iter(nodes), "edges": Vec::from_iter(edges) },
               { "width": width, "height": height, "centers": centers, "lines": lines }])
        .to_string()
    }

    pub fn faults(&self) -> Vec<String> {
        let layout = layout::lay_out(&self.scene);
        [check::faults(&self.scene, &layout), check::alignment_faults(&self.scene, &layout)].concat()
    }

    /// Runs layout-rs's placer on our ordered rows, trunks already shared, `band` rows at a time.
    pub fn place_with_layout_rs(&self, band: usize) {
        let Layers { vertices, links, rows, .. } = &self.layers;
        let mut graphs = Vec::new();
        let mut handles = vec![0.into(); vertices.len()];
        for rows in rows.chunks(band) {
            let mut graph = VisualGraph::new(Orientation::TopToBottom);
            graph.dag.set_validate(false);
            for &vertex in rows.iter().flatten() {
                handles[vertex] = graph.add_node(element(vertices[vertex].width));
            }
            *graph.dag.ranks_mut() =
                rows.iter().map(|row| row.iter().map(|&vertex| handles[vertex]).collect()).collect();
            graphs.push(graph);
        }
        for link in links {
            let (upper, lower) = (link.upper.vertex, link.lower.vertex);
            if vertices[upper].rank / band == vertices[lower].rank / band {
                graphs[vertices[upper].rank / band].dag.add_edge(handles[upper], handles[lower]);
            }
        }
        for graph in &mut graphs {
            Placer::new(graph).layout(false);
        }
        black_box(graphs);
    }
}

fn element(width: i32) -> Element {
    if width == 0 {
        return Element::empty_connector(Orientation::TopToBottom);
    }
    let size = geometry::Point::new(width.into(), 60.0);
    Element::create(ShapeKind::new_box(""), StyleAttr::simple(), Orientation::TopToBottom, size)
}
