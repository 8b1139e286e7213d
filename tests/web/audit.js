// Runs in the page, and lists its faults of width, touch, contrast and labelling.
() => {
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const shown = (selector) => all(selector).filter((node) => node.checkVisibility());
  const fault = (kind, node) => faults.push(`${kind}: ${node.outerHTML.slice(0, 120)}`);

  const root = document.documentElement;
  if (root.scrollWidth > root.clientWidth) faults.push(`too wide: ${root.scrollWidth}px`);

  // As in WCAG, a link within a sentence may be as small as its words.
  for (const node of shown("a, button, input, select, textarea, summary")) {
    const { width, height } = node.getBoundingClientRect();
    const inSentence = getComputedStyle(node).display === "inline";
    if (!inSentence && Math.min(width, height) < 43.9) fault("small target", node);
  }

  const channels = (colour) => colour.match(/[\d.]+/g).map(Number);
  const linear = (value) => (value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const luminance = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b);
  const behind = (node) => {
    const colour = channels(getComputedStyle(node).backgroundColor);
    return colour[3] === 0 ? behind(node.parentElement) : colour;
  };
  const hasText = (node) => [...node.childNodes].some((each) => each.wholeText?.trim());
  for (const node of shown("body *:not([aria-disabled])").filter(hasText)) {
    const pair = [channels(getComputedStyle(node).color), behind(node)].map(luminance);
    if ((Math.max(...pair) + 0.05) / (Math.min(...pair) + 0.05) < 4.5) fault("low contrast", node);
  }

  for (const node of all("[id]")) {
    if (document.getElementById(node.id) !== node) fault("repeated id", node);
  }
  for (const name of ["for", "aria-describedby", "aria-labelledby"]) {
    for (const node of all(`[${name}]`)) {
      const ids = node.getAttribute(name).split(" ");
      if (!ids.every((id) => document.getElementById(id))) fault("missing id", node);
    }
  }
  return faults;
}
