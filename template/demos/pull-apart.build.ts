// This runs as the site is built. It checks the tag's attributes, and makes the demo's props from them.
import { defineBuild, sceneOf, z } from 'gliderbook/kit';

export default defineBuild({
  attributes: { pattern: z.string() },
  props: ({ attributes, pattern }) => ({ scene: sceneOf(pattern(attributes.pattern), { size: [17, 12] }) }),
});
