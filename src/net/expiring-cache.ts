interface Entry<Value> {
  value: Value;
  weight: number;
  expires: number;
}

/**
 * A cache of bounded weight that keeps what was used lately. It has two generations and drops the older one whole,
 * since taking the first key off a large Map again and again is slow.
 */
export class ExpiringCache<Value> {
  #young = new Map<string, Entry<Value>>();
  #old = new Map<string, Entry<Value>>();
  #youngWeight = 0;
  readonly #maxWeight: number;

  constructor(maxWeight: number) {
    this.#maxWeight = maxWeight;
  }

  get(key: string): Value | undefined {
    const young = this.#young.get(key);
    const entry = young ?? this.#old.get(key);
    if (!entry || entry.expires <= Date.now()) return undefined;
    if (!young) this.#store(key, entry);
    return entry.value;
  }

  set(key: string, value: Value, lifeMs: number, weight = 1): void {
    this.#store(key, { value, weight, expires: Date.now() + lifeMs });
  }

  delete(key: string): void {
    this.#young.delete(key);
    this.#old.delete(key);
  }

  clear(): void {
    this.#young.clear();
    this.#old.clear();
    this.#youngWeight = 0;
  }

  #store(key: string, entry: Entry<Value>): void {
    if (this.#youngWeight + entry.weight > this.#maxWeight / 2) {
      this.#old = this.#young;
      this.#young = new Map();
      this.#youngWeight = 0;
    }
    this.#young.set(key, entry);
    this.#youngWeight += entry.weight;
  }
}
