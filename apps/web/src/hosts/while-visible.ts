/** Follows something until `signal` is aborted. `again` ends this attempt after some seconds, and makes another. */
type Follow = (again: (seconds: number) => void, signal: AbortSignal) => void;

/**
 * Follows only while the page is in sight, and afresh each time that it comes back: a sleeping tablet's stream dies
 * without a word, and browsers allow a site only six. The function returned ends it.
 */
export function whileVisible(follow: Follow): () => void {
  let attempt: AbortController | undefined;

  function begin(): void {
    attempt?.abort();
    attempt = new AbortController();
    const { signal } = attempt;
    follow((seconds) => setTimeout(() => signal.aborted || begin(), 1000 * seconds), signal);
  }

  const refresh = (): void => (document.hidden ? attempt?.abort() : begin());
  const listening = new AbortController();
  for (const change of ['visibilitychange', 'online', 'offline']) {
    addEventListener(change, refresh, { signal: listening.signal });
  }
  begin();
  return () => {
    listening.abort();
    attempt?.abort();
  };
}
