/** How many of each object there are, by name, the commonest first. */
export type Census = Readonly<Record<string, number>>;

/** Why nothing was proved: the start is past a limit, the pattern grew past one, the work ran out, or a page had no worker. */
export type UnknownReason = 'too-many-cells' | 'too-wide' | 'grew-too-big' | 'out-of-budget' | 'not-loaded';

/** What a pattern is, or does in the end. Plain data, so that it can cross from a worker. */
export type Identity = { readonly name?: string } & Behaviour;

type Behaviour =
  | { readonly kind: 'empty' }
  | { readonly kind: 'still-life'; readonly period: 1 }
  | { readonly kind: 'oscillator'; readonly period: number }
  | {
      readonly kind: 'spaceship';
      readonly period: number;
      readonly dx: number;
      readonly dy: number;
    }
  | { readonly kind: 'dies'; readonly lifespan: number; readonly finalPopulation: 0 }
  | {
      readonly kind: 'settles';
      /** The first generation from which the pattern equals its final objects, each running alone. */
      readonly lifespan: number;
      readonly finalPopulation: number;
      readonly finalCensus: Census;
    }
  | { readonly kind: 'gun'; readonly period: number }
  | { readonly kind: 'puffer'; readonly period: number; readonly dx: number; readonly dy: number }
  | { readonly kind: 'growth' }
  | { readonly kind: 'unknown'; readonly reason: UnknownReason };
