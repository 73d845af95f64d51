import { useEffect, useRef, type ReactElement } from 'react';
import { GRADES, type GradedShot, type Shot } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { battleText } from '../../i18n/en/battle.ts';
import type { Cursor } from './cursor.ts';
import { GradeBadge } from './GradeBadge.tsx';
import type { ReviewWords } from './words.ts';

interface Props {
  readonly cursor: Cursor;
  readonly gradeOf: (shot: Shot) => GradedShot | undefined;
  readonly words: ReviewWords;
}

/** How many shots have each grade, and every shot. The list is one tab stop, whose focus follows the steps. */
export function ShotList({ cursor: { steps, at, goTo }, gradeOf, words }: Props): ReactElement {
  const { text } = words;
  const { squares } = useText(battleText);
  const list = useRef<HTMLOListElement>(null);
  const grades = steps.map(({ shot }) => gradeOf(shot)?.grade);
  const tabStop = Math.min(at, steps.length - 1);
  useEffect(() => {
    if (list.current?.contains(document.activeElement))
      list.current.querySelectorAll('button')[tabStop]?.focus();
  }, [tabStop]);

  return (
    <section className="card stack review-shots">
      <h2 className="label">{text.shotList}</h2>
      <ul>
        {GRADES.map((grade) => (
          <li key={grade}>
            <GradeBadge grade={grade} /> <b>{grades.filter((one) => one === grade).length}</b>{' '}
            {text.grades[grade]}
          </li>
        ))}
      </ul>
      <ol ref={list}>
        {steps.map(({ shot }, index) => {
          const [grade, square] = [grades[index], words.square(shot.square)];
          const facts = [
            shot.outcome === 'miss' ? squares.miss : squares.hit,
            grade ? text.grades[grade] : [],
          ];
          return (
            <li key={index}>
              <button
                type="button"
                className={shot.outcome === 'miss' ? undefined : 'struck'}
                aria-label={text.listedShot(index + 1, square, facts.flat())}
                aria-current={index === at ? 'step' : undefined}
                tabIndex={index === tabStop ? 0 : -1}
                onClick={() => goTo(index)}
              >
                {grade && <GradeBadge grade={grade} />}
                <span>{square}</span>
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
