/** Hands a file to the browser's downloads. */
export function saveFile(name: string, contents: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The download reads the address after this turn.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
