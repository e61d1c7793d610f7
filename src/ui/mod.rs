mod dom;
mod graph;
mod icon;
mod rows;
mod signal;
mod splitter;
