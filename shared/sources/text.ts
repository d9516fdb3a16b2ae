// Node's own TextDecoder reads windows-1252 differently from one version to the next, and a release must not.
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { fileError, quoted, type SourceFile, startsWith } from "./file.ts";
import { MAX_LINE_LENGTH, MAX_LINES, withCommas } from "./limits.ts";

export interface Line {
  number: number;
  text: string;
}

const WEB_PAGE = /^\s*(<\?xml[^>]*>\s*)?(<!--.*?-->\s*)?<(!doctype html|html|head|body|p|pre|div)\b/is;
const OLD_EXCEL = [0xd0, 0xcf, 0x11, 0xe0];

function decoderFor(file: SourceFile): InstanceType<typeof TextDecoder> {
  try {
    return new TextDecoder(getBOMEncoding(file.head) ?? file.encoding);
  } catch {
    throw fileError(file, `the encoding ${quoted(file.encoding ?? "")} is not supported; save the file as UTF-8`);
  }
}

/** How the file's text starts. Whatever is not text is refused here. */
export function openingOf(file: SourceFile): string {
  if (startsWith(file.head, OLD_EXCEL)) {
    throw fileError(file, "this is an old or password-protected Excel file; save it as .xlsx or CSV");
  }
  const opening = decoderFor(file).decode(file.head);
  if (WEB_PAGE.test(opening)) throw fileError(file, "this is a web page, not the data; download the file again");
  if (opening.split("\0").length > 3) {
    throw fileError(file, "this is not text, or is UTF-16 without a byte-order mark; save it as UTF-8");
  }
  return opening;
}

export async function* textOf(file: SourceFile): AsyncGenerator<string> {
  openingOf(file);
  const decoder = decoderFor(file);
  for await (const piece of file.pieces) yield decoder.decode(piece, { stream: true });
  yield decoder.decode();
}

/** Every line, a batch at a time: a promise per line would cost more than reading it. */
export async function* linesOf(file: SourceFile): AsyncGenerator<Line[]> {
  let count = 0;
  let rest = "";
  let afterReturn = false;
  for await (const text of textOf(file)) {
    if (text === "") continue;
    const texts: string[] = text
      .slice(afterReturn && text[0] === "\n" ? 1 : 0)
      .split(text.includes("\r") ? /\r\n?|\n/ : "\n");
    afterReturn = text.endsWith("\r");
    texts[0] = rest + texts[0];
    if (texts[0].length > MAX_LINE_LENGTH) {
      throw fileError(file, `the line is over the limit of ${withCommas(MAX_LINE_LENGTH)} characters`, count + 1);
    }
    rest = texts.pop() ?? "";
    yield texts.map((line) => ({ number: ++count, text: line }));
    if (count > MAX_LINES) throw fileError(file, `the file is over the limit of ${withCommas(MAX_LINES)} lines`);
  }
  if (rest !== "") yield [{ number: count + 1, text: rest }];
}

/** A copy to keep. The engine's substrings point into the text that they came from, and would keep all of it alive. */
export const detached = (text: string): string => ` ${text}`.slice(1);

/** Bytes that were no text in the file's encoding have been replaced, and a name with such a gap is another name. */
export function requireDecoded(file: SourceFile, text: string, line: number): void {
  if (!text.includes("\uFFFD")) return;
  const fix = 'save the file as UTF-8, or give its "encoding" in a manifest';
  throw fileError(file, `${quoted(text)} is not valid ${decoderFor(file).encoding.toUpperCase()}; ${fix}`, line);
}
