import { readdirSync } from 'node:fs';

const files = await Promise.all(
  readdirSync('src/i18n/en').map((name) => import(`../../src/i18n/en/${name.replace('.ts', '')}.ts`)),
);

/** All the English topics, in the shape of a translation. */
export const english = Object.fromEntries(
  files.flatMap((file) => Object.values(file)).map((topic) => [topic.id, topic.english]),
);
