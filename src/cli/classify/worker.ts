import { parentPort, workerData } from 'node:worker_threads';
import { answerRecords, type Task } from './records.ts';
import { createReporter } from './reporter.ts';
import type { WorkerData } from './threads.ts';

const { palette, flags }: WorkerData = workerData;

createReporter(palette, flags).then((reporter) => {
  parentPort?.on('message', (task: Task) => parentPort?.postMessage(answerRecords(reporter, task)));
  parentPort?.postMessage('ready');
});
