mod canvas;
mod gestures;
mod minimap;
mod sheet;
