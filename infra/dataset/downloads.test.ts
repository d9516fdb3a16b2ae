import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { temporaryFolder } from "../../test/support/cli.ts";
import { serverWith } from "../../test/support/server.ts";
import { FolderStore } from "../store/folder.ts";
import { download } from "./downloads.ts";

const whole = (response) => response.end("mirna\tdisease\n");

const FAILURES = {
  "a server error": (response) => response.writeHead(503).end(),
  "silence before the headers": () => {},
  "silence midway": (response) => response.write("mirna"),
  "a connection cut midway": (response) =>
    response.writeHead(200, { "Content-Length": 99 }).write("mirna", () => response.destroy()),
  "an empty answer": (response) => response.end(),
};

/** The server gives each answer in turn, and the last one from then on. */
async function downloadFrom(...answers) {
  let requests = 0;
  const server = await serverWith((_, response) => answers[Math.min(requests++, answers.length - 1)](response));
  onTestFinished(server.stop);
  const store = new FolderStore(temporaryFolder());
  const outcome = await download(`${server.url}/pairs.tsv`, store, { silenceLimitMs: 1000, firstRetryMs: 1 }).catch(
    (error) => error,
  );
  return { outcome, requests, objects: await store.list("") };
}

test.each(Object.keys(FAILURES))("%s is tried again", async (failure) => {
  const { outcome } = await downloadFrom(FAILURES[failure], whole);
  expect(readFileSync(outcome, "utf8")).toBe("mirna\tdisease\n");
});

test("three failures end it, and leave no part of the file", async () => {
  const { outcome, requests, objects } = await downloadFrom(FAILURES["a connection cut midway"]);
  expect([outcome.message, requests, objects]).toEqual([
    expect.stringMatching(/^cannot download http.* by hand as /),
    3,
    [],
  ]);
});

test.each([
  [/status 404/, (response) => response.writeHead(404).end()],
  [/web page/, (response) => response.end("\n<!DOCTYPE html><p>Please log in")],
])("%s is not tried again", async (cause, answer) => {
  const { outcome, requests, objects } = await downloadFrom(answer, whole);
  expect([outcome.message, requests, objects]).toEqual([expect.stringMatching(cause), 1, []]);
});
