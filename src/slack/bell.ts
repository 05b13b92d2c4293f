/** Wakes one waiting loop. A ring with nobody waiting is kept for the next wait. */
export class Bell {
  private rung = false;
  private wake: (() => void) | undefined;

  constructor(private readonly stop: AbortSignal) {
    stop.addEventListener("abort", () => this.ring());
  }

  ring(): void {
    this.rung = true;
    this.wake?.();
  }

  async wait(milliseconds: number): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    if (!this.rung && !this.stop.aborted) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
        timer = setTimeout(resolve, milliseconds);
      });
    }
    clearTimeout(timer);
    this.rung = false;
  }
}
