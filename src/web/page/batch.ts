// A command with no window runs in a worker, where it can neither freeze the page nor reach what is saved.
import { linkTo } from "./downloads";
import { element, showText } from "./elements";
import { filesIn, loadProgram, type Parameters, WORK_FOLDER } from "./program";

interface Task {
  code: WebAssembly.Module;
  parameters: Parameters;
}

interface Result {
  exitCode: number;
  output: string;
  messages: string;
  files: [string, Uint8Array<ArrayBuffer>][];
}

const MOST_LETTERS_SHOWN = 200_000;

export function serveBatch(): void {
  self.onmessage = async ({ data }: MessageEvent<Task>) => {
    const result: Result = { exitCode: 1, output: "", messages: "", files: [] };
    try {
      const program = await loadProgram(data.code, data.parameters, (line, isError) => {
        result[isError ? "messages" : "output"] += `${line}\n`;
      });
      result.exitCode = program._web_run();
      result.files = filesIn(program, WORK_FOLDER).map((name) => [name, program.FS.readFile(name)]);
    } catch (error) {
      result.messages += String(error);
    }
    self.postMessage(result);
  };
}

function showResult({ exitCode, output, messages, files }: Result): void {
  if (output.length > MOST_LETTERS_SHOWN) {
    files.push(["output.txt", new TextEncoder().encode(output)]);
  }
  const text = exitCode === 0 ? output.slice(0, MOST_LETTERS_SHOWN) : messages;
  showText(exitCode === 0 ? "Done" : "This link does not work", text);
  for (const [name, bytes] of files) {
    element("text-files").append(linkTo(name, bytes));
  }
}

export function runBatch(script: HTMLScriptElement, task: Task): void {
  showText("Working…", "");
  const address =
    script.src || URL.createObjectURL(new Blob([script.text], { type: "text/javascript" }));
  const worker = new Worker(address);
  worker.onerror = () => showText("This link does not work", "The browser would not start it.");
  worker.onmessage = ({ data }: MessageEvent<Result>) => {
    showResult(data);
    worker.terminate();
  };
  worker.postMessage(task);
}
