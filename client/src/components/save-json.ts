/** The browser may still be reading the file when the click returns. */
const KEEP_URL_MS = 60_000;

export function saveJson(fileName: string, json: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  link.download = fileName;
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, KEEP_URL_MS);
}
