/** Draws the cues of a match over its boards. Nothing here holds up the game, which has already moved on. */
import { useEffect, useLayoutEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { otherSeat, type Seat } from '../../../engine/internal.ts';
import { abilitiesOf } from '../../../match/abilities.ts';
import { reportError } from '../../../store/notices.ts';
import type { Cue, Playback } from '../../../store/playback.ts';
import { useSettings } from '../../../store/saved/settings.ts';
import { loadSprite } from '../../board/sprites.ts';
import { prefersReducedMotion } from '../../kit/focus.ts';
import { WeaponMotion } from '../weapons/on-demand.ts';
import { Impact, Surfacing } from './Impact.tsx';
import { Tracer, flightOf } from './Tracer.tsx';
import './effects.css';

/** How much faster whatever still plays runs once the player has fired again. */
const HURRY = 3;

interface Scene {
  /** Inside a sea, a scene moves with its board. */
  readonly parent: Element;
  readonly content: ReactNode;
}

const seaOf = (seat: Seat): HTMLElement | null => document.querySelector(`[data-seat="${seat}"] .sea`);

function sceneOf(cue: Cue): Scene | null {
  if (cue.type === 'end') return null;
  const { match, game } = cue.view;
  const seat = cue.type === 'reveal' ? cue.seat : otherSeat(cue.seat);
  const sea = seaOf(seat);
  if (!sea) return null;
  if (cue.type === 'reveal') return { parent: sea, content: <Surfacing sea={sea} /> };
  if (cue.type === 'weapon')
    return { parent: sea, content: <WeaponMotion sortie={cue.sortie} size={game.rules.size} /> };
  if (cue.type === 'impact') {
    // A torpedo runs under the water, and raises no plumes on its way.
    const isTorpedo = game.moves?.at(-1)?.weapon === 'torpedo';
    const shots = cue.shots.filter(({ outcome }) => !isTorpedo || outcome !== 'miss');
    const atYou = seat === abilitiesOf(match).owner;
    const content = <Impact {...{ sea, atYou, shots }} chart={game.charts[seat]} size={game.rules.size} />;
    return { parent: sea, content };
  }
  const [home, target] = [seaOf(cue.seat)?.getBoundingClientRect(), sea.getBoundingClientRect()];
  return {
    parent: document.body,
    content: cue.squares.map((square, index) => (
      <Tracer key={square} {...flightOf({ ...cue, square, index, home, target })} />
    )),
  };
}

/** Shows a scene until its last animation has ended. */
function Playing({ scene, onEnd }: { readonly scene: Scene; readonly onEnd: () => void }): ReactElement {
  const stage = useRef<HTMLDivElement>(null);
  const [end] = useState(() => onEnd);
  useLayoutEffect(() => {
    const animations = stage.current?.getAnimations({ subtree: true }) ?? [];
    void Promise.allSettled(animations.map(({ finished }) => finished)).then(end);
  }, [end]);
  return createPortal(
    <div ref={stage} className="effect" aria-hidden="true">
      {scene.content}
    </div>,
    scene.parent,
  );
}

function hurry(): void {
  for (const stage of document.querySelectorAll('.effect'))
    for (const animation of stage.getAnimations({ subtree: true })) animation.updatePlaybackRate(HURRY);
}

interface Props {
  readonly playback: Playback;
  readonly hasWeapons: boolean;
}

export function Effects({ playback, hasWeapons }: Props): ReactNode {
  const isInstant = useSettings((settings) => settings.speed === 'instant');
  const [scenes, setScenes] = useState<readonly (Scene & { readonly id: number })[]>([]);
  const count = useRef(0);

  useEffect(() => {
    // A picture that fails here is asked for again by the style sheet, and each mark shows without it.
    void Promise.allSettled((['foam', 'fire', 'wrecks'] as const).map(loadSprite));
    if (isInstant || prefersReducedMotion()) return undefined;
    void Promise.allSettled((['plume', 'blast'] as const).map(loadSprite));
    if (hasWeapons) WeaponMotion.preload().catch(reportError);
    return playback.animate((cue) => {
      if ((cue.type === 'launch' || cue.type === 'weapon') && cue.view.match.seats[cue.seat].kind === 'human')
        hurry();
      const scene = sceneOf(cue);
      const id = count.current++;
      if (scene) setScenes((playing) => [...playing, { ...scene, id }]);
    });
  }, [playback, isInstant, hasWeapons]);

  return scenes.map((scene) => (
    <Playing
      key={scene.id}
      scene={scene}
      onEnd={() => setScenes((playing) => playing.filter((other) => other !== scene))}
    />
  ));
}
