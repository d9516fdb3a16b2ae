import Papa from "papaparse";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { apiAt } from "../support/api.ts";
import { succeed } from "../support/cli.ts";
import { fileWith, OWN_ROWS } from "../support/datasets.ts";
import { buildStore, startStack } from "../support/stack.ts";

const LUNG = "/v1/diseases/lung%20cancer/mirnas";
const ALL = "known=include&limit=1000";
const METHODS = ["merged", "midp", "midpe", "spm", "popularity"];

let store;
let stack;
let api;

beforeAll(async () => {
  store = await buildStore("--dataset", "starter", "--associations", fileWith("own.tsv", OWN_ROWS));
  stack = await startStack(store);
  api = await apiAt(stack.url);
});
afterAll(() => stack?.stop());

const namesOf = ({ results }) => results.map(({ mirna }) => mirna);
const entryOf = ({ results }, name) => results.find(({ mirna }) => mirna === name);
const rowsOf = (text) => Papa.parse(text, { header: true, skipEmptyLines: true }).data;

describe("a disease's ranking", () => {
  test.each(METHODS)("by %s falls by score, breaks ties by name, and is the CLI's", async (method) => {
    const ranking = await api.ok(`${LUNG}?method=${method}&limit=1000`);
    const sorted = ranking.results.toSorted((a, b) => b.score - a.score || (a.mirna < b.mirna ? -1 : 1));
    expect(ranking.results).toEqual(sorted);
    expect(ranking.results.map(({ rank }) => rank)).toEqual(
      Array.from({ length: ranking.total }, (_, place) => place + 1),
    );
    const args = ["rank", "lung cancer", "--method", method, "--top", "1000", "--format", "json", "--store", store];
    expect(JSON.parse(await succeed(args))).toEqual(ranking);
  });

  test("gives each method's rank as that method's own list has it", async () => {
    const merged = await api.ok(LUNG);
    for (const method of METHODS.slice(1)) {
      const own = await api.ok(`${LUNG}?method=${method}&limit=1000`);
      for (const { mirna, ranks } of merged.results) expect(ranks[method]).toBe(entryOf(own, mirna).rank);
    }
  });

  test("says how much of its top 10 is popularity's", async () => {
    const [merged, popular] = await Promise.all([
      api.ok(`${LUNG}?limit=10`),
      api.ok(`${LUNG}?limit=10&method=popularity`),
    ]);
    const shared = namesOf(merged).filter((mirna) => namesOf(popular).includes(mirna)).length;
    expect(merged.popularityOverlap).toEqual({ top: 10, shared });
  });

  test("hides what is published for the disease or a subtype, and counts it", async () => {
    const [fresh, all, known] = await Promise.all(
      ["exclude", "include", "only"].map((known) => api.ok(`${LUNG}?known=${known}&limit=1000`)),
    );
    const count = (kind) => all.results.filter(({ evidence }) => evidence === kind).length;
    expect(fresh.results.filter(({ evidence }) => ["direct", "narrower"].includes(evidence))).toEqual([]);
    expect(fresh.hidden).toEqual({ direct: count("direct"), narrower: count("narrower") });
    expect(fresh.total + count("direct") + count("narrower")).toBe(all.total);
    expect(namesOf(known)).toEqual(namesOf(all).slice(0, count("direct")));
  });

  test("marks each kind of evidence with its term and papers", async () => {
    const lung = await api.ok(`${LUNG}?${ALL}`);
    expect(lung.results[0]).toMatchObject({
      mirna: "hsa-mir-21",
      known: true,
      evidence: "direct",
      papers: 2,
      pmids: [103, 101],
    });
    expect(lung.results[1]).toMatchObject({ mirna: "hsa-mir-155", papers: 1 });
    expect(entryOf(lung, "hsa-mir-208a")).toMatchObject({
      known: false,
      evidence: "narrower",
      evidenceTerm: { name: "Adenocarcinoma of Lung" },
      pmids: [104],
    });
    const subtype = await api.ok(`/v1/diseases/D055752/mirnas?${ALL}`);
    expect(entryOf(subtype, "hsa-mir-21")).toMatchObject({
      evidence: "broader",
      evidenceTerm: { name: "Lung Neoplasms" },
    });
    expect(entryOf(await api.ok("/v1/diseases/asthma/mirnas?limit=1000"), "hsa-mir-200c")).toMatchObject({
      known: false,
      evidence: "family",
      evidenceTerm: { name: "Asthma", family: expect.stringMatching(/mir-200/i) },
      pmids: [105],
    });
  });

  test("counts as a subtype what MeSH files elsewhere", async () => {
    const entry = entryOf(await api.ok(`/v1/diseases/NSCLC/mirnas?${ALL}`), "hsa-mir-208a");
    expect(entry).toMatchObject({ evidence: "narrower", evidenceTerm: { name: "Adenocarcinoma of Lung" } });
  });

  test("by popularity does not claim to rest on the disease", async () => {
    expect((await api.ok(`${LUNG}?method=popularity`)).basis).toMatchObject({
      kind: "popularity",
      text: expect.stringMatching(/says nothing/),
    });
  });

  test("pages without gaps, and is empty past its end", async () => {
    const whole = await api.ok(`${LUNG}?limit=30`);
    const pages = await Promise.all([0, 10, 20].map((offset) => api.ok(`${LUNG}?limit=10&offset=${offset}`)));
    expect(pages.flatMap(({ results }) => results)).toEqual(whole.results);
    expect((await api.ok(`${LUNG}?offset=5000`)).results).toEqual([]);
  });

  test("sorted by specificity reorders only the best 50 by score", async () => {
    const [byScore, bySpecificity] = await Promise.all(
      ["score", "specificity"].map((sort) => api.ok(`/v1/diseases/asthma/mirnas?limit=1000&sort=${sort}`)),
    );
    const best = byScore.results.slice(0, 50).sort((a, b) => b.specificity - a.specificity);
    expect(namesOf(bySpecificity)).toEqual([...namesOf({ results: best }), ...namesOf(byScore).slice(50)]);
    expect(namesOf(bySpecificity)).not.toEqual(namesOf(byScore));
  });

  test("carries the starter's notice, and claims no track record", async () => {
    const ranking = await api.ok(LUNG);
    expect(ranking.release.notice).toMatch(/model-labelled/);
    expect(ranking.trackRecord).toBeUndefined();
  });

  test("without a known miRNA rests on similar diseases, and says so", async () => {
    const path = "/v1/diseases/small%20cell%20lung%20cancer/mirnas";
    const ranking = await api.ok(path);
    expect(ranking.basis).toMatchObject({ kind: "similar diseases", knownMirnas: 0 });
    expect(ranking.basis.similarDiseases[0].name).toMatch(/Lung/);
    expect(Object.keys(ranking.results[0].ranks)).toEqual(["midpe", "popularity"]);
    expect((await api.ok(`${path}?method=midpe`)).results[0].score).toBeGreaterThan(0);
    expect((await api.send(`${path}?method=spm`)).body).toMatchObject({ status: 422, code: "cannot-rank" });
  });
});

