import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { addressOf } from '../../core/document/document.ts';
import { saveRule, typedRule } from '../../store/palettes/corrections.ts';
import type { Definition } from '../../store/palettes/definitions.ts';
import type { Row } from '../../store/palettes/rows.ts';
import { patternOf, ruleFor, SCOPES, type Scope, scopeOf } from '../../store/palettes/rules.ts';
import { t } from '../../ui/text.ts';
import { undoable, useChanges } from '../shared/changes.tsx';
import { Field, GenreOptions, withFields } from '../shared/fields.tsx';

interface Props {
  definition: Definition;
  /** The rule to edit; without it, the form adds one. */
  correction?: Row<'corrections'>;
  onSaved?(): void;
}

export function RuleForm({ definition: { palette, genres }, correction, onSaved }: Props): JSX.Element {
  const { run } = useChanges();
  const [address, setAddress] = useState(correction ? patternOf(correction.id) : '');
  const [chosenScope, setScope] = useState(correction && scopeOf(correction.id));
  const scope = chosenScope ?? (ruleFor(addressOf(address), 'path') ? 'path' : 'site');
  const [genre, setGenre] = useState(correction?.genre ?? genres[0].id);
  const save = withFields(() =>
    run(async () => {
      const rule = typedRule(scope, address);
      return undoable(
        (edit) => saveRule(edit, palette, rule, genre, correction?.id),
        t('corrections_saved', patternOf(rule)),
        onSaved ?? (() => setAddress('')),
      );
    }),
  );
  return (
    <form class="row fields" onSubmit={save}>
      <Field label={t('corrections_address')}>
        <input
          required
          placeholder="example.org/forum"
          value={address}
          onInput={({ currentTarget }) => setAddress(currentTarget.value)}
        />
      </Field>
      <Field label={t('teach_scope')}>
        <select value={scope} onChange={({ currentTarget }) => setScope(currentTarget.value as Scope)}>
          {SCOPES.map((name) => (
            <option key={name} value={name}>
              {t(`corrections_scope_${name}`)}
            </option>
          ))}
        </select>
      </Field>
      <Field label={t('palettes_genre')}>
        <select value={genre} onChange={({ currentTarget }) => setGenre(currentTarget.value)}>
          <GenreOptions genres={genres} />
        </select>
      </Field>
      <button type="submit" class="button primary">
        {t(correction ? 'palettes_save' : 'corrections_add_button')}
      </button>
    </form>
  );
}
