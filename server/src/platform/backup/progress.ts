/** Told what a long job is doing, and how far it has come with that. */
export type Progress = (step: string, detail?: string) => void;

const MEGABYTE = 1_000_000;

export function megabytes(bytes: number): string {
  return `${(bytes / MEGABYTE).toFixed(1)} MB`;
}
