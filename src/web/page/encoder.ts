// An MP4 from the browser's encoders. Each call returns at once, and its work waits in a queue.
import {
  AudioSample,
  AudioSampleSource,
  BufferTarget,
  getFirstEncodableAudioCodec,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  VideoSample,
  VideoSampleSource,
} from "mediabunny";
import { SAMPLES_A_SECOND } from "./sound";

/** As in page.h. */
export enum EncoderState {
  Ready,
  Busy,
  Done,
  Missing,
  Failed,
}

const MOST_WAITING = 12;
const BITS_A_PIXEL = 0.06;
const SOUND = { numberOfChannels: 2, sampleRate: SAMPLES_A_SECOND };
const SOUND_BITRATE = 128_000;

export class Encoder {
  private readonly output = new Output({
    format: new Mp4OutputFormat({ fastStart: "in-memory" }),
    target: new BufferTarget(),
  });
  private pictures?: VideoSampleSource;
  private sound?: AudioSampleSource;
  private queue = Promise.resolve();
  private waiting = 0;
  private ending?: EncoderState;
  private pictureCount = 0;
  private sampleCount = 0;

  constructor(
    private readonly width: number,
    private readonly height: number,
    private readonly fps: number,
  ) {
    this.enqueue(() => this.start());
  }

  get state(): EncoderState {
    return this.ending ?? (this.waiting > MOST_WAITING ? EncoderState.Busy : EncoderState.Ready);
  }

  private enqueue(work: () => Promise<void> | undefined): void {
    this.waiting++;
    this.queue = this.queue
      .then(() => (this.ending === undefined ? work() : undefined))
      .catch((error: unknown) => {
        console.info(error);
        this.ending ??= EncoderState.Failed;
      })
      .finally(() => this.waiting--);
  }

  private async start(): Promise<void> {
    const { width, height, fps } = this;
    const bitrate = Math.round(BITS_A_PIXEL * width * height * Math.max(fps, 30));
    const codec = await getFirstEncodableVideoCodec(["avc", "vp9", "av1"], {
      width,
      height,
      bitrate,
    });
    const soundCodec = await getFirstEncodableAudioCodec(["aac", "opus"], {
      ...SOUND,
      bitrate: SOUND_BITRATE,
    });
    if (!codec || !soundCodec) {
      this.ending = EncoderState.Missing;
      return;
    }
    this.pictures = new VideoSampleSource({ codec, bitrate });
    this.sound = new AudioSampleSource({ codec: soundCodec, bitrate: SOUND_BITRATE });
    this.output.addVideoTrack(this.pictures, { frameRate: fps });
    this.output.addAudioTrack(this.sound);
    await this.output.start();
  }

  addPicture(yuv420p: Uint8Array): void {
    const timestamp = this.pictureCount++ / this.fps;
    this.enqueue(async () => {
      const sample = new VideoSample(yuv420p, {
        format: "I420",
        codedWidth: this.width,
        codedHeight: this.height,
        colorSpace: { matrix: "bt709", primaries: "bt709", transfer: "bt709", fullRange: false },
        timestamp,
        duration: 1 / this.fps,
      });
      await this.pictures?.add(sample).finally(() => sample.close());
    });
  }

  addSound(data: Int16Array): void {
    const timestamp = this.sampleCount / SAMPLES_A_SECOND;
    this.sampleCount += data.length / 2;
    this.enqueue(async () => {
      const sample = new AudioSample({ ...SOUND, data, format: "s16", timestamp });
      await this.sound?.add(sample).finally(() => sample.close());
    });
  }

  end(take: (file: Uint8Array) => void): void {
    this.enqueue(async () => {
      await this.output.finalize();
      if (this.ending === undefined && this.output.target.buffer) {
        take(new Uint8Array(this.output.target.buffer));
      }
      this.ending = EncoderState.Done;
    });
  }

  close(): void {
    this.ending ??= EncoderState.Failed;
    if (this.output.state === "started") {
      void this.output.cancel();
    }
  }
}
