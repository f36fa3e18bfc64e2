import { useSimulator } from 'gliderbook/kit';
import { useLayoutEffect } from 'react';
import type { Shot } from './shots.ts';

/** Cuts to each shot as its generation comes. Between cuts, the camera is the reader's. */
export function PlannedCamera({ shots }: { shots: readonly Shot[] }): null {
  const { moment, setCamera } = useSimulator();
  const shot = shots.findLast(({ from }) => from <= moment.generation);
  useLayoutEffect(() => {
    if (shot) setCamera(shot.camera);
  }, [shot, setCamera]);
  return null;
}
