import type { SampleResult } from '../support/result-pages.ts';

const repeat = (count: number, make: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => make(index)).join('');

/** A page that nobody would take for anything but a forum thread. */
export const forumPage = (
  extra = '',
  title = 'Kettle keeps tripping the fuse - Home Repair Forums',
) => `<!doctype html>
<html lang="en"><head><title>${title}</title><meta name="generator" content="phpBB"></head>
<body class="forum viewtopic"><nav><a href="/forums">Forums</a> <a href="/members">Members</a> <a href="/register">Register</a></nav>
<h1>Kettle keeps tripping the fuse</h1>${repeat(
  12,
  (
    index,
  ) => `<div class="post message"><div class="author"><a href="/members/${index}">member${index}</a> Senior Member. Joined: Mar 2019. Posts: ${index}42</div>
<div class="post-body"><blockquote>member${index} said: has anyone else had this problem?</blockquote>
<p>Thanks for the reply. I think I had the same issue, and I posted about it in another thread on this forum. Any ideas?</p></div>
<a href="/posts/${index}/reply">Reply</a> <a href="/posts/${index}/quote">Quote</a> <a href="/posts/${index}/report">Report post</a></div>`,
)}<p>You must log in or register to reply to this thread.</p>${extra}</body></html>`;

export const CHALLENGE_PAGE = `<!doctype html><html><head><title>Just a moment...</title><meta name="robots" content="noindex,nofollow"></head>
<body><div class="main-wrapper"><h1>Checking your browser before accessing this site</h1>
<p id="challenge-running">Verify you are human. This site needs to review the security of your connection before proceeding.</p>
<noscript><span id="challenge-error-text">Enable JavaScript and cookies to continue</span></noscript>
<div class="footer">Ray ID: 7d1f. Performance and security by Cloudflare</div></div></body></html>`;

export const CONSENT_PAGE = `<!doctype html><html><head><title>Before you continue</title></head><body><div class="consent">
<h1>Before you continue</h1><p>We and our partners use cookies and data. Accept cookies to continue to this site, or manage your privacy settings.</p>
<form><button>Accept all</button><button>Reject all</button></form><a href="/privacy">Privacy policy</a></div></body></html>`;

export const APP_SHELL = `<!doctype html><html><head><title>App</title></head><body>
<noscript>You need to enable JavaScript to run this app.</noscript><div id="root"></div><script src="/main.js"></script></body></html>`;

/** Results whose snippets say nothing of their genre. */
export const vague = (name: string, length: number): SampleResult[] =>
  Array.from({ length }, (_, index) => ({
    url: `https://${name}${index}.example/autumn`,
    title: 'Autumn',
    snippet: 'Autumn',
  }));
