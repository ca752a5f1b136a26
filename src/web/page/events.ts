// Passes the browser's events on to the program.
import { element, plainAddress } from "./elements";
import { type Program, withTexts, WORK_FOLDER } from "./program";
import { setFullScreen } from "./services";
import { allowSound } from "./sound";

const PIXELS_A_ROW = 50;
const PAD_POLL_MS = 12;
const INCOMING_FOLDER = "/incoming/";

/** Listens, and then asks for a frame if the program has anything new to show. */
export type Listen = <E extends Event>(
  target: EventTarget,
  name: string,
  take: (event: E) => unknown,
) => void;

export function listenToKeys(program: Program, listen: Listen): void {
  const noteLetter = (code: string, letter: string) =>
    withTexts(program, [code], (copy) =>
      program._web_note_key_letter(copy, letter.toLowerCase().charCodeAt(0)),
    );
  for (const name of ["keydown", "keyup"]) {
    listen(element("stage"), name, (event: KeyboardEvent) => {
      const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
      if (event.key.length === 1 && !isShortcut && !event.shiftKey) {
        noteLetter(event.code, event.key);
      }
      const isTaken = withTexts(program, [event.code, event.key], (code, key) =>
        program._web_key(code, key, name === "keydown", event.repeat, isShortcut),
      );
      if (isTaken) {
        event.preventDefault();
        allowSound();
      }
    });
  }
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  keyboard?.getLayoutMap().then(
    (layout) => layout.forEach((letter, code) => noteLetter(code, letter)),
    () => undefined,
  );
}

export function listenToPointers(program: Program, listen: Listen): void {
  const canvas = element<HTMLCanvasElement>("canvas");
  const phases = { pointerdown: 0, pointermove: 1, pointerup: 2, pointercancel: 2 };
  for (const [name, phase] of Object.entries(phases)) {
    listen(canvas, name, (event: PointerEvent) => {
      if (phase === 0) {
        canvas.focus({ preventScroll: true });
        canvas.setPointerCapture(event.pointerId);
      }
      const [x, y] = [event.offsetX * devicePixelRatio, event.offsetY * devicePixelRatio];
      program._web_pointer(
        phase,
        event.pointerType === "touch",
        event.pointerId,
        event.button,
        x,
        y,
      );
      if (phase !== 1) {
        allowSound();
      }
    });
  }
  listen(canvas, "contextmenu", (event) => event.preventDefault());
  listen(canvas, "wheel", (event: WheelEvent) => {
    if (
      !event.ctrlKey &&
      program._web_wheel(event.deltaY / (event.deltaMode === 0 ? PIXELS_A_ROW : 3))
    ) {
      event.preventDefault();
    }
  });
  listen(element("controls"), "click", (event) =>
    program._web_use_control(Number((event.target as HTMLElement).dataset.index)),
  );
}

/** A pad sends no events, so it is looked at for as long as it is plugged in. */
export function listenToPads(program: Program, listen: Listen): void {
  const timers = new Map<number, ReturnType<typeof setInterval>>();
  const ticks = new EventTarget();
  listen(ticks, "tick", () => {
    for (const pad of document.hasFocus() ? navigator.getGamepads() : []) {
      if (pad) {
        const held = pad.buttons
          .slice(0, 30)
          .reduce((bits, { pressed }, i) => bits | (Number(pressed) << i), 0);
        program._web_pad(pad.index, held, ...[0, 1, 2, 3].map((axis) => pad.axes[axis] ?? 0));
      }
    }
  });
  listen(window, "gamepadconnected", ({ gamepad }: GamepadEvent) =>
    timers.set(
      gamepad.index,
      setInterval(() => ticks.dispatchEvent(new Event("tick")), PAD_POLL_MS),
    ),
  );
  listen(window, "gamepaddisconnected", ({ gamepad }: GamepadEvent) => {
    clearInterval(timers.get(gamepad.index));
    program._web_pad(gamepad.index, -1, 0, 0, 0, 0);
  });
}

/** A folder gives the files that are in it, but for hidden ones. */
async function droppedFiles(drop: DataTransfer | null): Promise<File[]> {
  const folder = drop?.items.length === 1 ? drop.items[0].webkitGetAsEntry() : null;
  if (!folder?.isDirectory) {
    return [...(drop?.files ?? [])];
  }
  const reader = (folder as FileSystemDirectoryEntry).createReader();
  const files: Promise<File>[] = [];
  for (
    let batch: FileSystemEntry[];
    (batch = await new Promise(reader.readEntries.bind(reader))).length;
  ) {
    for (const entry of batch.filter(({ isFile, name }) => isFile && !name.startsWith("."))) {
      files.push(
        new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
      );
    }
  }
  return Promise.all(files);
}

export function listenToFiles(program: Program, listen: Listen): void {
  const picker = element<HTMLInputElement>("picker");
  const open = async (list: Iterable<File> | null) => {
    // Entries for a tournament come first, so that other files cannot part them.
    const isEntry = ({ name }: File) => Number(/\.(lua|ini)$/i.test(name));
    const files = await Promise.all(
      [...(list ?? [])]
        .sort((a, b) => isEntry(b) - isEntry(a))
        .map(async (file) => ({
          path: file.name,
          bytes: new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0))),
        })),
    );
    program.FS.chdir(INCOMING_FOLDER); // so that a message names only the file
    files.forEach(({ path, bytes }) => program.FS.writeFile(path, bytes));
    files.forEach(({ path }, index) => {
      withTexts(program, [path], (copy) => program._web_open_file(copy, index, files.length));
    });
    program.FS.chdir(WORK_FOLDER);
    picker.value = "";
    element("canvas").focus();
  };
  program.FS.mkdir(INCOMING_FOLDER);
  listen(element("open"), "click", () => picker.click());
  listen(picker, "change", () => open(picker.files));
  listen(document, "dragover", (event) => event.preventDefault());
  listen(document, "drop", (event: DragEvent) => {
    event.preventDefault();
    return droppedFiles(event.dataTransfer).then(open);
  });
}

export function listenToBar(program: Program, listen: Listen): void {
  const canvas = element("canvas");
  listen(element("copy"), "click", async () => {
    const parameters = program.UTF8ToString(program._web_link());
    const link = plainAddress() + (parameters && `?${parameters}`);
    canvas.focus();
    try {
      await navigator.clipboard.writeText(link);
      program._web_note_link_copied();
    } catch {
      element<HTMLInputElement>("link").value = link;
      element<HTMLDialogElement>("link-dialog").showModal();
      element<HTMLInputElement>("link").select();
    }
  });
  element("full").hidden = !document.fullscreenEnabled;
  listen(element("full"), "click", () => {
    setFullScreen(!document.fullscreenElement);
    canvas.focus();
  });
  listen(document, "fullscreenchange", () =>
    program._web_note_full_screen(Boolean(document.fullscreenElement)),
  );
  element<HTMLAnchorElement>("licences").href = `${plainAddress()}?command=licences`;
}
