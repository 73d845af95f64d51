import { useEffect, useEffectEvent, useRef, useState, type ReactElement, type RefObject } from 'react';
import {
  attacksBy,
  otherSeat,
  presetOf,
  shipsAfloat,
  type Ending,
  type Game,
} from '../../engine/internal.ts';
import { useGrammar, useText } from '../../i18n/current.ts';
import { resultText } from '../../i18n/en/result.ts';
import { abilitiesOf } from '../../match/abilities.ts';
import { seatsInOrder, type MatchView } from '../../match/view.ts';
import { reportError } from '../../store/notices.ts';
import { flagOf } from '../battle/flags.ts';
import { useBattleWords } from '../battle/words.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { download } from '../kit/download.ts';
import { useRemark } from '../kit/remark.ts';
import type { Run } from './picture-sea.ts';
import { drawPicture, PICTURE_SIZE, type Panel, type Picture } from './picture.ts';
import { useStory } from './story.ts';
import './picture-dialog.css';

const FILE_NAME = 'battleship.png';
const PNG = 'image/png';

export interface PictureDialogProps {
  readonly view: MatchView;
  readonly ending: Ending;
  /** What a mode calls the game, in place of its rules and date. */
  readonly subtitle?: string;
  /** One more fact, such as the score against par. */
  readonly remark?: string;
  readonly onClose: () => void;
}

/** The best first. An attack on several squares is shown by the best that it did. */
const OUTCOMES = ['sunk', 'hit', 'miss'] as const;

function runOf(game: Game): Run {
  const [{ rules }, [, chart]] = [game, game.charts];
  const sunkOf = (length: number): number => chart.sunk.filter((wreck) => wreck.length === length).length;
  return {
    outcomes: attacksBy(game, 0).map(
      (attack) => OUTCOMES.find((best) => attack.some(({ outcome }) => outcome === best)) ?? 'miss',
    ),
    ships: rules.lengths.map((length, index) => ({
      length,
      sunk: rules.lengths.slice(0, index).filter((other) => other === length).length < sunkOf(length),
    })),
  };
}

function usePicture({ view, ending, subtitle, remark }: PictureDialogProps): Picture {
  const text = useText(resultText);
  const grammar = useGrammar();
  const words = useBattleWords(view);
  const story = useStory(view, ending, words);
  const { match, game, fleets } = view;
  const { common } = words;
  const panels = seatsInOrder(view).map((seat): Panel => {
    if (abilitiesOf(match).solo)
      return {
        flag: flagOf(match, otherSeat(seat)),
        name: text.picture.inOrder,
        remark: remark ?? '',
        content: runOf(game),
      };
    const afloat = shipsAfloat(game, seat);
    return {
      flag: flagOf(match, seat),
      name: seat === words.you ? text.you : words.labels[seat],
      remark: afloat > 0 ? words.text.afloat(afloat) : words.text.allSunk,
      content: {
        size: game.rules.size,
        islands: game.rules.islands,
        chart: game.charts[seat],
        fleet: fleets[seat],
      },
    };
  });
  return {
    story,
    panels,
    flag: flagOf(match, story.subject),
    title: common.appName,
    subtitle: subtitle ?? `${common.presets[presetOf(game.rules)]} · ${grammar.date(match.startedAt)}`,
    figureNames: text.figures,
    site: `${location.host}${location.pathname}`.replace(/\/(index\.html)?$/, ''),
  };
}

function fileOf(canvas: HTMLCanvasElement): Promise<File> {
  return new Promise((resolve, reject) =>
    canvas.toBlob(
      (blob) =>
        blob
          ? resolve(new File([blob], FILE_NAME, { type: PNG }))
          : reject(new Error('The picture could not be encoded')),
      PNG,
    ),
  );
}

/**
 * Draws the picture, and again when a figure fills in. The file is made ahead of the press, because
 * browsers allow sharing and copying only as its direct result.
 */
function useDrawnFile(
  canvas: RefObject<HTMLCanvasElement | null>,
  picture: Picture,
): File | 'drawing' | 'failed' {
  const [file, setFile] = useState<File | 'drawing' | 'failed'>('drawing');
  const draw = useEffectEvent((target: HTMLCanvasElement, signal: AbortSignal) =>
    drawPicture(target, picture, signal)
      .then(() => fileOf(target))
      .catch((cause: unknown) => {
        reportError(cause);
        return 'failed' as const;
      }),
  );
  const content = JSON.stringify(picture);
  useEffect(() => {
    const drawing = new AbortController();
    if (canvas.current)
      void draw(canvas.current, drawing.signal).then((drawn) => drawing.signal.aborted || setFile(drawn));
    return () => drawing.abort();
  }, [canvas, content]);
  return file;
}

/** Shows the picture of a game, with each way to pass it on that the device has. */
export function PictureDialog(props: PictureDialogProps): ReactElement {
  const { picture: text, share: shareLabel } = useText(resultText);
  const picture = usePicture(props);
  const canvas = useRef<HTMLCanvasElement>(null);
  const file = useDrawnFile(canvas, picture);
  const [remark, say] = useRemark();
  const [canShare] = useState(
    () =>
      'canShare' in navigator && navigator.canShare({ files: [new File([''], FILE_NAME, { type: PNG })] }),
  );
  const canCopy = 'ClipboardItem' in globalThis && 'clipboard' in navigator;

  async function share(ready: File): Promise<string> {
    await navigator.share({ files: [ready] });
    return text.shared;
  }
  async function copy(ready: File): Promise<string> {
    await navigator.clipboard.write([new ClipboardItem({ [PNG]: ready })]);
    return text.copied;
  }
  async function save(ready: File): Promise<string> {
    download(FILE_NAME, ready);
    return text.saved(FILE_NAME);
  }
  // An abort means that the player closed the device's own dialog.
  const explain = (error: unknown): void =>
    say(error instanceof DOMException && error.name === 'AbortError' ? text.notShared : text.refused);

  const ways = [
    ...(canShare ? [{ label: shareLabel, send: share }] : []),
    { label: text.save, send: save },
    ...(canCopy ? [{ label: text.copy, send: copy }] : []),
  ];
  const isReady = typeof file !== 'string';
  return (
    <div className="picture-dialog">
      <Dialog heading={text.heading} onClose={props.onClose}>
        <div className="picture-layout">
          <canvas
            ref={canvas}
            width={PICTURE_SIZE}
            height={PICTURE_SIZE}
            role="img"
            aria-label={`${picture.story.heading} ${picture.story.outcome} ${picture.story.caption}`}
            hidden={file === 'failed'}
          />
          <div className="picture-actions">
            {ways.map(({ label, send }, index) => (
              <button
                key={label}
                type="button"
                className={index === 0 ? 'primary' : undefined}
                data-autofocus={index === 0 || undefined}
                aria-disabled={!isReady}
                onClick={() => isReady && void send(file).then(say, explain)}
              >
                {label}
              </button>
            ))}
            <p className={file === 'failed' ? 'note warning' : 'note'} aria-live="polite">
              {isReady ? remark && <span key={remark.id}>{remark.text}</span> : text[file]}
            </p>
          </div>
        </div>
      </Dialog>
    </div>
  );
}
