export interface Link {
  url: string;
  title: string;
}

const slug = (words: string) => words.toLowerCase().replaceAll(' ', '-');
const list = (items: string) => items.split(', ');

export const shop = (thing: string, number = 0): Link => ({
  url: `https://www.amazon.com/${slug(thing)}/dp/B0${number}7XJ8C8F`,
  title: `Amazon.com: ${thing} - Buy online, free shipping`,
});

export const thread = (subject: string, number = 0): Link => ({
  url: `https://www.reddit.com/r/${slug(subject).split('-')[0]}/comments/a${number}x9/${slug(subject)}/`,
  title: `Anyone else into ${subject}? : r/${slug(subject).split('-')[0]} - Reddit`,
});

export const video = (subject: string, number = 0): Link => ({
  url: `https://www.youtube.com/watch?v=${slug(subject).slice(0, 6)}${number}`,
  title: `${subject} - YouTube`,
});

export const entry = (subject: string): Link => ({
  url: `https://en.wikipedia.org/wiki/${subject.replaceAll(' ', '_')}`,
  title: `${subject} - Wikipedia`,
});

/** Two subjects on each of four kinds of page. */
const about = (subjects: string): Link[] =>
  list(subjects).map((subject, index) => [shop, thread, video, entry][index % 4](subject, index));

/** Three folders of one kind of page each, and two of one topic each. */
export const FOLDERS: Record<string, Link[]> = {
  Shopping: list(
    'Desk lamp, Running shoes, Garden hose, Wool blanket, Camping stove, Phone case, Oak shelf, Rain jacket, Yoga mat, Tea kettle, Wall clock, Dog leash',
  ).map(shop),
  Forums: list(
    'chess openings, aquarium plants, tax returns, marathon pacing, jazz piano, mortgage rates, knitting socks, hiking maps, retro consoles, parrot care, sailing knots, night photography',
  ).map(thread),
  Videos: list(
    'Volcano eruption, Ballet rehearsal, Rocket launch, Pottery wheel, Tennis final, Coral reef, Steam train, Magic trick, Violin solo, Desert rally',
  ).map(video),
  Sourdough: about(
    'Sourdough bread basket, sourdough starter smell, Shaping sourdough bread, Sourdough, Sourdough starter jar, sourdough bread crust, Feeding a sourdough starter, Sourdough bread history',
  ),
  Telescopes: about(
    'Telescope eyepiece, telescope mirror cleaning, Aligning a telescope mirror, Reflecting telescope, Telescope tripod, telescope eyepiece choice, Saturn through a telescope, Radio telescope',
  ),
};

export const ALL_LINKS: Link[] = Object.values(FOLDERS).flat();

/** The links again and again at further addresses, in folders of fifty. */
export function manyFolders(count: number): Record<string, Link[]> {
  const kinds = Object.entries(FOLDERS);
  return Object.fromEntries(
    Array.from({ length: count / 50 }, (_, folder) => {
      const [name, links] = kinds[folder % kinds.length];
      const copies = Array.from({ length: 50 }, (_, at) => {
        const { url, title } = links[at % links.length];
        const number = folder * 50 + at;
        return { url: `${url}${url.includes('?') ? '&' : '?'}n=${number}`, title: `${title} ${number}` };
      });
      return [`${name} ${folder}`, copies];
    }),
  );
}
