import type { z } from 'zod';
import type { RefusalCode } from './refused.ts';
import type * as schemas from './schemas.ts';

export type Schemas = typeof schemas;

/** The table names its schemas rather than holding them, so that the page can read it without loading zod. */
export type SchemaName = { [Name in keyof Schemas]: Schemas[Name] extends z.ZodType ? Name : never }[keyof Schemas];

export interface Operation {
  /** A GET takes its input as a query, and changes nothing that the player sees. */
  readonly method: 'GET' | 'POST';
  readonly path: string;
  readonly summary: string;
  readonly input?: SchemaName | 'file';
  readonly output?: SchemaName | 'file' | 'events';
  /** A server counts `light` requests, and also runs only a few `heavy` ones at once. Whatever may take a thread is heavy. */
  readonly cost: 'free' | 'light' | 'heavy';
  /** An input that gives one of these fields makes it heavy. */
  readonly heavyWith?: readonly string[];
  /** An input may be this large, and not the usual megabyte; if a field is named, only one that gives it. */
  readonly large?: { readonly megabytes: number; readonly field?: string };
  /** A refusal that says more than a sentence. */
  readonly refusal?: { readonly code: RefusalCode; readonly schema: SchemaName };
  /** It is about a server or its players, and the application does not have it. */
  readonly serverOnly?: true;
}

