// Elements are built, never parsed, so a name or a sentence can only ever be text.

const LONG_MENU = 20; // options

/** Return an element. A key with a hyphen is an attribute, and any other a property. */
export function h(tag, properties = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes);
  element.append(...shown(children));
  for (const [key, value] of Object.entries(properties)) {
    if (key.includes("-")) element.setAttribute(key, value);
    else element[key] = value;
  }
  return element;
}

/** Replace an element's children. The keyboard stays on a control that comes back. */
export function fill(element, ...children) {
  const focused = element.getRootNode().activeElement;
  const label = element.contains(focused) && focused.getAttribute("aria-label");
  element.replaceChildren(...shown(children));
  if (label) element.querySelector(`[aria-label="${CSS.escape(label)}"]`)?.focus();
}

const shown = (children) => children.flat(Infinity).filter(Boolean);

export const icon = (name) => h("ha-icon", { icon: `mdi:${name}` });

export const button = (text, onclick, style = "plain") =>
  h(`button.${style}`, { type: "button", onclick }, text);

/** Return a button that is an icon, and is named with what it acts on. */
export function iconButton(name, title, subject, onclick) {
  const label = subject ? `${title}: ${subject}` : title;
  return h("button.icon", { type: "button", title, "aria-label": label, onclick }, icon(name));
}

export const field = (label, control, help) =>
  h("div.field", {}, h("label", {}, h("span", {}, label), control), help && h("small", {}, help));

/** Return a menu of [value, text] pairs. A long one is filled only when it is about to open. */
export function select(options, value, properties = {}) {
  const items = (pairs) => pairs.map(([own, text]) => h("option", { value: own }, text));
  const chosen = value ?? "";
  const first = options.length > LONG_MENU ? options.filter(([own]) => own === chosen) : options;
  const complete = () => {
    if (menu.length === options.length) return;
    fill(menu, items(options));
    menu.value = chosen;
  };
  const menu = h("select", { value: chosen, onfocus: complete, onpointerdown: complete, ...properties }, items(first));
  return menu;
}

export const sentence = (properties = {}) =>
  h("input", { type: "text", required: true, maxLength: 1000, autocomplete: "off", ...properties });

export const badge = (text, tone = "neutral") => h(`span.badge.${tone}`, {}, text);

export const empty = (name, text) => h("div.card.empty", {}, icon(name), h("p", {}, text));

/** Hand the browser a file to save. */
export function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
