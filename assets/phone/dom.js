// Making and updating elements. Text is only ever set as text, never as HTML.

/** `name` is a tag and any classes, as in "p.note". Attributes that are false or null are left out. */
export function make(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(key, value);
    else if (value !== false && value !== null) element.setAttribute(key, value === true ? "" : value);
  }
  element.append(...children);
  return element;
}

export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

const filledFrom = new WeakMap();

/** Rebuilds an element's children only if `data` has changed, so that a screen reader keeps its place. */
export function fill(element, data, build) {
  const key = JSON.stringify(data);
  if (filledFrom.get(element) === key) return;
  filledFrom.set(element, key);
  element.replaceChildren(...build(data));
}

/** `options` are pairs of a value and its label. */
export function setOptions(select, options, value) {
  fill(select, options, () => options.map(([each, label]) => make("option", { value: each }, label)));
  select.value = value;
}

export function range(first, last) {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}
