import type { WebDocument } from '../../core/document/document.ts';

/** What people would know a record by: its id, and its title or else its address. */
export function pageName(id: unknown, { title, address }: WebDocument): string {
  const label = typeof id === 'string' ? id : JSON.stringify(id ?? undefined);
  const url = address.kind === 'exact' ? address.url : undefined;
  const description = title ?? (address.kind === 'host' ? address.host : url);
  const saysTheSame = label !== undefined && url !== undefined && URL.parse(label)?.href === url;
  return [label, saysTheSame ? undefined : description].filter(Boolean).join(': ');
}
