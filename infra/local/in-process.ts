import { createGateway } from "../../services/gateway/app.ts";
import { createMidpApp } from "../../services/midp/app.ts";
import type { Log } from "../../services/platform/log.ts";
import { type Peer, peerOf } from "../../services/platform/service.ts";
import { createSimilarityApp } from "../../services/similarity/app.ts";
import { createSpmApp } from "../../services/spm/app.ts";
import { loadKernels } from "../kernels.ts";
import type { FolderStore } from "../store/folder.ts";

/** The workers' own apps, joined in this process over a folder, so the CLI cannot disagree with the API. */
export async function inProcessGateway(store: FolderStore, log: Log): Promise<Peer> {
  const peers = {
    similarity: peerOf(createSimilarityApp({ store, log })),
    midp: peerOf(createMidpApp({ store, kernels: await loadKernels(), log })),
    spm: peerOf(createSpmApp({ store, log })),
  };
  return peerOf(createGateway({ store, pointer: store.pointer, peers, log, deadlines: false }));
}
