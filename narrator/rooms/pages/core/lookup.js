// A safe way to look up a key that a user chose. `table[key]` would find inherited properties such as "constructor".

/**
 * @template Value
 * @param {Record<string, Value>} table
 * @param {string} key
 */
export const lookUp = (table, key) => (Object.hasOwn(table, key) ? table[key] : undefined);
