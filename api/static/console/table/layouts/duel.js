export { AnyTable as DuelTable } from "./any.js";
