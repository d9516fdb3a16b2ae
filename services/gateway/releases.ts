import type { ReleaseList, ReleaseNote } from "../../shared/api/release.ts";
import { readManifest } from "../../shared/manifest/file.ts";
import { listReleases } from "../../shared/manifest/listing.ts";
import type { Manifest } from "../../shared/manifest/schema.ts";
import type { MergeModel } from "../../shared/merge/model.ts";
import type { MergeRecord } from "../../shared/merge/record.ts";
import type { Catalogue } from "../../shared/release/catalogue.ts";
import { type ReleaseRef, releaseKey } from "../../shared/release/layout.ts";
import { readRecord } from "../../shared/release/record.ts";
import { TOO_LATE, within } from "../platform/deadline.ts";
import { Memo } from "../platform/memo.ts";
import { Problem } from "../platform/problem.ts";
import type { GatewayOptions } from "./options.ts";

/** KV is itself up to a minute behind. */
const POINTER_LIFETIME_MS = 1000;
const POINTER_PATIENCE_MS = 1000;
const LIST_LIFETIME_MS = 10_000;

export interface Release {
  manifest: Manifest;
  ref: ReleaseRef;
  note: ReleaseNote;
}

/** What a ranking needs beside the services' rows. */
export interface ReleaseContents {
  catalogue: Catalogue;
  model: MergeModel;
}

/** The gateway's view of the store. A release never changes, so only the pointer can go stale. */
export class Releases {
  readonly #options: GatewayOptions;
  readonly #opened = new Memo<Release>({ max: 16 });
  readonly #contents = new Memo<ReleaseContents>({ max: 4 });
  readonly #lists = new Memo<ReleaseList>({ max: 1 });
  #current?: { id?: string; readAt: number };

  constructor(options: GatewayOptions) {
    this.#options = options;
  }

  /** While KV fails or is slow, the id that it last gave is as good as a stale read. */
  async currentId(): Promise<string | undefined> {
    const [readAt, last] = [Date.now(), this.#current];
    if (last?.id && readAt - last.readAt <= POINTER_LIFETIME_MS) return last.id;
    const reading = this.#options.pointer.get();
    const id = await (last?.id
      ? within(
          POINTER_PATIENCE_MS,
          reading.catch(() => last.id),
        )
      : reading);
    this.#current = { id: id === TOO_LATE ? last?.id : id, readAt };
    return this.#current.id;
  }

  /** It reads every manifest, so it is kept for a moment. */
  async list(): Promise<ReleaseList> {
    const current = await this.currentId();
    const key = `${current} ${Math.floor(Date.now() / LIST_LIFETIME_MS)}`;
    return this.#lists.get(key, () => listReleases(this.#options.store, current));
  }

  /** For when the pointer is known to have moved. */
  forgetCurrent(): void {
    this.#current = undefined;
  }

  async open(wanted = "current"): Promise<Release> {
    const id = wanted === "current" ? await this.currentId() : wanted;
    if (!id) throw new Problem("no-release", "No release has been published yet.");
    return this.#opened.get(id, async () => {
      const manifest = await readManifest(this.#options.store, id);
      if (!manifest && id === wanted) throw new Problem("unknown-release", `There is no release ${id}.`);
      if (!manifest) throw new Problem("damaged-release", `The current release, ${id}, has no manifest in the store.`);
      const { dataset, notice, credit, counts } = manifest;
      const ref = { id, counts: { mirnas: counts.mirnas, diseases: counts.diseases } };
      return { manifest, ref, note: { id, dataset, notice, credit } };
    });
  }

  contents({ id }: ReleaseRef): Promise<ReleaseContents> {
    const { store } = this.#options;
    return this.#contents.get(id, async () => {
      const [catalogue, { model }] = await Promise.all([
        readRecord<Catalogue>(store, releaseKey(id, "catalogue")),
        readRecord<MergeRecord>(store, releaseKey(id, "merge")),
      ]);
      return { catalogue, model };
    });
  }
}
