// What an added game may use of Colyseus's schema.
export { ArraySchema, MapSchema, Metadata, Schema, schema, t } from '@colyseus/schema';
