import { expose } from 'comlink';
import { JOBS, type JobName, type Progress } from './jobs.ts';

const runJob = (name: JobName, input: unknown, progress: Progress): unknown => JOBS[name](input as never, progress);

export type RunJob = typeof runJob;

expose(runJob);
