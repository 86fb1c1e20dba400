import { useQuery } from '@tanstack/react-query';
import { checkedLesson, type Lesson, packedLesson } from '@tenace/lessons';
import type { ReactNode } from 'react';
import { HOST } from '#host';
import { client } from '../api/client.ts';
import { saveFile } from '../export/ExportChoices.tsx';
import { Button } from '../ui/Button.tsx';
import { LinkBox } from '../ui/LinkBox.tsx';
import { fileNameOf } from './file-name.ts';

async function linkFor(draft: Lesson): Promise<{ lesson: Lesson; link: string | null }> {
  const lesson = checkedLesson(draft);
  const name =
    HOST.kind === 'server' ? (await client.call('shareLesson', { lesson })).lesson_id : await packedLesson(lesson);
  return { lesson, link: name && HOST.linkTo(`/lesson/${name}`) };
}

/** Shares the lesson as it now is, by a link, its QR code or a file. */
export function ShareLesson({ lesson }: { readonly lesson: Lesson }): ReactNode {
  const { data, error } = useQuery({ queryKey: ['lesson link', lesson], queryFn: () => linkFor(lesson) });
  const save = (): void => saveFile(`${JSON.stringify(lesson, null, 2)}\n`, fileNameOf(lesson.title, 'lesson'));
  return (
    <div className="link-box">
      {error && <p role="alert">{error.message}</p>}
      {!data && !error && <p role="status">Making the link…</p>}
      {data?.link && (
        <LinkBox link={data.link} label="The lesson's link">
          It always opens the lesson as it is now. After a change, share it again.
        </LinkBox>
      )}
      {data?.link === null && (
        <p>This lesson is too long for a link. Send your pupils the file, which they open under Lessons.</p>
      )}
      {(data || error?.code) && <Button onClick={save}>Save as a file</Button>}
    </div>
  );
}
