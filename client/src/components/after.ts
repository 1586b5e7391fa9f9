/** Runs `run` after a while. An effect returns the result, and so calls it off when it ends. */
export function after(ms: number, run: () => void): () => void {
  const timer = setTimeout(run, ms);
  return () => {
    clearTimeout(timer);
  };
}
