// The grid's messages, as REST gives them.

/**
 * @typedef {object} Condition
 * @property {string} column
 * @property {string[]} [values]
 * @property {string[]} [states]
 * @property {Record<string, string>} [bounds]
 * @property {string} [contains]
 * @property {boolean} [reviewed]
 *
 * @typedef {object} View
 * @property {string} [collection]
 * @property {string} [batch]
 * @property {string} [query]
 * @property {Record<string, any>} [filter]
 * @property {string[]} [job_ids]
 * @property {string[]} [columns]
 * @property {Condition[]} [conditions]
 * @property {string} [sort]
 * @property {boolean} [descending]
 * @property {boolean} [as_amended]
 *
 * @typedef {object} Column
 * @property {string} name
 * @property {string} label
 * @property {string} value_kind
 * @property {{ value: string, label: string }[]} answers
 * @property {number} documents
 *
 * @typedef {object} Item
 * @property {string} value
 * @property {string} text
 * @property {string} quote
 * @property {string} place
 * @property {string} ruling
 * @property {string} currency
 * @property {string} message
 * @property {string} source_job_id
 * @property {string} source_file_name
 *
 * @typedef {{ column: string, state: string, reviewed: boolean, items: Item[] }} Cell
 * @typedef {{ job_id: string, file_name: string, state: string, copy_of: string, cells: Cell[] }} Row
 * @typedef {{ value: string, text: string, state: string, documents: number }} ValueCount
 *
 * @typedef {object} Counts
 * @property {number} documents
 * @property {number} waiting
 * @property {number} failed
 * @property {ValueCount[]} values
 * @property {boolean} has_more
 *
 * @typedef {{ name: string, view: View }} SavedView
 * @typedef {(changes: View) => void} ChangeView
 */

export {};
