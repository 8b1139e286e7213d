// Between a node's `position`, in fractions of the drawing area, and points on the page.

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

export const pointOf = ({ x, y }, area) => ({
  x: area.x + x * area.width,
  y: area.y + y * area.height,
});

/** The nearest position at which a box of this size is wholly on the sheet. */
export function positionOf({ x, y }, area, { width = 0, height = 0 } = {}) {
  const share = (at, length, size) =>
    Number((clamp(at, size / 2, length - size / 2) / length).toFixed(4));
  return { x: share(x - area.x, area.width, width), y: share(y - area.y, area.height, height) };
}

/** An open spot, for a node that was added without a tap on the map. The middle fills first. */
export function freePlace(game) {
  const taken = game.nodes.map((node) => node.position).filter(Boolean);
  const apart = (a, b) => Math.hypot(a.x - b.x, 1.3 * (a.y - b.y));
  let best = { score: -Infinity };
  for (let step = 0; step < 400; step++) {
    // A sequence that covers the square evenly and makes no rows, in which edges would hide each other.
    const [x, y] = [0.754878, 0.56984].map((stride) =>
      Number((0.08 + 0.84 * ((0.5 + step * stride) % 1)).toFixed(3)),
    );
    const room = Math.min(0.3, ...taken.map((other) => apart(other, { x, y })));
    const score = room - 0.08 * apart({ x, y }, { x: 0.5, y: 0.5 });
    if (score > best.score) best = { score, x, y };
  }
  return { x: best.x, y: best.y };
}

/** Where a line from a box's centre towards a point leaves the box. */
export function border(box, towards) {
  const [dx, dy] = [towards.x - box.x, towards.y - box.y];
  const reach = Math.min(box.width / 2 / Math.abs(dx), box.height / 2 / Math.abs(dy));
  const share = reach < 1 ? reach : 0;
  return [box.x + dx * share, box.y + dy * share];
}

export const holds = (box, { x, y }) =>
  Math.abs(x - box.x) <= box.width / 2 && Math.abs(y - box.y) <= box.height / 2;