/** All that can be asked of Tenace. The routes, OpenAPI, the limits and the clients derive from it. */
export const OPERATIONS = {
  // Games
  startGame: {
    method: 'POST',
    path: '/api/games',
    summary: 'Start a game',
    input: 'newGameBody',
    output: 'stateSchema',
    cost: 'light',
    // Only a drill, or a game that practises a topic, searches for a deal.
    heavyWith: ['practise', 'drill'],
    // Room for a whole event's records.
    large: { megabytes: 4, field: 'boards' },
  },
  listGames: {
    method: 'GET',
    path: '/api/games',
    summary: "The player's games",
    input: 'gameListQuery',
    output: 'gameListSchema',
    cost: 'light',
  },
  deleteGame: {
    method: 'POST',
    path: '/api/delete-game',
    summary: 'Delete a game, with its results, reviews and errors to practise',
    input: 'deleteGameBody',
    output: 'gameListSchema',
    cost: 'heavy',
  },
  getState: {
    method: 'GET',
    path: '/api/get-play-state',
    summary: 'The state of a game',
    input: 'gameQuery',
    output: 'stateSchema',
    cost: 'light',
  },
  watchGame: {
    method: 'GET',
    path: '/api/events',
    summary: 'Server-sent events: the state at once, and again after each change',
    input: 'gameQuery',
    output: 'events',
    cost: 'light',
  },

  // Moves
  makeCall: {
    method: 'POST',
    path: '/api/make-call',
    summary: 'Make a call',
    input: 'makeCallBody',
    output: 'stateSchema',
    cost: 'light',
  },
  playCard: {
    method: 'POST',
    path: '/api/play-card',
    summary: 'Play a card',
    input: 'playCardBody',
    output: 'stateSchema',
    cost: 'light',
  },
  nextBoard: {
    method: 'POST',
    path: '/api/next-board',
    summary: 'Deal the next board',
    input: 'versionedBody',
    output: 'stateSchema',
    cost: 'heavy',
  },
  undo: {
    method: 'POST',
    path: '/api/undo',
    summary: "Go back to the person's last decision",
    input: 'versionedBody',
    output: 'stateSchema',
    cost: 'light',
  },
  replayBoard: {
    method: 'POST',
    path: '/api/replay-board',
    summary: 'Play this board again',
    input: 'versionedBody',
    output: 'stateSchema',
    cost: 'light',
  },
  awaitRobot: {
    method: 'POST',
    path: '/api/get-ai-play',
    summary: "Wait for a robot's move",
    input: 'aiPlayBody',
    output: 'stateSchema',
    cost: 'light',
  },
  claim: {
    method: 'POST',
    path: '/api/claim',
    summary: 'Claim or concede tricks',
    input: 'claimBody',
    output: 'stateSchema',
    cost: 'heavy',
    refusal: { code: 'claim-refused', schema: 'claimRefusalSchema' },
  },
  finishBoard: {
    method: 'POST',
    path: '/api/finish-board',
    summary: "Have the robots play the rest of the person's cards",
    input: 'versionedBody',
    output: 'stateSchema',
    cost: 'light',
  },
  hurryBoard: {
    method: 'POST',
    path: '/api/hurry-board',
    summary: 'Have the robots that are finishing the board do so at once',
    input: 'versionedBody',
    output: 'stateSchema',
    cost: 'light',
  },

  // The coach
  hint: {
    method: 'POST',
    path: '/api/hint',
    summary: "The expert's call or card, and why",
    input: 'versionedBody',
    output: 'hintedStateSchema',
    cost: 'heavy',
  },
  countHands: {
    method: 'POST',
    path: '/api/count-hands',
    summary: 'What is known of the hidden hands, and from what',
    input: 'versionedBody',
    output: 'countedStateSchema',
    cost: 'heavy',
  },
  review: {
    method: 'GET',
    path: '/api/review',
    summary: "The coach's review of a finished board",
    input: 'reviewQuery',
    output: 'reviewSchema',
    cost: 'heavy',
  },
  listMistakes: {
    method: 'GET',
    path: '/api/mistakes',
    summary: 'The errors that reviews have found',
    output: 'mistakeListSchema',
    cost: 'heavy',
  },
  deleteMistake: {
    method: 'POST',
    path: '/api/delete-mistake',
    summary: 'Take an error off the list',
    input: 'mistakeBody',
    output: 'mistakeListSchema',
    cost: 'heavy',
  },
  meanings: {
    method: 'GET',
    path: '/api/meanings',
    summary: 'What the calls show',
    input: 'gameQuery',
    output: 'meaningsSchema',
    cost: 'heavy',
  },
  whyNot: {
    method: 'GET',
    path: '/api/why-not',
    summary: 'Why the system would not make a call',
    input: 'whyNotQuery',
    output: 'whyNotSchema',
    cost: 'heavy',
  },

  // Systems
  listSystems: {
    method: 'GET',
    path: '/api/systems',
    summary: "The player's bidding systems",
    output: 'systemListSchema',
    cost: 'heavy',
  },
  getSystem: {
    method: 'GET',
    path: '/api/system',
    summary: 'One system, with its files',
    input: 'systemQuery',
    output: 'storedSystemSchema',
    cost: 'heavy',
  },
  saveSystem: {
    method: 'POST',
    path: '/api/save-system',
    summary: 'Check and save a system',
    input: 'saveSystemBody',
    output: 'storedSystemSchema',
    cost: 'heavy',
  },
  deleteSystem: {
    method: 'POST',
    path: '/api/delete-system',
    summary: 'Delete a system; its games keep their copy',
    input: 'systemQuery',
    output: 'systemListSchema',
    cost: 'heavy',
  },

  // Lessons
  shareLesson: {
    method: 'POST',
    path: '/api/share-lesson',
    summary: 'Keep a lesson on this server, for a short link',
    input: 'shareLessonBody',
    output: 'sharedLessonSchema',
    cost: 'heavy',
    large: { megabytes: 2, field: 'lesson' },
  },
  lessonOutline: {
    method: 'POST',
    path: '/api/lesson-outline',
    summary: 'What a pupil reads before starting a lesson',
    input: 'lessonOutlineBody',
    output: 'lessonOutlineSchema',
    cost: 'light',
    heavyWith: ['lesson'],
    large: { megabytes: 2, field: 'lesson' },
  },
  startLesson: {
    method: 'POST',
    path: '/api/start-lesson',
    summary: 'Start a game that follows a lesson',
    input: 'startLessonBody',
    output: 'stateSchema',
    cost: 'light',
    heavyWith: ['lesson'],
    large: { megabytes: 2, field: 'lesson' },
  },
  lessonSummary: {
    method: 'GET',
    path: '/api/lesson-summary',
    summary: "A pupil's results and answers on the finished boards",
    input: 'gameQuery',
    output: 'lessonSummarySchema',
    cost: 'light',
  },

  // Problems and progress
  startProblem: {
    method: 'POST',
    path: '/api/start-problem',
    summary: "Start the player's next problem, or go back to the one that is open",
    input: 'startProblemBody',
    output: 'stateSchema',
    cost: 'heavy',
  },
  problemResult: {
    method: 'GET',
    path: '/api/problem-result',
    summary: "What the answer did to the player's rating, and when the problem comes back",
    input: 'gameQuery',
    output: 'problemResultSchema',
    cost: 'heavy',
  },
  problemLayout: {
    method: 'GET',
    path: '/api/problem-layout',
    summary: 'All four hands of a problem that has been answered',
    input: 'gameQuery',
    output: 'problemLayoutSchema',
    cost: 'light',
  },
  todaysTen: {
    method: 'GET',
    path: '/api/todays-ten',
    summary: "The player's answers to a day's ten problems",
    input: 'dayQuery',
    output: 'todaysTenSchema',
    cost: 'light',
  },
  training: {
    method: 'GET',
    path: '/api/training',
    summary: "The player's ratings over time, and their record in each theme",
    input: 'trainingQuery',
    output: 'trainingSchema',
    cost: 'heavy',
  },
  lostImps: {
    method: 'GET',
    path: '/api/lost-imps',
    summary: "What the player's errors have lost in each skill, by the coach's reviews",
    output: 'lostImpsSchema',
    cost: 'heavy',
  },

  // A teacher's own lessons
  listDrafts: {
    method: 'GET',
    path: '/api/drafts',
    summary: 'The lessons that the player is writing',
    output: 'draftListSchema',
    cost: 'heavy',
  },
  getDraft: {
    method: 'GET',
    path: '/api/draft',
    summary: 'One of them, whole',
    input: 'draftQuery',
    output: 'draftSchema',
    cost: 'heavy',
  },
  saveDraft: {
    method: 'POST',
    path: '/api/save-draft',
    summary: 'Save a lesson, finished or not. If it was also changed elsewhere, both are kept',
    input: 'saveDraftBody',
    output: 'savedDraftSchema',
    cost: 'heavy',
    large: { megabytes: 2 },
  },
  deleteDraft: {
    method: 'POST',
    path: '/api/delete-draft',
    summary: 'Delete one; links to what was shared go on working',
    input: 'draftQuery',
    output: 'draftListSchema',
    cost: 'heavy',
  },

  // Classes. A browser refuses all but the last.
  setClass: {
    method: 'POST',
    path: '/api/set-class',
    summary: 'Set a lesson as a class',
    input: 'setClassBody',
    output: 'classGridSchema',
    cost: 'heavy',
    large: { megabytes: 2, field: 'lesson' },
  },
  listClasses: {
    method: 'GET',
    path: '/api/classes',
    summary: 'The classes that the player has set',
    output: 'classListSchema',
    cost: 'heavy',
  },
  classGrid: {
    method: 'POST',
    path: '/api/class-grid',
    summary: "For the teacher: each pupil's first attempt at each board",
    input: 'teacherBody',
    output: 'classGridSchema',
    cost: 'heavy',
  },
  pupilBoard: {
    method: 'POST',
    path: '/api/pupil-board',
    summary: 'For the teacher: one attempt, with its calls and cards',
    input: 'pupilBoardBody',
    output: 'namedBoardSchema',
    cost: 'heavy',
  },
  removePupil: {
    method: 'POST',
    path: '/api/remove-pupil',
    summary: 'For the teacher: take a pupil out of the class',
    input: 'pupilBody',
    output: 'classGridSchema',
    cost: 'heavy',
  },
  deleteClass: {
    method: 'POST',
    path: '/api/delete-class',
    summary: 'For the teacher: delete the class; the pupils keep their games',
    input: 'teacherBody',
    output: 'classListSchema',
    cost: 'heavy',
  },
  classOutline: {
    method: 'GET',
    path: '/api/class-outline',
    summary: 'What a pupil reads before joining a class',
    input: 'classQuery',
    output: 'classOutlineSchema',
    cost: 'light',
  },
  joinClass: {
    method: 'POST',
    path: '/api/join-class',
    summary: 'Join a class under a name, or go back to the game that is begun',
    input: 'joinClassBody',
    output: 'stateSchema',
    cost: 'light',
  },
  classTraveller: {
    method: 'GET',
    path: '/api/class-traveller',
    summary: "The class's results on a board that the pupil has finished",
    input: 'boardQuery',
    output: 'classTravellerSchema',
    cost: 'heavy',
  },
  lessonReport: {
    method: 'GET',
    path: '/api/lesson-report',
    summary: "A pupil's finished boards with the coach's errors, to send to a teacher",
    input: 'gameQuery',
    output: 'lessonReportSchema',
    cost: 'heavy',
  },

  // Results
  analysis: {
    method: 'GET',
    path: '/api/analysis',
    summary: 'The double-dummy table and par',
    input: 'boardQuery',
    output: 'analysisSchema',
    cost: 'heavy',
  },
  exportBoards: {
    method: 'GET',
    path: '/api/export',
    summary: 'Finished boards as a file',
    input: 'exportQuery',
    output: 'file',
    cost: 'heavy',
  },
  traveller: {
    method: 'GET',
    path: '/api/traveller',
    summary: "Every table's result on a board, so far",
    input: 'boardQuery',
    output: 'travellerSchema',
    cost: 'heavy',
  },
  history: {
    method: 'GET',
    path: '/api/history',
    summary: 'Past games, with results and par',
    input: 'historyQuery',
    output: 'historySchema',
    cost: 'heavy',
  },

  // Today's boards, which a browser refuses
  daily: {
    method: 'GET',
    path: '/api/daily',
    summary: "The player's game of a day's boards, and the standings on those that they have finished",
    input: 'dailyQuery',
    output: 'dailySchema',
    cost: 'heavy',
  },
  startDaily: {
    method: 'POST',
    path: '/api/start-daily',
    summary: "Start today's boards, or go back to the game that is begun",
    input: 'startDailyBody',
    output: 'stateSchema',
    cost: 'heavy',
  },

  // Saved games
  saveGames: {
    method: 'POST',
    path: '/api/save-games',
    summary: "All the player's games, systems and mistakes, as one file",
    input: 'saveGamesBody',
    output: 'file',
    cost: 'heavy',
    large: { megabytes: 4 },
  },
  openGames: {
    method: 'POST',
    path: '/api/open-games',
    summary: 'Add what is new in a file of saved games',
    input: 'file',
    output: 'openedGamesSchema',
    cost: 'heavy',
    large: { megabytes: 50 },
  },

  // The server
  player: {
    method: 'POST',
    path: '/api/player',
    summary: "The player's name and private link",
    input: 'playerBody',
    output: 'playerSchema',
    cost: 'heavy',
    serverOnly: true,
  },
  openLink: {
    method: 'POST',
    path: '/api/open-link',
    summary: 'Become the player whose private link this is',
    input: 'openLinkBody',
    output: 'openedLinkSchema',
    cost: 'heavy',
    refusal: { code: 'games-here', schema: 'gamesHereSchema' },
    serverOnly: true,
  },
  openApi: { method: 'GET', path: '/api/openapi.json', summary: 'This description', cost: 'light', serverOnly: true },
  health: {
    method: 'GET',
    path: '/health',
    summary: 'Whether this server can serve games',
    cost: 'free',
    serverOnly: true,
  },
  metrics: { method: 'GET', path: '/metrics', summary: 'Figures for Prometheus', cost: 'free', serverOnly: true },
} as const satisfies Record<string, Operation>;

export type Operations = typeof OPERATIONS;
export type OperationName = keyof Operations;

export const OPERATION_NAMES = Object.keys(OPERATIONS) as readonly OperationName[];

/** A row of the table, with every column. */
export const operationOf = (name: OperationName): Operation => OPERATIONS[name];
