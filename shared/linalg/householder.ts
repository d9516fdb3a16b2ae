import { type Matrix, scale } from "./matrix.ts";
import { addProduct, addScaled, dot, multiply } from "./products.ts";
import type { SymmetricMatrix } from "./symmetric.ts";
import type { Tridiagonal } from "./tridiagonal.ts";
import type { Workspace } from "./workspace.ts";

const REFLECTORS_AT_ONCE = 48;

// Few enough to still be in the cache for the second of their two products.
const VECTORS_AT_ONCE = 128;

// What is left of a rank-deficient matrix is rounding noise. Reflecting it again and again would shrink it into
// subnormal numbers, which are a hundred times slower.
const NEGLIGIBLE = 1e-12;

/** Turns x into the v of a reflection I − v·vᵀ that sends x to its last axis, and returns where on that axis. */
function makeReflector(x: Float32Array, negligible: number): number {
  let squares = 0;
  for (let index = 0; index < x.length; index++) squares += x[index] * x[index];
  const norm = Math.sqrt(squares);
  if (norm <= negligible) {
    x.fill(0);
    return 0;
  }
  const last = x[x.length - 1];
  const image = last > 0 ? -norm : norm;
  const factor = 1 / Math.sqrt(squares - last * image);
  scale(x, factor);
  x[x.length - 1] = (last - image) * factor;
  return image;
}

/** Reduces a matrix to a tridiagonal one with the same eigenvalues. Each row is left holding its reflector. */
export function tridiagonalise(workspace: Workspace, matrix: SymmetricMatrix): Tridiagonal {
  const { size } = matrix;
  const diagonal = workspace.doubles(size);
  const beside = workspace.doubles(size);
  workspace.scratch(() => {
    // A reflection changes the matrix by −u·wᵀ − w·uᵀ. That is put off until the next one's pass over the matrix.
    let u = workspace.vector(size);
    let w = workspace.vector(size);
    let product = workspace.vector(size);
    let magnitude = 0;
    for (let last = size - 1; last >= 0; last--) {
      const row = matrix.lowerRow(last);
      addScaled(workspace, row, w, -u[last]);
      addScaled(workspace, row, u, -w[last]);
      diagonal[last] = row[last];
      if (last === 0) break;
      const reflector = row.subarray(0, last);
      beside[last - 1] = makeReflector(reflector, NEGLIGIBLE * magnitude);
      magnitude = Math.max(magnitude, Math.abs(diagonal[last]), Math.abs(beside[last - 1]));
      matrix.updateAndMultiply(last, u, w, reflector, product);
      addScaled(workspace, product.subarray(0, last), reflector, -dot(workspace, reflector, product) / 2);
      [u, w, product] = [reflector, product, w];
    }
  });
  return { diagonal, beside };
}

/** Turns eigenvectors of the tridiagonal matrix, one per row, into those of the matrix that it was reduced from. */
export function reflectBack(workspace: Workspace, reduced: SymmetricMatrix, vectors: Matrix): void {
  for (let first = 1; first < reduced.size; first += REFLECTORS_AT_ONCE) {
    const count = Math.min(REFLECTORS_AT_ONCE, reduced.size - first);
    const length = first + count - 1;
    workspace.scratch(() => {
      // Several reflections in a row are I − Wᵀ·V, so that they can be applied as two matrix products.
      const v = workspace.matrix(count, length).fillRows((row) => reduced.lowerRow(first + row).subarray(0, -1));
      const w = workspace.matrix(count, length).fillRows((row) => v.row(row));
      const overlaps = multiply(workspace, v, v.transposed());
      const rows = Array.from({ length: count }, (_, row) => w.row(row));
      rows.forEach((row, later) => {
        for (let earlier = 0; earlier < later; earlier++) {
          addScaled(workspace, row, rows[earlier], -overlaps.get(later, earlier));
        }
      });
      for (let start = 0; start < vectors.rows; start += VECTORS_AT_ONCE) {
        const some = vectors.rowRange(start, start + VECTORS_AT_ONCE).columnRange(0, length);
        addProduct(workspace, some, multiply(workspace, some, w.transposed()), v, -1);
      }
    });
  }
}
