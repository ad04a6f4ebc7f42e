let jobsQueued = 0;
/** Maps each kind of job to the value that `jobsQueued` had when this process last queued one. */
const lastQueued = new Map<string, number>();

/** Records that a job of this kind has been queued or rescheduled, so that its worker is woken. */
export function noteQueued(kind: string): void {
  lastQueued.set(kind, (jobsQueued += 1));
}

/**
 * Starts watching for new jobs. The returned function lists the kinds of job that this process has queued
 * since the watch began, so that their workers can be woken. Call it after the request or job has ended,
 * because workers cannot see uncommitted jobs. The list may include kinds that other requests queued. Waking
 * those workers costs only one query each.
 */
export function watchQueuedKinds(): () => string[] {
  const before = jobsQueued;
  return () => [...lastQueued.keys()].filter((kind) => (lastQueued.get(kind) ?? 0) > before);
}
