import { build } from 'vite';

/** The build itself weighs the site and prints each size beside its budget. */
export async function run(): Promise<void> {
  await build();
}
