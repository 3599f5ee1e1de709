import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { grouped, visible } from '../../../../kernel/core/words.js';
import { spelledPath } from '../../report/data/names.js';
import type { Thing } from '../model/region.js';
import { hrefWith, selecting } from '../state.js';

const MORE_AT_A_TIME = 100;

export const capital = (text: string) => text[0]!.toUpperCase() + text.slice(1);
export const spellValue = (value: unknown) => visible(typeof value === 'string' ? value : JSON.stringify(value));

/** A long path breaks after a slash. */
const fullName = ({ path, name }: Thing) =>
  path === undefined
    ? name
    : spelledPath(path)
        .split(/(?<=\/)/)
        .flatMap((step) => [step, <wbr />]);

export function ThingLink({ thing, children }: { thing: Thing; children?: ComponentChildren }) {
  return <a href={hrefWith(selecting(thing.region, thing))}>{children ?? fullName(thing)}</a>;
}

interface Row {
  readonly thing: Thing;
  readonly label?: string;
  readonly note?: string;
  /** The object that the note leads to. */
  readonly via?: Thing;
}

/** Nothing, if there is no row. */
export function ThingList({ title, rows, most = 6 }: { title?: string; rows: readonly Row[]; most?: number }) {
  const [shown, setShown] = useState(most);
  if (rows.length === 0) return null;
  return (
    <>
      {title && <h2>{title}</h2>}
      <ul class="things">
        {rows.slice(0, shown).map(({ thing, label, note = '', via }) => (
          <li>
            <ThingLink thing={thing}>{label}</ThingLink>
            <span>{via ? <ThingLink thing={via}>{note}</ThingLink> : visible(note)}</span>
          </li>
        ))}
      </ul>
      {rows.length > shown && (
        <button type="button" class="more" onClick={() => setShown(shown + MORE_AT_A_TIME)}>
          {grouped(rows.length - shown)} more
        </button>
      )}
    </>
  );
}

export function Facts({ facts }: { facts: readonly (readonly [string, ComponentChildren])[] }) {
  return (
    <dl>
      {facts
        .filter(([, value]) => value !== undefined && value !== null)
        .map(([name, value]) => (
          <div>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

export function Caveats({ caveats }: { caveats: readonly string[] }) {
  if (caveats.length === 0) return null;
  return (
    <details class="caveats">
      <summary>Incomplete: what was left out</summary>
      {caveats.map((caveat) => (
        <p>{visible(caveat)}</p>
      ))}
    </details>
  );
}
