// Numbers, sizes and times in the reader's language.

import { locale } from "./wording.js";

const SIZE_UNITS = ["B", "KB", "MB", "GB"];

export function number(value, maximumFractionDigits = 0) {
  return Number(value).toLocaleString(locale(), { maximumFractionDigits });
}

export function size(bytes) {
  const power = Math.min(Math.floor(Math.log10(Math.max(bytes, 1)) / 3), SIZE_UNITS.length - 1);
  return `${number(bytes / 1000 ** power, power > 1 ? 1 : 0)} ${SIZE_UNITS[power]}`;
}

/** A length of time, given in seconds. */
export function duration(seconds) {
  const [value, unit] =
    seconds < 1
      ? [seconds * 1000, "millisecond"]
      : seconds < 120
        ? [seconds, "second"]
        : [seconds / 60, "minute"];
  const maximumFractionDigits = value < 10 ? 1 : 0;
  return value.toLocaleString(locale(), { style: "unit", unit, maximumFractionDigits });
}

/** A timestamp in full. */
export function dateTime(timestamp) {
  return new Date(timestamp).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "medium" });
}

/** A timestamp for a list: the time of day if it is today, and otherwise the date. */
export function shortTime(timestamp) {
  const time = new Date(timestamp);
  const today = time.toDateString() === new Date().toDateString();
  return time.toLocaleString(locale(), today ? { timeStyle: "short" } : { dateStyle: "medium" });
}
