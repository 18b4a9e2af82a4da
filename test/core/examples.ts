import { readFileSync } from 'node:fs';
import { addressOf } from '../../src/core/document/document.ts';
import { readPalette } from '../../src/core/model/palette-file.ts';
import { SHIPPED_MODEL } from '../../src/shipped/location.ts';

export const shippedFile = readFileSync(`public/${SHIPPED_MODEL}`);
export const shipped = readPalette(shippedFile);

export const result = (url, title, snippet?) => ({ address: addressOf(url), title, snippet });

const DISHES = [
  'lentil soup',
  'plum cake',
  'onion tart',
  'mushroom risotto',
  'rye bread',
  'fish stew',
  'apple crumble',
  'bean chili',
];
const TRADES = ['nurse', 'welder', 'accountant', 'driver', 'teacher', 'electrician', 'analyst', 'plumber'];

export const recipe = (n) => ({
  ...result(
    `https://kitchen${n}.example/recipes/${DISHES[n].replace(' ', '-')}`,
    `Easy ${DISHES[n]} recipe`,
    `Ingredients: butter, flour, salt. Cook the ${DISHES[n]} for ${20 + n} minutes and serve warm.`,
  ),
  genre: 'recipe',
});

export const job = (n) => ({
  ...result(
    `https://firm${n}.example/careers/${TRADES[n]}`,
    `Vacancy: ${TRADES[n]}, full time`,
    `We are hiring a ${TRADES[n]}. Salary, benefits and ${n + 1} years of experience. Apply now.`,
  ),
  genre: 'job',
});

export const FIVE_EACH = [0, 1, 2, 3, 4].flatMap((n) => [recipe(n), job(n)]);

export const asPage = ({ genre, title, snippet, address }) => ({
  genre,
  address,
  html: `<title>${title}</title><h1>${title}</h1>${`<p>${snippet}</p>`.repeat(12)}`,
});

export const THREAD = result(
  'https://forum.example.org/threads/bike-chain-slips.4411/',
  'Bike chain slips, any ideas? | Cycling Forum',
  'Hi all, my chain keeps slipping. Thanks for any replies.',
);
export const PRODUCT = result(
  'https://store.example.org/products/steel-kettle',
  'Steel kettle 1.7 l – buy online',
  '$39.99. In stock. Free shipping on orders over $50. Add to cart.',
);
export const WALL =
  '<title>Just a moment...</title><h1>Checking your browser</h1><p>Enable JavaScript and cookies to continue.</p>';
