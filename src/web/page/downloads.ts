// Files that go out.
const TYPES: Record<string, string> = {
  csv: "text/plain;charset=utf-8",
  html: "text/html",
  mp4: "video/mp4",
  png: "image/png",
};
const KEPT_MS = 60_000;

let last: HTMLAnchorElement | undefined;

export function linkTo(
  name: string,
  bytes: Uint8Array<ArrayBuffer>,
  type = "application/octet-stream",
): HTMLAnchorElement {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type }));
  link.download = link.textContent = name;
  return link;
}

export function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const earlier = last;
  if (earlier) {
    setTimeout(() => URL.revokeObjectURL(earlier.href), KEPT_MS);
  }
  last = linkTo(name, bytes, TYPES[name.slice(name.lastIndexOf(".") + 1)]);
  last.click();
}

export function showLastDownload(): void {
  if (last) {
    window.open(last.href);
  }
}
