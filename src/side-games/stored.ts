// Everything that the side games keep, for the backup.
export { tilesAutoFormat, tilesBestFormat, tilesGameFormat } from './2048/saved.ts';
export { pongballMapFormat, pongballRecordFormat, pongballRunFormat } from './pongball/saved.ts';
