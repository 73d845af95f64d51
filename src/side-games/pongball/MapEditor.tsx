import { useId, useRef, useState, type ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { mapEditorText } from '../../i18n/en/map-editor.ts';
import { pongballText } from '../../i18n/en/pongball.ts';
import { reportError } from '../../store/notices.ts';
import { platform } from '../../store/platform.ts';
import { Confirm, Dialog } from '../../ui/kit/Dialog.tsx';
import { downloadText } from '../../ui/kit/download.ts';
import { describeFault, resemblesMap } from './map-editing.ts';
import { linesOf, parseMap } from './map.ts';
import { MAP_SOURCES } from './maps.ts';
import { MAX_MAP_LENGTH, savedMap } from './saved.ts';
import { begin } from './store.ts';
import './pongball.css';

/** Enough to tell that a file is over the limit, without reading all of it. */
const BYTES_READ = 4 * (MAX_MAP_LENGTH + 1);
const FILE_NAME = 'pongball-map.txt';
const SAMPLE = MAP_SOURCES.skerries;

export function MapEditor({ onClose }: { readonly onClose: () => void }): ReactElement {
  const text = useText(mapEditorText);
  const { maps } = useText(pongballText);
  const [source, setSource] = useState(() => savedMap.getState() || SAMPLE);
  const [problem, setProblem] = useState('');
  const [downloaded, setDownloaded] = useState(false);
  /** A map that waits for a yes before it takes the place of the players' own. */
  const [offered, setOffered] = useState<string | null>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const chooser = useRef<HTMLInputElement>(null);
  const noteId = useId();

  const edit = (typed: string): void => {
    const fits = typed.length <= MAX_MAP_LENGTH;
    setSource(typed);
    setDownloaded(false);
    setProblem(fits ? '' : text.unsaved(MAX_MAP_LENGTH));
    if (fits) savedMap.set(typed);
  };
  const replaceWith = (map: string): void => ([SAMPLE, map, ''].includes(source) ? edit : setOffered)(map);
  const open = async (file: File): Promise<void> => {
    try {
      const read = await platform().readFile(file.slice(0, BYTES_READ));
      if (read.length > MAX_MAP_LENGTH) setProblem(text.fileTooLong(MAX_MAP_LENGTH));
      else if (resemblesMap(read)) replaceWith(linesOf(read).join('\n'));
      else setProblem(text.notAMap);
    } catch (cause) {
      reportError(cause);
      setProblem(text.unreadable);
    }
  };
  const download = (): void => {
    downloadText(FILE_NAME, source, 'text/plain');
    setProblem('');
    setDownloaded(true);
  };
  const play = (): void => {
    const parsed = parseMap(source);
    if (parsed.ok) {
      onClose();
      return begin({ solo: false, number: null, map: 'own', level: parsed.value });
    }
    setProblem(describeFault(text, parsed.error));
    const { line, column } = parsed.error;
    const at = linesOf(source)
      .slice(0, line - 1)
      .reduce((sum, { length }) => sum + length + 1, column - 1);
    box.current?.focus();
    box.current?.setSelectionRange(at, at + 1);
  };

  return (
    <>
      <Dialog heading={maps.own} onClose={onClose}>
        <div className="stack pong-editor">
          <textarea
            ref={box}
            aria-label={text.map}
            aria-describedby={noteId}
            aria-invalid={problem !== ''}
            data-autofocus
            wrap="off"
            spellCheck={false}
            autoCapitalize="off"
            autoCorrect="off"
            value={source}
            onChange={({ target }) => edit(target.value)}
          />
          <div id={noteId} className="note">
            {problem ? (
              <p role="alert" className="warning">
                {problem}
              </p>
            ) : (
              <p role="status">{downloaded ? text.downloading(FILE_NAME) : text.key}</p>
            )}
          </div>
          <div className="row end">
            <input
              ref={chooser}
              type="file"
              hidden
              onChange={({ target }) => {
                if (target.files?.[0]) void open(target.files[0]);
                target.value = '';
              }}
            />
            <button type="button" onClick={() => chooser.current?.click()}>
              {text.open}
            </button>
            <button type="button" onClick={download}>
              {text.download}
            </button>
            <button type="button" aria-disabled={source === SAMPLE} onClick={() => replaceWith(SAMPLE)}>
              {text.reset}
            </button>
            <button type="button" className="primary" onClick={play}>
              {text.play}
            </button>
          </div>
        </div>
      </Dialog>
      {offered !== null && (
        <Confirm
          {...(offered === SAMPLE ? text.askReset : text.askOpen)}
          onYes={() => edit(offered)}
          onClose={() => setOffered(null)}
        />
      )}
    </>
  );
}
