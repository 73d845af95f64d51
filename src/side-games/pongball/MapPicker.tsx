import { useState, type ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { pongballText } from '../../i18n/en/pongball.ts';
import { onDemand } from '../../ui/kit/on-demand.tsx';
import { OverlayMenu } from '../Overlay.tsx';
import { MAP_ROWS, MAP_TOP, squareBox, WIDTH } from './field.ts';
import type { Level } from './level.ts';
import { MAPS } from './maps.ts';
import { beginLevel, mapOfLevel, show } from './store.ts';
import './pongball.css';

const MapEditor = onDemand(async () => (await import('./MapEditor.tsx')).MapEditor);

function outline(squares: Iterable<number>): string {
  return Array.from(squares, squareBox)
    .map(({ x, y }) => `M${x - 0.5} ${y - 0.5}h1v1h-1z`)
    .join('');
}

function Thumbnail({ level }: { readonly level?: Level }): ReactElement {
  return (
    <svg className="pong-thumbnail" viewBox={`0 ${MAP_TOP} ${WIDTH} ${MAP_ROWS}`} aria-hidden="true">
      <path fill="var(--ink)" d={level ? outline(level.rocks) : 'M7 8h1v2h2v1h-2v2h-1v-2h-2v-1h2z'} />
      <path fill="var(--pong-crate)" d={outline(level?.crates ?? [])} />
    </svg>
  );
}

export function MapPicker(): ReactElement {
  const text = useText(pongballText);
  const [editing, setEditing] = useState(false);
  return (
    <>
      <OverlayMenu
        heading={text.chooseMap}
        columns={3}
        gallery
        options={[
          ...MAPS.map((level, index) => ({
            label: text.maps[mapOfLevel(index + 1)],
            picture: <Thumbnail level={level} />,
            choose: () => beginLevel(index + 1, false),
          })),
          { label: text.maps.own, picture: <Thumbnail />, choose: () => setEditing(true) },
          { label: text.back, choose: () => show('menu') },
        ]}
      />
      {editing && <MapEditor onClose={() => setEditing(false)} />}
    </>
  );
}
