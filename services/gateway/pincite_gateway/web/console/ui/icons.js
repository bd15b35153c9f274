// Line icons on a grid of 24.

const SVG = "http://www.w3.org/2000/svg";
const CIRCLE = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0";

const PATHS = {
  alert: "M12 4 2.5 20h19zM12 10v4.5M12 17.3v.2",
  back: "M19 12H5M11 6l-6 6 6 6",
  check: "m5 12.5 4.5 4.5L19 7.5",
  clock: `${CIRCLE}M12 7v5l3 2`,
  close: "M6 6l12 12M18 6 6 18",
  comment: "M4 5h16v11h-9l-4 4v-4H4z",
  compare: "M4 5h6v14H4zM14 5h6v14h-6zM6.5 12h1M16 12h2M17 11v2",
  down: "m6 9 6 6 6-6",
  download: "M12 4v11M7 10.5l5 5 5-5M4 20h16",
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  eye: "M2 12q4-7 10-7t10 7q-4 7-10 7T2 12M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
  file: "M6 3h8l5 5v13H6zM14 3v5h5M9.5 13h6M9.5 17h4",
  folder: "M3 6h6l2 2.5h10V19H3z",
  globe: `${CIRCLE}M3 12h18M12 3q-8 9 0 18q8-9 0-18`,
  inbox: "M3 13l3-8h12l3 8v6H3zM3 13h5l1.5 3h5l1.5-3h5",
  info: `${CIRCLE}M12 11v5.5M12 7.7v.2`,
  keyboard: "M3 6h18v12H3zM7 10h.2M11.9 10h.2M16.8 10h.2M8 14.5h8",
  left: "m15 6-6 6 6 6",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  minus: "M5 12h14",
  more: [4, 11, 18].map((x) => `M${x} 12a1 1 0 1 0 2 0a1 1 0 1 0-2 0`).join(""),
  out: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
  pin: "M12 21q-7-7-7-11a7 7 0 0 1 14 0q0 4-7 11M10 10a2 2 0 1 0 4 0a2 2 0 1 0-4 0",
  plus: "M5 12h14M12 5v14",
  pulse: "M3 12h4l3-7 4 14 3-7h4",
  retry: "M20 12a8 8 0 1 1-2.6-5.9L20 8.5M20 4v4.5h-4.5",
  right: "m9 6 6 6-6 6",
  search: "M4 11a7 7 0 1 0 14 0a7 7 0 1 0-14 0M16 16l4.5 4.5",
  table: "M4 5h16v14H4zM4 10h16M4 14.5h16M10 5v14",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  undo: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  upload: "M12 16V5M7 9.5l5-5 5 5M4 20h16",
};

/** A decoration: give the control around it a name. */
export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.classList.add("icon");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return svg;
}
