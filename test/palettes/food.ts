import { addressOf } from '../../src/core/document/document.ts';
import type { Example } from '../../src/core/training/example.ts';

// Made-up results of three genres on one topic. The first five of each teach, and the rest test.
const RESULTS = {
  Recipe: [
    'spoonful.example/recipes/lentil-soup|Easy Lentil Soup Recipe|Ready in 35 minutes. Ingredients: 2 cups lentils, 1 onion, 2 tbsp olive oil. Simmer until soft. Serves 4.',
    'ovenmitt.example/banana-bread-recipe|The Best Banana Bread Recipe|Preheat the oven, mash the bananas and stir in 2 cups flour. Bake for 55 minutes. Prep time 10 minutes.',
    'weeknight.example/recipe/chicken-curry|Quick Chicken Curry|This easy recipe takes 30 minutes: fry the onion, add 1 tbsp curry paste and simmer. Serves 4.',
    'flourdust.example/recipes/pizza-dough|How to Make Pizza Dough|Only five ingredients. Mix 3 cups flour with 1 tsp yeast, knead for 10 minutes and let it rise.',
    'greenpot.example/2024/mushroom-risotto|Creamy Mushroom Risotto Recipe|Stir the stock into the rice a cup at a time. Cook time 25 minutes, with simple ingredients.',
    'ladle.example/recipes/tomato-pasta|Simple Tomato Pasta Recipe|Five ingredients and 20 minutes. Heat 2 tbsp olive oil, stir in the garlic and simmer. Serves 2.',
    'crumbs.example/apple-pie-recipe|Easy Apple Pie Recipe|Preheat the oven. Mix 2 cups flour with the butter and bake for 45 minutes.',
  ],
  'Restaurant review': [
    'citybites.example/reviews/osteria-nove|Osteria Nove, Leeds: restaurant review|The dining room is loud and the service warm. We ordered the tasting menu, and the bill came to £90.',
    'tabletalk.example/review-blue-heron|Review: The Blue Heron is worth the wait|Our waiter steered us to the best starters on the menu. A restaurant with a lovely atmosphere. Four stars.',
    'eveningpost.example/food/saffron-house-review|Saffron House restaurant review: bold but uneven|The chef has ambition, but service was slow and our mains arrived cold. The wine list saves the evening.',
    'forkful.example/reviews/little-kyoto|Little Kyoto review: twelve seats, one chef|We booked a table weeks ahead. The menu is short, the dining room calm and the service faultless.',
    'dinedout.example/food/harbour-grill-review|Harbour Grill review: fine fish at a price|A review of the new restaurant on the quay: fine starters, friendly waiters and a steep bill.',
    'platewatch.example/reviews/casa-luna|Casa Luna, Bristol: restaurant review|We ordered half the menu. The chef cooks with care, and service in the small dining room is charming.',
    'morningstar.example/food/the-anchor-review|Restaurant review: The Anchor disappoints|Our table was cramped, the waiter absent and the bill large. Two stars for the menu.',
  ],
  'Food shop': [
    'pantrybox.example/products/olive-oil-1l|Buy Extra Virgin Olive Oil 1 l|£12.99. In stock. Add to basket and get free delivery on orders over £40.',
    'cheesecellar.example/shop/aged-cheddar|Aged Cheddar 500 g – Order Online|Shop our cheeses from £7.50. Next-day delivery. Add to cart.',
    'spicecrate.example/collections/spices|Buy Spices Online|Shop 200 spices at low prices. Free shipping over $35. In stock now.',
    'beanbarn.example/products/espresso-1kg|Espresso Beans 1 kg|$24.00. Order online today, with free delivery. Add to cart or subscribe and save 10%.',
    'farmhamper.example/shop/hampers|Food Hampers for Sale|Buy hampers online from £29. Order by noon for next-day delivery.',
    'nutstore.example/products/almonds-1kg|Buy Almonds 1 kg Online|£11.49. In stock. Add to basket. Free delivery on orders over £30.',
    'teachest.example/shop/green-tea|Green Tea 250 g – Shop Online|From $8.99 with free shipping. Order today. Add to cart.',
  ],
};

export type FoodGenre = keyof typeof RESULTS;
export const FOOD_GENRES = Object.keys(RESULTS) as FoodGenre[];

const resultsOf = (from: number, to?: number) =>
  FOOD_GENRES.flatMap((genre) =>
    RESULTS[genre].slice(from, to).map((line) => {
      const [address, title, snippet] = line.split('|');
      return { url: `https://${address}`, title, snippet, genre };
    }),
  );

export const TAUGHT = resultsOf(0, 5);
export const UNSEEN = resultsOf(5);
export type FoodResult = (typeof TAUGHT)[number];

export const foodExample = ({ url, ...rest }: FoodResult): Example => ({ address: addressOf(url), ...rest });

const SECTIONS = ['home', 'food', 'drink', 'travel', 'culture', 'latest', 'archive', 'about', 'contact'];

const ASIDE = `Food tastes best in its season. In spring the markets fill with asparagus and young peas, and summer
brings tomatoes, peaches and sweet corn. Autumn belongs to apples, squash and wild mushrooms, while winter calls for
roots, cabbage and citrus from the south. Growers in the valley have farmed this way for three generations.`;

export const foodPage = ({ title, snippet }: FoodResult) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>${title}</title>
<meta name="description" content="${snippet}"><meta property="og:type" content="website"><script>track('visit')</script>
<nav><ul>${SECTIONS.map((name) => `<li><a href="/${name}">${name}</a></li>`).join('')}</ul></nav>
<main><article><h1>${title}</h1>${`<h2>${title}</h2><img src="/photo.jpg" alt=""><p>${snippet}</p>`.repeat(3)}<p>${ASIDE}</p></article>
<form><input name="email" aria-label="Email"><textarea aria-label="Comment"></textarea></form></main></html>`;

export const foodCsv = (results: FoodResult[]) =>
  ['url,title,snippet,genre', ...results.map((result) => `"${Object.values(result).join('","')}"`)].join(
    '\n',
  );
