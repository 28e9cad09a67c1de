// The only way that anything enters the document. A string is always text, never markup.

/** h("button.figure", {onclick}, "258"). Children that are null or false are left out. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") for (const key in value) element.style.setProperty(key, value[key]);
    else if (value != null && value !== false) element.setAttribute(name, value);
  }
  return fill(element, children);
}

export function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity)) {
    if (child != null && child !== false) element.append(child);
  }
  return element;
}

/** Its content is made when it is first opened. */
export function folded(summary, content) {
  const details = h("details", h("summary", summary));
  details.addEventListener("toggle", () => details.append(h("div", content())), { once: true });
  return details;
}

export function table(names, rows, isNumber) {
  const cells = (tag, row) => row.map((cell, at) => h(isNumber(at) ? `${tag}.number` : tag, cell));
  const head = h("thead", h("tr", cells("th", names)));
  const body = h("tbody", rows.map((row) => h("tr", cells("td", row))));
  return h("div.table", { tabindex: 0 }, h("table", head, body));
}

export const digits = (number) => number.toLocaleString("en-US", { maximumFractionDigits: 20 });

export const plural = (noun) => (noun === "match" ? "matches" : `${noun}s`);

export const amount = (number, noun) => `${digits(number)} ${number === 1 ? noun : plural(noun)}`;

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export function listed(names, most = 3) {
  const more = names.length - most;
  return names.slice(0, most).join(", ") + (more > 0 ? ` and ${digits(more)} more` : "");
}