describe("the reverse ranking and the download", () => {
  test("give a pair the same merged score, specificity and evidence", async () => {
    const reverse = await api.ok(`/v1/mirnas/miR-200c-3p/diseases?${ALL}`);
    const download = rowsOf(await api.ok("/v1/releases/current/scores.tsv"));
    expect(new Set(reverse.results.map(({ evidence }) => evidence)).size).toBeGreaterThan(3);
    for (const { rank: _, disease, ...pair } of reverse.results) {
      const forward = await api.ok(`/v1/diseases/${encodeURIComponent(disease.id)}/mirnas?${ALL}`);
      expect(entryOf(forward, "hsa-mir-200c")).toMatchObject(pair);
      const row = download.find(({ mirna, disease_id }) => mirna === "hsa-mir-200c" && disease_id === disease.id);
      expect([Number(row.score), row.known]).toEqual([pair.score, String(pair.known)]);
    }
  });

  test.each(METHODS)("has every pair's own %s score, as the CLI exports it", async (method) => {
    const text = await api.ok(`/v1/releases/current/scores.tsv?method=${method}`);
    const { counts } = await api.ok("/v1/releases/current");
    const rows = rowsOf(text);
    expect(rows).toHaveLength(counts.mirnas * counts.diseases);
    expect(rows.filter(({ known }) => known === "true")).toHaveLength(counts.pairs);
    const lung = new Map(
      rows.filter(({ disease }) => disease === "Lung Neoplasms").map((row) => [row.mirna, Number(row.score)]),
    );
    for (const { mirna, score } of (await api.ok(`${LUNG}?method=${method}&${ALL}`)).results)
      expect(lung.get(mirna)).toBe(score);
    expect(await succeed(["export", "--method", method, "--store", store])).toBe(text);
  });

  test("keep a formula in a disease's name as text", async () => {
    const safe = `'=HYPERLINK(1), "odd" disorder`;
    expect(rowsOf(await api.ok("/v1/releases/current/scores.tsv")).map(({ disease }) => disease)).toContain(safe);
    expect(
      rowsOf(await api.ok(`/v1/mirnas/mir-122/diseases?${ALL}&format=csv`)).map(({ disease }) => disease),
    ).toContain(safe);
  });

  test("refuse a method whose scores do not compare across diseases", async () => {
    expect((await api.send("/v1/mirnas/mir-21/diseases?method=midp")).body).toMatchObject({
      status: 400,
      parameter: "method",
    });
  });
});

