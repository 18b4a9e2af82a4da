import { Archive, Bookmark, House, Palette, PencilLine, Search } from 'lucide';
import { type JSX, render } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Icon } from '../ui/icon.tsx';
import logo from '../ui/logo.svg';
import { t } from '../ui/text.ts';
import { BackupView } from './backup/view.tsx';
import { BookmarksView } from './bookmarks/view.tsx';
import { CorrectionsView } from './corrections/view.tsx';
import { EnginesView } from './engines/view.tsx';
import { PalettesView } from './palettes/view.tsx';
import { WelcomeView } from './welcome/view.tsx';

/** Each view is at `#<name>`, or at `#<name>/<id>`. One script for all loads faster than a script for each. */
const VIEWS = {
  welcome: { icon: House, View: WelcomeView },
  palettes: { icon: Palette, View: PalettesView },
  corrections: { icon: PencilLine, View: CorrectionsView },
  bookmarks: { icon: Bookmark, View: BookmarksView },
  engines: { icon: Search, View: EnginesView },
  backup: { icon: Archive, View: BackupView },
};

type ViewName = keyof typeof VIEWS;
const NAMES = Object.keys(VIEWS) as ViewName[];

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
  const [hash, setHash] = useState(location.hash);
  const [name, id] = hash.slice(1).split('/');
  const current = NAMES.find((known) => known === name) ?? 'welcome';
  const { View } = VIEWS[current];
  useLayoutEffect(
    () =>
      addEventListener('hashchange', () => {
        setHash(location.hash);
        scrollTo(0, 0);
      }),
    [],
  );
  useLayoutEffect(() => {
    document.title = `${t(`view_${current}`)} · ${t('extension_name')}`;
  }, [current]);
  return (
    <>
      <Sidebar current={current} />
      <main class="stack">
        <View id={id} />
      </main>
    </>
  );
}

document.documentElement.lang = t('options_language');
render(<Options />, document.body);
