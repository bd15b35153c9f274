// Reads and writes the keys of a playbook's part. What the form does not show stays as it is.

/** @import { Tree } from "./types.js" */

export const SUBJECTS = ["term", "field", "provision", "action"];
export const STANDARDS = ["min", "max", "one_of", "none_of", "fallbacks", "limit"];
const FINDS = [...SUBJECTS, "says"];
const TEST = [
  ...[...FINDS, ...STANDARDS, "required", "forbidden", "topic", "modality", "by", "within"],
  ...["without", "without_nearby", "on_condition", "negated"],
];

const OF_ONE_CASE = [...TEST, "when", "unless", "price_over", "quotes"];

/** @param {unknown} value */
export function isEmpty(value) {
  return !value || (Array.isArray(value) && !value.length);
}

export class Keys {
  /**
   * @param {Tree} own
   * @param {Tree} [builtin] The built-in position of the same id, whose keys it inherits.
   * @param {Keys} [first] For a further case such as "x.y", the position "x".
   */
  constructor(own, builtin, first) {
    this.first = first;
    this.own = own;
    this.builtin = builtin;
  }

  /** @param {string} key @returns {any} */
  get(key) {
    return key in this.own ? this.own[key] : this.#inherited(key);
  }

  /**
   * @param {string} key
   * @param {unknown} value An empty one removes the key, unless that would bring another back.
   */
  set(key, value) {
    if (FINDS.includes(key)) this.#adopt(TEST);
    // A new bound drops the inherited fallbacks and limit, which the form still shows.
    if (STANDARDS.includes(key)) this.#adopt(["fallbacks", "limit"]);
    if (isEmpty(value) && isEmpty(this.#inherited(key))) delete this.own[key];
    else this.own[key] = value;
  }

  /** @param {string[]} keys */
  #adopt(keys) {
    const values = keys.map((key) => [key, structuredClone(this.get(key))]);
    Object.assign(this.own, Object.fromEntries(values.filter(([, value]) => !isEmpty(value))));
  }

  /** As the structurer puts one position over another. @param {string} key @returns {any} */
  #inherited(key) {
    const { own, builtin } = this;
    if (TEST.includes(key) && FINDS.some((each) => !isEmpty(own[each]))) return undefined;
    const isBounded = ["min", "max", "one_of"].some((each) => each in own);
    if (isBounded && ["fallbacks", "limit"].includes(key)) return undefined;
    return builtin?.[key] ?? (OF_ONE_CASE.includes(key) ? undefined : this.first?.get(key));
  }
}
