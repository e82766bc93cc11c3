// A file that is read as UTF-8 where it can be, and else as Windows-1252, may really be in any encoding. So its bytes
// must come back as they were. In the strings here, a lone surrogate stands for one byte that is no part of UTF-8.
import type { Bytes } from "./wasm";

const firstByteCode = 0xdc00;
const loneBytes = /([\udc80-\udcff]+)/u;
const beyondAscii = /\P{ASCII}+/gu;
const letters = /./gsu;

/** How such a file spells its letters, and its whole words: two runs of bytes may be read as one letter. */
export type Spelling = Map<string, string>;

function loneByte(byte: number): string {
  return String.fromCharCode(firstByteCode + byte);
}

/** `content` is what `bytes` were read as. Returns it as the file spells it, and how that is. */
export function spellingIn(content: string, bytes: Bytes): { spelled: string; spelling: Spelling } {
  const spelling: Spelling = new Map();
  const encoder = new TextEncoder();
  let bytesBeyondUnits = 0;
  let loneBytesLessUtf8Letters = 0;
  const letterAt = (letter: string, offset: number): string => {
    const [utf8, start] = [encoder.encode(letter), offset + bytesBeyondUnits];
    const isUtf8 = utf8.every((byte, i) => bytes[start + i] === byte);
    if (isUtf8) bytesBeyondUnits += utf8.length - letter.length;
    loneBytesLessUtf8Letters += isUtf8 ? -1 : 1;
    return isUtf8 ? letter : loneByte(bytes[start] ?? 0);
  };
  const spelled = content.replace(beyondAscii, (word, offset: number) => {
    const own = word.replace(letters, (letter, within: number) => letterAt(letter, offset + within));
    if (!spelling.has(word)) spelling.set(word, own);
    return own;
  });
  const western = new TextDecoder("windows-1252");
  for (let byte = 0x80; byte <= 0xff && loneBytesLessUtf8Letters > 0; byte += 1) {
    const letter = western.decode(Uint8Array.of(byte));
    if (!spelling.has(letter)) spelling.set(letter, loneByte(byte));
  }
  return { spelled, spelling };
}

/** `onUnknown` hears of each letter that the file has no bytes for. It stays UTF-8. */
export function spell(text: string, spelling: Spelling, onUnknown?: () => void): string {
  const spellLetter = (letter: string): string => {
    if (!spelling.has(letter)) onUnknown?.();
    return spelling.get(letter) ?? letter;
  };
  return text.replace(beyondAscii, (word) => spelling.get(word) ?? word.replace(letters, spellLetter));
}

export function bytesOf(spelled: string): Bytes {
  const encoder = new TextEncoder();
  const bytes = new Uint8Array(encoder.encode(spelled).length);
  let size = 0;
  spelled.split(loneBytes).forEach((part, i) => {
    if (i % 2 === 0) size += encoder.encodeInto(part, bytes.subarray(size)).written;
    else for (const lone of part) bytes[size++] = lone.charCodeAt(0) - firstByteCode;
  });
  return bytes.subarray(0, size);
}
