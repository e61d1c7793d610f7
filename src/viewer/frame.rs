//! One DAG and its picture.

use std::cell::OnceCell;
use std::rc::Rc;

use super::{Showing, Spot};
use crate::dag::Dag;
use crate::draw::{self, DisplayList};
use crate::import;
use crate::scene::{Scene, View};

pub struct Frame {
    pub dag: Dag,
    pub scene: Scene,
    picture: OnceCell<Rc<DisplayList>>,
}

impl Frame {
    pub fn at(spot: &Spot, view: &View) -> Frame {
        let (block, position) = (spot.block(), spot.cursor.position);
        let scene = match spot.cursor.showing {
            _ if let Some(ir) = spot.ir() => Scene::of_flow(ir, position.step, spot.beat()),
            Showing::Dag => Scene::at(block, position, view),
            Showing::Step(beat) => Scene::of_step(block, position, beat, view),
            Showing::NetChange => Scene::of_phase(block, position.phase, view),
        };
        Frame { dag: block.dag_at(spot.drawn_position()), scene, picture: OnceCell::new() }
    }

    pub fn of_dag(dag: Dag, view: &View) -> Frame {
        Frame { scene: Scene::of_dag(&dag, view), dag, picture: OnceCell::new() }
    }

    /// A bookmark's saved DAG, if it has one and `computed` is not it.
    pub fn saved_instead(saved: Option<&str>, computed: Option<&Frame>, view: &View) -> Option<Frame> {
        let saved = saved.filter(|saved| computed.is_none_or(|frame| frame.dag.to_string() != *saved))?;
        Some(Frame::of_dag(import::dump::read(saved).ok()?, view))
    }

    /// Laid out when it is first asked for.
    pub fn picture(&self) -> &Rc<DisplayList> {
        self.picture.get_or_init(|| Rc::new(draw::display_list(&self.scene)))
    }
}
