/**
 * `{ ...object, ...fields }`, for code that runs for every row. Where a spread comes first and new fields follow, Node 20
 * gives each such object a hidden class of its own, which slows all that reads it and keeps it alive in the old heap.
 */
export function withFields<Base extends object, Fields extends object>(object: Base, fields: Fields): Base & Fields {
  return Object.assign({}, object, fields);
}
