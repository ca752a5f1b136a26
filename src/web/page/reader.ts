// Unseen elements that tell a screen reader what the canvas shows. Each button lies over its control.
import { element } from "./elements";

let buttonCount = 0;

function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) {
    target.textContent = text;
  }
}

export function beginScreen(name: string, words: string, focused: string): void {
  setText(element("screen-name"), name);
  setText(element("words"), words);
  setText(element("focused"), focused);
  buttonCount = 0;
}

/** The box is left, top, width and height, in the canvas's pixels. */
export function addControl(index: number, label: string, box: number[]): void {
  const list = element("controls");
  const button = (list.children[buttonCount++] ??
    list.appendChild(document.createElement("button"))) as HTMLElement;
  const [left, top, width, height] = box.map((size) => size / devicePixelRatio);
  const place = `${index} ${left} ${top} ${width} ${height}`;
  setText(button, label);
  if (button.dataset.place !== place) {
    button.tabIndex = -1;
    button.dataset.place = place;
    button.dataset.index = String(index);
    button.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  }
}

export function endScreen(): void {
  const list = element("controls");
  while (list.children.length > buttonCount) {
    list.lastChild?.remove();
  }
}
