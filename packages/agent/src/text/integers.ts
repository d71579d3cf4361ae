const MOST = 2 ** 31 - 1;

/** ASP has only 32-bit integers. Each number gets the nearest one that keeps all of them in order and apart. */
export function integersFor(values: readonly number[]): Map<number, number> {
  const sorted = [...new Set(values)].sort((one, other) => one - other);
  const whole = sorted.map((value) => Math.max(-MOST, Math.min(MOST, Math.round(value))));
  const at = (place: number, otherwise: number): number => whole[place] ?? otherwise;
  // A fraction makes way for the whole number above it, if there is room below.
  for (let place = whole.length - 1; place >= 0; place--)
    if (sorted[place] !== whole[place]) whole[place] = Math.min(at(place, 0), at(place + 1, MOST + 1) - 1);
  for (let place = 0; place < whole.length; place++)
    whole[place] = Math.max(at(place, 0), at(place - 1, -MOST - 1) + 1);
  for (let place = whole.length - 1; place >= 0; place--)
    whole[place] = Math.min(at(place, 0), at(place + 1, MOST + 1) - 1);
  return new Map(sorted.map((value, place) => [value, at(place, 0)]));
}
