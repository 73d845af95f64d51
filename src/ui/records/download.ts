/** Some browsers fetch the file only once the person has said where it goes. */
const KEEP_MS = 60_000;

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function downloadBackup(files: readonly string[]): void {
  for (const [index, text] of files.entries()) {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
    link.download = `battleship-${today()}${files.length > 1 ? `-${index + 1}` : ''}.json`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
  }
}
