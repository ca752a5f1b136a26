// Starts the program. The same script also runs in a worker, for a batch.
import { runBatch, serveBatch } from "./batch";
import { listenToEditor, reopenEditor, saveScript, showScriptStatus } from "./editor";
import { element, showText } from "./elements";
import {
  type Listen,
  listenToBar,
  listenToFiles,
  listenToKeys,
  listenToPads,
  listenToPointers,
} from "./events";
import { FrameLoop } from "./frames";
import { loadProgram, type Program } from "./program";
import { servicesFor } from "./services";
import { FolderCopy, openDatabase } from "./storage";

const STORE_DELAY_MS = 100;

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) {
    bytes[i] = letters.charCodeAt(i);
  }
  return bytes;
}

/** The single file holds the code, and the hosted form names it. */
async function compileCode(): Promise<WebAssembly.Module> {
  const holder = element("code");
  if (holder instanceof HTMLLinkElement) {
    return WebAssembly.compile(await (await fetch(holder.href)).arrayBuffer());
  }
  return WebAssembly.compile(fromBase64(holder.textContent));
}

/** False if the program ended instead. It opens its window by throwing "unwind". */
function openWindow(program: Program): boolean {
  program.page = servicesFor(program);
  program._web_describe_device(
    matchMedia("(pointer: coarse)").matches,
    Math.min(innerWidth, innerHeight),
  );
  try {
    program._web_run();
    return false;
  } catch (thrown) {
    if (thrown !== "unwind") {
      throw thrown;
    }
    return true;
  }
}

function runWindow(program: Program, folder: FolderCopy): void {
  const canvas = element<HTMLCanvasElement>("canvas");
  const loop = new FrameLoop(program, canvas);
  const closing = new AbortController();
  const wakeForNews = () => !closing.signal.aborted && program._web_has_news() && loop.wake();
  const listen: Listen = (target, name, take) => {
    const listener = (event: Event) => void Promise.resolve(take(event as never)).then(wakeForNews);
    target.addEventListener(name, listener, { passive: false, signal: closing.signal });
  };
  for (const listenTo of [
    listenToKeys,
    listenToPointers,
    listenToPads,
    listenToFiles,
    listenToBar,
    listenToEditor,
  ]) {
    listenTo(program, listen);
  }

  let storeTimer: ReturnType<typeof setTimeout> | undefined;
  loop.onFrame = () => {
    showScriptStatus(program);
    storeTimer ??= setTimeout(() => {
      storeTimer = undefined;
      folder.store(false);
    }, STORE_DELAY_MS);
  };
  folder.onFailure = (isFull) => {
    folder.onFailure = () => undefined;
    program._web_note_storage_failure(isFull);
    loop.wake();
  };
  listen(window, "focus", () => folder.load(true));
  listen(window, "blur", () => folder.store(true));
  listen(element("stage"), "focusout", () => program._web_look_away(false));
  listen(document, "visibilitychange", () => {
    if (document.hidden) {
      program._web_look_away(true);
      folder.store(true);
    }
    loop.frame();
  });
  listen(
    window,
    "beforeunload",
    (event) => program._web_would_lose_work() && event.preventDefault(),
  );
  listen(window, "pagehide", () => {
    closing.abort();
    folder.onFailure = () => undefined;
    loop.stop();
    saveScript(program);
    program._web_close();
    folder.store(true);
    // The Back button may bring this very page back.
    addEventListener("pageshow", () => location.reload());
  });

  if (window === top) {
    canvas.focus();
  }
  reopenEditor(program, /\.lua=/i.test(location.href));
  loop.frame();
  performance.mark("first-frame");
  void folder.load(true);
}

async function start(script: HTMLScriptElement): Promise<void> {
  // A site may add a #section of its own, which is no parameter.
  const fragment = /\.lua=/i.test(location.hash) ? location.hash.slice(1) : "";
  const parameters = [...new URLSearchParams(location.search), ...new URLSearchParams(fragment)];
  addEventListener("hashchange", () => /\.lua=/i.test(location.hash) && location.reload());
  const [code, database] = await Promise.all([compileCode(), openDatabase()]);
  let messages: string[] = [];
  const program = await loadProgram(code, parameters, (line, isError) => {
    messages = isError ? [...messages.slice(-50), line] : messages;
    console.info(line);
  });
  if (!program._web_opens_window()) {
    runBatch(script, { code, parameters });
    return;
  }
  const folder = new FolderCopy(program, database);
  await folder.load(false);
  if (openWindow(program)) {
    runWindow(program, folder);
  } else {
    showText("This link does not work", messages.join("\n"));
  }
}

if (typeof document === "undefined") {
  serveBatch();
} else {
  start(document.currentScript as HTMLScriptElement).catch((error: unknown) => {
    showText(
      "Flowstate cannot start here",
      `It needs a browser from 2023 or later.\n\n${String(error)}`,
    );
  });
}
