import { topic } from '../topic.ts';

export const onlineText = topic('online', {
  invite: {
    heading: 'Play a friend',
    waiting: 'Send this link to a friend. You both place your fleets once they open it.',
    link: 'Invite link',
    qr: 'QR code of the invite',
    scan: 'Or let them scan this.',
    placeNow: 'Place your fleet while you wait',
    show: 'Show the invite',
    unfinished: 'Battles under way',
    resume: (friend: string): string => `Go back to ${friend}`,
  },
  reach: {
    machine: 'This link works only on this computer.',
    remedy: 'To play someone on your network, start the game again with this command, then reload:',
    elsewhere: 'To play someone else, open the game at an address that their device can reach.',
    network: 'This link works only for devices on the same network as you.',
  },
  own: {
    heading: 'This is your own invite',
    detail: 'Send the link to a friend. To try it out, you can take the other seat in this tab.',
    back: 'Back to your invite',
    join: 'Take the other seat',
  },
  badLink: {
    cut: {
      heading: 'This invite is cut short',
      detail: 'The end of the link is missing. Copy the whole of it, or ask your friend to send it again.',
    },
    garbled: {
      heading: 'This invite is damaged',
      detail: 'The link has letters that no invite has. Ask your friend to send it again.',
    },
  },
  joining: {
    heading: 'Joining your friend',
    detail:
      'Waiting for your friend to come back to the game. You will join as soon as they have their invite open. If that never happens, the invite may have been replaced: ask for a new one.',
  },
  full: {
    heading: 'This match is full',
    detail:
      'Both seats are taken. If one is yours, go back to the browser in which you first opened the link, or ask for a new invite.',
  },
  abandoned: { heading: 'Your friend has left', detail: 'To play again, one of you must send a new invite.' },
  forgotten: {
    heading: 'This match cannot go on',
    detail: 'Its save in this browser is gone or cannot be read.',
  },
  noRelay: 'Online play is not available',
  relay: {
    connecting: 'Connecting to the server…',
    unreachable: 'The server cannot be reached. Check your connection; the game keeps trying.',
    missing:
      'This copy of the game has no server to bring two players together. Everything but online play works.',
    misconfigured: 'This site’s relay.json is not usable, so the game cannot find its server.',
    'origin-not-allowed':
      'The server does not accept this site. Its owner must add this address to ALLOWED_ORIGINS.',
    'protocol-mismatch': 'The server runs a different version of the game. Update to get it.',
    'too-many-connections': 'Too many games are open from your network. Close some; the game keeps trying.',
    'relay-full': 'The server is full. The game keeps trying.',
  },
  refusals: {
    malformed: 'The server did not understand the game. Update to get its latest version.',
    'too-large': 'The server’s limit on message size is too low for this game.',
    'too-fast': 'The server asked the game to slow down. Nothing is lost.',
    'too-many-rooms': 'The server’s limit on rooms is too low for this game.',
    'not-in-room': 'Joining the match again…',
  },
  differentVersions: 'Different versions',
  mismatch: {
    older: 'Your friend has an older version of the game. Ask them to update it.',
    newer: 'Your friend has a newer version of the game. Update yours.',
  },
  connected: 'Connected',
  path: { direct: 'Direct', relayed: 'Relayed' },
  pathNote: {
    direct: 'The two browsers talk straight to each other.',
    relayed: 'The server passes messages between the two browsers.',
  },
  /** Most of these share one line with the battle, so they leave out the name. */
  friend: {
    reconnecting: 'Your friend is reconnecting…',
    selfReconnecting: 'Reconnecting…',
    faulty: 'Your friend sent a move that the rules do not allow.',
    left: 'Your friend has left.',
    placing: (friend: string): string => `${friend} is placing ships.`,
    ready: (friend: string): string => `${friend} is ready.`,
    absent: 'Your friend has not joined yet.',
  },
  lobby: {
    together: 'You are both here. Place your fleet.',
    rulesChanged: 'Rules changed: place again',
    rulesChangedNote: 'The rules have changed, so both of you place your fleets again.',
    readyHeading: 'Your fleet is ready',
    waiting: 'Waiting for your friend. The battle starts when you have both placed.',
    leave: 'Leave',
    leaveQuestion: 'Leave this match?',
    stay: 'Stay',
  },
  claim: {
    question: 'Claim the win?',
    detail: (friend: string): string => `${friend} has not made contact for two minutes.`,
    faultyDetail: (friend: string): string =>
      `For two minutes, ${friend} has sent only what the rules do not allow.`,
    leftDetail: (friend: string): string => `${friend} has left the match.`,
    yes: 'Claim the win',
    no: 'Keep waiting',
  },
  rematch: {
    offered: 'Rematch offered.',
    wanted: 'Your friend offers a rematch.',
    gone: 'Your friend has left or is reconnecting.',
  },
  left: {
    heading: 'You left this match',
    detail: 'To play again, one of you must send a new invite.',
    news: 'You left this match.',
  },
  withdrawn: { heading: 'You gave up this invite', detail: 'Its link no longer works.' },
  finalScore: (own: number, other: number): string => `The series ended at ${own}–${other}.`,
  loss: {
    invite: 'This invite’s link will stop working, even if you have already sent it.',
    match: 'You will leave this match, and need a new invite to play your friend again.',
  },
  undecided: {
    heading: 'This battle is not decided',
    detail:
      'You were away too, so your friend may have claimed the win already. You will know when they next open the match. It stays saved if you open a new invite.',
    why: 'Why no claim?',
  },
  crowded: {
    heading: 'Make room for this invite?',
    detail: (most: number): string => `This browser keeps ${most} invites, and all can still be played.`,
    invite: 'If you forget the one unused for longest, its link will stop working.',
    series: (friend: string): string =>
      `If you forget the match with ${friend}, you cannot return to it. Its finished games stay in Records.`,
    battle: (friend: string): string =>
      `If you forget the battle with ${friend}, you cannot return to it, and they can claim the win.`,
    forget: 'Forget it',
    open: 'Open it instead',
  },
  /** Said in the tab's title and on other screens. */
  news: {
    came: (friend: string): string => `${friend} has joined.`,
    placing: (friend: string): string => `${friend} accepted the rematch.`,
    ready: (friend: string): string => `${friend} is ready.`,
    hit: (friend: string): string => `${friend} has hit your fleet.`,
    turn: (friend: string): string => `Your turn against ${friend}.`,
    missing: (friend: string): string => `You can claim the win against ${friend}.`,
    won: (friend: string): string => `You won against ${friend}.`,
    lost: (friend: string): string => `You lost against ${friend}.`,
    rematch: (friend: string): string => `${friend} offers a rematch.`,
    left: (friend: string): string => `${friend} has left the match.`,
  },
  backToMatch: 'Back to the match',
  newInvite: 'New invite',
  playComputer: 'Play the computer',
  react: 'React',
  reactHeading: 'Send a reaction',
  reactions: {
    luck: 'Good luck!',
    nice: 'Nice shot!',
    ouch: 'Ouch!',
    close: 'So close!',
    thinking: 'Let me think…',
    played: 'Well played!',
  },
  said: (player: string, words: string): string => `${player}: ${words}`,
});
