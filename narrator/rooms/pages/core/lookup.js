// Reading a table by a key that a user chose, which may be "constructor" or the like.

/**
 * @template Value
 * @param {Record<string, Value>} table
 * @param {string} key
 */
export const lookUp = (table, key) => (Object.hasOwn(table, key) ? table[key] : undefined);
