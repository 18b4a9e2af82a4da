import { Check } from 'lucide';
import type { JSX } from 'preact';
import { activePaletteId } from '../../store/palettes/active-id.ts';
import type { Definition } from '../../store/palettes/definitions.ts';
import { Icon } from '../../ui/icon.tsx';
import { t } from '../../ui/text.ts';
import { useChanges } from '../shared/changes.tsx';
import { nameOf } from '../shared/words.ts';

export function InUse({ definition, active }: { definition: Definition; active: Definition }): JSX.Element {
  const { run } = useChanges();
  const use = async (): Promise<{ text: string }> => {
    await activePaletteId.set(definition.palette);
    return { text: t('palettes_now_in_use', nameOf(definition)) };
  };
  return definition.palette === active.palette ? (
    <span class="in-use">
      <Icon shape={Check} />
      {t('palettes_in_use')}
    </span>
  ) : (
    <button
      type="button"
      class="button"
      aria-label={t('palettes_use_named', nameOf(definition))}
      onClick={() => run(use)}
    >
      {t('palettes_use')}
    </button>
  );
}
