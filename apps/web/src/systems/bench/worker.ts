import { JOBS, type JobName, type Report } from './jobs.ts';

const report = (message: Report): void => postMessage(message);

addEventListener('message', async ({ data }: MessageEvent<{ name: JobName; input: never }>) => {
  try {
    report({ output: await JOBS[data.name](data.input, (share) => report({ share })) });
  } catch (error) {
    report({ error: (error as Error).message });
  }
});
