// The script editor beside the game. The program keeps the text, runs it, and says what is wrong.
import { createEditor, type PrismEditor } from "prism-code-editor";
import {
  defaultKeymap,
  editHistory,
  editorCommands,
  setIgnoreTab,
} from "prism-code-editor/commands";
import "prism-code-editor/languages/lua";
import "prism-code-editor/prism/languages/lua";
import { download } from "./downloads";
import { element } from "./elements";
import type { Listen } from "./events";
import { type Program, withTexts } from "./program";

const TYPING_PAUSE_MS = 500;
const OPEN_SCRIPT_KEY = "flowstate-open-script";

const changes = new EventTarget();
let editor: PrismEditor | undefined;
let savedText = "";
let shownError: string | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

const nameField = () => element<HTMLInputElement>("script-name");

/** Which script this tab has open, so that a reload opens it again. Storage may be refused. */
function rememberedName(name?: string): string {
  try {
    if (name !== undefined) {
      sessionStorage.setItem(OPEN_SCRIPT_KEY, JSON.stringify([location.href, name]));
    }
    const [address, kept] = JSON.parse(sessionStorage.getItem(OPEN_SCRIPT_KEY) ?? "[]") as string[];
    return address === location.href ? kept : "";
  } catch {
    return "";
  }
}

function noteTyping(): void {
  clearTimeout(timer);
  timer = setTimeout(() => changes.dispatchEvent(new Event("pause")), TYPING_PAUSE_MS);
}

export function showEditor(name: string, text: string): void {
  element("editor").hidden = false;
  editor ??= createEditor(
    element("script-text"),
    { language: "lua", wordWrap: true, onUpdate: noteTyping },
    editorCommands(defaultKeymap, []),
    editHistory(),
  );
  editor.textarea.ariaLabel = "The script, in Lua. Escape and then Tab leave it.";
  editor.setOptions({ value: text.replace(/\r\n?/g, "\n") });
  savedText = editor.value;
  shownError = undefined;
  nameField().value = name;
}

export function showScriptStatus(program: Program): void {
  const error = editor ? program.UTF8ToString(program._web_script_error()) : "";
  if (!editor || error === shownError) {
    return;
  }
  shownError = error;
  const status = element("script-status");
  const rest = program._web_runs_script() ? "\nThe last version that worked goes on." : "";
  status.textContent = error ? error + rest : "Running. It loads again as you type.";
  status.classList.toggle("wrong", error !== "");
  editor.wrapper.querySelector(".wrong")?.classList.remove("wrong");
  editor.lines[Number(/\.lua:(\d+):/i.exec(error)?.[1] ?? -1)]?.classList.add("wrong");
}

/** Call this before anything that uses the script, as typing is saved only in a pause. */
export function saveScript(program: Program, evenIfUnchanged = false): void {
  if (editor && (evenIfUnchanged || editor.value !== savedText)) {
    savedText = editor.value;
    const kept = withTexts(program, [nameField().value, savedText], program._web_save_script);
    nameField().value = program.UTF8ToString(kept);
    rememberedName(nameField().value);
    shownError = undefined;
  }
}

function openEditor(program: Program, name: string): void {
  withTexts(program, [name], program._web_open_editor);
}

export function reopenEditor(program: Program, hasLinkedScript: boolean): void {
  if (rememberedName() || (hasLinkedScript && program._web_runs_script())) {
    openEditor(program, rememberedName());
  }
}

export function listenToEditor(program: Program, listen: Listen): void {
  const panel = element("editor");
  const close = () => {
    saveScript(program);
    rememberedName("");
    panel.hidden = true;
    program._web_close_editor();
    element("canvas").focus();
  };
  listen(element("edit"), "click", () => {
    if (panel.hidden) {
      openEditor(program, "");
      editor?.textarea.focus();
    } else {
      close();
    }
  });
  listen(element("script-close"), "click", close);
  listen(changes, "pause", () => saveScript(program));
  listen(panel, "focusout", () => saveScript(program));
  listen(nameField(), "change", () => saveScript(program, true));
  listen(element("script-text"), "keydown", (event: KeyboardEvent) => {
    if (event.key !== "Shift") {
      setIgnoreTab(event.key === "Escape");
    }
    if (event.key === "s" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      saveScript(program);
    }
  });
  listen(element("script-download"), "click", () =>
    download(`${nameField().value}.lua`, new TextEncoder().encode(editor?.value)),
  );
  listen(element("script-rank"), "click", () => {
    saveScript(program, true);
    program._web_rank_script();
    element("canvas").focus();
  });
  listen(element("script-others"), "click", () => {
    program._web_choose_script();
    element("canvas").focus();
  });
}
