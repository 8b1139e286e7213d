// Which part of the sheet is on show. A point (x, y) of the page is at (left + x·zoom, top − y·zoom).

import * as storage from "../../store/storage.js";

const CLOSEST = 3;
const MARGIN_PX = 14;
// Clear of the tools that lie over the map.
const CLEAR_PX = 56;
const NARROW_PX = 600;
const LEGIBLE_PX = 10.5;

export function camera(frame, onMove) {
  let [view, page, name] = [{ zoom: 1, left: 0, top: 0 }];
  const size = () => frame.getBoundingClientRect();
  const fitting = () =>
    Math.min(
      (size().width - 2 * MARGIN_PX) / page.width,
      (size().height - 2 * MARGIN_PX) / page.height,
    );

  function set({ zoom, left, top }) {
    const { width, height } = size();
    // Some of the sheet always stays in sight.
    const within = (value, least, most) => Math.min(Math.max(value, least), most);
    left = within(left, width / 3 - page.width * zoom, (2 * width) / 3);
    top = within(top, height / 3, (2 * height) / 3 + page.height * zoom);
    view = { zoom, left, top };
    if (name)
      storage.write(
        "camera",
        JSON.stringify({ name, page, width, view, whole: isWhole() }),
        "sessionStorage",
      );
    onMove(view);
  }

  /** As near to the middle as leaves no more bare table in sight than it must. */
  function centre({ x, y }, zoom) {
    const { width, height } = size();
    const start = (at, length, room) =>
      length + 2 * MARGIN_PX <= room + 1
        ? (room - length) / 2
        : Math.min(Math.max(room / 2 - at, room - length - CLEAR_PX), CLEAR_PX);
    const [across, down] = [page.width * zoom, page.height * zoom];
    // A sheet that has room to spare is lifted off the tools at the foot of a narrow map.
    const spare = width < NARROW_PX ? Math.max((height - down - MARGIN_PX) / 2, 0) : 0;
    const lift = Math.min(spare, CLEAR_PX / 2);
    set({
      zoom,
      left: start(x * zoom, across, width),
      top: down + start(down - y * zoom, down, height) - lift,
    });
  }

  const isWhole = () => Math.abs(view.zoom - fitting()) < 1e-3;
  const middle = () => ({ x: page.width / 2, y: page.height / 2 });

  const self = {
    get zoom() {
      return view.zoom;
    },
    pointAt({ clientX, clientY }) {
      const { x, y } = size();
      return {
        x: (clientX - x - view.left) / view.zoom,
        y: (view.top - (clientY - y)) / view.zoom,
      };
    },
    /** The part of the page in sight. */
    sight() {
      const [width, height] = [size().width / view.zoom, size().height / view.zoom];
      return { x: -view.left / view.zoom, y: view.top / view.zoom - height, width, height };
    },
    pan: (dx, dy) => set({ ...view, left: view.left + dx, top: view.top + dy }),
    zoomBy(factor, about) {
      const { x, y, width, height } = size();
      const [atX, atY] = about ? [about.clientX - x, about.clientY - y] : [width / 2, height / 2];
      const zoom = Math.min(Math.max(view.zoom * factor, 0.7 * fitting()), CLOSEST);
      const by = zoom / view.zoom;
      set({ zoom, left: atX + (view.left - atX) * by, top: atY + (view.top - atY) * by });
    },
    /** The whole sheet; or if that is on show already, close up. */
    fit(about, type) {
      const whole = isWhole() && type;
      centre(
        (whole && about) || middle(),
        whole ? Math.max(LEGIBLE_PX / type, 1.5 * fitting()) : fitting(),
      );
    },
    /** Pan only if these boxes are not all in sight, and draw back only if they cannot be. */
    reveal(...boxes) {
      if (!boxes.length || !size().width) return;
      const span = (axis, length) => {
        const ends = boxes.flatMap((box) => [
          box[axis] - box[length] / 2,
          box[axis] + box[length] / 2,
        ]);
        return [Math.min(...ends), Math.max(...ends)];
      };
      const [[left, right], [bottom, top], seen] = [
        span("x", "width"),
        span("y", "height"),
        self.sight(),
      ];
      if (
        left >= seen.x &&
        right <= seen.x + seen.width &&
        bottom >= seen.y &&
        top <= seen.y + seen.height
      )
        return;
      const room = Math.min(
        (size().width - CLEAR_PX) / (right - left),
        (size().height - CLEAR_PX) / (top - bottom),
      );
      centre({ x: (left + right) / 2, y: (bottom + top) / 2 }, Math.min(view.zoom, room));
    },
    /**
     * Show a sheet as this tab last did; or else all of it, unless its verbs would be too small to
     * read. The view of a `passing` sheet, which only stands in for the real one, is not remembered.
     */
    show(game, layout, about, passing) {
      [name, page] = [!passing && game, layout.page];
      const last = JSON.parse(storage.read("camera", "sessionStorage"));
      const legible = LEGIBLE_PX / layout.type;
      const known = last?.name === game && (passing || last.page.width === page.width);
      // A sheet with little on it is worth seeing whole for longer.
      const small = fitting() < (about ? 0.8 : 0.55) * legible;
      if (known && !last.whole)
        set({ ...last.view, left: last.view.left + (size().width - last.width) / 2 });
      else if (known || !small) self.fit();
      else centre(about ?? middle(), legible);
    },
  };
  return self;
}
