import { Plus, Presentation } from 'lucide-react';
import { type JSX, type ReactNode, use, useEffect, useRef, useState } from 'react';
import { withBase } from '../../../src/site/with-base.ts';
import { LECTURE } from '../../../src/storage/kinds/lecture.ts';
import { lectureFragment, type PickedLecture, readLectureFragment } from '../../../src/storage/lecture-link.ts';
import { isShareLink, savedAddress } from '../../../src/storage/saved-address.ts';
import { countOf } from '../../../src/words/numbers.ts';
import { DeletedNote, DocumentList, VersionList } from '../../saved/document-list.tsx';
import { KeptNote } from '../../saved/kept-note.tsx';
import { documentsOf } from '../../saved/store.ts';
import { useEntries } from '../../saved/use-documents.ts';
import { Button } from '../../ui/button.tsx';
import { DemoFrame } from '../../ui/demo-frame.tsx';
import { Field } from '../../ui/field.tsx';
import {
  lectureAt,
  NEW_LECTURE,
  NO_LECTURE,
  namesLecture,
  type OpenedLecture,
  type OrderEdit,
} from './open-lecture.ts';
import { RunningOrder } from './running-order.tsx';
import { type ListedLesson, SlideList } from './slide-list.tsx';
import { TextToCopy } from './text-to-copy.tsx';

const lectures = documentsOf(LECTURE);
const BEFORE_STARTING_AGAIN = 'Before Start again';

/** Someone who comes for one lecture wants the picker, which is at the foot of the page. A reload keeps its place. */
const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
const cameForLecture = namesLecture(location.hash) && arrival?.type === 'navigate';

function openAddress(): OpenedLecture {
  const opened = lectureAt(location.hash, lectures);
  // So that a reload gives this lecture, whatever other tabs change meanwhile.
  if (!opened.start) history.replaceState(null, '', savedAddress(opened.id));
  return opened;
}

/** Keeps the reader's lectures, and picks and orders the slides of one, from any lessons, into a link. */
export function Picker({ lessons }: { lessons: readonly ListedLesson[] }): JSX.Element {
  use(lectures.load());
  useEntries();
  const [{ id, start, refusal }, setOpened] = useState(openAddress);
  const frame = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    const follow = (): void => {
      if (isShareLink(location.hash)) frame.current?.scrollIntoView();
      if (['', NEW_LECTURE].includes(location.hash) || namesLecture(location.hash)) setOpened(openAddress());
    };
    if (cameForLecture) frame.current?.scrollIntoView();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  const entry = lectures.entry(id);
  const lecture = lectures.get(id) ?? start ?? NO_LECTURE;
  const change = (edit: (now: PickedLecture) => PickedLecture): void => {
    lectures.update(id, (now = lecture) => edit(now));
    if (!start) return;
    history.replaceState(null, '', savedAddress(id));
    setOpened({ id });
  };
  const reorder = (edit: OrderEdit): void => change((now) => ({ ...now, slides: edit(now.slides) }));
  const startAgain = (): void => {
    if (start) change((now) => now);
    lectures.replace(id, BEFORE_STARTING_AGAIN, (now = lecture) => ({ ...now, slides: [] }));
  };
  const bringBack = (): void => void lectures.restore(id);
  const names = new Map(lessons.flatMap(({ slides }) => slides).map(({ key, name }) => [key, name]));

  return (
    <DemoFrame ref={frame} className="picker">
      {refusal && (
        <p className="warning" role="alert">
          {refusal}
        </p>
      )}
      <div className="picker-head">
        <h3>Your lectures</h3>
        <Button icon={Plus} unavailable={start === NO_LECTURE} onClick={() => location.assign(NEW_LECTURE)}>
          New lecture
        </Button>
      </div>
      <DocumentList documents={lectures} label="Your lectures" openId={id} addressOf={savedAddress}>
        {start && !entry && (
          <li>
            <span aria-current>
              <b>{LECTURE.describe(start, id).name}</b>{' '}
              <small>{start === NO_LECTURE ? 'Tick a slide to begin' : 'From a link. Change it to keep a copy'}</small>
            </span>
          </li>
        )}
      </DocumentList>
      {entry && !entry.present ? (
        <DeletedNote noun="lecture" onBringBack={bringBack} />
      ) : (
        <div className="split picker-lecture">
          <div className="stack">
            <h3>Tick the slides</h3>
            <SlideList lessons={lessons} chosen={lecture.slides} onChange={reorder} />
          </div>
          <div className="stack">
            <h3>Put them in order</h3>
            <Field
              label="Title of the lecture"
              value={lecture.title}
              onChange={(title) => change((now) => ({ ...now, title }))}
            />
            <RunningOrder chosen={lecture.slides} names={names} onChange={reorder} />
            {lecture.slides.length === 0 && entry?.earlier[0]?.why === BEFORE_STARTING_AGAIN && (
              <Button onClick={bringBack}>Bring the list back</Button>
            )}
            {lecture.slides.length > 0 && (
              <LectureLink lecture={lecture}>
                <Button onClick={startAgain}>Start again</Button>
              </LectureLink>
            )}
            {entry && entry.earlier.length > 0 && (
              <details className="document-more">
                <summary>Earlier versions</summary>
                <VersionList
                  documents={lectures}
                  id={id}
                  onChoose={(earlier) => lectures.replace(id, 'Before going back to an earlier version', () => earlier)}
                />
              </details>
            )}
          </div>
        </div>
      )}
      <KeptNote />
    </DemoFrame>
  );
}

/** The link to a lecture or, if it would not open, the reason. The children are more buttons. */
function LectureLink({ lecture, children }: { lecture: PickedLecture; children: ReactNode }): JSX.Element {
  const fragment = lectureFragment(lecture);
  try {
    readLectureFragment(fragment);
  } catch (error) {
    return (
      <p className="warning" role="alert">
        Shorten the title or the list to get a link. {(error as Error).message}
      </p>
    );
  }
  const link = new URL(withBase(`/lecture/#${fragment}`), location.href).href;
  return (
    <TextToCopy label={`Link to ${countOf(lecture.slides.length, 'slide')}`} text={link}>
      <a className="button" href={link}>
        <Presentation aria-hidden /> Present
      </a>
      {children}
    </TextToCopy>
  );
}
