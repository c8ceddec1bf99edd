/** Products of sparse vectors and tables of weights. */
export { addToLanes, multiplyLanes } from "./lanes";

export const FREE_MEMORY: usize = __heap_base;
