// Where a region lies on the atlas's sphere. Its name decides, so that it stays put from one commit to the next.
import { compareUtf8, digestJson } from '../../../src/sdk/index.js';

/** Slots of 15°, from 150° west to 150° east and from 60° south to 60° north. Four make a sector. */
const [SLOT_DEGREES, SLOTS_ACROSS, SLOTS_DOWN] = [15, 20, 8];
const SECTOR_DEGREES = 30;

const slotFor = (name: string, attempt: number) =>
  Number.parseInt(digestJson([name, attempt]).slice(-8), 16) % (SLOTS_ACROSS * SLOTS_DOWN);

function placeOf(slot: number) {
  const longitude = SLOT_DEGREES * ((slot % SLOTS_ACROSS) - SLOTS_ACROSS / 2 + 0.5);
  const latitude = SLOT_DEGREES * (Math.floor(slot / SLOTS_ACROSS) - SLOTS_DOWN / 2 + 0.5);
  const [west, south] = [longitude, latitude].map((it) => SECTOR_DEGREES * Math.floor(it / SECTOR_DEGREES)) as [
    number,
    number,
  ];
  return {
    sector: `${Math.abs(south)}${south < 0 ? 'S' : 'N'} ${Math.abs(west)}${west < 0 ? 'W' : 'E'}`,
    longitude_e6: longitude * 1e6,
    latitude_e6: latitude * 1e6,
  };
}

/** Of two names that draw one slot, the later by bytes draws again. Only so does a region ever move. */
export function placesOf(names: readonly string[]) {
  const taken = new Map<number, string>();
  let waiting = names.toSorted(compareUtf8);
  for (let attempt = 0; waiting.length > 0; attempt++) {
    const unplaced = [];
    for (const name of waiting) {
      const slot = slotFor(name, attempt);
      if (taken.has(slot)) unplaced.push(name);
      else taken.set(slot, name);
    }
    waiting = unplaced;
  }
  return new Map(Array.from(taken, ([slot, name]) => [name, placeOf(slot)]));
}
