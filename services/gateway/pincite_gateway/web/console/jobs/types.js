// The built-in types of document. An analysis names its type only in its own language.

import { wording } from "../core/wording.js";

const NAMES = {
  contract: ["Contract", "合同"],
  invoice: ["Invoice", "发票"],
  quote: ["Quote", "报价单"],
  report: ["Report", "报告"],
  medical: ["Medical", "医疗文档"],
  other: ["Other", "其他"],
};
const say = wording(NAMES);

export const TYPES = Object.keys(NAMES);

/** @param {{ type: string, type_label?: string }} document */
export function typeName({ type, type_label }) {
  return say.has(type) ? say(type) : type_label || type;
}
