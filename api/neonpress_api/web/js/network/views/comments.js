// A game holds no comments. When its text is written afresh, each one that was typed goes to the new
// line that is most like the line that it stood above or beside.

// "#1 Fan" and "Room # 5" are names.
const WHOLE = /^\s*(#(?!\d)|\/\/)/;
const TRAILING = /\s#\s+[^\s\d].*/;
// Evenings that the text could not hold were written as comments, and will be again.
const UNHELD = /^# evening: .*(\n# .*)*/gm;
const PLACE = /\bat [\d.]+ [\d.]+/;
const LEAST_LIKENESS = 0.25;

/** Words and pairs of words, since an edge and its reverse have the same words. */
function traits(line) {
  const words = line.replace(PLACE, "").toLowerCase().match(/[\p{L}\p{N}]+|@|>/gu) ?? [];
  return new Set([...words, ...words.map((word, at) => `${words[at - 1] ?? ""} ${word}`)]);
}

function likeness(one, other) {
  const shared = [...one].filter((trait) => other.has(trait)).length;
  return shared / (one.size + other.size - shared);
}

export function withComments(text, typed) {
  const rows = text.split("\n").map((line) => ({ line, above: [], traits: traits(line) }));
  const written = new Set(rows.map(({ line }) => line));
  function rowLike(line) {
    const wanted = traits(line);
    const scores = rows.map((row) => likeness(wanted, row.traits));
    const best = Math.max(LEAST_LIKENESS, ...scores);
    return rows[scores.indexOf(best)];
  }

  // Comments whose line has gone wait for the next line that has not.
  const waiting = [];
  let begun = false;
  for (const line of typed.replace(UNHELD, "").split("\n")) {
    if (WHOLE.test(line)) {
      if (!written.has(line)) (begun ? waiting : rows[0].above).push(line);
    } else if (line.trim()) {
      begun = true;
      const beside = TRAILING.exec(line)?.[0] ?? "";
      const row = (beside || waiting.length) && rowLike(line.replace(beside, ""));
      if (row) row.above.push(...waiting.splice(0));
      if (!beside || row?.line.includes(beside)) continue;
      if (row) row.line += beside;
      else waiting.push(beside.trim());
    }
  }
  const lines = rows.flatMap(({ above, line }) => [...above, line]);
  return lines.join("\n") + waiting.map((line) => `${line}\n`).join("");
}
