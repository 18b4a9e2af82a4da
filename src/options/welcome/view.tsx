import type { JSX } from 'preact';
import { t } from '../../ui/text.ts';
import { EngineSwitches } from '../engines/switches.tsx';
import { PreferencesSection } from '../preferences/section.tsx';
import { ReadingSection } from '../reading/section.tsx';

export function WelcomeView(): JSX.Element {
  return (
    <>
      <h1>{t('view_welcome')}</h1>
      <PreferencesSection />
      <ReadingSection />
      <EngineSwitches />
    </>
  );
}
