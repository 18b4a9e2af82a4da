import { readFileSync, statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import project from '../../package.json' with { type: 'json' };

const GOOGLE_OR_BING = /^https:\/\/(www\.google\.(com|cat|(com?\.)?[a-z]{2})|\w+\.bing\.com)\//;

describe.each(['chromium', 'firefox'])('the manifest for %s', (target) => {
  const manifest = JSON.parse(readFileSync(`dist/${target}/manifest.json`, 'utf8'));

  test('has the version of the package', () => {
    expect(manifest.version).toBe(project.version);
  });

  test('asks at install for Google and Bing and no other site', () => {
    expect(manifest.host_permissions).toEqual(
      expect.arrayContaining([
        'https://www.google.com/*',
        'https://www.google.co.uk/*',
        'https://www.bing.com/*',
      ]),
    );
    expect(manifest.host_permissions.filter((host) => !GOOGLE_OR_BING.test(host))).toEqual([]);
  });

  test('runs one script of at most 70 kB, on their result pages alone', () => {
    const [{ matches, js, all_frames }, ...others] = manifest.content_scripts;
    expect(others).toEqual([]);
    expect(all_frames).toBeFalsy();
    expect(matches.filter((page) => page.replace(GOOGLE_OR_BING, '') !== 'search?*')).toEqual([]);
    expect(js).toHaveLength(1);
    expect(statSync(`dist/${target}/${js[0]}`).size).toBeLessThanOrEqual(70_000);
  });

  test('offers web pages nothing to load or talk to', () => {
    expect(manifest.web_accessible_resources ?? []).toEqual([]);
    expect(manifest).not.toHaveProperty('externally_connectable');
  });

  test('names exactly the permissions that the privacy statement gives a reason for', () => {
    const [, reasons] = readFileSync('docs/privacy.md', 'utf8').split('## Permissions');
    const explained = [...reasons.matchAll(/^\| `([^`]+)` +\|/gm)];
    const { permissions, optional_permissions, optional_host_permissions } = manifest;
    expect(explained.map(([, name]) => name).sort()).toEqual(
      [...permissions, ...optional_permissions, ...optional_host_permissions].sort(),
    );
  });
});

test('the lock file names no registry, so it installs from any', () => {
  expect(readFileSync('package-lock.json', 'utf8')).not.toContain('"resolved"');
});
