// SVG for the layout's strokes and arrows, and stand-ins for what the server has yet to draw.
// As on the poster, units are points and y runs up.

import { svg } from "../../shared/dom.js";

const [INK, ACCENT] = ["#15122b", "#cf0a6e"];
// The width of a letter of the narrow faces, for its size, near enough.
const LETTER = 0.47;
const LONGEST_STAND_IN = 34;

export function stroke({ path, text, fill = "none", ...more }) {
  if (path === undefined) {
    const { x, y, size, face, width } = more;
    const fit = { textLength: width, lengthAdjust: "spacingAndGlyphs" };
    return svg(
      "text",
      {
        transform: `matrix(1 0 0 -1 ${x} ${y})`,
        "font-size": size,
        class: `face-${face}`,
        fill,
        ...fit,
      },
      text,
    );
  }
  const round = more.round && "round";
  const line = {
    stroke: more.stroke,
    "stroke-width": more.weight,
    "stroke-dasharray": more.dash?.join(" "),
  };
  return svg("path", { d: path, fill, ...line, "stroke-linecap": round, "stroke-linejoin": round });
}

export const pathOf = (points) => `M${points.join("L")}`;

export function arrow({ points, colour = INK, weight, head, dash }) {
  const tip = points.at(-1);
  const short = (point) => Math.hypot(tip[0] - point[0], tip[1] - point[1]);
  const shaft = points.filter((point, index) => !index || short(point) > 0.7 * head);
  const [dx, dy] = [0, 1].map(
    (axis) => (tip[axis] - shaft.at(-1)[axis]) / (short(shaft.at(-1)) || 1),
  );
  const at = (back, aside) => [
    tip[0] - head * (back * dx + aside * dy),
    tip[1] - head * (back * dy - aside * dx),
  ];
  return [
    stroke({ path: pathOf([...shaft, at(0.7, 0)]), stroke: colour, weight, dash }),
    stroke({ path: `${pathOf([tip, at(1, 0.4), at(0.75, 0), at(1, -0.4)])}Z`, fill: colour }),
  ];
}

export function box({ width, height, corner }, more, spare = 0) {
  const [across, up] = [width + 2 * spare, height + 2 * spare];
  return svg("rect", {
    x: -across / 2,
    y: -up / 2,
    width: across,
    height: up,
    rx: corner + spare,
    ...more,
  });
}

/** Words and marks on a plain tag: {width, height, corner, ink}. */
export function standIn(words, marks, size, colour = INK, face = "narrow-bold") {
  const shown = words.length > LONGEST_STAND_IN ? `${words.slice(0, LONGEST_STAND_IN)}…` : words;
  const [wide, marked] = [shown.length * LETTER * size, marks.length * 0.4 * size];
  const all = wide + marked + (wide && marked ? 0.3 * size : 0);
  const shape = { width: all + 1.2 * size, height: 1.8 * size, corner: 0.45 * size };
  const y = -0.33 * size;
  const ink = [
    box(shape, { fill: "#fff", stroke: colour, "stroke-width": size / 10 }),
    stroke({ text: shown, x: -all / 2, y, size, face, fill: INK, width: wide }),
    stroke({
      text: marks,
      x: all / 2 - marked,
      y,
      size,
      face: "bold",
      fill: ACCENT,
      width: marked,
    }),
  ];
  return { ...shape, ink };
}
