import Colour from '@img/colour';
import { z } from 'zod';

type Shade = ReturnType<typeof Colour>;

/** Of the theme's backgrounds, the one in each theme on which text is hardest to read: `--wash` in `theme.css`. */
const GROUNDS = { light: Colour('#f1ece0'), dark: Colour('#272b30') };
/** WCAG asks 4.5 of text. Thin light letters on a dark ground need more to look as clear. */
const LEAST_CONTRAST = { light: 5, dark: 6.5 };

const WANTED = 'give one colour, in quotes, as in accent: "#8a1538". Without them, # begins a comment';
export const accentSchema = z.string({ error: WANTED }).refine(isColour, WANTED);

/** The theme's accent properties. The colour is made darker or lighter only as far as reading needs. */
export function accentProperties(accent: string): Record<string, string> {
  const colour = Colour(accent).alpha(1);
  const both = (light: Shade, dark: Shade): string => `light-dark(${light.hex()}, ${dark.hex()})`;
  const tint = (lightness: number, most: number): Shade =>
    colour.saturationl(Math.min(colour.saturationl(), most)).lightness(lightness);
  const washes = { light: tint(92, 40), dark: tint(16, 35) };
  const readable = (theme: 'light' | 'dark', step: number): Shade => {
    const isReadable = (shade: Shade): boolean =>
      [GROUNDS[theme], washes[theme]].every((ground) => shade.contrast(ground) >= LEAST_CONTRAST[theme]);
    let shade = colour;
    while (!isReadable(shade)) shade = shade.lightness(shade.lightness() + step);
    return shade;
  };
  return {
    '--accent': both(readable('light', -1), readable('dark', 1)),
    '--accent-wash': both(washes.light, washes.dark),
    '--on-accent': both(Colour('white'), tint(8, 35)),
  };
}

function isColour(text: string): boolean {
  try {
    return Colour(text).alpha() > 0;
  } catch {
    return false;
  }
}
