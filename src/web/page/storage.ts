// Keeps a copy of the user's folder in IndexedDB. A tab writes only the files that it has changed, so
// two tabs keep each other's.
import { filesIn, type Program } from "./program";

interface StoredFile {
  bytes: Uint8Array;
  changed: number;
}

/** A growing file is stored again no faster than this, but always when the page is left. */
const BYTES_A_MS = 500;
const PATIENCE_MS = 3000;

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error());
  });
}

/** Undefined where storage is refused. */
export async function openDatabase(): Promise<IDBDatabase | undefined> {
  try {
    const request = indexedDB.open("flowstate", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("files");
    const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
    return await Promise.race([resultOf(request), timeout]);
  } catch {
    return undefined;
  }
}

export class FolderCopy {
  /** Each file as it was last stored or loaded. */
  private readonly known = new Map<string, { version: string; at: number }>();
  private readonly folder: string;
  onFailure: (isFull: boolean) => void = () => undefined;

  constructor(
    private readonly program: Program,
    private readonly database: IDBDatabase | undefined,
  ) {
    this.folder = program.UTF8ToString(program._web_user_folder());
  }

  private versionOf(name: string): string {
    const { mtime, size } = this.program.FS.stat(this.folder + name);
    return `${mtime.getTime()} ${size}`;
  }

  private isUnchanged(name: string, present: Set<string>): boolean {
    return this.known.get(name)?.version === (present.has(name) ? this.versionOf(name) : undefined);
  }

  /** Recordings are large and never change, so each is loaded once. */
  async load(withRecordings: boolean): Promise<void> {
    try {
      const files = this.database?.transaction("files").objectStore("files");
      const names = files ? ((await resultOf(files.getAllKeys())) as string[]) : [];
      for (const name of names) {
        if (files && (!name.endsWith(".flow") || (withRecordings && !this.known.has(name)))) {
          this.put(name, (await resultOf(files.get(name))) as StoredFile);
        }
      }
    } catch {
      this.onFailure(false);
    }
  }

  private put(name: string, { bytes, changed }: StoredFile): void {
    if (this.isUnchanged(name, new Set(filesIn(this.program, this.folder)))) {
      this.program.FS.writeFile(this.folder + name, bytes);
      this.program.FS.utime(this.folder + name, changed, changed);
      this.known.set(name, { version: this.versionOf(name), at: 0 });
    }
  }

  store(isLeaving: boolean): void {
    const present = new Set(filesIn(this.program, this.folder));
    for (const name of new Set([...present, ...this.known.keys()])) {
      if (this.isUnchanged(name, present)) {
        continue;
      }
      if (!present.has(name)) {
        this.known.delete(name);
        this.write((files) => files.delete(name));
        continue;
      }
      const { mtime, size } = this.program.FS.stat(this.folder + name);
      const isDue = isLeaving || Date.now() > (this.known.get(name)?.at ?? 0) + size / BYTES_A_MS;
      if (size > 0 && isDue) {
        const file = {
          bytes: this.program.FS.readFile(this.folder + name),
          changed: mtime.getTime(),
        };
        this.known.set(name, { version: this.versionOf(name), at: Date.now() });
        this.write((files) => files.put(file, name));
      }
    }
  }

  private write(change: (files: IDBObjectStore) => void): void {
    const fail = (error: unknown) =>
      this.onFailure(error instanceof DOMException && error.name === "QuotaExceededError");
    if (!this.database) {
      fail(undefined);
      return;
    }
    try {
      const transaction = this.database.transaction("files", "readwrite");
      transaction.onabort = () => fail(transaction.error);
      change(transaction.objectStore("files"));
      transaction.commit();
    } catch (error) {
      fail(error);
    }
  }
}
