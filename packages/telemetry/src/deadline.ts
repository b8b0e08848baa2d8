/** What `work` gives within `ms`; `fallback` if it fails or takes longer. */
export function orElse<T, F>(work: Promise<T>, ms: number, fallback: F): Promise<T | F> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms, fallback);
    work.then(resolve, () => resolve(fallback)).finally(() => clearTimeout(timer));
  });
}
