import { findBrowser } from '../launcher/find-browser.ts';

// Done once before the tests, which would otherwise each start an installation of their own.
for (const name of ['chromium', 'firefox'] as const) console.log(`Testing in ${await findBrowser(name)}`);
