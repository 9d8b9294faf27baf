// Most calls and answers hold only small whole numbers and a few strings that recur. A warm context gets those
// through memory that it shares with the host, which costs a fraction of JSON. All else still goes as JSON.
//
// Word 0 is a count. To the isolate, it counts calls: each is a routine's place, a number of arguments, and their
// codes. To the host it counts the fields of an answer, whose codes follow, and is 0 if the answer is not here.

export const SHARED_WORDS = 2048;
export const MAX_ARGUMENTS = 4;

const LARGEST = 2 ** 29;

/** A number's code is even. A string's is odd, and gives its place in the vocabulary, which only the host extends. */
export function codeOfNumber(value: number): number | undefined {
  const isSmall = (value | 0) === value && value < LARGEST && value > -LARGEST;
  return isSmall ? value << 1 : undefined;
}

export const codeOfPlace = (place: number): number => (place << 1) | 1;

export function valueOfCode(code: number, vocabulary: readonly string[]): number | string | undefined {
  return code & 1 ? vocabulary[code >> 1] : code >> 1;
}
