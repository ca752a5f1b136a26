// What page.h asks of the page.
import { download, showLastDownload } from "./downloads";
import { showEditor } from "./editor";
import { element } from "./elements";
import { Encoder, EncoderState } from "./encoder";
import type { Pointer, Program } from "./program";
import { addControl, beginScreen, endScreen } from "./reader";
import { playSound, soundRoom } from "./sound";

export function setFullScreen(isOn: boolean): void {
  if (document.fullscreenEnabled && isOn !== Boolean(document.fullscreenElement)) {
    (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(
      console.info,
    );
  }
}

export function servicesFor(program: Program) {
  const canvas = element<HTMLCanvasElement>("canvas");
  const context = canvas.getContext("2d", { alpha: false });
  const text = (pointer: Pointer) => program.UTF8ToString(pointer);
  const stereo = (samples: Pointer, count: number) =>
    new Int16Array(program.HEAPU8.buffer, samples, 2 * count);
  let encoder: Encoder | undefined;
  return {
    present(
      pixels: Pointer,
      width: number,
      height: number,
      left: number,
      top: number,
      right: number,
      bottom: number,
    ) {
      if (canvas.width !== width || canvas.height !== height) {
        Object.assign(canvas, { width, height });
      }
      const bytes = new Uint8ClampedArray(program.HEAPU8.buffer, pixels, 4 * width * height);
      context?.putImageData(
        new ImageData(bytes, width),
        0,
        0,
        left,
        top,
        right - left,
        bottom - top,
      );
    },
    setFullScreen: (isOn: number) => setFullScreen(isOn !== 0),
    download: (path: Pointer) =>
      download(text(path).replace(/.*\//s, ""), program.FS.readFile(text(path))),
    showLastDownload,
    showEditor: (name: Pointer, script: Pointer) => showEditor(text(name), text(script)),
    soundRoom,
    playSound: (samples: Pointer, count: number) => playSound(stereo(samples, count)),
    beginScreen: (name: Pointer, words: Pointer, focused: Pointer) =>
      beginScreen(text(name), text(words), text(focused)),
    addControl: (index: number, label: Pointer, ...box: number[]) =>
      addControl(index, text(label), box),
    endScreen,
    openVideo(width: number, height: number, fps: number) {
      encoder = new Encoder(width, height, fps);
    },
    addPicture: (image: Pointer, size: number) =>
      encoder?.addPicture(program.HEAPU8.slice(image, image + size)),
    addSound: (samples: Pointer, count: number) =>
      encoder?.addSound(stereo(samples, count).slice()),
    endVideo(path: Pointer) {
      const name = text(path);
      encoder?.end((file) => program.FS.writeFile(name, file));
    },
    videoState: () => encoder?.state ?? EncoderState.Failed,
    closeVideo() {
      encoder?.close();
      encoder = undefined;
    },
  };
}
