pub mod camera;
pub mod highlight;
