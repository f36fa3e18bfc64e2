import { Download } from 'lucide-react';
import { type JSX, useCallback } from 'react';
import type { Lateness } from '../../../../src/gradebook/index.ts';
import { labelOf } from '../../../../src/gradebook/matching/matching.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { download } from '../../../ui/download.ts';
import { FindFile, MatchFile } from '../attention/match.tsx';
import type { Job } from '../model/in-marking-worker.ts';
import type { Row } from '../model/report.ts';
import { useFromMarking, useResults } from '../model/results-context.ts';

const LATENESS: Record<Lateness, string> = {
  late: 'Your LMS says that it was late. Nothing is taken off for that.',
  'on-time': 'Your LMS says that it was on time.',
  unknown: 'It is not known whether it was late.',
};

/** One student's files and feedback. */
export function StudentDialog({ studentKey, onClose }: { studentKey: string; onClose: () => void }): JSX.Element {
  const row = useResults().report.rows.find(({ key }) => key === studentKey);
  return (
    <Dialog title={row ? labelOf(row) : 'No files left'} onClose={onClose}>
      {row ? <Files row={row} /> : <p>Their work now goes to someone else, or is set aside.</p>}
      {row?.counted && <StudentFeedback studentKey={studentKey} />}
    </Dialog>
  );
}

function Files({ row }: { row: Row }): JSX.Element {
  const { decide } = useResults();
  return (
    <>
      <h3>Files</h3>
      <p>{row.counted ? LATENESS[row.lateness] : 'No submission is matched to this student.'}</p>
      {!row.counted && <FindFile student={row.key} />}
      <ul className="mark-list">
        {row.handIns.map(({ key, file, typed }) => (
          <li key={key}>
            <p>
              <b>{key === row.counted ? 'Counts' : 'Does not count'}.</b> It is signed {labelOf(typed)}.
            </p>
            <p className="mark-file">{file}</p>
            <MatchFile handIn={key}>
              {key !== row.counted && (
                <Button onClick={() => decide([{ kind: 'count', student: row, handIn: key }])}>
                  Count this one instead
                </Button>
              )}
            </MatchFile>
          </li>
        ))}
      </ul>
    </>
  );
}

function StudentFeedback({ studentKey }: { studentKey: string }): JSX.Element {
  const job = useCallback<Job<{ text: string; fileName?: string } | undefined>>(
    (worker) => worker.feedbackFor(studentKey),
    [studentKey],
  );
  const { value, failure, isFresh } = useFromMarking(job);
  return (
    <div className="stack compose-panel">
      <div className="dialog-head">
        <h3>Feedback</h3>
        <Button
          icon={Download}
          unavailable={!isFresh}
          onClick={() => value?.fileName && download(value.fileName, value.text, 'text/plain')}
        >
          Download this feedback
        </Button>
      </div>
      <p className="answer-text">{value?.text ?? failure}</p>
    </div>
  );
}
