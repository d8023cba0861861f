/** Lengths of time as people write them. */

import { badInput, quoted } from "./failure.js";

const secondsIn: Readonly<Record<string, number>> = { ms: 0.001, s: 1, sec: 1, m: 60, min: 60, h: 3600, d: 86_400 };
const MAX_DAYS = 7;

export const MAX_SECONDS = MAX_DAYS * secondsIn.d;

/** "30s", "1.5m", "1h30m", or a bare number of seconds. */
export function parseSeconds(text: string, setting = "time"): number {
  const compact = text.toLowerCase().replace(/(?<=[a-z])\s+|\s+(?=[a-z])/g, "");
  const withUnit = /^[\d.]+$/.test(compact) ? `${compact}s` : compact;
  const parts = [...withUnit.matchAll(/(\d+(?:\.\d+)?|\.\d+)(ms|sec|min|[smhd])/gy)];
  if (parts.length === 0 || parts.map(([part]) => part).join("") !== withUnit) {
    throw badInput(`needs a duration such as 0, 500ms, 30s, 5m or 1h30m, not ${quoted(text)}`, { setting });
  }
  const seconds = parts.reduce((sum, [, count, unit]) => sum + Number(count) * secondsIn[unit], 0);
  if (seconds > MAX_SECONDS) throw badInput(`${quoted(text)} is more than ${MAX_DAYS} days`, { setting });
  return seconds;
}
