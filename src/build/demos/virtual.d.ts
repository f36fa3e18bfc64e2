declare module 'virtual:gliderbook/demos' {
  /** Every `.tsx` under `demos/`. `figure` is there for each demo that a lesson uses. */
  const files: { tag: string; file: string; isDemo: boolean; figure?: unknown }[];
  export default files;
}
