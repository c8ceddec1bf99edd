import { allocate } from "../kernel-arrays.js";
import { type KernelConstant, loadKernel } from "../load-kernel.js";
import type { SparseVector } from "./sparse-vector.js";

type LaneFunction = (table: number, indices: number, values: number, count: number, lanes: number) => void;

interface LanesKernel {
  FREE_MEMORY: KernelConstant;
  multiplyLanes: LaneFunction;
  addToLanes: LaneFunction;
}

export const LANES = 16;

/** The weights of sixteen classes side by side, so that `kernels/products` serves all in one read of a vector. */
export class LaneTable {
  /** At `feature * LANES + lane`. */
  readonly weights: Float32Array;
  /** One number a lane: what `multiply` gives, and what `addScaled` takes. */
  readonly lanes: Float32Array;
  private readonly kernel = loadKernel<LanesKernel>("products");
  private readonly vector: SparseVector;
  private readonly addresses: [table: number, indices: number, values: number, lanes: number];
  private length = 0;

  constructor(featureCount: number) {
    const { weights, lanes, indices, values } = allocate(this.kernel, {
      weights: [Float32Array, featureCount * LANES],
      lanes: [Float32Array, LANES],
      indices: [Int32Array, featureCount],
      values: [Float32Array, featureCount],
    });
    this.weights = weights;
    this.lanes = lanes;
    this.vector = { indices, values };
    this.addresses = [weights.byteOffset, indices.byteOffset, values.byteOffset, lanes.byteOffset];
  }

  /** Sets `lanes` to each lane's dot product with the vector. */
  multiply({ indices, values }: SparseVector): void {
    this.vector.indices.set(indices);
    this.vector.values.set(values);
    this.length = indices.length;
    this.run(this.kernel.multiplyLanes);
  }

  /** Adds the vector last multiplied to each lane, times the lane's number in `lanes`. */
  addScaled(): void {
    this.run(this.kernel.addToLanes);
  }

  private run(work: LaneFunction): void {
    const { addresses } = this;
    work(addresses[0], addresses[1], addresses[2], this.length, addresses[3]);
  }
}
