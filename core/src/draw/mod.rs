//! Pictures of a position, as plain text and as SVG.

mod diagram;
mod svg;

pub use svg::SvgOptions;
