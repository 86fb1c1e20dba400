export * from './ask-system.ts';
export * from './local-strategies.ts';
export * from './port.ts';
export * from './robot-responder.ts';
