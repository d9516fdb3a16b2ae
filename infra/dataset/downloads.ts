import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import retry from "p-retry";
import { openUrl } from "../../shared/dataset/download.ts";
import { fileNameOf } from "../../shared/dataset/manifest.ts";
import { InputError, messageOf } from "../../shared/errors.ts";
import { hashOfText } from "../../shared/store/digest.ts";
import type { FolderStore } from "../store/folder.ts";

export interface DownloadOptions {
  /** Download again, although there is a copy. A failure leaves that copy as it was. */
  refresh?: boolean;
  silenceLimitMs?: number;
  firstRetryMs?: number;
  onDownload?(url: string): void;
}

export const downloadKey = (url: string): string => `downloads/${hashOfText(url).slice(0, 8)}/${fileNameOf(url)}`;

/** The path of a URL's local copy, which is downloaded if need be. */
export async function download(url: string, store: FolderStore, options: DownloadOptions = {}): Promise<string> {
  const key = downloadKey(url);
  const path = store.pathOf(key);
  if (existsSync(path) && !options.refresh) return path;
  options.onDownload?.(url);
  try {
    await retry(async () => store.write(key, { chunks: await openUrl(url, options.silenceLimitMs) }), {
      retries: 2,
      minTimeout: options.firstRetryMs ?? 1000,
      shouldRetry: ({ error }) => !(error instanceof InputError),
    });
  } catch (error) {
    await mkdir(dirname(path), { recursive: true });
    throw new InputError(`cannot download ${url} (${messageOf(error)}). Save it by hand as ${path} and run this again`);
  }
  return path;
}
