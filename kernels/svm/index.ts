/**
 * One pass of dual coordinate descent for four classes at once, each in one lane of a SIMD value.
 * `src/core/learners/svm-solver.ts` is its other side, and says what the arrays hold.
 */

export const FREE_MEMORY: usize = __heap_base;

/** A row this far beyond every margin is left out until the next full sweep. */
const SHRINK_MARGIN: f32 = 0.05;

let starts: usize = 0;
let indices: usize = 0;
let values: usize = 0;
let squaredLengths: usize = 0;
let signs: usize = 0;
let softness: usize = 0;
let alphas: usize = 0;
let weights: usize = 0;
let biases: usize = 0;
let worst: f32 = 0;

export function setRows(startsAt: usize, indicesAt: usize, valuesAt: usize, squaredLengthsAt: usize): void {
  starts = startsAt;
  indices = indicesAt;
  values = valuesAt;
  squaredLengths = squaredLengthsAt;
}

export function setLanes(signsAt: usize, softnessAt: usize, alphasAt: usize, weightsAt: usize, biasesAt: usize): void {
  signs = signsAt;
  softness = softnessAt;
  alphas = alphasAt;
  weights = weightsAt;
  biases = biasesAt;
}

/** Moves the dual variables of `count` rows, keeps in the list those that are still near a margin, and counts them. */
export function pass(rows: usize, count: usize): usize {
  const zero = f32x4.splat(0);
  let bias = v128.load(biases);
  let violations = zero;
  let kept: usize = 0;
  for (let position: usize = 0; position < count; position++) {
    const row = load<usize>(rows + 4 * position);
    const start = load<usize>(starts + 4 * row) << 2;
    const end = load<usize>(starts + 4 * row, 4) << 2;
    const sign = v128.load(signs + 16 * row);
    const soft = v128.load(softness + 16 * row);
    const alpha = v128.load(alphas + 16 * row);
    const margin = f32x4.mul(sign, f32x4.add(dot(start, end), bias));
    const gradient = f32x4.add(f32x4.sub(margin, f32x4.splat(1)), f32x4.mul(alpha, soft));
    const isUsed = f32x4.ne(sign, zero);
    const supports = f32x4.gt(alpha, zero);
    if (!v128.any_true(v128.and(isUsed, v128.or(supports, f32x4.lt(gradient, f32x4.splat(SHRINK_MARGIN)))))) continue;
    store<usize>(rows + 4 * kept++, row);
    const pull = v128.and(gradient, v128.and(isUsed, v128.or(supports, f32x4.lt(gradient, zero))));
    if (!v128.any_true(pull)) continue;
    violations = f32x4.pmax(violations, f32x4.abs(pull));
    const curvature = f32x4.add(v128.load32_splat(squaredLengths + 4 * row), soft);
    const moved = f32x4.pmax(zero, f32x4.sub(alpha, f32x4.div(pull, curvature)));
    v128.store(alphas + 16 * row, moved);
    const step = f32x4.mul(f32x4.sub(moved, alpha), sign);
    bias = f32x4.add(bias, step);
    addScaled(start, end, step);
  }
  v128.store(biases, bias);
  worst = max(
    max(f32x4.extract_lane(violations, 0), f32x4.extract_lane(violations, 1)),
    max(f32x4.extract_lane(violations, 2), f32x4.extract_lane(violations, 3)),
  );
  return kept;
}

/** How far the worst row of the latest pass was from its optimum. */
export function violation(): f32 {
  return worst;
}

/** Two sums, so that one addition need not wait for the other. */
function dot(start: usize, end: usize): v128 {
  const table = weights;
  const last = indices + end;
  let even = f32x4.splat(0);
  let odd = even;
  let index = indices + start;
  let value = values + start;
  for (; index + 4 < last; index += 8, value += 8) {
    even = f32x4.add(even, f32x4.mul(v128.load32_splat(value), v128.load(table + 16 * load<usize>(index))));
    odd = f32x4.add(odd, f32x4.mul(v128.load32_splat(value, 4), v128.load(table + 16 * load<usize>(index, 4))));
  }
  if (index < last)
    even = f32x4.add(even, f32x4.mul(v128.load32_splat(value), v128.load(table + 16 * load<usize>(index))));
  return f32x4.add(even, odd);
}

function addScaled(start: usize, end: usize, step: v128): void {
  const table = weights;
  const last = indices + end;
  for (let index = indices + start, value = values + start; index < last; index += 4, value += 4) {
    const at = table + 16 * load<usize>(index);
    v128.store(at, f32x4.add(v128.load(at), f32x4.mul(v128.load32_splat(value), step)));
  }
}
