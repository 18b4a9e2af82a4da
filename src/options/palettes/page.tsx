import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { InputError } from '../../core/input-error.ts';
import { DEFAULT_GENRES } from '../../core/model/genres.ts';
import { type Definition, isBuiltIn } from '../../store/palettes/definitions.ts';
import { listExamples } from '../../store/palettes/examples.ts';
import {
  hasPreviousModel,
  loadPalette,
  needsCheck,
  type StoredPalette,
} from '../../store/palettes/models.ts';
import type { Row } from '../../store/palettes/rows.ts';
import { usableModel } from '../../store/palettes/serving.ts';
import { Failure } from '../../ui/failure.tsx';
import { genreName, t } from '../../ui/text.ts';
import { useStored } from '../shared/changes.tsx';
import { palettesAndActive } from '../shared/palettes.ts';
import { AddExamples } from './add-examples.tsx';
import { Advanced } from './advanced.tsx';
import { Examples } from './examples.tsx';
import { checkedExamples, countByGenre, needingMore } from './findings.ts';
import { Genres } from './genres.tsx';
import { Header } from './header.tsx';
import { Report } from './report.tsx';
import { Training } from './training.tsx';
import { Vocabulary } from './vocabulary.tsx';

interface Loaded {
  stored: StoredPalette;
  examples: Row<'examples'>[];
  hasPrevious: boolean;
  active: Definition;
}

async function load(id: string): Promise<Loaded> {
  const [stored, examples, hasPrevious, { active }] = await Promise.all([
    loadPalette(id),
    listExamples(id),
    hasPreviousModel(id),
    palettesAndActive(),
  ]);
  if (!stored) throw new InputError('palette_gone', 'This palette has been deleted.');
  return { stored, examples, hasPrevious, active };
}

/** What lies below the first screen is drawn a frame later. */
function Later({ children }: { children: ComponentChildren }): ComponentChildren {
  const [isDue, setDue] = useState(false);
  useEffect(() => setDue(true), []);
  return isDue && children;
}

function Contents({ stored, examples, hasPrevious, active }: Loaded): JSX.Element {
  const { definition, current, imported, state } = stored;
  const { palette, base, genres } = definition;
  const counts = countByGenre(examples);
  // The last report stays while the next is made, so that several examples can be mended from it in a row.
  const report = useRef<Row<'models'>['guesses']>(undefined);
  if (!state.needsTraining && !needsCheck(stored))
    report.current = current?.lessons === state.lessons ? current.guesses : undefined;
  const guesses = report.current;
  const checked = checkedExamples(examples, guesses);
  const importedModel = useMemo(() => usableModel(imported), [imported]);
  // A genre that the underlying model knows needs no examples.
  const known = base === 'none' ? [] : (importedModel?.genres ?? DEFAULT_GENRES).map(({ id }) => id);
  const needy = needingMore(
    genres.filter(({ id }) => !known.includes(id)),
    counts,
    checked,
  );
  return (
    <>
      <Header stored={stored} active={active} />
      {imported && !current && !importedModel && <Failure error={new InputError('palette_features', '')} />}
      <Genres definition={definition} counts={counts} known={known} />
      <AddExamples definition={definition} counts={counts} />
      <Later>
        {(examples.length > 0 || state.needsTraining) && (
          <section class="card">
            <h2>{t('palettes_training')}</h2>
            <Training stored={stored} hasExamples={examples.length > 0} hasPrevious={hasPrevious} />
            {needy.length > 0 && (
              <p class="notice">{t('palettes_needs_more', needy.map(genreName).join(', '))}</p>
            )}
            {guesses && <Report checked={checked} genres={genres} />}
          </section>
        )}
        {(current || base !== 'none') && <Vocabulary stored={stored} />}
        {examples.length > 0 && <Examples examples={examples} genres={genres} />}
        {!isBuiltIn(palette) && <Advanced definition={definition} />}
      </Later>
    </>
  );
}

export function PalettePage({ id }: { id: string }): JSX.Element {
  const { value, error } = useStored(() => load(id));
  return (
    <>
      <p>
        <a href="#palettes">{t('palettes_back')}</a>
      </p>
      <Failure error={error} />
      {value && <Contents {...value} />}
    </>
  );
}
