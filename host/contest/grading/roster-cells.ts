// What spreadsheets and people do to a cell.

/** Also undoes the two ways of telling a spreadsheet that a cell is text, ="0042" and '0042, and 42.0 for 42. */
export function tidy(cell: string): string {
  const visible = cell.normalize().replace(/[\u200b\u200e\u200f\u2060\ufeff\u202a-\u202e\u2066-\u2069]/g, "");
  const spaced = visible.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return spaced
    .replace(/^="(.*)"$/, "$1")
    .replace(/^'(?=[\d=+@-])/, "")
    .replace(/^(\d+)[.,]00?$/, "$1");
}

/** It says that there is nothing. #N/A is what a spreadsheet's look-up gives for that. */
export const isPlaceholder = (cell: string): boolean => /^([-–—]*|#?n\/a)$/i.test(cell);

export const isSpreadsheetError = (cell: string): boolean =>
  /^#(DIV\/0!|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|ERROR!)$/.test(cell);

export const isRounded = (cell: string): boolean => /^\d[.,]?\d*E\+\d+$/i.test(cell);

export const hasThousands = (cell: string): boolean => /^\d{1,3}([ ,.'’]\d{3})+$/.test(cell);
