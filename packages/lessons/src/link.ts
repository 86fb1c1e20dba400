// Where there is no server, a document rides in a link: a version, a dot, and its text, deflated, in base64url.
import { InputError } from '@tenace/domain';
import { type Lesson, MOST_LESSON_BYTES } from './lesson.ts';
import { lessonText, parseLesson } from './read.ts';

const LINK_VERSION = 1;

/** Some mail programs cut a longer link. */
export const MOST_PACKED_LENGTH = 16_000;

/** Deflate grows a thousandfold at most, so one slice overshoots the limit by no more than a quarter. */
const SLICE_BYTES = 256;

const cutLink = (): InputError =>
  new InputError('That link is cut short or damaged. Copy the whole of it, or ask for it again.');

/** Null when it is too long for a link. */
export async function packedText(text: string): Promise<string | null> {
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  if (bytes.length > MOST_PACKED_LENGTH) return null;
  const base64 = btoa(String.fromCharCode(...bytes));
  const packed = `${LINK_VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
  return packed.length > MOST_PACKED_LENGTH ? null : packed;
}

async function inflated(base64: string): Promise<string> {
  const bytes = Uint8Array.from(atob(base64.replaceAll('-', '+').replaceAll('_', '/')), (each) => each.charCodeAt(0));
  let [sent, size] = [0, 0];
  const slices = new ReadableStream<BufferSource>({
    pull(source) {
      if (sent >= bytes.length) return source.close();
      source.enqueue(bytes.subarray(sent, sent + SLICE_BYTES));
      sent += SLICE_BYTES;
    },
  });
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out) {
      size += chunk.length;
      if (size > MOST_LESSON_BYTES)
        throw new InputError(`That link holds too much: the most is ${MOST_LESSON_BYTES / 2 ** 20} MB.`);
      out.enqueue(chunk);
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit).getReader();
  const decoder = new TextDecoder();
  let text = '';
  for (let part = await reader.read(); !part.done; part = await reader.read())
    text += decoder.decode(part.value, { stream: true });
  return text;
}

/** Tells a link that holds its document from one that only names it. */
export const isPacked = (text: string): boolean => /^\d+\./.test(text);

/** Throws an InputError for a link that is cut, too large or newer. */
export async function unpackedText(packed: string): Promise<string> {
  if (packed.length > MOST_PACKED_LENGTH + 100)
    throw new InputError(`That link is too long: the most is ${MOST_PACKED_LENGTH.toLocaleString('en')} characters.`);
  // A sentence's punctuation may have been copied with the link, and a mail program may have broken its line.
  const [, version, base64] = /^(\d+)\.([\w-]*)/.exec(packed.replace(/\s|%20|%0[AD]/gi, '')) ?? [];
  if (Number(version) > LINK_VERSION)
    throw new InputError('That link was made by a newer Tenace. Update this one to open it.');
  if (!base64) throw cutLink();
  return inflated(base64).catch((error: unknown) => Promise.reject(error instanceof InputError ? error : cutLink()));
}

export const packedLesson = (lesson: Lesson): Promise<string | null> => packedText(lessonText(lesson));

export const unpackedLesson = async (packed: string): Promise<Lesson> => parseLesson(await unpackedText(packed));
