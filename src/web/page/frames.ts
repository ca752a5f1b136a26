// Asks the program for a frame whenever one is due.
import type { Program } from "./program";

/** A frame that took this long had work to do, so the next follows at once. */
const BUSY_MS = 3;

export class FrameLoop {
  private size: [number, number];
  private request = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isPosted = false;
  private isStopped = false;
  // Unlike a timer, a message is not slowed in a hidden tab, so an export goes on there.
  private readonly channel = new MessageChannel();
  onFrame: () => void = () => undefined;

  constructor(
    private readonly program: Program,
    canvas: HTMLCanvasElement,
  ) {
    const scaled = (): [number, number] => {
      const { width, height } = canvas.getBoundingClientRect();
      return [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
    };
    this.size = scaled();
    const observer = new ResizeObserver(([entry]) => {
      const [width, height] = (this.size = scaled());
      // Only the browser knows how it rounded. Its answer is wrong while it emulates a device.
      const exact = (entry.devicePixelContentBoxSize as ResizeObserverSize[] | undefined)?.[0];
      if (exact && Math.abs(exact.inlineSize - width) + Math.abs(exact.blockSize - height) <= 2) {
        this.size = [exact.inlineSize, exact.blockSize];
      }
      this.wake();
    });
    const hasExactSize = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    observer.observe(canvas, { box: hasExactSize ? "device-pixel-content-box" : "content-box" });
    this.channel.port1.onmessage = () => {
      this.isPosted = false;
      this.frame();
    };
  }

  wake(): void {
    this.request ||= requestAnimationFrame(() => {
      this.request = 0;
      this.frame();
    });
  }

  stop(): void {
    this.isStopped = true;
  }

  frame(): void {
    if (this.isStopped) {
      return;
    }
    const began = performance.now();
    const [width, height] = document.hidden ? [0, 0] : this.size;
    const restS = this.program._web_frame(width, height);
    clearTimeout(this.timer);
    if (restS < 0) {
      this.wake();
    } else if (restS === 0 && performance.now() - began > BUSY_MS) {
      if (!this.isPosted) {
        this.isPosted = true;
        this.channel.port2.postMessage(null);
      }
    } else if (restS < Infinity) {
      this.timer = setTimeout(() => this.frame(), 1000 * restS);
    }
    this.onFrame();
  }
}
