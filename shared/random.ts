import CRC32 from "crc-32";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Draws from [0, 1). */
export type Random = () => number;

/** One independent stream per purpose, so that work gives the same draws in any order and on any thread. */
export function seededRandom(seed: number, purpose: string): Random {
  const generator = xoroshiro128plus(CRC32.str(`${seed} ${purpose}`));
  // The first draws of a freshly seeded generator still resemble the seed.
  generator.jump();
  return () => uniformFloat64(generator);
}

export function shuffled<T>(items: Iterable<T>, random: Random): T[] {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const pick = Math.floor(random() * (last + 1));
    [order[last], order[pick]] = [order[pick], order[last]];
  }
  return order;
}
