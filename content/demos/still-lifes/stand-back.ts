import { HOME_CAMERA, useSimulator } from 'gliderbook/kit';
import { useEffect } from 'react';

/** An eighth of the size, which brings most of an eruption into view. */
const DISTANT_CAMERA = { ...HOME_CAMERA, zoom: -6 };
const FAST = 60;

/** While this is on the page, the board is seen from afar and runs fast. */
export function StandBack(): null {
  const { simulation, setCamera } = useSimulator();
  useEffect(() => {
    const { speed } = simulation.moment;
    setCamera(DISTANT_CAMERA);
    simulation.setSpeed(FAST);
    return () => {
      setCamera(HOME_CAMERA);
      simulation.setSpeed(speed);
    };
  }, [simulation, setCamera]);
  return null;
}
