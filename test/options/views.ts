/** Each view of the options page, and a selector for the last thing that its first screen waits for. */
export const VIEWS = {
  welcome: '.genre-table li',
  palettes: 'main h2 a',
  'palettes/default': '.genre-tiles li',
  corrections: 'form',
  bookmarks: '.bookmark-list a, .button.primary',
  engines: '.engine-text',
  backup: '.card',
};
