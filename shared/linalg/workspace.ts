import { InputError } from "../errors.ts";
import type { Kernels } from "./kernels.ts";
import { Matrix } from "./matrix.ts";

const PAGE_BYTES = 64 * 1024;
const CACHE_LINE_BYTES = 64;

type Words = Float32Array | Uint32Array;

/**
 * An arena of fixed capacity in Wasm memory, and the kernels that work on it. Pages that were never used cost nothing.
 *
 * @example
 * const trace = workspace.scratch(() => traceOf(multiply(workspace, a, b))); // the product is freed again
 */
export class Workspace {
  readonly kernels: Kernels;
  private readonly buffer: ArrayBuffer;
  private used = 0;
  private touched = 0;

  constructor(
    kernels: WebAssembly.Module,
    readonly capacityBytes: number,
  ) {
    const pages = Math.ceil(capacityBytes / PAGE_BYTES);
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    this.buffer = memory.buffer;
    this.kernels = new WebAssembly.Instance(kernels, { env: { memory } }).exports as unknown as Kernels;
  }

  /** Zeroed. */
  matrix(rows: number, columns: number): Matrix {
    return new Matrix(this.vector(rows * columns), rows, columns);
  }

  /** Zeroed. */
  vector(length: number): Float32Array {
    return new Float32Array(this.buffer, this.allocate(length * Float32Array.BYTES_PER_ELEMENT), length);
  }

  /** Zeroed. */
  integers(length: number): Uint32Array {
    return new Uint32Array(this.buffer, this.allocate(length * Uint32Array.BYTES_PER_ELEMENT), length);
  }

  /** Zeroed. */
  doubles(length: number): Float64Array {
    return new Float64Array(this.buffer, this.allocate(length * Float64Array.BYTES_PER_ELEMENT), length);
  }

  /** Zeroed. */
  bytes(length: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.buffer, this.allocate(length), length);
  }

  /** Frees what `work` allocated, when it returns or, if it is asynchronous, when it settles. */
  scratch<T>(work: () => T): T {
    const mark = this.used;
    const free = (): void => {
      this.used = mark;
    };
    let result: T | undefined;
    try {
      result = work();
      return result instanceof Promise ? (result.finally(free) as T) : result;
    } finally {
      if (!(result instanceof Promise)) free();
    }
  }

  /** Frees what `work` allocated but for the matrix that it returns, which moves down into the freed space. */
  keep(work: () => Matrix): Matrix {
    const made = this.scratch(work);
    const length = made.rows * made.columns;
    const start = this.reserve(length * Float32Array.BYTES_PER_ELEMENT);
    return new Matrix(new Float32Array(this.buffer, start, length), made.rows, made.columns).fillRows((row) =>
      made.row(row),
    );
  }

  /** Frees `first` and all that was allocated after it, but for `kept`, which move down into the freed space. */
  freeFrom<Kept extends Record<string, Words>>(first: Words, kept: Kept): Kept {
    this.used = this.address(first);
    const lowestFirst = Object.entries(kept).sort(([, a], [, b]) => this.address(a) - this.address(b));
    const moved = lowestFirst.map(([name, array]) => {
      const type = array instanceof Float32Array ? Float32Array : Uint32Array;
      const place = new type(this.buffer, this.reserve(array.byteLength), array.length);
      place.set(array);
      return [name, place];
    });
    return Object.fromEntries(moved) as Kept;
  }

  reset(): void {
    this.used = 0;
  }

  /** Where an array lies, for a kernel. One from elsewhere would make the kernel overwrite something else. */
  address(array: Words): number {
    if (array.buffer !== this.buffer) throw new Error("A kernel was given an array from outside its workspace");
    return array.byteOffset;
  }

  private allocate(bytes: number): number {
    const clean = this.touched;
    const start = this.reserve(bytes);
    if (start < clean) new Uint8Array(this.buffer, start, Math.min(bytes, clean - start)).fill(0);
    return start;
  }

  private reserve(bytes: number): number {
    const start = Math.ceil(this.used / CACHE_LINE_BYTES) * CACHE_LINE_BYTES;
    if (start + bytes > this.capacityBytes) {
      const limit = Math.round(this.capacityBytes / 2 ** 20);
      throw new InputError(`The dataset's matrices do not fit the limit of ${limit} MiB of working memory`);
    }
    this.used = start + bytes;
    this.touched = Math.max(this.touched, this.used);
    return start;
  }
}
