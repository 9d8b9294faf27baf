// The pictures on the tiles, as pen strokes on a face of 60 by 80. The top left corner is kept for the index.

export const INK = { black: "#1c2440", red: "#c1201c", green: "#0d7038", blue: "#17519f", ivory: "#fffdf4" };

export interface Stroke {
  ink: string;
  width: number;
  path: string;
}

export const stroke = (ink: string, width: number, path: string): Stroke => ({ ink, width, path });
