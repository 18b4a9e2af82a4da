import { type ComponentType, type JSX, render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../ui/text.ts';
import { useAsync } from '../ui/use-async.ts';

/** Each view is loaded when it is opened, at `#<name>`; what follows a slash belongs to the view. */
const VIEWS = {
  welcome: async () => (await import('./welcome/view.tsx')).WelcomeView,
  palettes: async () => (await import('./palettes/view.tsx')).PalettesView,
  corrections: async () => (await import('./corrections/view.tsx')).CorrectionsView,
  bookmarks: async () => (await import('./bookmarks/view.tsx')).BookmarksView,
  engines: async () => (await import('./engines/view.tsx')).EnginesView,
  backup: async () => (await import('./backup/view.tsx')).BackupView,
} satisfies Record<string, () => Promise<ComponentType>>;

type ViewName = keyof typeof VIEWS;
const NAMES = Object.keys(VIEWS) as ViewName[];

const viewInAddress = (): ViewName =>
  NAMES.find((name) => name === location.hash.slice(1).split('/')[0]) ?? 'welcome';

function Options(): JSX.Element {
  const [current, setCurrent] = useState(viewInAddress);
  useEffect(() => addEventListener('hashchange', () => setCurrent(viewInAddress())), []);
  const { value: View } = useAsync(VIEWS[current], [current]);
  return (
    <>
      <nav class="row">
        {NAMES.map((name) => (
          <a key={name} href={`#${name}`} aria-current={name === current && 'page'}>
            {t(`view_${name}`)}
          </a>
        ))}
      </nav>
      <main class="stack">{View && <View />}</main>
    </>
  );
}

render(<Options />, document.body);
