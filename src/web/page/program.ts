// The compiled program. web.h and page.h describe the calls in each direction.
import createModule from "flowstate-module";

export type Pointer = number;
export type Parameters = [string, string][];

interface Files {
  readdir(folder: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, bytes: Uint8Array): void;
  stat(path: string): { size: number; mtime: Date };
  utime(path: string, accessed: number, changed: number): void;
  mkdir(folder: string): void;
  chdir(folder: string): void;
}

export interface Program {
  page: object;
  FS: Files;
  HEAPU8: Uint8Array<ArrayBuffer>;
  UTF8ToString(text: Pointer): string;
  stringToNewUTF8(text: string): Pointer;
  _free(block: Pointer): void;

  _web_add_parameter(name: Pointer, value: Pointer): void;
  _web_opens_window(): number;
  _web_run(): number;
  _web_user_folder(): Pointer;
  _web_describe_device(hasOnlyTouch: boolean, shorterSide: number): void;
  _web_frame(width: number, height: number): number;
  _web_has_news(): number;
  _web_note_full_screen(isOn: boolean): void;
  _web_note_storage_failure(isFull: boolean): void;
  _web_open_file(path: Pointer, index: number, count: number): void;
  _web_link(): Pointer;
  _web_note_link_copied(): void;
  _web_would_lose_work(): number;
  _web_close(): void;
  _web_key(
    code: Pointer,
    key: Pointer,
    isDown: boolean,
    isRepeat: boolean,
    isShortcut: boolean,
  ): number;
  _web_note_key_letter(code: Pointer, letter: number): void;
  _web_pointer(
    phase: number,
    isTouch: boolean,
    id: number,
    button: number,
    x: number,
    y: number,
  ): void;
  _web_wheel(rows: number): number;
  _web_pad(pad: number, buttons: number, ...axes: number[]): void;
  _web_look_away(isHidden: boolean): void;
  _web_open_editor(name: Pointer): void;
  _web_close_editor(): void;
  _web_save_script(name: Pointer, text: Pointer): Pointer;
  _web_script_error(): Pointer;
  _web_runs_script(): number;
  _web_rank_script(): void;
  _web_choose_script(): void;
  _web_use_control(index: number): void;
}

/** Where the outputs that a link names are written. It is never stored. */
export const WORK_FOLDER = "/work";

/** Calls with copies of the texts in the program's memory. */
export function withTexts<T>(
  program: Program,
  texts: string[],
  call: (...copies: Pointer[]) => T,
): T {
  const copies = texts.map((text) => program.stringToNewUTF8(text));
  const result = call(...copies);
  copies.forEach((copy) => program._free(copy));
  return result;
}

export function filesIn(program: Program, folder: string): string[] {
  return program.FS.readdir(folder).filter((name) => !name.startsWith("."));
}

export async function loadProgram(
  code: WebAssembly.Module,
  parameters: Parameters,
  print: (line: string, isError: boolean) => void,
): Promise<Program> {
  const program = (await createModule({
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) {
      void WebAssembly.instantiate(code, imports).then(done);
    },
    print: (line: string) => print(line, false),
    printErr: (line: string) => print(line, true),
    stdin: () => null,
  })) as Program;
  program.FS.mkdir(WORK_FOLDER);
  program.FS.chdir(WORK_FOLDER);
  for (const pair of parameters) {
    withTexts(program, pair, program._web_add_parameter);
  }
  return program;
}
