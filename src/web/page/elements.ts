// The parts of page.html that the script uses.
export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** Shows text in place of the canvas. */
export function showText(title: string, text: string): void {
  element("text-title").textContent = title;
  element("text-body").textContent = text;
  element<HTMLAnchorElement>("plain-link").href = plainAddress();
  document.body.classList.add("shows-text");
}

export function plainAddress(): string {
  return location.href.split(/[?#]/)[0];
}
