import { useSyncExternalStore } from 'react';
import type { commonText } from '../../i18n/en/common.ts';

export type Page = keyof typeof commonText.english.pages;

const PATHS: Readonly<Record<Page, string>> = {
  computer: '',
  campaign: 'campaign',
  local: 'local',
  watch: 'watch',
  online: 'online',
  daily: 'daily',
  challenge: 'challenge',
  table: 'table',
  review: 'review',
  records: 'records',
  wardroom: 'wardroom',
  tiles: '2048',
  pongball: 'pongball',
  menu: 'menu',
};

export interface Address {
  /** Null where there is nothing at the address. */
  readonly page: Page | null;
  /** All that follows `#/page/`, with percent-encoding undone. */
  readonly rest: string;
}

export interface ScreenProps {
  /** All that follows the page's name in the address. */
  readonly rest: string;
}

export function addressOf(page: Page, rest: string = ''): string {
  return `#/${PATHS[page]}${rest && `/${rest}`}`;
}

export function navigate(page: Page, rest: string = ''): void {
  location.hash = addressOf(page, rest);
}

/** Chat apps encode characters, sometimes twice. Each is undone on its own, so that a cut-off one spoils no other. */
function decoded(text: string): string {
  return text.replace(/%(?:25)*([0-7][0-9a-f])/gi, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
}

export function parseAddress(hash: string): Address {
  const [, path = '', rest = ''] = /^#?\/?([\w-]*)(?:\/(.*))?/s.exec(decoded(hash)) ?? [];
  const page = (Object.keys(PATHS) as Page[]).find((name) => PATHS[name] === path.toLowerCase());
  return { page: page ?? null, rest };
}

function subscribe(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

export function useAddress(): Address {
  return parseAddress(useSyncExternalStore(subscribe, () => location.hash));
}

/** A whole link to a page of this deployment, wherever it is hosted. */
export function linkTo(page: Page, rest: string = ''): string {
  return `${location.origin}${location.pathname}${addressOf(page, rest)}`;
}