describe("seeds", () => {
  test("that are exactly a disease's known miRNAs give its stored MIDP row", async () => {
    const stored = await api.ok(`${LUNG}?method=midp&${ALL}`);
    const seeds = namesOf(await api.ok(`${LUNG}?known=only&limit=1000`));
    const live = await api.ok("/v1/rankings", { seeds, method: "midp", known: "include", limit: 1000 });
    for (const { mirna, score } of stored.results) expect(entryOf(live, mirna).score / score).toBeCloseTo(1, 4);
  });

  test("move a disease's ranking, are left out of it, and are each accounted for", async () => {
    const seeds = ["miR-208b", "miR-499a-5p", "miR-200", "no such"];
    const [plain, seeded] = await Promise.all([
      api.ok(`${LUNG}?limit=1000`),
      api.ok("/v1/rankings?limit=1000", { disease: "lung cancer", seeds }),
    ]);
    expect(seeded.seeds.map(({ input, status, used }) => [input, status, used])).toEqual([
      ["miR-208b", "matched", true],
      ["miR-499a-5p", "matched", true],
      ["miR-200", "ambiguous", false],
      ["no such", "unknown", false],
    ]);
    expect(seeded.hidden.seeds).toBe(2);
    const rest = namesOf(plain).filter((mirna) => !["hsa-mir-208b", "hsa-mir-499a"].includes(mirna));
    expect(namesOf(seeded).toSorted()).toEqual(rest.toSorted());
    expect(namesOf(seeded)).not.toEqual(rest);
  });

  test("are refused when none can be used, or when the method would ignore them", async () => {
    expect((await api.post("/v1/rankings", { seeds: ["no such"] })).body).toMatchObject({
      status: 422,
      parameter: "seeds",
    });
    const ignored = await api.post("/v1/rankings", { disease: "asthma", seeds: ["mir-21"], method: "spm" });
    expect(ignored.body).toMatchObject({ status: 400, parameter: "method" });
  });
});

describe("candidates", () => {
  const rows = [
    ["no such", "1", "x"],
    ["hsa-miR-122-5p", "-2.5", "=1+1"],
    ["miR-200", "3", ""],
    ["hsa-miR-21-5p", "-1e-3", "y"],
    ["hsa-miR-122-3p", "NA", "z"],
  ];
  const request = { disease: "lung cancer", candidates: { columns: ["", "log2FoldChange", "score"], rows }, limit: 1 };

  test("come back whole: known pairs flagged, arms sharing a rank, and the rest with a reason", async () => {
    const { results } = await api.ok("/v1/rankings", request);
    expect(results.map(({ row, rank, known, papers }) => [row, rank, known, papers])).toEqual([
      [4, 1, true, 2],
      [2, 2, false, 0],
      [5, 2, false, 0],
      [1, undefined, undefined, undefined],
      [3, undefined, undefined, undefined],
    ]);
    for (const { row, cells } of results) expect(cells).toEqual(rows[row - 1]);
    expect(results[4].reason).toMatch(/ambiguous.*hsa-mir-200a/);
    expect(results[1].score).toBe(entryOf(await api.ok(`${LUNG}?limit=1000`), "hsa-mir-122").score);
  });

  test("keep the user's columns in a table, with numbers as numbers and formulas as text", async () => {
    const table = rowsOf(await api.ok("/v1/rankings?format=tsv", request));
    expect(table[1]).toMatchObject({ input: "hsa-miR-122-5p", log2FoldChange: "-2.5", input_score: "'=1+1" });
    expect(table[0].log2FoldChange).toBe("-1e-3");
  });

  test("may number 5,000", async () => {
    const candidates = Array.from({ length: 5000 }, (_, number) => `hsa-miR-${number}-5p`);
    const { results } = await api.ok("/v1/rankings", { disease: "asthma", seeds: candidates, candidates });
    expect(results.map(({ input }) => input).toSorted()).toEqual(candidates.toSorted());
  });
});

