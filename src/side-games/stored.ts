// Everything that the side games keep, for the backup.
export { storedTilesAuto, storedTilesBest, storedTilesGame } from './2048/saved.ts';
export { storedPongballMap, storedPongballRecord, storedPongballRun } from './pongball/saved.ts';
