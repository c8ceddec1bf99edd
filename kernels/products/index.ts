/** Products of sparse vectors and tables of weights. */
export { addRows } from "./byte-rows";
export { addToLanes, multiplyLanes } from "./lanes";

export const FREE_MEMORY: usize = __heap_base;
