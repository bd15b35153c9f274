// The parts of the API's messages that the review screen reads, as REST gives them.

/**
 * @typedef {import("./desk.js").Desk} Desk
 * @typedef {import("./panels/side.js").Side} Panel
 * @typedef {{ quote: string, start?: number, end?: number, boxes: object[] }} Evidence
 * @typedef {{ ruling: string, original: string, reviewer: string }} Decision
 *
 * @typedef {object} Field
 * @property {string} id
 * @property {string} name
 * @property {string} label
 * @property {string} value
 * @property {string} value_kind
 * @property {number} confidence
 * @property {Record<string, string>} attributes
 * @property {Evidence[]} evidence
 * @property {Decision} [decision]
 *
 * @typedef {object} DealTermChoice
 * @property {string} name
 * @property {string} label
 * @property {string} question
 * @property {string} value_kind
 * @property {{ value: string, label: string }[]} answers
 *
 * @typedef {object} Edit
 * @property {number} start
 * @property {number} end
 * @property {string} text
 * @property {string} replaced
 * @property {string} before
 * @property {string} after
 * @property {object[]} boxes
 * @property {Decision} [decision]
 *
 * @typedef {object} Finding
 * @property {string} id
 * @property {string} etag
 * @property {string} against
 * @property {string} position
 * @property {string} comment
 * @property {string} fallback
 * @property {Edit[]} edits
 * @property {{ label: string, note: string }[]} fallbacks
 * @property {Decision} [decision]
 *
 * @typedef {object} Position
 * @property {string} id
 * @property {string} title
 * @property {string} side
 * @property {string} outcome
 * @property {string} value
 * @property {string} standard
 * @property {string} message
 * @property {boolean} past_limit
 * @property {Evidence[]} evidence
 *
 * @typedef {{ side: string, label: string, name: string }} Party
 * @typedef {{ rule: string, title: string, verdict: string }} Check
 *
 * @typedef {object} Analysis
 * @property {string} type
 * @property {string} language
 * @property {string} side
 * @property {Party[]} sides
 * @property {Field[]} deal_terms
 * @property {Finding[]} findings
 * @property {Position[]} positions
 * @property {{ name: string, title: string }[]} playbooks
 * @property {{ checks: Check[] }} [validation]
 */

export {};
