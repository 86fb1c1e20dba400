import { performTask } from '@tenace/tasks/perform';
import { expose } from 'comlink';

// The page starts this worker and, once it has loaded, gives it a line to the application's.
addEventListener('message', ({ data }: MessageEvent<MessagePort>) => expose(performTask, data));
postMessage('loaded');
