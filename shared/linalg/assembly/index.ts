// Every kernel adds in a fixed order and uses no relaxed SIMD, so all machines give the same bits.
// Addresses and strides are in bytes. Nothing here allocates: `Workspace` owns the memory.
export { addBlockProduct } from "./product";
export { multiplySymmetric, updateAndMultiplySymmetric } from "./symmetric";
export { addScaled, addWeightedRows, dot } from "./vector";
