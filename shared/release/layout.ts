import type { MatrixFile } from "./matrix-file.ts";

/** Changes when stored bytes are laid out differently. */
export const FORMAT_VERSION = 1;

export interface NodeCounts {
  mirnas: number;
  diseases: number;
}

/** Enough to find any row of a release without reading its manifest. */
export interface ReleaseRef {
  id: string;
  counts: NodeCounts;
}

/** What each matrix's rows and columns are. One ranking is one row. */
export const MATRIX_AXES = {
  midp: ["diseases", "mirnas"],
  midpe: ["diseases", "mirnas"],
  spm: ["diseases", "mirnas"],
  context: ["diseases", "mirnas"],
  "merged-by-mirna": ["mirnas", "diseases"],
  misim: ["mirnas", "mirnas"],
} as const;

export type MatrixName = keyof typeof MATRIX_AXES;

export const MATRIX_NAMES = Object.keys(MATRIX_AXES) as MatrixName[];

export const RELEASE_FILES = {
  manifest: "manifest.json",
  network: "network.bin",
  catalogue: "catalogue.bin",
  mirnaNames: "mirna-names.bin",
  diseaseNames: "disease-names.bin",
  familyReports: "family-reports.bin",
  notes: "notes.bin",
  notesIndex: "notes-index.bin",
  nameReport: "name-report.bin",
  merge: "merge.bin",
} as const;

/** Every file that a manifest vouches for. */
export const RELEASE_OBJECTS = [
  ...Object.values(RELEASE_FILES).filter((file) => file !== RELEASE_FILES.manifest),
  ...MATRIX_NAMES.map((name) => `${name}.f32`),
];

export const RELEASE_ID = /^[0-9a-f]{16}$/;

export const RELEASES_PREFIX = "releases/";

export const releasePrefix = (id: string): string => `${RELEASES_PREFIX}${id}/`;

/** Of a key under `releases/` or `work/`. */
export const releaseIdOf = (key: string): string => key.split("/")[1];

export const releaseKey = (id: string, file: keyof typeof RELEASE_FILES): string =>
  releasePrefix(id) + RELEASE_FILES[file];

/** Where a build keeps what passes between its steps. It is removed when the build ends. */
export const workKey = (id: string, name: string): string => `work/${id}/${name}`;

export function matrixFile(id: string, name: MatrixName, counts: NodeCounts): MatrixFile {
  const [rows, columns] = MATRIX_AXES[name];
  return { key: `${releasePrefix(id)}${name}.f32`, rows: counts[rows], columns: counts[columns] };
}
