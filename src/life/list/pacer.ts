const SLICE_MS = 12;

/**
 * Keeps long work polite. Await the returned function between steps: it throws once the signal aborts,
 * and every few milliseconds it lets the page draw and hear a Stop.
 */
export function pacer(signal?: AbortSignal): () => Promise<void> {
  let sliceStart = performance.now();
  return async () => {
    if (performance.now() - sliceStart > SLICE_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      sliceStart = performance.now();
    }
    signal?.throwIfAborted();
  };
}
