import { builtInMap } from './map.ts';
import openWater from './maps/1-open-water.txt?raw';
import convoy from './maps/2-convoy.txt?raw';
import skerries from './maps/3-skerries.txt?raw';
import strait from './maps/4-strait.txt?raw';
import atoll from './maps/5-atoll.txt?raw';
import harbour from './maps/6-harbour.txt?raw';
import packIce from './maps/7-pack-ice.txt?raw';
import maelstrom from './maps/8-maelstrom.txt?raw';

/** In the order of the levels. */
export const MAP_SOURCES = { openWater, convoy, skerries, strait, atoll, harbour, packIce, maelstrom };

export type MapName = keyof typeof MAP_SOURCES;

export const MAP_NAMES = Object.keys(MAP_SOURCES) as MapName[];
export const MAPS = Object.values(MAP_SOURCES).map(builtInMap);
