import { checkFileSize } from '@tenace/formats';
import type { OpenedLesson } from '@tenace/formats/lessons';
import { EDITOR_WORKER } from '../../systems/editor-worker/editor-worker.ts';

export const readLesson = (bytes: Uint8Array, name: string): Promise<OpenedLesson> =>
  EDITOR_WORKER.ask('readLesson', { bytes, name });

export async function readLessonFile(file: File): Promise<OpenedLesson> {
  checkFileSize(file.size);
  return readLesson(new Uint8Array(await file.arrayBuffer()), file.name);
}
