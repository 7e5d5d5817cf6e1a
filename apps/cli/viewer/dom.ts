/// <reference lib="dom" />

export type Child = Node | string | false | undefined | readonly Child[];
type Attributes = Record<string, string | number | boolean | undefined | (() => void)>;

/** Makes an element. A string is always a text node, so nothing from a log can become markup. A function is a listener. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren();
  const add = (child: Child): void => {
    if (typeof child === "string" || child instanceof Node) element.append(child);
    else if (child) child.forEach(add);
  };
  add(children);
}

export function button(click: () => void, attributes: Attributes, ...children: Child[]): HTMLButtonElement {
  return h("button", { type: "button", ...attributes, click }, children);
}

export function press(element: Element, isPressed: boolean): void {
  element.setAttribute("aria-pressed", String(isPressed));
}

/** Scrolls a box, and not the page, until `target` shows. It waits until both have been laid out. */
export function scrollWithin(box: HTMLElement, target: Element | null | undefined): void {
  if (!target) return;
  const observer = new ResizeObserver(() => {
    if (box.clientHeight === 0) return;
    observer.disconnect();
    const [outer, inner] = [box.getBoundingClientRect(), target.getBoundingClientRect()];
    if (inner.top >= outer.top && inner.bottom <= outer.bottom) return;
    box.scrollTop += inner.top - outer.top - Math.max(8, (outer.height - inner.height) / 2);
  });
  observer.observe(box);
}

export function numeral(count: number): string {
  return count.toLocaleString("en");
}
