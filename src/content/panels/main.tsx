import { type JSX, render } from 'preact';
import { TeachControls } from '../../ui/teach/controls.tsx';
import teach from '../../ui/teach/teach.css?inline';
import type { Panel } from '../results/popover.tsx';
import { Menu } from './menu.tsx';
import css from './panels.css?inline';
import { Reasons } from './reasons.tsx';

function contentOf(panel: Panel): JSX.Element {
  return (
    <>
      <style>{teach + css}</style>
      {'menu' in panel ? (
        <Menu {...panel.menu} />
      ) : (
        <>
          <Reasons {...panel.tag} />
          <TeachControls {...panel.tag} />
        </>
      )}
    </>
  );
}

// Most searches open no panel, so this script is injected only when one does.
globalThis.renderGenrePanel ??= (panel, into) => render(panel && contentOf(panel), into);
