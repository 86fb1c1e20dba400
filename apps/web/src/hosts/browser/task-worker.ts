import { performTask } from '@tenace/tasks/perform';
import { expose } from 'comlink';
import type { TaskWorker } from './runners.ts';

const WORKER: TaskWorker = { loaded: () => true, perform: performTask };

// The page starts this worker and, once it has loaded, gives it a line to the application's.
addEventListener('message', ({ data }: MessageEvent<MessagePort>) => expose(WORKER, data));
postMessage('loaded');
