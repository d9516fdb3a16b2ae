export const TOO_LATE = Symbol("too late");

/** The work's result, or `TOO_LATE`. The work itself goes on. */
export function within<T>(limitMs: number, work: Promise<T>): Promise<T | typeof TOO_LATE> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(TOO_LATE), limitMs);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
