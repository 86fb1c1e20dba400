export * from './ask-system.ts';
export { BIDDING_QUESTIONS } from './bidding-tasks.ts';
export * from './local-strategies.ts';
export * from './port.ts';
export * from './robot-responder.ts';
