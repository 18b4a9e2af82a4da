export interface SampleResult {
  url: string;
  title: string;
  snippet: string;
}

export const SAMPLE_QUERY = 'espresso machine';

/** Made-up results on made-up sites, to show the extension at work. They carry no genre: the model finds it. */
export const SAMPLE_RESULTS: SampleResult[] = [
  {
    url: 'https://forum.homebrewers.example/threads/first-espresso-machine-worth-it.48213/',
    title: 'Is a dual boiler worth it? | Home Brewers Forum',
    snippet: 'Hi all, I want my first espresso machine. Has anyone regretted going big? Thanks! 42 replies',
  },
  {
    url: 'https://www.cremastore.example/products/aurora-espresso-machine',
    title: 'Aurora 15-Bar Espresso Machine – Crema Store',
    snippet:
      'Buy the Aurora espresso machine for $349.00. In stock. Free shipping and 30-day returns. Add to cart.',
  },
  {
    url: 'https://support.aurora.example/hc/en-us/articles/how-to-descale',
    title: 'How to descale your espresso machine – Aurora Support',
    snippet:
      'Follow these steps every three months. Step 1: empty the tank. Step 2: add the descaler and press Rinse.',
  },
  {
    url: 'https://en.openpedia.example/wiki/Espresso_machine',
    title: 'Espresso machine – Openpedia, the free encyclopedia',
    snippet:
      'An espresso machine is a device that brews coffee by forcing hot water under pressure through fine grounds.',
  },
  {
    url: 'https://journals.foodscience.example/doi/10.5555/jfs.2024.0117',
    title: 'Effects of pressure on espresso extraction: a study',
    snippet:
      'Abstract. We measured extraction yield at five pressures. Our results suggest that flow is uneven above 9 bar.',
  },
  {
    url: 'https://www.clipstream.example/watch?v=k3Xq81LmZ0c',
    title: 'Inside a lever espresso machine (video) – Clipstream',
    snippet:
      'Watch a full teardown in 4K. Subscribe to the channel for a new episode every week. 1.2M views.',
  },
];
