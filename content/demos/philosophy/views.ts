export const ENTITIES = {
  electron: 'an electron',
  gene: 'a gene',
  person: 'a person',
  hurricane: 'a hurricane',
  glider: 'a glider',
  equator: 'the equator',
  family: 'the average family',
} as const;

export type Entity = keyof typeof ENTITIES;

export const ENTITY_IDS = Object.keys(ENTITIES) as Entity[];

/** From the most realist to the least. */
export const VIEWS = [
  { name: 'Realist throughout', holds: 'Whatever earns a place in a good description exists.' },
  { name: 'Realist about patterns', holds: 'Patterns can be as real as their parts, but not everything counts.' },
  {
    name: 'Selective realist',
    holds: 'Science finds real things that we cannot see, but some patterns are only ways of talking.',
  },
  {
    name: 'Instrumentalist about the unseen',
    holds: 'Some things are real, but the hidden parts of a theory are tools.',
  },
  { name: 'Instrumentalist throughout', holds: 'Every one of these is a tool for organising experience.' },
] as const;

/** Pairs that are alike in some way, the most telling first. They link every entity, so a mixed sorting splits one. */
const LIKENESSES: readonly (readonly [Entity, Entity, string])[] = [
  [
    'hurricane',
    'glider',
    'each is a shape that travels while its parts are replaced, and each can be tracked and forecast',
  ],
  [
    'person',
    'hurricane',
    'each keeps its form while matter flows through it, and each has effects that nobody can wish away',
  ],
  [
    'gene',
    'electron',
    'neither can be seen with the eye, and we accept both because of what they explain and let us do',
  ],
  ['gene', 'person', 'each is an arrangement of molecules that lasts while the molecules are replaced'],
  [
    'glider',
    'equator',
    'neither adds anything to the stuff beneath it, and careful observers all agree where each one is',
  ],
  ['equator', 'family', 'each is defined by a calculation on other things, and you could not pick either of them up'],
];

/** The place in `VIEWS` of a reader who counts these entities as real, and the rest as only useful. */
export function viewOf(real: ReadonlySet<Entity>): number {
  if (real.size === ENTITY_IDS.length) return 0;
  if (real.size === 0) return 4;
  if (!real.has('electron') && !real.has('gene')) return 3;
  return real.has('hurricane') && real.has('glider') ? 1 : 2;
}

/** A hard question for that reader, drawn from their own answers. */
export function challengeTo(real: ReadonlySet<Entity>): string {
  const split = LIKENESSES.find(([a, b]) => real.has(a) !== real.has(b));
  if (split) {
    const [a, b, likeness] = split;
    const [kept, dropped] = real.has(a) ? [a, b] : [b, a];
    return `You count ${ENTITIES[kept]} as real, and ${ENTITIES[dropped]} as only useful. Yet ${likeness}. What makes the difference?`;
  }
  return real.size > 0
    ? 'The average family has a fraction of a child, and no address. If even that is real, what would a merely useful idea look like? And was the ether real for as long as it was useful?'
    : 'Some tools work and others fail. If nothing in the world answers to the good ones, why do they work? And if a person is only a useful idea, to whom is it useful?';
}
