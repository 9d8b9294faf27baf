/** A command that can be pasted into the shells of this platform. */
export function commandLine(program: string, words: readonly string[], platform = process.platform): string {
  return [program, ...words.map(platform === "win32" ? forWindows : forPosix)].join(" ");
}

/** zsh expands a word that begins with "=". */
const forPosix = (word: string): string =>
  /^(?!=)[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** Double quotes suit cmd, PowerShell and Git Bash alike. What no form suits in all is written for PowerShell. */
function forWindows(word: string): string {
  if (/^[\w+=:./-]+$/.test(word)) return word;
  if (/["“”„$`]|%.*%/.test(word)) return `'${word.replace(/['‘’‚‛]/g, "$&$&")}'`;
  // A backslash would escape the closing quote.
  return `"${word.replace(/\\+$/, "$&$&")}"`;
}
