// Numbers and names as the page writes them.

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const number = (value) => String(value).replace("-", "−");

export const signed = (value) => (value > 0 ? `+${value}` : number(value));

/** Rounding never makes the possible look impossible, or the likely certain. */
export function percent(probability) {
  const text = (probability * 100).toFixed(1);
  if (text === "0.0" && probability > 0) return "<0.1%";
  if (text === "100.0" && probability < 1) return ">99.9%";
  return `${text}%`;
}
