export { AnyTable as DedeTable } from "./any.js";
