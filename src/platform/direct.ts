import type { Signal } from '../match/online/messages.ts';
import type { Direct, DirectListener } from '../match/online/network.ts';
import type { IceServer } from '../match/online/relay-protocol.ts';

interface Call {
  readonly id: number;
  readonly connection: RTCPeerConnection;
  readonly channel: RTCDataChannel;
}

/** A WebRTC data channel. Any failure only leaves the match on the relay, so the player is not told. */
export function openDirect(iceServers: () => readonly IceServer[], listener: DirectListener): Direct | null {
  if (typeof RTCPeerConnection !== 'function') return null;
  let current: Call | null = null;

  function hangUp(): void {
    const call = current;
    current = null;
    call?.connection.close();
  }

  function begin(id: number): Call {
    hangUp();
    const connection = new RTCPeerConnection({ iceServers: [...iceServers()] });
    // Each frame supersedes those before it, so none need wait for another.
    const channel = connection.createDataChannel('match', { negotiated: true, id: 0, ordered: false });
    const call = { id, connection, channel };
    const drop = (): void => {
      if (current !== call) return;
      hangUp();
      listener.closed();
    };
    connection.onicecandidate = ({ candidate }) => {
      if (current === call && candidate?.candidate)
        listener.signal({ kind: 'candidate', call: id, candidate: candidate.candidate });
    };
    connection.onconnectionstatechange = () => connection.connectionState === 'failed' && drop();
    channel.onclose = drop;
    channel.onopen = () => current === call && listener.opened();
    channel.onmessage = ({ data }: MessageEvent<unknown>) => {
      if (current === call && typeof data === 'string') listener.message(data);
    };
    return (current = call);
  }

  async function describe(call: Call, kind: 'offer' | 'answer'): Promise<void> {
    await call.connection.setLocalDescription();
    const sdp = call.connection.localDescription?.sdp;
    if (current === call && sdp) listener.signal({ kind, call: call.id, sdp });
  }

  async function hear(signal: Signal): Promise<void> {
    const call = signal.kind === 'offer' && signal.call !== current?.id ? begin(signal.call) : current;
    if (call?.id !== signal.call) return;
    if (signal.kind === 'candidate') {
      await call.connection.addIceCandidate({ candidate: signal.candidate, sdpMLineIndex: 0 });
    } else if (!call.connection.remoteDescription) {
      await call.connection.setRemoteDescription({ type: signal.kind, sdp: signal.sdp });
      if (signal.kind === 'offer') await describe(call, 'answer');
    }
  }

  const offer = async (): Promise<void> => describe(begin(Date.now()), 'offer');

  return {
    call: () => void offer().catch(console.warn),
    hear: (signal) => void hear(signal).catch(console.warn),
    send(payload) {
      try {
        if (current?.channel.readyState === 'open') current.channel.send(payload);
      } catch {
        // A full buffer loses the frame, as the network might have.
      }
    },
    close: hangUp,
  };
}
