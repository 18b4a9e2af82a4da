/** The hosts that the extension may reach from the moment that it is installed. */
export const INSTALL_ORIGINS: string[] = ['https://www.google.com/*', 'https://www.bing.com/*'];

/** The result pages on those hosts. */
export const INSTALL_PAGES: string[] = ['https://www.google.com/search?*', 'https://www.bing.com/search?*'];
