import type { ReactElement } from 'react';
import { Islands } from './Board.tsx';
import { drawing, flag, mark, place, Scene, ship, tracer, uprightShip } from './Scene.tsx';

const TILES = [
  { value: 2, fill: '#fbcfe3', ink: '#3d0f2e' },
  { value: 32, fill: '#cf2477', ink: '#fff' },
  { value: 256, fill: '#c79bf2', ink: '#3d0f2e' },
  { value: 2048, fill: '#ac0fbd', ink: '#fff' },
];

const SCENES = {
  computer: [
    ship(1, 1, 4),
    ship(6, 2, 5),
    ship(12, 0, 3, 'wreck'),
    mark(8, 2, 'hit'),
    mark(9, 2, 'hit'),
    mark(10, 2, 'aim'),
    mark(7, 0, 'miss'),
    mark(11, 1, 'miss'),
    mark(5, 3, 'miss'),
    mark(13, 2, 'miss'),
    mark(2, 3, 'miss'),
    drawing(tracer('M42 14Q80-6 104 22')),
  ],
  campaign: [
    place('land', 3, -0.5, [5, 5], <Islands size={5} islands={[0, 1, 2, 5, 6]} />),
    place('land', 8.5, -0.5, [5, 5], <Islands size={5} islands={[17, 18, 21, 22, 23, 19]} />),
    drawing(
      <g strokeWidth="0.6" stroke="#14283c">
        <path d="M20 34L56 31 79 22 100 11 136 8" fill="none" stroke="#fff" strokeDasharray="1.5 2" />
        <circle cx="56" cy="31" r="3.6" fill="#fbf8f0" />
        <circle cx="79" cy="22" r="3.6" fill="#fbf8f0" />
        <path d="M100 3l2.4 5.3 5.8.6-4.3 3.9 1.2 5.7-5.1-3-5.1 3 1.2-5.7-4.3-3.9 5.8-.6z" fill="#f9c73a" />
      </g>,
    ),
    flag(7.9, 1, 'victor'),
  ],
  local: [
    drawing(<path d="M80 0v40" stroke="#fff" strokeWidth="0.6" strokeDasharray="2 2" />),
    uprightShip(6, 0, 4),
    uprightShip(9, 1, 3),
    mark(9, 2, 'hit'),
    mark(5, 2, 'miss'),
    flag(4.6, 0.4, 'papa'),
    flag(10.4, 0.4, 'foxtrot'),
  ],
  online: [
    ship(4, 2.6, 3),
    ship(9, 0.4, 3),
    drawing(
      <g fill="none" stroke="#ffe9a8" strokeLinecap="round" strokeWidth="1">
        <path d="M58 24a6 6 0 015 4M58.5 19.5a11 11 0 019 7.5M59 15a16 16 0 0113 11" />
        <path d="M102 16a6 6 0 01-5-4M101.5 20.5a11 11 0 01-9-7.5M101 25a16 16 0 01-13-11" />
      </g>,
    ),
  ],
  daily: [
    ship(8, 2, 3, 'wreck'),
    mark(9, 0, 'miss'),
    mark(11, 1, 'miss'),
    mark(8, 3, 'miss'),
    drawing(
      <g transform="rotate(-5 62 20)">
        <rect x="50" y="8" width="24" height="25" rx="2.5" fill="#fbf8f0" />
        <path d="M50 15v-4.5a2.5 2.5 0 012.5-2.5h19a2.5 2.5 0 012.5 2.5V15z" fill="#d23c22" />
        <path d="M56 6v4M68 6v4M56.5 24l4 4 7.5-8" fill="none" stroke="#14283c" strokeWidth="1.8" />
      </g>,
    ),
  ],
  challenge: [
    ship(5, 0, 3),
    ship(5, 3, 2),
    uprightShip(10, 0, 4),
    drawing(
      <g fill="none" stroke="#ffd970" strokeWidth="1">
        <circle cx="80" cy="22" r="10" fill="#04172a80" />
        <path d="M80 9v5M80 30v5M67 22h5M88 22h5" />
        <path d="M77 19.5a3 3 0 115 2.3c-1.3 1-2 1.3-2 2.7M80 26v1.4" stroke="#fff" strokeWidth="1.4" />
      </g>,
    ),
  ],
  watch: [
    ship(1, 2, 4),
    ship(11, 1, 4),
    mark(12, 1, 'hit'),
    mark(3, 0, 'miss'),
    mark(14, 3, 'miss'),
    ship(6, 0.5, 3),
    ship(7, 2.5, 3),
    mark(8, 2.5, 'hit'),
    drawing(<path d="M64 23l8 5-8 5z" fill="#fff" transform="translate(-2 -8)" />),
  ],
  table: [
    drawing(
      <g fill="none" strokeLinecap="round">
        <rect width="160" height="40" fill="#fbf8f0" />
        <path
          d="M0 10h160M0 20h160M0 30h160M60 0v40M70 0v40M80 0v40M90 0v40M100 0v40"
          stroke="#9db7d0"
          strokeWidth="0.5"
        />
        <path d="M62.5 12.5l5 5m0-5l-5 5M72.5 12.5l5 5m0-5l-5 5" stroke="#d23c22" strokeWidth="1.4" />
        <path d="M65 35h0M95 5h0M75 25h0" stroke="#14283c" strokeWidth="2.6" />
        <circle cx="85" cy="15" r="3.6" fill="#c9b4f2" stroke="#6b3fc4" strokeWidth="1.2" />
        <path d="M88 27l12 12" stroke="#e3a433" strokeWidth="3.4" strokeLinecap="butt" />
        <path d="M84.5 23.5l4.7 2.3-2.4 2.4z" fill="#14283c" />
      </g>,
    ),
  ],
  records: [
    drawing(
      <g>
        <rect width="160" height="40" fill="#14283c" />
        <path d="M66 35v-7M75 35V23M84 35v-9M93 35V16" stroke="#4f7fa3" strokeWidth="6" />
        <path d="M66 21l9-6 9 4 9-11" fill="none" stroke="#f0b64e" strokeWidth="1.6" strokeLinejoin="round" />
        <circle cx="93" cy="8" r="2.6" fill="#f0b64e" />
      </g>,
    ),
  ],
  tiles: [
    drawing(
      <g fontWeight="600" textAnchor="middle">
        <rect width="160" height="40" fill="#3d0f2e" />
        {TILES.map(({ value, fill, ink }, index) => (
          <g key={value} transform={`translate(${index % 2 ? 81 : 63} ${index > 1 ? 21 : 3})`}>
            <rect width="16" height="16" rx="2" fill={fill} />
            <text x="8" y="8" dy="0.35em" fill={ink} fontSize={11 - 1.3 * String(value).length}>
              {value}
            </text>
          </g>
        ))}
      </g>,
    ),
  ],
  pongball: [
    drawing(
      <g fill="none" strokeWidth="2.4">
        <rect width="160" height="40" fill="#d5e6ea" />
        <path d="M62.3 3.3h35.4" stroke="#d23c22" strokeDasharray="6.4 0.85" />
        <path d="M62.3 36.7h35.4" stroke="#1d5fa8" strokeDasharray="6.4 0.85" />
        <path d="M83 7.5h9" stroke="#d23c22" strokeLinecap="round" />
        <path d="M68 32.5h9" stroke="#1d5fa8" strokeLinecap="round" />
        <path d="M64 18.5h12M88.5 22h8" stroke="#b9811f" strokeWidth="3.7" strokeDasharray="3.7 0.5" />
        <path
          d="M74 29.5l9.3-12"
          stroke="#14283c"
          strokeWidth="0.7"
          strokeDasharray="0 2"
          strokeLinecap="round"
        />
        <circle cx="84.7" cy="16" r="1.5" fill="#14283c" />
      </g>,
    ),
  ],
};

export type PicturedPage = keyof typeof SCENES;

export function ModePicture({ page }: { readonly page: PicturedPage }): ReactElement {
  return <Scene>{SCENES[page]}</Scene>;
}
