import { FLOAT, multiplyAdd, VECTOR } from "./lanes";

// A tile of 4 × 8 sums fills eight of the sixteen vector registers, which leaves room for the operands.
const TILE_ROWS: usize = 4;
const TILE_COLUMNS: usize = 8;

/** Copies up to four lines of `depth` floats side by side, one vector every `outStep` bytes. Missing lines are zero. */
function pack(
  out: usize,
  outStep: usize,
  source: usize,
  lineStep: usize,
  depthStep: usize,
  lines: isize,
  depth: usize,
): void {
  const end = out + depth * outStep;
  if (lines < 4) {
    for (; out < end; out += outStep, source += depthStep) {
      v128.store(out, f32x4.splat(0));
      for (let line: isize = 0; line < lines; line++)
        store<f32>(out + line * FLOAT, load<f32>(source + line * lineStep));
    }
  } else if (lineStep === FLOAT) {
    for (; out < end; out += outStep, source += depthStep) v128.store(out, v128.load(source));
  } else {
    for (; out < end; out += outStep, source += depthStep) {
      store<f32>(out, load<f32>(source));
      store<f32>(out, load<f32>(source + lineStep), FLOAT);
      store<f32>(out, load<f32>(source + 2 * lineStep), 2 * FLOAT);
      store<f32>(out, load<f32>(source + 3 * lineStep), 3 * FLOAT);
    }
  }
}

/** Adds 4 × 8 sums to the target. */
function addTile(target: usize, stride: usize, left: usize, right: usize, depth: usize, factor: f32): void {
  let low0 = f32x4.splat(0);
  let low1 = low0;
  let low2 = low0;
  let low3 = low0;
  let high0 = low0;
  let high1 = low0;
  let high2 = low0;
  let high3 = low0;
  const end = left + depth * VECTOR;
  do {
    const low = v128.load(right);
    const high = v128.load(right, VECTOR);
    let entry = v128.load32_splat(left);
    low0 = multiplyAdd(low0, entry, low);
    high0 = multiplyAdd(high0, entry, high);
    entry = v128.load32_splat(left, FLOAT);
    low1 = multiplyAdd(low1, entry, low);
    high1 = multiplyAdd(high1, entry, high);
    entry = v128.load32_splat(left, 2 * FLOAT);
    low2 = multiplyAdd(low2, entry, low);
    high2 = multiplyAdd(high2, entry, high);
    entry = v128.load32_splat(left, 3 * FLOAT);
    low3 = multiplyAdd(low3, entry, low);
    high3 = multiplyAdd(high3, entry, high);
    left += VECTOR;
    right += 2 * VECTOR;
  } while (left < end);
  const factors = f32x4.splat(factor);
  addTileRow(target, factors, low0, high0);
  addTileRow(target + stride, factors, low1, high1);
  addTileRow(target + 2 * stride, factors, low2, high2);
  addTileRow(target + 3 * stride, factors, low3, high3);
}

function addTileRow(target: usize, factors: v128, low: v128, high: v128): void {
  v128.store(target, multiplyAdd(v128.load(target), factors, low));
  v128.store(target, multiplyAdd(v128.load(target, VECTOR), factors, high), VECTOR);
}

function copyRows(
  target: usize,
  targetStride: usize,
  source: usize,
  sourceStride: usize,
  rows: usize,
  columns: usize,
): void {
  for (let row: usize = 0; row < rows; row++) {
    for (let at: usize = 0; at < columns * FLOAT; at += FLOAT) {
      store<f32>(target + row * targetStride + at, load<f32>(source + row * sourceStride + at));
    }
  }
}

/**
 * target += factor·left·right, for a left block that fits the cache. Either operand may be transposed, by its steps.
 * `buffer` has room for (rows + 12) × depth + 32 floats.
 */
export function addBlockProduct(
  target: usize,
  stride: usize,
  left: usize,
  leftRowStep: usize,
  leftColumnStep: usize,
  right: usize,
  rightRowStep: usize,
  rightColumnStep: usize,
  rows: usize,
  depth: usize,
  columns: usize,
  factor: f32,
  buffer: usize,
): void {
  const edgeTile = buffer;
  const packedRight = edgeTile + TILE_ROWS * TILE_COLUMNS * FLOAT;
  const packedLeft = packedRight + TILE_COLUMNS * depth * FLOAT;
  for (let row: usize = 0; row < rows; row += TILE_ROWS) {
    pack(
      packedLeft + row * depth * FLOAT,
      VECTOR,
      left + row * leftRowStep,
      leftRowStep,
      leftColumnStep,
      rows - row,
      depth,
    );
  }
  for (let column: usize = 0; column < columns; column += TILE_COLUMNS) {
    const width = min(TILE_COLUMNS, columns - column);
    for (let half: usize = 0; half < TILE_COLUMNS; half += 4) {
      const source = right + (column + half) * rightColumnStep;
      pack(packedRight + half * FLOAT, 2 * VECTOR, source, rightColumnStep, rightRowStep, width - half, depth);
    }
    for (let row: usize = 0; row < rows; row += TILE_ROWS) {
      const height = min(TILE_ROWS, rows - row);
      const tile = target + row * stride + column * FLOAT;
      const lines = packedLeft + row * depth * FLOAT;
      if (height === TILE_ROWS && width === TILE_COLUMNS) {
        addTile(tile, stride, lines, packedRight, depth, factor);
      } else {
        copyRows(edgeTile, 2 * VECTOR, tile, stride, height, width);
        addTile(edgeTile, 2 * VECTOR, lines, packedRight, depth, factor);
        copyRows(tile, stride, edgeTile, 2 * VECTOR, height, width);
      }
    }
  }
}
