import type { Reporter, TestCase, TestModule } from 'vitest/node';

/** Ends a run with the checks that were left out, and with one plain line of counts. */
export default class SummaryReporter implements Reporter {
  onTestRunEnd(modules: readonly TestModule[], errors: readonly unknown[]): void {
    const tests = (state: 'passed' | 'failed' | 'skipped'): TestCase[] =>
      modules.flatMap((module) => [...module.children.allTests(state)]);
    // A test whose set-up threw is skipped too, but nobody chose to leave it out.
    const skipped = tests('skipped').filter(({ options }) => options.mode !== 'run');
    // A file that does not load, or whose set-up throws, has no failed test to show for it.
    const broken = modules.filter((module) => !module.ok() && module.children.allTests('failed').next().done);
    if (skipped.length) console.log('Left out:');
    for (const { fullName, module } of skipped) console.log(`  ${module.relativeModuleId}: ${fullName}`);
    const failed = tests('failed').length + broken.length + errors.length;
    console.log(
      `${tests('passed').length} passed, ${failed} failed${skipped.length ? `, ${skipped.length} skipped` : ''}`,
    );
  }
}