describe("an explanation", () => {
  test("agrees with the ranking, and its seeds add up to the MIDP score", async () => {
    const [entry] = (await api.ok(`${LUNG}?offset=3`)).results;
    const why = await api.ok(`${LUNG}/${entry.mirna}`);
    expect(why).toMatchObject({ ...entry, mirna: { id: entry.mirna }, summary: expect.stringMatching(/^Predicted/) });
    expect(why.seeds.map(({ mirna }) => mirna).toSorted()).toEqual(
      namesOf(await api.ok(`${LUNG}?known=only&limit=1000`)).toSorted(),
    );
    expect(why.seeds.reduce((sum, { contribution }) => sum + contribution, 0) / why.scores.midp).toBeCloseTo(1, 4);
    expect(entryOf({ results: why.seeds }, "hsa-mir-21").citations[0].url).toBe("https://pubmed.ncbi.nlm.nih.gov/103/");
    expect(why.terms.length).toBeGreaterThan(0);
    const known = await api.ok(`/v1/mirnas/${entry.mirna}/diseases?known=only&limit=1000`);
    expect(why.similarDiseases.length).toBeGreaterThan(0);
    for (const { id } of why.similarDiseases) expect(known.results.map(({ disease }) => disease.id)).toContain(id);
  });

  test("tells a known pair from a prediction, in its sources' words", async () => {
    const why = await api.ok(`${LUNG}/miR-21`);
    expect(why).toMatchObject({ known: true, summary: expect.stringMatching(/^Known.*2 papers/), terms: [] });
    expect(why.reports[0].citations).toMatchObject([
      { pmid: 103, category: "serum", description: "Raised in serum." },
      { pmid: 101, description: "Raised in tumours." },
    ]);
    expect((await api.ok(`${LUNG}/miR-208a`)).summary).toMatch(/^Not new.*Adenocarcinoma of Lung/);
    expect((await api.ok("/v1/diseases/asthma/mirnas/mir-200c")).reports[0].citations[0].description).toBe(
      "The family was lowered.",
    );
  });
});

describe("names", () => {
  test("get one answer each, in order", async () => {
    const { mirnas, diseases } = await api.ok("/v1/resolve", {
      mirnas: ["miR-21-5p", "", "miR-200"],
      diseases: ["lung cancr", "D008175"],
    });
    expect(mirnas.map(({ status, id }) => id ?? status)).toEqual(["hsa-mir-21", "unknown", "ambiguous"]);
    expect(diseases).toMatchObject([
      { status: "unknown", suggestions: { 0: { name: "Lung Neoplasms" } } },
      { id: "MESH:D008175" },
    ]);
  });

  test("are completed, of either kind", async () => {
    expect((await api.ok("/v1/search?q=lung")).results[0]).toMatchObject({ kind: "disease", name: "Lung Neoplasms" });
    expect((await api.ok("/v1/search?q=miR-21")).results[0]).toMatchObject({ kind: "mirna", id: "hsa-mir-21" });
  });

  test("have neighbours, with the parts of the similarity", async () => {
    const [nearest] = (await api.ok("/v1/diseases/glioblastoma/similar")).results;
    expect(nearest).toMatchObject({ name: "Glioma", parts: { semantic: nearest.similarity } });
    const { weights, results } = await api.ok("/v1/mirnas/mir-208a/similar");
    expect(weights).toEqual({ misim: 1 });
    expect(results.map(({ id }) => id)).not.toContain("hsa-mir-208a");
    expect(results[0].similarity).toBe(results[0].parts.misim);
  });

  test.each([
    "/v1/search?q=lung&",
    "/v1/diseases/glioma/similar?",
    "/v1/mirnas/mir-21/similar?",
    "/v1/mirnas/mir-21/diseases?",
    "/v1/releases?",
    `${LUNG}?`,
  ])("%s has the same rows as JSON, TSV and CSV", async (path) => {
    const [{ results }, tabs, commas] = await Promise.all(
      ["json", "tsv", "csv"].map((format) => api.ok(`${path}format=${format}`)),
    );
    expect(rowsOf(tabs)).toHaveLength(results.length);
    expect(rowsOf(commas)).toEqual(rowsOf(tabs));
  });
});
