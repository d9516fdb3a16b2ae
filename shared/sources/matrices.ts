import { MAX_NAME_LENGTH } from "../names/resolution.ts";
import { fileError, quoted, type SourceFile } from "./file.ts";
import { withCommas } from "./limits.ts";
import { detached, linesOf, requireDecoded } from "./text.ts";

/** One name per line, perhaps after its number and a tab. */
export async function readNameList(file: SourceFile, maxNodes: number): Promise<string[]> {
  const names: string[] = [];
  for await (const lines of linesOf(file)) {
    for (const { number, text } of lines.filter((line) => line.text.trim() !== "")) {
      const [, index, name] = /^(?:(\d+)\t)?\s*(.*)$/s.exec(text.trim()) ?? [];
      requireDecoded(file, name, number);
      if (index && Number(index) !== names.length + 1) {
        throw fileError(file, `name ${names.length + 1} is numbered ${index}`, number);
      }
      if (name.length > MAX_NAME_LENGTH)
        throw fileError(file, `the name is over the limit of ${MAX_NAME_LENGTH} characters`, number);
      if (names.push(detached(name.replace(/^"(.+)"$/, "$1"))) > maxNodes) {
        throw fileError(file, `the list is over the limit of ${withCommas(maxNodes)} miRNAs and diseases together`);
      }
    }
  }
  if (names.length === 0) throw fileError(file, "the file has no names");
  return names;
}

async function* numberRows(file: SourceFile): AsyncGenerator<{ line: number; values: number[] }> {
  for await (const lines of linesOf(file)) {
    for (const { number, text } of lines) {
      if (!/[^\s,;]/.test(text) || text.startsWith("#")) continue;
      // Where tabs or semicolons part the cells, a comma can only be a decimal point.
      const row = /[\t;]/.test(text) ? text.replaceAll(",", ".") : text;
      const cells = row
        .trim()
        .replace(/[,;]$/, "")
        .split(/ *[,;\t] *| +/);
      const values = cells.map((cell) => (cell === "" ? Number.NaN : Number(cell)));
      const bad = values.findIndex((value) => !(value >= 0 && Number.isFinite(Math.fround(value))));
      if (bad >= 0) {
        const rule = "a matrix holds only numbers of 0 or more, without a header or row names";
        throw fileError(file, `cell ${bad + 1} is ${quoted(cells[bad])}; ${rule}`, number);
      }
      yield { line: number, values };
    }
  }
}

/** Reads a square matrix, makes it symmetric by averaging, and moves row and column i to `places[i]`. */
export async function readSimilarity(file: SourceFile, places: number[]): Promise<Float32Array> {
  const size = places.length;
  const matrix = new Float32Array(size * size);
  let row = 0;
  for await (const { line, values } of numberRows(file)) {
    if (values.length !== size || row === size)
      throw fileError(file, `expected ${size} rows of ${size} numbers, one per name`, line);
    const place = places[row++];
    values.forEach((value, column) => {
      matrix[place * size + places[column]] += value / 2;
      matrix[places[column] * size + place] += value / 2;
    });
  }
  if (row < size) throw fileError(file, `the matrix has ${row} rows, but there are ${size} names`);
  return matrix;
}

export interface IndexPair {
  mirna: number;
  disease: number;
  line: number;
}

/** A 0/1 matrix either way round (miRNAs by diseases if it is square), or lines of a miRNA's and a disease's number from 1. */
export async function* readPairMatrix(file: SourceFile, mirnas: number, diseases: number): AsyncGenerator<IndexPair[]> {
  let shape: "rows" | "columns" | "indices" | undefined;
  let row = 0;
  for await (const { line, values } of numberRows(file)) {
    const width = values.length;
    // With two diseases, "1 1" could be either. The matrix's reading is then held to its number of rows.
    const isBinary = values.every((value) => value === 0 || value === 1);
    shape ??=
      width === 2 && !(isBinary && (diseases === 2 || mirnas === 2))
        ? "indices"
        : width === diseases
          ? "rows"
          : "columns";
    if (shape === "indices") {
      const [mirna, disease] = values;
      if (
        width !== 2 ||
        !values.every((value) => Number.isInteger(value) && value >= 1) ||
        mirna > mirnas ||
        disease > diseases
      ) {
        throw fileError(file, `expected a miRNA from 1 to ${mirnas} and a disease from 1 to ${diseases}`, line);
      }
      yield [{ mirna: mirna - 1, disease: disease - 1, line }];
      continue;
    }
    const [height, expectedWidth] = shape === "rows" ? [mirnas, diseases] : [diseases, mirnas];
    if (width !== expectedWidth || row === height || !isBinary) {
      throw fileError(file, `expected ${mirnas} rows of ${diseases} zeros and ones: miRNAs by diseases`, line);
    }
    const at = row++;
    yield [...values.keys()]
      .filter((column) => values[column] === 1)
      .map((column) =>
        shape === "rows" ? { mirna: at, disease: column, line } : { mirna: column, disease: at, line },
      );
  }
  const height = shape === "rows" ? mirnas : diseases;
  if (shape !== "indices" && row < height)
    throw fileError(file, `the matrix has ${row} rows, but there are ${height} names`);
}
