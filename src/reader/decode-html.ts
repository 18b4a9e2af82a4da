import sniffEncoding from 'html-encoding-sniffer';

/** The text of an HTML file or response, in the encoding that it declares, or else in UTF-8. */
export function decodeHtml(bytes: Uint8Array, contentType = ''): string {
  const transportLayerEncodingLabel = /;\s*charset="?([^\s";]+)/i.exec(contentType)?.[1];
  const encoding = sniffEncoding(bytes, { transportLayerEncodingLabel, defaultEncoding: 'UTF-8' });
  return new TextDecoder(encoding).decode(bytes);
}
