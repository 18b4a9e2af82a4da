import { Archive, Bookmark, House, type IconNode, Palette, PencilLine, Search } from 'lucide';
import { type ComponentType, type JSX, render } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Icon } from '../ui/icon.tsx';
import logo from '../ui/logo.svg';
import { t } from '../ui/text.ts';
import { useAsync } from '../ui/use-async.ts';

/** Each view is loaded when it is opened, at `#<name>`; what follows a slash belongs to the view. */
const VIEWS = {
  welcome: { icon: House, load: async () => (await import('./welcome/view.tsx')).WelcomeView },
  palettes: { icon: Palette, load: async () => (await import('./palettes/view.tsx')).PalettesView },
  corrections: {
    icon: PencilLine,
    load: async () => (await import('./corrections/view.tsx')).CorrectionsView,
  },
  bookmarks: { icon: Bookmark, load: async () => (await import('./bookmarks/view.tsx')).BookmarksView },
  engines: { icon: Search, load: async () => (await import('./engines/view.tsx')).EnginesView },
  backup: { icon: Archive, load: async () => (await import('./backup/view.tsx')).BackupView },
} satisfies Record<string, { icon: IconNode; load(): Promise<ComponentType> }>;

type ViewName = keyof typeof VIEWS;
const NAMES = Object.keys(VIEWS) as ViewName[];

const viewInAddress = (): ViewName =>
  NAMES.find((name) => name === location.hash.slice(1).split('/')[0]) ?? 'welcome';

function Sidebar({ current }: { current: ViewName }): JSX.Element {
  return (
    <header class="sidebar">
      <p class="brand">
        <img src={logo} alt="" width="28" height="28" />
        {t('extension_name')}
      </p>
      <nav>
        {NAMES.map((name) => (
          <a key={name} href={`#${name}`} aria-current={name === current ? 'page' : undefined}>
            <Icon shape={VIEWS[name].icon} />
            {t(`view_${name}`)}
          </a>
        ))}
      </nav>
    </header>
  );
}

function Options(): JSX.Element {
  const [current, setCurrent] = useState(viewInAddress);
  useLayoutEffect(() => addEventListener('hashchange', () => setCurrent(viewInAddress())), []);
  useLayoutEffect(() => {
    document.title = `${t(`view_${current}`)} · ${t('extension_name')}`;
    scrollTo(0, 0);
  }, [current]);
  const { value: View } = useAsync<ComponentType>(VIEWS[current].load, [current]);
  return (
    <>
      <Sidebar current={current} />
      <main class="stack">{View && <View />}</main>
    </>
  );
}

document.documentElement.lang = t('options_language');
render(<Options />, document.body);
