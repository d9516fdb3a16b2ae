import ora from "ora";

export type Progress = (message: string) => void;

/** Names come from users' files, and a terminal would obey their control characters. */
export const printable = (text: string): string => text.replace(/(?!\n)\p{Cc}/gu, " ");

export function notice(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

const QUIET_MS = 2000;

/** Shows what long work is doing on standard error: a spinner in a terminal, a line now and then in a log. */
export async function withProgress<T>(work: (progress: Progress) => Promise<T>): Promise<T> {
  if (!process.stderr.isTTY) {
    let shownAt = performance.now();
    return work((message) => {
      if (performance.now() - shownAt < QUIET_MS) return;
      shownAt = performance.now();
      notice(message);
    });
  }
  const spinner = ora({ discardStdin: false }).start();
  try {
    return await work((message) => {
      spinner.text = message;
      // Work on this thread would keep the spinner's own timer from drawing.
      spinner.render();
    });
  } finally {
    spinner.stop();
  }
}
