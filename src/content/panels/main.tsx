import { type JSX, render } from 'preact';
import { TeachControls } from '../../ui/teach/controls.tsx';
import type { Panel } from '../results/popover.tsx';
import { Menu } from './menu.tsx';
import { Reasons } from './reasons.tsx';

function contentOf(panel: Panel): JSX.Element {
  if ('menu' in panel) return <Menu {...panel.menu} />;
  return (
    <>
      <Reasons {...panel.tag} />
      <TeachControls {...panel.tag} />
    </>
  );
}

// Most searches open no panel, so this script is injected only when one does.
globalThis.renderGenrePanel ??= (panel, into) => render(panel && contentOf(panel), into);
