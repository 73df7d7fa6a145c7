//! A matrix that is mostly zeros, as a batch of boards is. Three inputs in four are zero, and cost nothing here.

use ndarray::Array2;

use crate::net::simd::{Job, Path, Simd};

pub struct Sparse {
    columns: usize,
    /// Where each row's entries begin, and where the last row's end.
    starts: Vec<usize>,
    /// The column and the value of each entry.
    entries: Vec<(u32, f32)>,
}

impl Sparse {
    pub fn new(columns: usize, room: usize) -> Self {
        Self { columns, starts: vec![0], entries: Vec::with_capacity(room) }
    }

    /// Adds an entry to the row that is being made.
    #[inline(always)]
    pub fn push(&mut self, column: usize, value: f32) {
        self.entries.push((column as u32, value));
    }

    pub fn end_row(&mut self) {
        self.starts.push(self.entries.len());
    }

    #[inline(always)]
    fn rows(&self) -> impl ExactSizeIterator<Item = &[(u32, f32)]> {
        self.starts.windows(2).map(|ends| &self.entries[ends[0]..ends[1]])
    }

    pub fn transposed(&self) -> Self {
        let mut starts = vec![0; self.columns + 1];
        self.entries.iter().for_each(|&(column, _)| starts[column as usize + 1] += 1);
        (0..self.columns).for_each(|column| starts[column + 1] += starts[column]);
        let (mut next, mut entries) = (starts.clone(), vec![(0, 0.0); self.entries.len()]);
        for (index, row) in (0..).zip(self.rows()) {
            for &(column, value) in row {
                entries[next[column as usize]] = (index, value);
                next[column as usize] += 1;
            }
        }
        Self { columns: self.rows().len(), starts, entries }
    }

    pub fn to_dense(&self) -> Array2<f32> {
        let mut dense = Array2::zeros((self.rows().len(), self.columns));
        for (index, row) in self.rows().enumerate() {
            row.iter().for_each(|&(column, value)| dense[[index, column as usize]] = value);
        }
        dense
    }

    /// The product with a matrix whose width is a multiple of 32.
    pub fn dot(&self, dense: &Array2<f32>) -> Array2<f32> {
        match dense.ncols().is_multiple_of(64) {
            true => Path::fastest().run(Product::<64> { sparse: self, dense }),
            false => Path::fastest().run(Product::<32> { sparse: self, dense }),
        }
    }
}

/// A product worked out `TILE` columns at a time, which stay in registers.
struct Product<'a, const TILE: usize> {
    sparse: &'a Sparse,
    dense: &'a Array2<f32>,
}

/// Aligned, so that no vector straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Tile<const TILE: usize>([f32; TILE]);

impl<const TILE: usize> Job for Product<'_, TILE> {
    type Output = Array2<f32>;

    #[inline(always)]
    fn run<S: Simd>(self, _: S) -> Array2<f32> {
        let width = self.dense.ncols();
        let dense = self.dense.as_slice().expect("the rows are contiguous");
        let mut product = vec![0.0; self.sparse.rows().len() * width];
        let mut strip = vec![Tile([0.0; TILE]); self.dense.nrows()];
        for first in (0..width).step_by(TILE) {
            // Copied side by side, the tiles do not push each other out of the cache.
            for (tile, row) in strip.iter_mut().zip(dense.chunks_exact(width)) {
                tile.0.copy_from_slice(&row[first..][..TILE]);
            }
            for (out, row) in product.chunks_exact_mut(width).zip(self.sparse.rows()) {
                let mut sums = [0.0; TILE];
                for &(column, value) in row {
                    let tile = &strip[column as usize].0;
                    for i in 0..TILE {
                        sums[i] += value * tile[i];
                    }
                }
                out[first..][..TILE].copy_from_slice(&sums);
            }
        }
        Array2::from_shape_vec((self.sparse.rows().len(), width), product).expect("the lengths agree")
    }
}

#[test]
fn products_are_those_of_the_dense_matrix() {
    let mut sparse = Sparse::new(3, 0);
    for row in [&[(0, 1.0), (2, -2.0)][..], &[], &[(1, 0.5)]] {
        row.iter().for_each(|&(column, value)| sparse.push(column, value));
        sparse.end_row();
    }
    for width in [32, 128] {
        let dense = Array2::from_shape_fn((3, width), |(row, column)| (7 * row + column) as f32);
        assert_eq!(sparse.dot(&dense), sparse.to_dense().dot(&dense));
        assert_eq!(sparse.transposed().dot(&dense), sparse.to_dense().t().dot(&dense));
    }
}
