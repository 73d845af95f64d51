import { useId, useRef, useState, type ReactElement, type SubmitEvent } from 'react';
import type { Rules } from '../../../engine/internal.ts';
import { useText } from '../../../i18n/current.ts';
import { commonText } from '../../../i18n/en/common.ts';
import { hostedText, tournamentText } from '../../../i18n/en/hosted.ts';
import { ENTRANTS, ROOM_FORMATS, type RoomFormat } from '../../../match/hosted/protocol.ts';
import { cleanName } from '../../../match/participants.ts';
import { useServer } from '../../../store/hosted/server.ts';
import type { Room } from '../../../store/hosted/use-room.ts';
import { choose } from '../../../store/saved/hosted.ts';
import { changeModeRules, useSettings } from '../../../store/saved/settings.ts';
import { Choice } from '../../kit/Choice.tsx';
import { focusIfLost } from '../../kit/focus.ts';
import { NameField } from '../../setup/NameField.tsx';
import { RulesPicker } from '../../setup/RulesPicker.tsx';
import { linkForOthers } from '../addresses.ts';
import { LinkCard } from '../LinkCard.tsx';
import { formatHosted } from './addresses.ts';
import { Departure, Entrants, FullScreenButton, type RoomProps } from './RoomControls.tsx';
import { useReconnecting, useRulesName } from './words.ts';
import './room.css';

function JoinForm({ room, you, change, attempt }: RoomProps): ReactElement {
  const text = useText(tournamentText);
  const { failures } = useText(hostedText);
  const name = useSettings(({ names }) => cleanName(names[0]));
  const [taken, setTaken] = useState<string | null>(null);
  const field = useRef<HTMLInputElement>(null);
  const id = useId();
  const own = room.entrants.find((entrant) => entrant.id === you);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    attempt(async () => {
      const failure = await change('join', { code: room.code, name });
      if (failure !== 'name-taken') return failure;
      setTaken(name);
      field.current?.focus();
      return null;
    });
  };
  const isHost = room.host === you;
  return (
    <form className="join-form" onSubmit={submit}>
      <NameField ref={field} aria-invalid={taken === name} aria-describedby={id} />
      <button type="submit" className={own || isHost ? undefined : 'primary'}>
        {own ? text.rename : isHost ? text.hostPlays : text.join}
      </button>
      {taken === name && (
        <p id={id} className="note warning" role="alert">
          {failures['name-taken']}
        </p>
      )}
    </form>
  );
}

function HostControls({ room, change, attempt }: RoomProps): ReactElement {
  const text = useText(tournamentText);
  // What the host has chosen shows at once, and gives way to the server's word once that has come.
  const [wanted, setWanted] = useState<Pick<Room, 'rules' | 'format'> | null>(null);
  const { rules, format } = wanted ?? room;
  const { code } = room;
  async function configure(next: { readonly rules: Rules; readonly format: RoomFormat }): Promise<void> {
    setWanted(next);
    const failure = await change('configure', { code, ...next });
    setWanted((latest) => (latest === next ? null : latest));
    if (failure) return attempt(async () => failure);
    changeModeRules('online', next.rules);
    choose({ format: next.format });
  }
  return (
    <>
      <Choice
        label={text.format}
        options={ROOM_FORMATS}
        value={format}
        nameOf={(name) => text.formats[name]}
        onChange={(chosen) => void configure({ rules, format: chosen })}
        note={`${text.formatNotes[format]} ${room.entrants.length >= ENTRANTS.min ? text.rounds(room.rounds) : ''}`}
      />
      <RulesPicker rules={rules} onChange={(chosen) => void configure({ rules: chosen, format })} />
      <button
        type="button"
        className="primary"
        aria-disabled={room.entrants.length < ENTRANTS.min}
        onClick={() => attempt(() => change('start', { code }))}
      >
        {text.start}
      </button>
    </>
  );
}

/** Where players gather. The host's copy is made to be read from the back of a room. */
export function RoomLobby(props: RoomProps): ReactElement {
  const { room, you } = props;
  const text = useText(tournamentText);
  const common = useText(commonText);
  const config = useServer((server) => server.config);
  const rulesName = useRulesName();
  const { code, entrants, rules, format } = room;
  const isHost = room.host === you;
  const missing = ENTRANTS.min - entrants.length;
  const forHost = missing > 0 ? text.needMore(missing) : text.ready;
  const forGuest = entrants.some(({ id }) => id === you) ? text.joined : text.invited;
  const site = new URL(linkForOthers('', config?.lan));
  const invitation = (
    <div className="room-invitation">
      <div className="headline">
        <p className="room-directions">
          {text.howToJoin(site.host + site.pathname.replace(/\/(index\.html)?$/, ''))}
        </p>
        <strong className="room-code" translate="no">
          {code}
        </strong>
      </div>
      <LinkCard rest={formatHosted({ screen: 'room', code })} config={config} labels={text.labels} />
    </div>
  );
  return (
    <div className="page room-lobby" data-hosting={isHost || undefined}>
      <div className="headline">
        <h1 tabIndex={-1} ref={focusIfLost}>
          {text.name(code)}
        </h1>
        <p role="status">{useReconnecting() ?? (isHost ? forHost : forGuest)}</p>
      </div>
      {isHost && invitation}
      <div className="card stack">
        {isHost ? (
          <HostControls {...props} />
        ) : (
          <p>
            <strong>
              {text.formats[format]} · {rulesName(rules)}
            </strong>
            <br />
            <span className="note">
              {text.formatNotes[format]} {common.describeRules(rules)}
            </span>
          </p>
        )}
        <JoinForm {...props} />
        <Departure {...props} />
      </div>
      <section className="card stack room-players">
        <div className="row">
          <h2 aria-live="polite">{text.players(entrants.length)}</h2>
          {isHost && <FullScreenButton />}
        </div>
        {entrants.length > 0 ? <Entrants {...props} /> : <p className="note">{text.nobody}</p>}
      </section>
    </div>
  );
}
