import fc from "fast-check";
import { expect, test } from "vitest";
import { hrefOf, parseRoute } from "./route.ts";

const parse = (href) => parseRoute(new URL(href, "https://host.example"));

test("an address leaves out the defaults", () => {
  expect(hrefOf(parse("/"))).toBe("/");
  expect(hrefOf({ disease: "MESH:D008175", method: "merged", page: 2 })).toBe("/?disease=MESH:D008175&page=2");
});

test("a user's lists stay out of what the browser sends", () => {
  expect(hrefOf({ view: "list", seeds: ["miR-21"], candidates: ["miR-1", ""] })).toBe(
    "/?view=list#seeds=miR-21&candidates=miR-1&candidates=",
  );
});

test("options that do not exist fall back to the defaults", () => {
  expect(parse("/?view=x&method=constructor&known=&sort=1&page=-3")).toEqual(parse("/"));
});

test("any names survive the trip through an address", () => {
  const text = fc.string({ unit: "grapheme", minLength: 1 });
  const names = fc.array(fc.oneof(text, fc.constantFrom("", "a&b=c", "%3A", "#", "a\nb")));
  fc.assert(
    fc.property(fc.record({ disease: text, link: text, open: names, seeds: names, candidates: names }), (route) => {
      expect(parse(hrefOf(route))).toMatchObject({ ...route });
    }),
    { seed: 7 },
  );
});
