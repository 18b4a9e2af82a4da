import type { JSX } from 'preact';
import { t } from '../../ui/text.ts';
import { DescriptionEditor } from './editor.tsx';
import { EngineSwitches } from './switches.tsx';

export function EnginesView(): JSX.Element {
  return (
    <>
      <h1>{t('view_engines')}</h1>
      <EngineSwitches />
      <DescriptionEditor />
    </>
  );
}
