/** Seeded choices (mulberry32): the same seed always gives the same program. */
export class Random {
  constructor(private state: number) {}

  fraction() {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }

  between(least: number, most: number) {
    return least + Math.floor(this.fraction() * (most - least + 1));
  }

  chance(probability = 0.5) {
    return this.fraction() < probability;
  }

  pick<T>(choices: T[]): T {
    return choices[this.between(0, choices.length - 1)];
  }

  times<T>(least: number, most: number, make: (index: number) => T): T[] {
    return Array.from({ length: this.between(least, most) }, (_, index) => make(index));
  }

  shuffled<T>(items: T[]): T[] {
    const rest = [...items];
    return items.map(() => rest.splice(this.between(0, rest.length - 1), 1)[0]);
  }

  /** Tries the makers in a random order, favouring those of more weight, until one gives something. */
  oneOf<T>(makers: [weight: number, make: () => T | undefined | false][]): T {
    const rest = makers.filter(([weight]) => weight > 0);
    for (;;) {
      let left = this.fraction() * rest.reduce((sum, [weight]) => sum + weight, 0);
      const index = rest.findIndex(([weight]) => {
        left -= weight;
        return left < 0;
      });
      const made = rest.splice(index, 1)[0][1]();
      if (made) return made;
    }
  }
}
