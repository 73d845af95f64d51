/** Unlike `Blob.text`, this honours byte order marks, so it reads the UTF-16 that Windows editors save. */
export function readTextFile(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve(reader.result as string));
    reader.addEventListener('error', () => reject(new Error('Reading failed', { cause: reader.error })));
    reader.readAsText(file);
  });
}

/** Some browsers fetch the file only once the person has said where it goes. */
const KEEP_MS = 60_000;

export function downloadText(name: string, text: string, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
