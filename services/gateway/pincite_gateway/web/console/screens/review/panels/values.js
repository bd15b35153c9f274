// Normalised values as a reader of the analysis's language writes them.

// Periods and rates are normalised in English, whatever the document's language.
const PERIOD = /^([\d.]+) (working day|day|week|month|year|hour)s?$/;
const RATE = /^([\d.]+%) per (day|week|month|year)$/;
const CHINESE_UNITS = {
  "working day": "个工作日",
  day: "日",
  week: "周",
  month: "个月",
  year: "年",
  hour: "小时",
};

export function shownValue({ value, value_kind }, language) {
  if (value_kind === "amount") return value.replace(/\B(?=(\d{3})+\.)/g, ",");
  if (language !== "zh") return value;
  return value
    .replace(PERIOD, (_, count, unit) => count + CHINESE_UNITS[unit])
    .replace(RATE, (_, rate, unit) => `每${CHINESE_UNITS[unit].replace("个", "")}${rate}`);
}

/** Such as "CNY" or "甲方, 买方". */
export function qualifiers({ attributes, label }) {
  const notes = ["role", "currency", "unit"].flatMap((name) => attributes[name]?.split(", ") ?? []);
  return notes.filter((note) => note && note !== label).join(" · ");
}
