import type { App } from '@tenace/http';
import type { Services } from '../services.ts';

export function coachRoutes(_app: App, _services: Services): void {}
