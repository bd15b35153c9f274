// The shapes that the playbook screens share.

/**
 * @typedef {Record<string, any>} Tree A playbook, or a part of one, with the keys of its YAML.
 *
 * @typedef {object} Playbook
 * @property {string} name
 * @property {number} version
 * @property {string} title_zh
 * @property {string} title_en
 * @property {number} positions
 * @property {string} author
 * @property {string} create_time
 * @property {number} restored_from
 * @property {string} json
 *
 * @typedef {object} Subject
 * @property {string} key
 * @property {string} name
 * @property {string} label
 * @property {string} question
 * @property {string} value_kind
 * @property {Record<string, string>} answers
 *
 * @typedef {object} Choices
 * @property {Subject[]} subjects
 * @property {Playbook[]} playbooks
 * @property {Record<string, string>} labels
 *
 * @typedef {{ position: string, key: string, message: string, place: string }} Fault
 * @typedef {{ id: string, file_name: string, revision: number }} Job
 *
 * @typedef {object} Draft A playbook that is being edited.
 * @property {string} name
 * @property {number} version The one that it began from, or 0 if it is new.
 * @property {Tree} tree
 * @property {string} saved The tree as it is stored, to tell whether it has changed.
 */

export {};
