// What every store must do. The cases also run inside workerd, so each returns plain values to be compared outside.
const bytes = (text) => new TextEncoder().encode(text);
const text = (content) => (content ? new TextDecoder().decode(content) : null);

export const CASES = {
  "reads whole objects and ranges, and cuts a range short at the end": {
    expected: ["abcdef", "cd", "ef", "", "", null, null],
    async run(store) {
      await store.write("read/a", bytes("abcdef"));
      const ranges = [
        undefined,
        { offset: 2, length: 2 },
        { offset: 4, length: 9 },
        { offset: 7, length: 1 },
        { offset: 1, length: 0 },
      ];
      const reads = [
        ...ranges.map((range) => store.read("read/a", range)),
        store.read("read/b"),
        store.read("read/b", ranges[1]),
      ];
      return (await Promise.all(reads)).map(text);
    },
  },
  "takes an upload whose chunks share one buffer, and streams it back": {
    expected: ["a".repeat(70_000) + "b".repeat(70_000), null],
    async run(store) {
      function* chunks() {
        const chunk = new Uint8Array(70_000);
        for (const letter of [97, 98]) yield chunk.fill(letter);
      }
      await store.write("upload/a", { length: 140_000, chunks: chunks() });
      let streamed = "";
      for await (const chunk of await store.stream("upload/a")) streamed += text(chunk);
      return [streamed, (await store.stream("upload/b")) ?? null];
    },
  },
  "keeps the old object when an upload fails": {
    expected: ["cut off", "old"],
    async run(store) {
      await store.write("failed/a", bytes("old"));
      function* chunks() {
        yield bytes("ne");
        throw new Error("cut off");
      }
      const failure = await store.write("failed/a", { length: 3, chunks: chunks() }).catch(({ message }) => message);
      return [failure, text(await store.read("failed/a"))];
    },
  },
  "lets exactly one of several creators win": {
    expected: [1, true],
    async run(store) {
      const names = ["a", "b", "c", "d"];
      const won = await Promise.all(names.map((name) => store.create("claim/a", bytes(name))));
      return [won.filter(Boolean).length, text(await store.read("claim/a")) === names[won.indexOf(true)]];
    },
  },
  "lists by prefix in the order of the keys, and removes": {
    expected: [
      ["list/a/x 8", "list/ab 7"],
      ["list/ab 7", "list/b 6"],
    ],
    async run(store) {
      for (const key of ["list/b", "list/ab", "list/a/x"]) await store.write(key, bytes(key));
      const listed = async (prefix) => (await store.list(prefix)).map(({ key, size }) => `${key} ${size}`);
      const before = await listed("list/a");
      await store.remove(["list/a/x", "list/never"]);
      return [before, await listed("list/")];
    },
  },
};
