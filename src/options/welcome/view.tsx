import type { JSX } from 'preact';
import { t } from '../../ui/text.ts';
import { EngineSwitches } from '../engines/switches.tsx';
import { PreferencesSection } from '../preferences/section.tsx';
import { LiveExample } from './live-example.tsx';
import { ReadingSection } from './reading.tsx';
import './welcome.css';

export function WelcomeView(): JSX.Element {
  return (
    <>
      <h1>{t('options_heading')}</h1>
      <p class="welcome-lead muted">{t('options_lead')}</p>
      <LiveExample />
      <EngineSwitches />
      <ReadingSection />
      <PreferencesSection />
    </>
  );
}
