//! Use lists in LLVM's order, newest first. Linking and unlinking take constant time.

use super::NodeId;

/// Operand `index` of `user`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Use {
    pub user: NodeId,
    pub index: u32,
}

const END: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Link {
    place: Use,
    previous: u32,
    next: u32,
}

#[derive(Clone, Copy)]
struct Ends {
    newest_use: u32,
    /// A node's operands have consecutive links, starting here.
    first_operand: u32,
    count: u32,
}

#[derive(Clone, Default)]
pub(super) struct UseLists {
    links: Vec<Link>,
    nodes: Vec<Ends>,
}

impl UseLists {
    /// An import may name an operand before defining it, so the table grows on demand.
    fn ends(&mut self, node: NodeId) -> &mut Ends {
        if self.nodes.len() <= node.index() {
            self.nodes.resize(node.index() + 1, Ends { newest_use: END, first_operand: 0, count: 0 });
        }
        &mut self.nodes[node.index()]
    }

    /// Gives `user` a fresh set of operands. Its former ones must be unlinked.
    pub fn attach(&mut self, user: NodeId, operands: impl Iterator<Item = NodeId>) {
        self.ends(user).first_operand = self.links.len() as u32;
        for (operand, index) in operands.zip(0..) {
            let place = Use { user, index };
            self.links.push(Link { place, previous: END, next: END });
            self.link(place, operand);
        }
    }

    pub fn link(&mut self, place: Use, operand: NodeId) {
        let at = self.nodes[place.user.index()].first_operand + place.index;
        let ends = self.ends(operand);
        ends.count += 1;
        let next = std::mem::replace(&mut ends.newest_use, at);
        self.links[at as usize] = Link { place, previous: END, next };
        if let Some(next) = self.links.get_mut(next as usize) {
            next.previous = at;
        }
    }

    pub fn unlink(&mut self, place: Use, operand: NodeId) {
        let at = self.nodes[place.user.index()].first_operand + place.index;
        let Link { previous, next, .. } = self.links[at as usize];
        self.nodes[operand.index()].count -= 1;
        match self.links.get_mut(previous as usize) {
            Some(link) => link.next = next,
            None => self.nodes[operand.index()].newest_use = next,
        }
        if let Some(link) = self.links.get_mut(next as usize) {
            link.previous = previous;
        }
    }

    pub fn count(&self, node: NodeId) -> usize {
        self.nodes.get(node.index()).map_or(0, |ends| ends.count as usize)
    }

    pub fn of(&self, node: NodeId) -> impl Iterator<Item = Use> + '_ {
        let newest = self.nodes.get(node.index()).and_then(|ends| self.links.get(ends.newest_use as usize));
        std::iter::successors(newest, |link| self.links.get(link.next as usize)).map(|link| link.place)
    }
}
