import type { VNode } from "preact";
import type { Icon } from "../../service/tables/identity.js";

/** Drawn, since an emoji needs a font that not every machine has. */
const DRAWINGS: Record<Icon, [colour: string, path: string]> = {
  sun: [
    "#c2570c",
    "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M11 3h2v3h-2zm0 15h2v3h-2zM3 11h3v2H3zm15 0h3v2h-3zM5 6.4 6.4 5l2.1 2.1-1.4 1.4zm10.5 10.5 1.4-1.4 2.1 2.1-1.4 1.4zM17.6 5 19 6.4l-2.1 2.1-1.4-1.4zM7.1 15.5l1.4 1.4L6.4 19 5 17.6z",
  ],
  moon: ["#4338ca", "M11 5a7 7 0 1 0 8 8 6 6 0 0 1-8-8"],
  star: ["#a16207", "m12 4 2.4 5.2 5.6.6-4.2 3.8 1.2 5.6-5-2.9-5 2.9 1.2-5.6L4 9.8l5.6-.6z"],
  heart: ["#be123c", "M12 19 6 13a4 4 0 0 1 6-5 4 4 0 0 1 6 5z"],
  leaf: ["#3f7d20", "M18 6C9 6 6 10 7 16l-2 2 1 1 2-2c6 1 10-2 10-11"],
  drop: ["#0369a1", "m12 4 4.3 7.5a5 5 0 1 1-8.6 0z"],
  bolt: ["#7e22ce", "m14 4-8 9h5l-1 7 8-9h-5z"],
  crown: ["#0f766e", "m5 8 4 4 3-6 3 6 4-4-2 9H7z"],
  computer: ["#57606a", "M11 4h2v3h5v11H6V7h5zm-3 6v3h3v-3zm5 0v3h3v-3zm-4 5v1h6v-1z"],
};

/** As large as the text around it allows: set `font-size` to scale it. */
export function PlayerIcon({ icon }: { icon: string }): VNode {
  const [colour, path] = DRAWINGS[icon as Icon];
  return (
    <svg class="player-icon" viewBox="0 0 24 24" width="1.6em" height="1.6em" role="img" aria-label={icon}>
      <circle cx="12" cy="12" r="12" fill={colour} />
      <path d={path} fill="#fff" fill-rule="evenodd" />
    </svg>
  );
}
