import { gzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { bytesOf, collected, fileOf, gzipped } from "../../test/support/sources.ts";
import { joinBytes } from "./file.ts";
import { linesOf } from "./text.ts";
import { sheetsOf } from "./workbook.ts";

const lines = async (content, options) =>
  (await collected(linesOf(await fileOf(content, options)))).map(({ text }) => text);

const TEXT = Array.from({ length: 2000 }, (_, at) => `line ${at}\n`).join("");

test("line ends and characters may be cut anywhere by a chunk's end", async () => {
  expect(await lines("é\r\n\r\nβ\rc\nd", { chunkBytes: 1 })).toEqual(["é", "", "β", "c", "d"]);
});

test("every member of a joined gzip is read, wherever the chunks end", async () => {
  const first = gzipped("a\n");
  for (const chunkBytes of [1, first.length, 1000]) {
    expect(await lines(joinBytes([first, gzipped("b\n")]), { chunkBytes })).toEqual(["a", "b"]);
  }
});

test("a gzip that is cut short is refused, even within its last bytes", async () => {
  const whole = gzipped(TEXT);
  for (const length of [5, whole.length >> 1, whole.length - 1]) {
    await expect(lines(whole.subarray(0, length))).rejects.toThrow("file: the gzip data is truncated");
  }
});

test("a gzip with a changed byte is refused", async () => {
  const stored = gzipSync(bytesOf(TEXT), { level: 0 });
  stored[100] ^= 1;
  await expect(lines(stored)).rejects.toThrow("the gzip data is damaged");
});

test.each([
  ["\n<!DOCTYPE html><html><body>Not found</body></html>", "this is a web page"],
  [gzipped("<html>Moved</html>"), "this is a web page"],
  ["<p>##gff-version 3<br>chr1", "this is a web page"],
  [new Uint8Array([0xd0, 0xcf, 0x11, 0xe0, 0]), "old or password-protected Excel file"],
  [new Uint8Array(Buffer.from("miRNA", "utf16le")), "UTF-16 without a byte-order mark"],
  [gzipped(""), "the file is empty"],
])("what is no text is refused by name (%#)", async (content, message) => {
  await expect(lines(content)).rejects.toThrow(message);
});

test("latin1 is read as windows-1252, as browsers do, and an unknown encoding is named", async () => {
  expect(await lines(new Uint8Array([0x92, 0xe9]), { encoding: "latin1" })).toEqual(["’é"]);
  await expect(lines("a", { encoding: "klingon" })).rejects.toThrow('the encoding "klingon" is not supported');
});

test("a file that never ends is refused at the first limit that it passes, and let go", async () => {
  let closed = 0;
  function* endless(text) {
    try {
      for (;;) yield bytesOf(text.repeat(10_000));
    } finally {
      closed++;
    }
  }
  await expect(lines("", { chunks: endless("x") })).rejects.toThrow(
    "line 1: the line is over the limit of 1,000,000 characters",
  );
  await expect(lines("", { chunks: endless("row of text\n"), maxBytes: 2 ** 20 })).rejects.toThrow(
    "over the limit of 1 MiB",
  );
  expect(closed).toBe(2);
});

test("the size limit holds after gunzipping and unzipping", async () => {
  const large = bytesOf("row of text\n".repeat(200_000));
  await expect(lines(gzipped(large), { maxBytes: 2 ** 20 })).rejects.toThrow("over the limit of 1 MiB");
  const zipped = await fileOf(zipSync({ "xl/workbook.xml": large }), { maxBytes: 2 ** 20 });
  await expect(sheetsOf(zipped)).rejects.toThrow("unzips to over the limit of 1 MiB");
});
