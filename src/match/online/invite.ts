import { accept, refuse, type Result } from '../../engine/internal.ts';

const INVITE_DIGITS = 32;

/** Follows the id in the host's own address. In any other browser that address is an ordinary invite. */
const HOST_MARK = '/host';

export interface InviteAddress {
  readonly invite: string;
  readonly hosting: boolean;
}

export function formatInvite({ invite, hosting }: InviteAddress): string {
  return hosting ? invite + HOST_MARK : invite;
}

/** Reads what follows `#/online/`, ignoring the case, line breaks and whatever a chat app has appended. */
export function parseInvite(rest: string): Result<InviteAddress, 'cut' | 'garbled'> {
  const text = rest
    .slice(0, 500)
    .replace(/\s|%e2%80%8b|%c2%ad|[\u200b\u00ad]/gi, '')
    .toLowerCase();
  const [digits = ''] = /^[0-9a-f]*/.exec(text) ?? [];
  if (digits.length < INVITE_DIGITS)
    return refuse(/^[g-z]/.test(text.slice(digits.length)) ? 'garbled' : 'cut');
  return accept({
    invite: digits.slice(0, INVITE_DIGITS),
    hosting: text.startsWith(HOST_MARK, INVITE_DIGITS),
  });
}
