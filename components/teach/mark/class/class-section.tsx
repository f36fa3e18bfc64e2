import { Presentation } from 'lucide-react';
import { type JSX, useState } from 'react';
import type { ClassView } from '../../../../src/gradebook/index.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import type { Job } from '../model/in-marking-worker.ts';
import { useFromMarking, useResults } from '../model/results-context.ts';
import { ClassPages } from './class-pages.tsx';
import { SharedAnswers } from './shared-answers.tsx';
import './class.css';

const classView: Job<ClassView> = (worker) => worker.classView();

/** Both parts go through every answer, so neither is worked out until it is asked for. */
export function ClassSection(): JSX.Element {
  const { title } = useResults().report.assignment;
  const [isShown, setShown] = useState(false);
  const [isProjected, setProjected] = useState(false);
  const [showsShared, setShowsShared] = useState(false);
  const [page, setPage] = useState(0);
  const pages = <Pages page={page} onPage={setPage} />;
  const project = (): void => {
    // These have names in them, and would be on the screen as soon as the projector's view was closed.
    setShowsShared(false);
    setProjected(true);
  };
  return (
    <>
      <p>The spread of marks, the commonest mistakes, and the answers grouped by shape. It shows no name or id.</p>
      <div className="button-group">
        <Button aria-expanded={isShown} onClick={() => setShown(!isShown)}>
          Show the class view
        </Button>
        <Button icon={Presentation} onClick={project}>
          Show it on the projector
        </Button>
      </div>
      {isShown && pages}
      {isProjected && (
        <Dialog className="mark-projector" title={title} onClose={() => setProjected(false)}>
          {pages}
        </Dialog>
      )}
      <div className="stack compose-panel">
        <h3>For you alone</h3>
        <p>Rare answers that students share are evidence only. They can be honest, and they change no mark.</p>
        <div className="button-group">
          <Button aria-expanded={showsShared} onClick={() => setShowsShared(!showsShared)}>
            List shared answers
          </Button>
        </div>
        {showsShared && <SharedAnswers />}
      </div>
    </>
  );
}

function Pages(props: { page: number; onPage: (page: number) => void }): JSX.Element {
  const { value, failure } = useFromMarking(classView);
  return value ? <ClassPages view={value} {...props} /> : <p role="status">{failure ?? 'Grouping the answers…'}</p>;
}
