import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ACTION_PATTERNS } from '../../src/reader/actions.ts';
import { endsAtWall, httpsTwin, objectionTo } from '../../src/reader/policy.ts';
import { checkedLookup, isPublicAddress, LocalAddressError } from '../../src/reader/public-lookup.ts';
import { pauseOf } from '../../src/reader/response.ts';

// Only pure functions are tested here: no address in this file is ever contacted.

const TOKEN = 'a81f3c09d77e4b2f9c3a';
const at = (link: string) => new URL(link, 'https://example.org');
const list = (text: string) => text.trim().split(/\s+/);

const ACTIONS = list(`
  /logout /Log-Out/ /users/sign_out /account/logoff.aspx /%6cogout /logout;jsessionid=1 /docs/logout
  /wp-login.php?action=logout /wiki/Special:UserLogout /index.php?logout /ucp.php?mode=logout
  /unsubscribe /unsubscribe?token=x /email-unsubscribe/5 /newsletter/optout https://unsubscribe.example.org/5
  /confirm /confirm-email/${TOKEN} /account/verify?id=4 /users/confirmation?confirmation_token=x
  /reset /password/reset/7 /resetPassword.php /reset_password /forgot-reset-step/${TOKEN} /help/reset?user=4
  /posts/4/delete /vote?id=4&how=up /shop/?add-to-cart=4 /invite/${TOKEN} /auth/callback/${TOKEN}
  /a?token=x /a?accessToken=x /a?_wpnonce=1 /a?code=${TOKEN} /a?key=${TOKEN} /a?X-Amz-Signature=1 /a?otp=123456
  /t/eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2ln`);

const ARTICLES = list(`
  / /how-to-reset-a-router /blog/how-to-unsubscribe-from-emails /factory-reset /docs/git-reset
  /wiki/Confirmation_bias /wiki/Reset /dictionary/confirm /en-US/docs/Web/API/Window/confirm
  /questions/3521290/logout-get-or-post /forum/how-do-i-reset-my-pc/${TOKEN} /search?q=logout /login
  /watch?v=dQw4w9WgXcQ /a?code=404 /a?key=C-major /a?utm_source=newsletter /guide#logout
  https://reset.example.org/ https://logout.example/ https://local.example.org/ https://bücher.example/`);

describe('what may be fetched', () => {
  test.each(ACTIONS)('%s is an action', (link) => expect(objectionTo(at(link), true)).toMatch(/action/));

  test.each(ARTICLES)('%s is an ordinary page, to the browser’s rules as well', (link) => {
    expect(objectionTo(at(link))).toBeUndefined();
    const sent = at(link).href.split('#')[0];
    expect(ACTION_PATTERNS.filter((pattern) => new RegExp(pattern, 'i').test(sent))).toEqual([]);
  });

  test.each(
    list(`localhost LOCALHOST. a.localhost a.localhost. 127.1 2130706433 0x7f.1 0.0.0.0 10.0.0.1 192.168.1.1
      169.254.1.1 [::1] [::ffff:10.0.0.1] [fe80::1] nas printer.local wiki.corp a.internal a.home.arpa fritz.box`),
  )('%s is local unless it was typed', (host) => {
    expect(objectionTo(at(`//${host}/`))).toMatch(/local/);
    expect(objectionTo(at(`//${host}/`), true)).toBeUndefined();
  });

  test('other schemes, credentials and endless addresses are refused', () => {
    expect(objectionTo(at('file:///notes.html'), true)).toMatch(/not a web address/);
    expect(objectionTo(at('https://me:secret@example.org/'))).toMatch(/password/);
    expect(objectionTo(at('a/'.repeat(5000)))).toMatch(/longer/);
  });

  test('an action stays refused whatever surrounds it', () => {
    const around = fc.webSegment().filter((segment) => !/^(\.|%2e)+$/i.test(segment));
    fc.assert(
      fc.property(around, around, fc.webQueryParameters(), (before, after, query) => {
        expect(objectionTo(at(`/x${before}/logout/${after}?${query}`))).toBeDefined();
      }),
      { seed: 1 },
    );
  });

  test('an http link has an https twin', () => {
    expect(httpsTwin(at('http://example.org:80/a?b=http://c')).href).toBe('https://example.org/a?b=http://c');
  });

  test('a sign-in page is a wall only when something else was asked for', () => {
    expect(endsAtWall(at('/report'), at('/users/sign_in?next=/report'))).toBe(true);
    expect(endsAtWall(at('/report'), at('https://consent.example.org/'))).toBe(true);
    expect(endsAtWall(at('/login'), at('/login/'))).toBe(false);
    expect(endsAtWall(at('/report'), at('/login-forms-compared'))).toBe(false);
  });
});

describe('resolved addresses', () => {
  test.each(
    list(
      '127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.1 192.168.0.1 169.254.0.1 100.64.0.1 :: ::1 fe80::1 fd00::1 ::ffff:10.0.0.1',
    ),
  )('%s is not public', (address) => expect(isPublicAddress(address)).toBe(false));

  const lookUp = (...addresses: string[]) =>
    new Promise((resolve) => {
      const lookup = checkedLookup(async () => addresses.map((address) => ({ address, family: 4 })), false);
      lookup('example.org', { all: true }, (error, found) => resolve(error ?? found));
    });

  test('the socket gets the addresses that were checked, and none if one of them is private', async () => {
    expect(await lookUp('93.184.216.34')).toEqual([{ address: '93.184.216.34', family: 4 }]);
    expect(await lookUp('93.184.216.34', '10.0.0.1')).toBeInstanceOf(LocalAddressError);
  });
});

test('Retry-After is read as seconds or as a date, within bounds', () => {
  const now = Date.parse('2026-03-01T12:00:00Z');
  expect(pauseOf('120', now)).toBe(120_000);
  expect(pauseOf('Sun, 01 Mar 2026 12:01:00 GMT', now)).toBe(60_000);
  expect(pauseOf(null, now)).toBe(pauseOf('soon', now));
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.double().map(String)), (header) => {
      expect(pauseOf(header, now)).toBeGreaterThanOrEqual(1000);
      expect(pauseOf(header, now)).toBeLessThanOrEqual(86_400_000);
    }),
    { seed: 1 },
  );
});
