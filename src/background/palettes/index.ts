import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { route } from '../../messages/route.ts';
import { AddressSchema, NoRequest } from '../../messages/schemas.ts';
import { activePaletteId } from '../../store/palettes/active-id.ts';
import { deleteCorrectionAt } from '../../store/palettes/corrections.ts';
import { listPalettes } from '../../store/palettes/definitions.ts';
import { edit, forgetOldUndo, undo } from '../../store/palettes/edit.ts';
import { markModelsOutdated } from '../../store/palettes/models.ts';
import { documentInTab } from '../reader/read-tab.ts';
import { activePalette } from './active.ts';
import { palettesChanged } from './changed.ts';
import { updateMenu } from './menu.ts';
import { onMenuClick } from './menu-click.ts';
import {
  createPaletteFromExamples,
  LessonSchema,
  Name,
  NewPaletteSchema,
  refuseIfPrivate,
  teach,
} from './teach.ts';
import { cancelTraining, trainIfDue, training, trainingStatus } from './trainer.ts';

/** Long enough for the tags that woke the worker to go out first. */
const HOUSEKEEPING_AFTER_MS = 2000;
const OnePalette = v.object({ palette: Name });

async function changing<Result>(change: Promise<Result>): Promise<Result> {
  const result = await change;
  await palettesChanged();
  return result;
}

export const paletteRoutes = {
  activePalette: route('content', NoRequest, async () => (await activePalette()).summary),
  paletteNames: route('content', NoRequest, async () =>
    (await listPalettes()).map(({ palette, name }) => ({ id: palette, name })),
  ),
  switchPalette: route('content', OnePalette, ({ palette }, { tab }) => {
    refuseIfPrivate(tab?.incognito);
    return changing(activePaletteId.set(palette));
  }),
  teach: route('content', LessonSchema, (lesson, { tab }, id) =>
    changing(teach({ ...lesson, incognito: lesson.incognito || tab?.incognito }, id)),
  ),
  removeCorrection: route(
    'content',
    v.object({ palette: Name, address: AddressSchema }),
    async ({ palette, address }, { tab }, id) => {
      refuseIfPrivate(tab?.incognito);
      return (await changing(edit((change) => deleteCorrectionAt(change, palette, address), id))).undo;
    },
  ),
  /** A token cannot be guessed, so a page can undo only what was done from it. */
  undoTeaching: route('content', v.object({ token: Name }), ({ token }) => changing(undo(token))),
  createPaletteFromExamples: route('extension', NewPaletteSchema, (request, _, id) =>
    changing(createPaletteFromExamples(request, id)),
  ),
  /** The options page writes to the database itself, since its files are too large for a message. */
  palettesChanged: route('extension', NoRequest, palettesChanged),
  documentInTab: route('extension', v.object({ tabId: v.number() }), ({ tabId }) => documentInTab(tabId)),
  trainingStatus: route('extension', OnePalette, ({ palette }) => trainingStatus(palette)),
  cancelTraining: route('extension', OnePalette, ({ palette }) => cancelTraining(palette)),
};

export function startPalettes(): void {
  training.listen();
  browser.contextMenus?.onClicked.addListener(onMenuClick);
  browser.runtime.onStartup.addListener(updateMenu);
  // A new release brings a new shipped model to stand on, and perhaps new features.
  browser.runtime.onInstalled.addListener(({ reason }) =>
    reason === 'update' ? changing(markModelsOutdated()) : updateMenu(),
  );
  // The menu may be half made after a stop, and turning the extension off and on fires neither event above.
  setTimeout(
    () => forgetOldUndo().then(updateMenu).then(trainIfDue).catch(console.warn),
    HOUSEKEEPING_AFTER_MS,
  );
}
