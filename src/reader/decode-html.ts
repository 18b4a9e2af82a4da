import { getEncoding } from 'encoding-sniffer/sniffer';

/** One page in ten declares its encoding later than the standard allows, and hardly any later than this. */
const META_WITHIN = 64 << 10;

/** The text of an HTML file or response, in the encoding that it declares, or else in UTF-8. */
export function decodeHtml(bytes: Uint8Array, contentType = ''): string {
  const transportLayerEncodingLabel = /;\s*charset="?([^\s";]+)/i.exec(contentType)?.[1];
  const encoding = getEncoding(bytes, {
    transportLayerEncodingLabel,
    defaultEncoding: 'UTF-8',
    maxBytes: META_WITHIN,
  });
  // As a stream, a character that the byte limit cut in two is left out, and Node 20 reads windows-1252 rightly.
  return new TextDecoder(encoding).decode(bytes, { stream: true });
}
