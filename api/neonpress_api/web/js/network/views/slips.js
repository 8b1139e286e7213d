// One-tap answers to the reader's doubts about a name: take the name that it offers, or declare
// this one by the line that its message ends with.

/** @typedef {{message: string, line?: number, column?: number, rule?: string}} Problem */

const DOUBT = /^"(.+?)" would be a (?:new )?node\./;
const MEANT = / Did you mean "(.+?)"\?/;
const OWN_LINE = /(?:line of its own|above the first edge): (.+)$/;
const PAST_THE_NODES = /[>→⟶➔<←⟵↔]|^\W*(?:evening|session)/i;

/**
 * The name that a problem doubts, if it does.
 * @param {Problem} problem
 * @returns {string | undefined}
 */
export const doubted = ({ message }) => DOUBT.exec(message)?.[1];

/**
 * The answers to the first doubt, each as its words and the text that it leaves.
 * @param {string} text
 * @param {Problem[]} problems
 * @returns {string[][]}
 */
export function answers(text, problems) {
  const first = problems.find(doubted);
  const name = first && doubted(first);
  if (!name) return [];
  const [meant, own] = [MEANT, OWN_LINE].map((pattern) => pattern.exec(first.message)?.[1]);
  const lines = text.split("\n");
  const places = problems.filter((each) => doubted(each) === name);
  /** @param {number} index */
  const placeOf = (index) => places.find(({ line }) => line === index + 1);
  const mended = lines.map((line, index) => {
    const place = placeOf(index);
    const at = place ? line.indexOf(name, (place.column ?? 1) - 1) : -1;
    return at < 0 ? line : line.slice(0, at) + meant + line.slice(at + name.length);
  });
  // Under an evening the message has no such line, and "new:" declares a name.
  const declared = own
    ? withNodeLine(lines, own, (line, index) => placeOf(index) && [name, own].includes(line.trim()))
    : lines.toSpliced((first.line ?? 1) - 1, 0, `new: "${name}"`);
  return [
    ...(meant ? [[`Use “${meant}”`, mended.join("\n")]] : []),
    [`Add “${name}”`, declared.join("\n")],
  ].filter(([, left]) => left !== text);
}

/**
 * With a node's own line above the first edge, and without the lines that it replaces.
 * @param {string[]} lines
 * @param {string} own
 * @param {(line: string, index: number) => unknown} isReplaced
 * @returns {string[]}
 */
function withNodeLine(lines, own, isReplaced) {
  const rest = lines.filter((line, index) => !isReplaced(line, index));
  const end = rest.findIndex((line) => PAST_THE_NODES.test(line));
  const above = rest.slice(0, end < 0 ? undefined : end);
  return rest.toSpliced(above.findLastIndex((line) => line.trim()) + 1, 0, own);
}
