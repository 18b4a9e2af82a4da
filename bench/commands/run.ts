import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { bin } from '../../package.json';

interface Run {
  /** Until its first output. */
  firstMs: number;
  ms: number;
  stderr: string;
}

/** Extra certificates are read at every start, and would flatter the ratio to bare Node. */
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

const REPORT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.error("",process.resourceUsage().maxRSS))';

export async function run([program, ...args]: string[], lines: string[] = []): Promise<Run> {
  const start = performance.now();
  const child = spawn(program, args, { env });
  Readable.from(lines).pipe(child.stdin);
  let firstMs = 0;
  child.stdout.on('data', () => {
    firstMs ||= performance.now() - start;
  });
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  if (status !== 0) throw new Error(`The command failed: ${stderr}`);
  return { firstMs, ms: performance.now() - start, stderr };
}

/** The built command's time, and its whole process's memory at the peak. */
export async function costOf(args: string[], lines?: string[]): Promise<{ ms: number; megabytes: number }> {
  // A child starts with its parent's peak, so a small shell stands between the two.
  const shell = ['sh', '-c', '"$@"; exit', 'sh'];
  const { ms, stderr } = await run(
    [...shell, process.execPath, '--import', REPORT_PEAK, bin.genrelens, ...args],
    lines,
  );
  return { ms, megabytes: (Number(stderr.split(' ').at(-1)) * 1024) / 1e6 };
}
