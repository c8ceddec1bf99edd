/** The parts of a `wordEntry`. `kernels/language` compiles this file too, so it holds only numbers. */
export const FIELD_BITS = 7;
export const FIELD_MASK = (1 << FIELD_BITS) - 1;
export const KEY_SHIFT = 2 * FIELD_BITS;
