import { hashOf } from './hash.ts';

/**
 * The parts of a page that each get a vocabulary of their own. The names are hashed into every
 * palette, so changing what a zone holds means a new FEATURES_VERSION.
 */
export const Zone = {
  known: 0,
  site: 1,
  hostGrams: 2,
  path: 3,
  pathGrams: 4,
  pathShape: 5,
  title: 6,
  titlePairs: 7,
  titleShape: 8,
  snippet: 9,
  snippetPairs: 10,
  snippetShape: 11,
  heading: 12,
  lead: 13,
  text: 14,
  linkText: 15,
  linkTarget: 16,
  control: 17,
  markup: 18,
  meta: 19,
  layout: 20,
  menu: 21,
  fileType: 22,
  openings: 23,
  rhythm: 24,
} as const;

export type ZoneName = keyof typeof Zone;
export type Zone = (typeof Zone)[ZoneName];

export const ZONE_NAMES = Object.keys(Zone) as ZoneName[];

export const isHeadZone = (zone: number): boolean => zone < Zone.heading || zone === Zone.fileType;

const SALTS = Int32Array.from(ZONE_NAMES, (name) => hashOf(name));

/** A term's key within a zone. The same step turns a key back into its term. */
export const zoneKey = (zone: number, term: number): number => term ^ SALTS[zone];

export const FEATURES_VERSION = 1;
