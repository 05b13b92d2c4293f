/** Wakes a sleeping loop. A ring while the loop is busy is kept for its next wait. */
export class Bell {
  private rung = false;
  private wake: (() => void) | null = null;

  readonly ring = (): void => {
    this.rung = true;
    this.wake?.();
  };

  /** True if rung; false if the time ran out, or the signal came. */
  async wait(milliseconds: number, signal: AbortSignal): Promise<boolean> {
    if (!this.rung && !signal.aborted) {
      await new Promise<void>((resolve) => {
        const done = (): void => {
          clearTimeout(timer);
          signal.removeEventListener("abort", done);
          this.wake = null;
          resolve();
        };
        const timer = setTimeout(done, milliseconds);
        signal.addEventListener("abort", done);
        this.wake = done;
      });
    }
    const rung = this.rung;
    this.rung = false;
    return rung;
  }
}

export async function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  await new Bell().wait(milliseconds, signal);
}

/** Soon at first, since most faults pass; then seldom, so that a provider does not lock the account. */
export function backoff(failures: number): number {
  return failures > 30 ? 300_000 : Math.min(15_000, 250 * 2 ** failures);
}
