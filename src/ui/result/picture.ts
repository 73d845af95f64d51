/** Lays out the picture of a finished game: a paper chart with the result, the boards, the figures and the race. */
import { FLAG_HEIGHT, FLAG_WIDTH, FLAGS, type FlagName } from '../board/Flag.tsx';
import { drawBoard, drawRun, loadArt, within } from './picture-sea.ts';
import type { Art, Box, Pen, Run, Waters } from './picture-sea.ts';
import { staircaseOf } from './RaceChart.tsx';
import { FIGURES, type Story } from './story.ts';

export const PICTURE_SIZE = 1200;

/** One stretch of sea under a flag, a name and a remark. */
export interface Panel {
  readonly flag: FlagName;
  readonly name: string;
  readonly remark: string;
  readonly content: Waters | Run;
}

export interface Picture {
  readonly story: Story;
  readonly flag: FlagName;
  readonly title: string;
  /** The rules and the date, or what the mode has to say in their place. */
  readonly subtitle: string;
  readonly panels: readonly Panel[];
  readonly figureNames: Readonly<Record<(typeof FIGURES)[number], string>>;
  /** Where the game is played. */
  readonly site: string;
}

/** The day theme's colours, whatever the theme on screen. */
const COLOURS = {
  paper: '#f7f2e6',
  ink: '#14283c',
  soft: '#4f6174',
  line: '#d9d0bb',
  victory: '#8f5b0b',
  defeat: '#27597f',
  ribbon: '#f6c95c',
  verified: '#1f6b45',
  unchecked: '#4f6174',
  cheated: '#b22e17',
} as const;

const FACES = {
  serif: (size: number): string => `600 ${size}px 'IBM Plex Serif', Georgia, serif`,
  sans: (size: number): string => `400 ${size}px 'IBM Plex Sans', system-ui, sans-serif`,
  bold: (size: number): string => `600 ${size}px 'IBM Plex Sans', system-ui, sans-serif`,
} as const;

const [LEFT, RIGHT] = [72, PICTURE_SIZE - 72];
const GUTTER = 36;
const COLUMN = (RIGHT - LEFT - GUTTER) / 2;

interface Lettering {
  readonly face?: keyof typeof FACES;
  readonly size: number;
  readonly colour?: string;
  readonly align?: CanvasTextAlign;
  /** Longer words are set smaller, to fit. */
  readonly room: number;
}

/** Writes one line, and returns its width. */
function write(pen: Pen, words: string, x: number, y: number, lettering: Lettering): number {
  const { face = 'sans', size, colour = COLOURS.ink, align = 'left', room } = lettering;
  pen.font = FACES[face](size);
  const { width } = pen.measureText(words);
  if (width > room) pen.font = FACES[face]((size * room) / width);
  Object.assign(pen, { fillStyle: colour, textAlign: align });
  pen.fillText(words, x, y);
  return Math.min(width, room);
}

function stroke(pen: Pen, path: Path2D, colour: string, width: number, dashes: number[] = []): void {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width });
  pen.setLineDash(dashes);
  pen.stroke(path);
}

/** Paper, with the bearing lines and the graduated border of a sea chart. */
function drawChart(pen: Pen): void {
  pen.fillStyle = COLOURS.paper;
  pen.fillRect(0, 0, PICTURE_SIZE, PICTURE_SIZE);
  const border = (inset: number): Path2D => {
    const side = PICTURE_SIZE - 2 * inset;
    return new Path2D(`M${inset} ${inset}h${side}v${side}h${-side}z`);
  };
  const bearings = new Path2D();
  for (let point = 0; point < 32; point++) {
    const angle = (point * Math.PI) / 16;
    bearings.moveTo(820, 110);
    bearings.lineTo(820 + 1500 * Math.cos(angle), 110 + 1500 * Math.sin(angle));
  }
  within(pen, 0, 0, 1, () => {
    pen.clip(border(30));
    stroke(pen, bearings, '#8f5b0b12', 1.5);
  });
  stroke(pen, border(26), COLOURS.ink, 8, [41, 41]);
  for (const inset of [22, 30]) stroke(pen, border(inset), COLOURS.ink, 1.5);
}

function drawFlag(pen: Pen, name: FlagName, x: number, y: number, width: number): void {
  within(pen, x, y, width / FLAG_WIDTH, () => {
    for (const [colour, path] of FLAGS[name]) {
      pen.fillStyle = colour;
      pen.fill(new Path2D(path));
    }
    stroke(pen, new Path2D(`M0 0h${FLAG_WIDTH}v${FLAG_HEIGHT}H0z`), '#14283c59', FLAG_WIDTH / width);
  });
}

function drawHead(pen: Pen, { story, flag, title, subtitle }: Picture, accent: string): void {
  const left = LEFT + 104;
  drawFlag(pen, flag, LEFT + 4, story.lost ? 112 : 76, 76);
  stroke(pen, new Path2D(`M${LEFT + 2} 70V206`), COLOURS.soft, 4);
  write(pen, story.heading, left, 150, { face: 'serif', size: 100, colour: accent, room: 600 });
  const sentence = [story.outcome, story.consolation].filter(Boolean).join(' ');
  write(pen, sentence, left, 204, { size: 32, room: RIGHT - left });
  write(pen, title, RIGHT, 106, { face: 'serif', size: 38, align: 'right', room: 320 });
  write(pen, subtitle, RIGHT, 140, { size: 23, colour: COLOURS.soft, align: 'right', room: 320 });
}

