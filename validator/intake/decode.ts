import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";

/** Text as editors save it: UTF-8, UTF-16 or Windows-1252, with or without a BOM, with any line ends. */
export function decodeText(bytes: Buffer): string {
  const text = iconv.decode(bytes, encodingOf(bytes), { stripBOM: true });
  // Ctrl-Z is how old Windows tools end a file.
  return text.replace(/\r\n?/g, "\n").replace(/\cZ$/, "");
}

export function encodingOf(bytes: Buffer): "utf-8" | "utf-16le" | "utf-16be" | "windows-1252" {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  if (first === 0xef && second === 0xbb) return "utf-8";
  // Without a BOM, UTF-16 shows in the zero half of its first character, which is ASCII.
  if (first !== 0 && second === 0) return "utf-16le";
  if (first === 0 && second !== 0) return "utf-16be";
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}
