export interface Genre {
  id: string;
  /** Absent for a default genre that keeps its own name, which the interface translates. */
  name?: string;
  /** `#rrggbb`. */
  colour: string;
  /** The name of one of the interface's icons. */
  icon: string;
}

/** The label of a response that is not the page that was asked for. It is not a genre. */
export const BLOCKED = 'blocked';

export const DEFAULT_GENRES: readonly Genre[] = [
  { id: 'article', colour: '#3b82f6', icon: 'text' },
  { id: 'news', colour: '#ef4444', icon: 'newspaper' },
  { id: 'scholarly', colour: '#8b5cf6', icon: 'cap' },
  { id: 'reference', colour: '#0ea5e9', icon: 'book' },
  { id: 'help', colour: '#22a55b', icon: 'buoy' },
  { id: 'discussion', colour: '#f97316', icon: 'messages' },
  { id: 'shop', colour: '#ec4899', icon: 'bag' },
  { id: 'download', colour: '#14b8a6', icon: 'download' },
  { id: 'organization', colour: '#64748b', icon: 'building' },
  { id: 'personal', colour: '#d99a06', icon: 'user' },
  { id: 'directory', colour: '#78a516', icon: 'list' },
  { id: 'media', colour: '#d946ef', icon: 'play' },
  { id: 'tool', colour: '#6366f1', icon: 'wrench' },
];

/** A genre known only by its label: the default one of that id, or a new one in the next colour. */
export function genreFromLabel(id: string, position: number): Genre {
  const { colour } = DEFAULT_GENRES[position % DEFAULT_GENRES.length];
  return (
    DEFAULT_GENRES.find((genre) => genre.id === id) ?? {
      id,
      name: id.charAt(0).toUpperCase() + id.slice(1),
      colour,
      icon: 'tag',
    }
  );
}