/** It sits on the top border, as it does on the card's edge. */
function drawRibbon(pen: Pen, words: string, colour: string): void {
  pen.font = FACES.bold(26);
  const width = pen.measureText(words).width + 56;
  const ribbon = new Path2D();
  ribbon.roundRect((PICTURE_SIZE - width) / 2, 8, width, 44, 22);
  pen.fillStyle = colour;
  pen.fill(ribbon);
  stroke(pen, ribbon, COLOURS.ink, 1.5);
  write(pen, words, PICTURE_SIZE / 2, 39, { face: 'bold', size: 26, align: 'center', room: width });
}

function drawPanel(pen: Pen, art: Art, box: Box, { flag, name, remark, content }: Panel): void {
  const y = box.y - 18;
  drawFlag(pen, flag, box.x, y - 27, 42);
  const taken = write(pen, remark, box.x + box.width, y, {
    size: 23,
    colour: COLOURS.soft,
    align: 'right',
    room: box.width / 2,
  });
  write(pen, name, box.x + 56, y, { face: 'serif', size: 32, room: box.width - taken - 72 });
  if ('chart' in content) drawBoard(pen, art, box, content);
  else drawRun(pen, art, box, content);
}

/** As on the card, each name has a sample of its line in the race. */
function drawFigures(pen: Pen, { story, figureNames }: Picture, top: number, accent: string): void {
  const starts = [0, 0.2, 0.5, 0.72, 1].map((share) => LEFT + share * COLUMN);
  story.sides.forEach(({ name, figures }, row) => {
    const y = top + (story.sides.length === 1 ? 52 : 18) + 140 * row;
    const sample = new Path2D(`M${LEFT} ${y - 8}h30`);
    if (row === 0) stroke(pen, sample, accent, 5);
    else stroke(pen, sample, COLOURS.soft, 3, [7, 5]);
    const colour = row === 0 ? COLOURS.ink : COLOURS.soft;
    write(pen, name, LEFT + 42, y, { face: 'bold', size: 24, colour, room: COLUMN - 42 });
    FIGURES.forEach((key, column) => {
      const [x = LEFT, next = RIGHT] = starts.slice(column);
      const [figure, room] = [figures[key], next - x - 14];
      const size = row === 0 ? 50 : 32;
      write(pen, typeof figure === 'string' ? figure : '–', x, y + size + 6, {
        face: 'serif',
        size,
        colour,
        room,
      });
      if (row === 0) write(pen, figureNames[key], x, y + 88, { size: 23, colour: COLOURS.soft, room });
    });
  });
}

function drawRace(
  pen: Pen,
  { race, goal, sides, subject, highlight }: Story,
  box: Box,
  accent: string,
): void {
  const length = Math.max(1, race.length - 1);
  const scale = new DOMMatrix([box.width / length, 0, 0, box.height / goal, box.x, box.y + box.height]);
  // Scaling the path, and not the pen, leaves the lines of one thickness.
  const plotted = (path: string): Path2D => {
    const scaled = new Path2D();
    scaled.addPath(new Path2D(path), scale);
    return scaled;
  };
  pen.fillStyle = `${accent}21`;
  pen.fill(plotted(`${staircaseOf(race, subject)}V0z`));
  stroke(pen, plotted(`M0 0H${length}M0 ${-goal}H${length}`), COLOURS.line, 2);
  for (const { seat } of sides.slice(1))
    stroke(pen, plotted(staircaseOf(race, seat)), COLOURS.soft, 3, [7, 5]);
  stroke(pen, plotted(staircaseOf(race, subject)), accent, 5);
  if (!highlight) return;
  const { x, y } = scale.transformPoint({ x: highlight.at, y: -(race[highlight.at]?.[highlight.seat] ?? 0) });
  const dot = new Path2D();
  dot.arc(x, y, 9, 0, 2 * Math.PI);
  pen.fillStyle = COLOURS.paper;
  pen.fill(dot);
  stroke(pen, dot, COLOURS.ink, 4.5);
}

/** A canvas does not wait for a font, and the page has only the letters that it has shown. */
async function loadFonts(picture: Picture): Promise<void> {
  const letters = JSON.stringify(picture);
  // A font that cannot be loaded gives way to the system's.
  await Promise.allSettled(Object.values(FACES).map((face) => document.fonts.load(face(16), letters)));
}

/** Rejects if the art cannot be loaded. It leaves the canvas alone once the signal is aborted. */
export async function drawPicture(
  canvas: HTMLCanvasElement,
  picture: Picture,
  signal: AbortSignal,
): Promise<void> {
  const [art] = await Promise.all([loadArt(), loadFonts(picture)]);
  if (signal.aborted) return;
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('The canvas cannot be drawn on');
  const { story, panels, site } = picture;
  const accent = story.lost ? COLOURS.defeat : COLOURS.victory;
  Object.assign(pen, { lineJoin: 'round', imageSmoothingQuality: 'high' });
  drawChart(pen);
  drawHead(pen, picture, accent);
  if (story.best) drawRibbon(pen, story.best, COLOURS.ribbon);
  else if (story.practice) drawRibbon(pen, story.practice, COLOURS.paper);

  const width = panels.length === 1 ? RIGHT - LEFT : COLUMN;
  panels.forEach((panel, index) =>
    drawPanel(pen, art, { x: LEFT + index * (COLUMN + GUTTER), y: 296, width, height: COLUMN }, panel),
  );
  drawFigures(pen, picture, 846, accent);
  drawRace(pen, story, { x: RIGHT - COLUMN, y: 848, width: COLUMN, height: 192 }, accent);

  write(pen, story.caption, LEFT, 1094, { size: 26, room: RIGHT - LEFT });
  const taken = write(pen, site, RIGHT, 1136, { face: 'bold', size: 22, align: 'right', room: 360 });
  const { fairPlay } = story;
  const room = RIGHT - LEFT - taken - GUTTER;
  if (fairPlay)
    write(pen, fairPlay.sentence, LEFT, 1136, { size: 22, colour: COLOURS[fairPlay.verdict], room });
}
