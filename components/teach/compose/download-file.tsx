import { Download } from 'lucide-react';
import type { JSX } from 'react';
import { instructorsYaml } from '../../../src/exercises/assignment-yaml.ts';
import { idSchema } from '../../../src/input/fields.ts';
import { finishedFile, pendingRetitle, withDownloadOf } from '../../../src/storage/draft.ts';
import { Button } from '../../ui/button.tsx';
import { download } from '../../ui/download.ts';
import { changeDraft, type KeptDraft } from './saved-drafts.ts';

interface DownloadFileProps {
  kept: KeptDraft;
  label: string;
  primary?: boolean;
}

/** Gives the instructor their file. One whose exercises need mending can still be kept, and opened again. */
export function DownloadFile({ kept: { id, draft }, label, primary }: DownloadFileProps): JSX.Element {
  const file = finishedFile(draft);
  const save = (): void => {
    if (!file) return;
    download(`${file.id}.yaml`, instructorsYaml(file), 'application/yaml');
    changeDraft(id, (now) => withDownloadOf(now, file));
  };
  const isReady = idSchema.safeParse(file?.id).success && !pendingRetitle(draft);
  return (
    <Button primary={primary} icon={Download} unavailable={!isReady} onClick={save}>
      {label}
    </Button>
  );
}
