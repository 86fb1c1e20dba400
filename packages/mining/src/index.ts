export type { Position } from '@tenace/problems';
