import { FileCheck, type IconNode, Plus, UserCheck } from 'lucide';
import type { JSX } from 'preact';
import type { WebDocument } from '../../core/document/document.ts';
import type { Label, PaletteSummary } from '../../messages/label.ts';
import { Icon } from '../../ui/icon.tsx';
import { genreName, t } from '../../ui/text.ts';
import { Badges, genresOf } from './badges.tsx';
import { Popover } from './popover.tsx';

export interface TagProps {
  document: WebDocument;
  label: Label;
  palette: PaletteSummary;
}

/** Most tags come from the snippet, so those go without a sign. */
const SOURCE_SIGNS: Partial<Record<Label['source'], IconNode>> = { page: FileCheck, user: UserCheck };

function nameOf({ label, palette }: TagProps): string {
  const names = genresOf(label, palette).map(genreName).join(', ');
  const name = names ? t(label.sure ? 'results_tag' : 'results_tag_unsure', names) : t('results_tag_none');
  return label.source === 'snippet' ? name : `${name}. ${t(`results_source_${label.source}`)}`;
}

export function Tag(props: TagProps): JSX.Element {
  const { label, palette } = props;
  const sign = SOURCE_SIGNS[label.source];
  const face = label.fits ? (
    <span class="face">
      {/* A page's `window.find` reaches into closed roots, but not into what is inert. */}
      <span class="badges" inert>
        <Badges label={label} palette={palette} />
      </span>
      {sign && (
        <span class="sign" title={t(`results_source_${label.source}`)}>
          <Icon shape={sign} />
        </span>
      )}
    </span>
  ) : (
    <span class="face none">
      <Icon shape={Plus} />
      {t('results_tag_add')}
    </span>
  );
  return <Popover name={nameOf(props)} class="tag" face={face} panel={{ tag: props }} />;
}
