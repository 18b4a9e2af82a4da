import { activePaletteId } from '../../store/palettes/active-id.ts';
import { type Definition, listPalettes } from '../../store/palettes/definitions.ts';

export async function palettesAndActive(): Promise<{ palettes: Definition[]; active: Definition }> {
  const [palettes, id] = await Promise.all([listPalettes(), activePaletteId.get()]);
  return { palettes, active: palettes.find(({ palette }) => palette === id) ?? palettes[0] };
}

export function showPalette(id = ''): void {
  location.hash = id ? `palettes/${id}` : 'palettes';
}
