/** Products of sparse vectors and tables of weights. */
export { addRows } from "./byte-rows";

export const FREE_MEMORY: usize = __heap_base;
