import { checkLessonBoard } from '@tenace/coach';
import { expose } from 'comlink';

expose(checkLessonBoard);
