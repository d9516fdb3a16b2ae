export type Log = (entry: { event: string } & Record<string, unknown>) => void;

/** One JSON object a line, which Workers Logs indexes by field. */
export const consoleLog: Log = (entry) => console.log(JSON.stringify(entry));

export const stackOf = (error: unknown): string => (error instanceof Error && error.stack) || String(error);
