import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import {
  Browser,
  detectBrowserPlatform,
  getInstalledBrowsers,
  install,
  resolveBuildId,
} from '@puppeteer/browsers';
import which from 'which';
import { InputError } from '../core/input-error.ts';
import { HOME } from './home.ts';

// Branded Chrome is left out: it refuses to load an extension from the command line.
const BROWSERS = {
  chromium: {
    setting: 'CHROMIUM',
    commands: ['chromium', 'chromium-browser', '/Applications/Chromium.app/Contents/MacOS/Chromium'],
    systemPackage: 'chromium',
    download: Browser.CHROME,
  },
  firefox: {
    setting: 'FIREFOX',
    commands: ['firefox', 'firefox-esr', '/Applications/Firefox.app/Contents/MacOS/firefox'],
    systemPackage: 'firefox-esr',
    download: Browser.FIREFOX,
  },
};

type BrowserName = keyof typeof BROWSERS;
type Sources = (typeof BROWSERS)[BrowserName];

const cacheDir = join(HOME, 'browsers');

const findCommand = (...commands: string[]): string | undefined =>
  commands.map((command) => which.sync(command, { nothrow: true })).find((path) => path !== null);

function fromSetting({ setting }: Sources): string | undefined {
  const named = process.env[setting];
  if (!named) return undefined;
  const found = findCommand(named);
  if (!found)
    throw new InputError('browser_missing', `${setting} names no program that can be run: ${named}`);
  return found;
}

async function fromEarlierDownload({ download }: Sources): Promise<string | undefined> {
  const installed = await getInstalledBrowsers({ cacheDir });
  return installed.find(({ browser }) => browser === download)?.executablePath;
}

function fromSystemPackage({ systemPackage, commands }: Sources): string | undefined {
  if (process.getuid?.() !== 0 || !findCommand('apt-get')) return undefined;
  console.error(`Installing ${systemPackage} with apt-get…`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const apt = (...args: string[]): unknown =>
    execFileSync('apt-get', ['-qq', ...args], { env, stdio: ['ignore', 'ignore', 'inherit'] });
  try {
    apt('update');
    apt('install', '--yes', '--no-install-recommends', systemPackage, 'fonts-liberation');
  } catch {
    // apt-get has said why, and the download is still to be tried.
  }
  return findCommand(...commands);
}

async function fromMakers({ download: browser, setting, systemPackage }: Sources): Promise<string> {
  console.error(`Downloading ${browser} into ${cacheDir}…`);
  try {
    const platform = detectBrowserPlatform();
    if (!platform) throw new Error('there is no build for this system');
    const buildId = await resolveBuildId(browser, platform, 'stable');
    return (await install({ browser, buildId, cacheDir })).executablePath;
  } catch (error) {
    const advice = `Install ${systemPackage}, or set ${setting} to its path.`;
    throw new InputError('browser_missing', `Could not download a browser (${error}). ${advice}`);
  }
}

/** The path of a browser that can load the extension. One is installed if the machine has none. */
export async function findBrowser(name: BrowserName): Promise<string> {
  const sources = BROWSERS[name];
  return (
    fromSetting(sources) ??
    findCommand(...sources.commands) ??
    (await fromEarlierDownload(sources)) ??
    fromSystemPackage(sources) ??
    fromMakers(sources)
  );
}
